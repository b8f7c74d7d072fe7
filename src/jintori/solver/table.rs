use super::node::{Node, Proof};
use crate::grid::vector::VectorSet;

/// Two independent hashes of a position: one places it in the table, and the other recognises it there.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key {
    check: u64,
    place: u32,
}

impl Key {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9];
        let stir = |hash: u64, odd: u64, shift: u32| {
            let product = hash.wrapping_mul(odd);
            product ^ product >> shift
        };
        let turn = node.rules as u64 * 2 + u64::from(node.left);
        let [mut check, mut place] = ODD.map(|odd| odd.wrapping_mul(turn));
        for &word in [node.open, node.mine, node.theirs].map(VectorSet::halves).as_flattened() {
            check = stir(check ^ word, ODD[0], 32);
            place = stir(place.wrapping_add(word.rotate_left(23)), ODD[1], 29);
        }
        Self { check, place: (place.wrapping_mul(ODD[0]) >> 32) as u32 }
    }
}

/// What is proven about a position: the mover takes from `low` to `high` of the open squares.
#[derive(Clone, Copy)]
struct Entry {
    /// Belongs to the bound that was proved last.
    spare: VectorSet,
    check: u64,
    place: u32,
    low: u8,
    high: u8,
    spare_is_for_low: bool,
    /// The logarithm of the proof's cost, or 0 in an empty entry. A full bucket forgets the cheaper proof.
    work: u8,
}

impl Entry {
    fn blank(Key { check, place }: Key) -> Self {
        Self {
            spare: VectorSet::empty(),
            check,
            place,
            low: 0,
            high: u8::MAX,
            spare_is_for_low: false,
            work: 0,
        }
    }

    fn key(&self) -> Key {
        Key { check: self.check, place: self.place }
    }
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Entry; 2]);

impl Bucket {
    fn empty() -> Self {
        Self([Entry::blank(Key::default()); 2])
    }
}

/// A hash table that grows a bucket at a time (linear hashing), so a short search touches little memory and a
/// long one never pauses to rehash.
pub struct Table {
    buckets: Vec<Bucket>,
    most: usize,
    /// One less than the power of two that covers the buckets.
    mask: usize,
}

impl Table {
    /// Buckets added for each new entry. Spare room keeps entries from being lost before the table is full.
    const GROWTH: usize = 2;

    pub fn new(bytes: usize) -> Self {
        let most = (bytes / size_of::<Bucket>()).max(1);
        let mut table = Self { buckets: Vec::with_capacity(most), most, mask: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.push(Bucket::empty());
        self.mask = 0;
    }

    #[inline(always)]
    fn index(&self, place: u32) -> usize {
        let index = place as usize & self.mask;
        if index < self.buckets.len() { index } else { index & self.mask >> 1 }
    }

    /// Whether the mover of the position with this key takes `need` squares, if that is known.
    #[inline(always)]
    pub fn get(&self, key: Key, need: i32) -> Option<Proof> {
        let entry = self.buckets[self.index(key.place)].0.iter().find(|entry| entry.key() == key)?;
        let mover_wins = need <= entry.low.into();
        let spare = if mover_wins == entry.spare_is_for_low { entry.spare } else { VectorSet::empty() };
        (mover_wins || need > entry.high.into()).then_some(Proof { mover_wins, spare })
    }

    pub fn put(&mut self, key: Key, need: i32, proof: Proof, nodes: u64) {
        for _ in 0..Self::GROWTH.min(self.most - self.buckets.len()) {
            self.split();
        }
        let entry = self.slot(key);
        if entry.key() != key {
            *entry = Entry::blank(key);
        }
        if proof.mover_wins {
            entry.low = need as u8;
        } else {
            entry.high = need as u8 - 1;
        }
        (entry.spare, entry.spare_is_for_low) = (proof.spare, proof.mover_wins);
        entry.work = entry.work.max(nodes.ilog2() as u8 + 1);
    }

    /// The key's own entry, or else the one to give up for it.
    fn slot(&mut self, key: Key) -> &mut Entry {
        let index = self.index(key.place);
        let [a, b] = &mut self.buckets[index].0;
        if a.key() == key || (b.key() != key && a.work <= b.work) { a } else { b }
    }

    /// Adds a bucket, and moves into it the entries that now belong there.
    fn split(&mut self) {
        let new = self.buckets.len();
        self.mask = (new + 1).next_power_of_two() - 1;
        let mut moved = Bucket::empty();
        for (entry, slot) in self.buckets[new & self.mask >> 1].0.iter_mut().zip(&mut moved.0) {
            if entry.place as usize & self.mask == new {
                std::mem::swap(entry, slot);
            }
        }
        self.buckets.push(moved);
    }
}
