//! Remembers proofs, and finds one that answers a question.

use super::claim::{Claim, Support};
use super::question::{Proof, Question};
use crate::grid::vector::VectorSet;

/// Many proofs share a hash, and each that is forgotten costs a search.
const WAYS: usize = u32::BITS as usize;
const BUCKETS_PER_CHUNK: usize = 512;
/// Being used once counts for as much as having cost twice the nodes.
const WORTH_OF_A_USE: u8 = 4;
/// How many proofs a [`Recent`] list holds, and the most lists.
const RECENT: usize = u32::BITS as usize;
const MOST_LISTS: usize = 256;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Support; WAYS]);

/// What most lookups need of a bucket. Headers lie together, so that they stay in the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Header {
    /// The top byte of each hash, so that one comparison covers all the ways.
    tags: [u8; WAYS],
    /// Each grows with its proof's cost and use, and fades as others arrive. A full bucket forgets the least.
    worths: [u8; WAYS],
}

/// The places of the latest proofs for frontiers that look alike. A place may have been given to another proof since,
/// which is then just one more that probably doesn't match.
#[derive(Clone, Copy)]
struct Recent {
    /// The squares that each proof's winner must touch, folded.
    outlines: [u32; RECENT],
    places: [u32; RECENT],
    next: usize,
}

/// A hash table that grows a bucket at a time (linear hashing), so a short search touches little memory and a
/// long one never pauses to rehash. The hash only finds candidates: a match is checked square by square.
pub struct Table {
    headers: Vec<Header>,
    /// The buckets, in pieces small enough to fit where other searches have freed memory. WebAssembly never
    /// gives any back.
    chunks: Vec<Vec<Bucket>>,
    most: usize,
    /// One less than the power of two that covers the buckets.
    mask: usize,
    stored: usize,
    recent: Vec<Recent>,
}

/// The claimant's own part of its frontier is what the positions that share a proof most often share. Under
/// Diagonals that part is so small that too many would share it.
#[inline(always)]
fn hash<const CORNERS: bool>(claim: &Claim) -> u32 {
    let key = if CORNERS { claim.frontier } else { claim.frontier - claim.rival };
    let mix =
        |hash: u64, half: u64| (hash ^ half ^ half >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    key.halves().into_iter().fold(u64::from(claim.turn) << 57, mix) as u32
}

/// A much coarser hash: of only the first and the last square of the claimant's own.
#[inline(always)]
fn list(claim: &Claim, lists: usize) -> usize {
    let own = (claim.frontier - claim.rival).squares().bits();
    let ends = u32::from(claim.turn) << 16 | own.trailing_zeros() << 8 | own.leading_zeros();
    (ends.wrapping_mul(0x9e37_79b9) >> 16) as usize & (lists - 1)
}

/// A set in 32 bits, such that a subset's are among those of the whole.
#[inline(always)]
fn folded(set: VectorSet) -> u32 {
    let [low, high] = set.halves();
    let both = low | high.rotate_left(7);
    (both | both >> 32) as u32
}

/// A bit for each way that has this byte.
#[inline(always)]
fn ways_with(bytes: &[u8; WAYS], byte: u8) -> u32 {
    (0..WAYS).fold(0, |ways, way| ways | u32::from(bytes[way] == byte) << way)
}

impl Recent {
    const EMPTY: Self = Self { outlines: [u32::MAX; RECENT], places: [0; RECENT], next: 0 };

    #[inline(always)]
    fn add(&mut self, outline: u32, place: usize) {
        (self.outlines[self.next % RECENT], self.places[self.next % RECENT]) = (outline, place as u32);
        self.next = (self.next + 1) % RECENT;
    }
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let most = (bytes / (size_of::<Bucket>() + size_of::<Header>())).max(1);
        let mut table =
            Self { headers: Vec::new(), chunks: Vec::new(), most, mask: 0, stored: 0, recent: Vec::new() };
        table.clear();
        table
    }

    /// Becomes a copy of `other`, in the memory that it has.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn copy_from(&mut self, other: &Self) {
        self.headers.clone_from(&other.headers);
        self.chunks.clone_from(&other.chunks);
        self.recent.clone_from(&other.recent);
        (self.most, self.mask, self.stored) = (other.most, other.mask, other.stored);
    }

    pub fn clear(&mut self) {
        self.headers.clear();
        self.chunks.iter_mut().for_each(Vec::clear);
        self.recent = vec![Recent::EMPTY];
        (self.mask, self.stored) = (0, 0);
        self.push(Header::default(), Bucket([Support::none(); WAYS]));
    }

    fn push(&mut self, header: Header, bucket: Bucket) {
        let len = self.headers.len();
        if len == self.chunks.len() * BUCKETS_PER_CHUNK {
            self.chunks.push(Vec::with_capacity(BUCKETS_PER_CHUNK.min(self.most - len)));
        }
        self.chunks[len / BUCKETS_PER_CHUNK].push(bucket);
        self.headers.push(header);
    }

    #[inline(always)]
    fn index(&self, hash: u32) -> usize {
        let index = hash as usize & self.mask;
        if index < self.headers.len() { index } else { index & self.mask >> 1 }
    }

    #[inline(always)]
    fn bucket(&mut self, index: usize) -> &mut [Support; WAYS] {
        &mut self.chunks[index / BUCKETS_PER_CHUNK][index % BUCKETS_PER_CHUNK].0
    }

    /// What the claimant can spare, if the proof in this place proves its claim.
    #[inline(always)]
    fn try_place<const CORNERS: bool>(&mut self, place: usize, claim: &Claim) -> Option<VectorSet> {
        let spare = self.bucket(place / WAYS)[place % WAYS].proves::<CORNERS>(claim)?;
        let worth = &mut self.headers[place / WAYS].worths[place % WAYS];
        *worth = worth.saturating_add(WORTH_OF_A_USE);
        Some(spare)
    }

    /// The node's answer, if a proof with the same hash gives it.
    #[inline(always)]
    pub fn get<const CORNERS: bool>(&mut self, question: &Question) -> Option<Proof> {
        for mover_wins in [false, true] {
            let claim = Claim::new(question, mover_wins);
            let hash = hash::<CORNERS>(&claim);
            let index = self.index(hash);
            let mut ways = ways_with(&self.headers[index].tags, hash.to_be_bytes()[0]);
            while ways != 0 {
                let place = index * WAYS + ways.trailing_zeros() as usize;
                if let Some(spare) = self.try_place::<CORNERS>(place, &claim) {
                    return Some(Proof { mover_wins, spare });
                }
                ways &= ways - 1;
            }
        }
        None
    }

    /// The node's answer, if one of the latest proofs for a like frontier gives it.
    #[inline(always)]
    pub fn get_recent<const CORNERS: bool>(&mut self, question: &Question) -> Option<Proof> {
        for mover_wins in [false, true] {
            let claim = Claim::new(question, mover_wins);
            let (list, untouched) = (list(&claim, self.recent.len()), !folded(claim.frontier));
            let Recent { outlines, next, .. } = &self.recent[list];
            let fits = |bits, slot: usize| bits | u32::from(outlines[slot] & untouched == 0) << slot;
            let (mut fitting, next) = ((0..RECENT).fold(0, fits).rotate_right(*next as u32), *next);
            while fitting != 0 {
                let youth = fitting.ilog2() as usize;
                let slot = (next + youth) % RECENT;
                let Recent { outlines, places, .. } = &self.recent[list];
                let (outline, place) = (outlines[slot], places[slot] as usize);
                if let Some(spare) = self.try_place::<CORNERS>(place, &claim) {
                    // One that is still of use goes to the front again.
                    if youth < RECENT / 2 {
                        self.recent[list].outlines[slot] = u32::MAX;
                        self.recent[list].add(outline, place);
                    }
                    return Some(Proof { mover_wins, spare });
                }
                fitting ^= 1 << youth;
            }
        }
        None
    }

    /// Remembers a proof that took `nodes` to find.
    #[inline(always)]
    pub fn put<const CORNERS: bool>(&mut self, question: &Question, proof: Proof, nodes: u64) {
        if self.headers.len() < self.most {
            self.stored += 1;
            if self.stored > self.headers.len() * WAYS / 2 {
                self.split();
            }
        }
        let claim = Claim::new(question, proof.mover_wins);
        let support = Support::new::<CORNERS>(&claim, proof, hash::<CORNERS>(&claim));
        let index = self.index(support.hash);
        let Header { tags, worths } = &mut self.headers[index];
        let least = worths.iter().fold(u8::MAX, |least, &worth| least.min(worth));
        let way = ways_with(worths, least).trailing_zeros() as usize;
        *worths = worths.map(|worth| worth - least.min(1));
        worths[way] = WORTH_OF_A_USE * (2 + nodes.ilog2().min(40) as u8);
        tags[way] = support.hash.to_be_bytes()[0];
        self.bucket(index)[way] = support;
        let list = list(&claim, self.recent.len());
        self.recent[list].add(folded(support.touched), index * WAYS + way);
    }

    /// Adds a bucket, and moves into it the proofs that now belong there.
    fn split(&mut self) {
        let new = self.headers.len();
        if new == self.chunks.len() * BUCKETS_PER_CHUNK && !has_memory_to_spare() {
            self.most = new;
            return;
        }
        let (old, mask) = (self.index(new as u32), (new + 1).next_power_of_two() - 1);
        let (mut moved, bucket) = (self.headers[old], *self.bucket(old));
        for (way, support) in bucket.iter().enumerate() {
            let vacated =
                if support.hash as usize & mask == new { &mut self.headers[old] } else { &mut moved };
            (vacated.tags[way], vacated.worths[way]) = (0, 0);
        }
        self.mask = mask;
        if self.recent.len() < new.min(MOST_LISTS) {
            // Each list's proofs now belong to it or to its new twin, so both start with them all.
            self.recent.extend_from_within(..);
        }
        self.push(moved, Bucket(bucket));
    }
}

/// Whether the system would give another chunk and still leave room for the rest of the search. WebAssembly would keep
/// what was asked for, and its tables are small anyway.
fn has_memory_to_spare() -> bool {
    const ROOM: usize = 8 << 20;
    cfg!(target_arch = "wasm32")
        || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(ROOM).is_ok()
}
