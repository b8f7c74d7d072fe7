//! Remembers proofs, each in a form that answers for every position that is no worse for its winner.

use super::question::{Proof, Question};
use super::reach::grow;
use crate::grid::vector::VectorSet;

/// A node as one side's claim: that with this frontier it takes `wanted` of the open squares.
#[derive(Clone, Copy)]
struct Claim {
    frontier: VectorSet,
    rival: VectorSet,
    wanted: u8,
    /// The rule set, the squares left in the turn, and whether the turn is the claimant's.
    turn: u8,
    hash: u32,
}

impl Claim {
    #[inline(always)]
    fn new(question: &Question, by_mover: bool) -> Self {
        let Question { mine: frontier, theirs: rival, need, .. } =
            if by_mover { *question } else { question.exchanged() };
        let turn = question.rules as u8 * 8 + question.left * 2 + u8::from(by_mover);
        // The claimant's own part of its frontier is what the positions that share a proof most often share.
        let hash = (frontier - rival).halves().into_iter().fold(u64::from(turn) << 57, |hash, half| {
            let product = (hash ^ half ^ half >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product.rotate_left(32)
        });
        Self { frontier, rival, wanted: need as u8, turn, hash: hash as u32 }
    }
}

/// The part of a position that a proof rests on.
#[derive(Clone, Copy)]
struct Support {
    /// The open squares that the winner can't spare.
    needed: VectorSet,
    /// Those of them that the winner touches.
    touched: VectorSet,
    /// Those of them that the loser may not touch.
    sheltered: VectorSet,
}

const WAYS: usize = 8;
const BUCKETS_PER_CHUNK: usize = 2048;
/// Being used once counts for as much as having cost twice the nodes.
const WORTH_OF_A_USE: u8 = 4;

/// The first cache line is enough to turn most lookups away.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Bucket {
    /// The top byte of each hash, so that one comparison covers all the ways.
    tags: [u8; WAYS],
    hashes: [u32; WAYS],
    labels: [Label; WAYS],
    supports: [Support; WAYS],
}

#[derive(Clone, Copy, Default)]
struct Label {
    /// As in [`Claim`], or 0 in an empty way.
    turn: u8,
    takes: u8,
    /// Grows with the proof's cost and use, and fades as others arrive. A full bucket forgets the least.
    worth: u8,
}

impl Bucket {
    fn empty() -> Self {
        let none = VectorSet::empty();
        let support = Support { needed: none, touched: none, sheltered: none };
        Self {
            tags: [0; WAYS],
            hashes: [0; WAYS],
            labels: [Label::default(); WAYS],
            supports: [support; WAYS],
        }
    }
}

/// For each side's claim, a bit in the byte of each way that may hold a proof of it.
#[derive(Clone, Copy, Default)]
pub struct Candidates([u64; 2]);

/// A hash table that grows a bucket at a time (linear hashing), so a short search touches little memory and a
/// long one never pauses to rehash. The hash only finds candidates: a match is checked square by square.
pub struct Table {
    /// The buckets, in pieces small enough to fit where other searches have freed memory. WebAssembly never
    /// gives any back.
    chunks: Vec<Vec<Bucket>>,
    len: usize,
    most: usize,
    /// One less than the power of two that covers the buckets.
    mask: usize,
    stored: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let most = (bytes / size_of::<Bucket>()).max(1);
        let mut table = Self { chunks: Vec::new(), len: 0, most, mask: 0, stored: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.chunks.iter_mut().for_each(Vec::clear);
        (self.len, self.mask, self.stored) = (0, 0, 0);
        self.push(Bucket::empty());
    }

    fn push(&mut self, bucket: Bucket) {
        if self.len == self.chunks.len() * BUCKETS_PER_CHUNK {
            self.chunks.push(Vec::with_capacity(BUCKETS_PER_CHUNK.min(self.most - self.len)));
        }
        self.chunks[self.len / BUCKETS_PER_CHUNK].push(bucket);
        self.len += 1;
    }

    #[inline(always)]
    fn bucket(&mut self, hash: u32) -> &mut Bucket {
        let index = hash as usize & self.mask;
        let index = if index < self.len { index } else { index & self.mask >> 1 };
        &mut self.chunks[index / BUCKETS_PER_CHUNK][index % BUCKETS_PER_CHUNK]
    }

    /// Where to look for the node's answer. It has no branches, so the cache misses of several calls overlap.
    #[inline(always)]
    pub fn candidates(&mut self, question: &Question) -> Candidates {
        const ONES: u64 = u64::MAX / 0xff;
        let mut ways = |by_mover| {
            let hash = Claim::new(question, by_mover).hash;
            let differences = u64::from_le_bytes(self.bucket(hash).tags) ^ (ONES * u64::from(hash >> 24));
            differences.wrapping_sub(ONES) & !differences & ONES << 7
        };
        Candidates([ways(false), ways(true)])
    }

    /// The node's answer, if one of its candidates gives it.
    #[inline(always)]
    pub fn get<const CORNERS: bool>(&mut self, question: &Question, candidates: Candidates) -> Option<Proof> {
        for mover_wins in [false, true] {
            let mut ways = candidates.0[usize::from(mover_wins)];
            if ways == 0 {
                continue;
            }
            let claim = Claim::new(question, mover_wins);
            let bucket = self.bucket(claim.hash);
            while ways != 0 {
                let way = ways.trailing_zeros() as usize / 8 % WAYS;
                ways &= ways - 1;
                let (label, support) = (&mut bucket.labels[way], &bucket.supports[way]);
                if label.turn != claim.turn || label.takes < claim.wanted {
                    continue;
                }
                let spare = question.open - support.needed;
                let missing = (support.needed - question.open) | (support.touched - claim.frontier);
                if (missing | support.sheltered & (claim.rival | grow::<CORNERS>(spare))).is_empty() {
                    label.worth = label.worth.saturating_add(WORTH_OF_A_USE);
                    return Some(Proof { mover_wins, spare });
                }
            }
        }
        None
    }

    /// Remembers a proof that took `nodes` to find.
    #[inline(always)]
    pub fn put<const CORNERS: bool>(&mut self, question: &Question, proof: Proof, nodes: u64) {
        if self.len < self.most {
            self.stored += 1;
            if self.stored > self.len * WAYS / 2 {
                self.split();
            }
        }
        let claim = Claim::new(question, proof.mover_wins);
        let needed = question.open - proof.spare;
        let sheltered = needed - claim.rival - grow::<CORNERS>(proof.spare);
        let bucket = self.bucket(claim.hash);
        let way = (0..WAYS).min_by_key(|&way| bucket.labels[way].worth).unwrap_or(0);
        let fading = bucket.labels[way].worth.min(1);
        for label in &mut bucket.labels {
            label.worth -= fading;
        }
        (bucket.tags[way], bucket.hashes[way]) = (claim.hash.to_be_bytes()[0], claim.hash);
        bucket.labels[way] = Label {
            turn: claim.turn,
            takes: claim.wanted,
            worth: WORTH_OF_A_USE * (2 + nodes.ilog2().min(40) as u8),
        };
        bucket.supports[way] = Support { needed, touched: claim.frontier & needed, sheltered };
    }

    /// Adds a bucket, and moves into it the proofs that now belong there.
    fn split(&mut self) {
        if self.len == self.chunks.len() * BUCKETS_PER_CHUNK && !has_memory_to_spare() {
            self.most = self.len;
            return;
        }
        let (new, mask) = (self.len, (self.len + 1).next_power_of_two() - 1);
        let old = self.bucket(new as u32);
        let mut moved = *old;
        for way in 0..WAYS {
            let vacated = if old.hashes[way] as usize & mask == new { &mut *old } else { &mut moved };
            vacated.labels[way] = Label::default();
        }
        self.mask = mask;
        self.push(moved);
    }
}

/// Whether the system would give another chunk and still leave room for the rest of the search. WebAssembly would keep
/// what was asked for, and its tables are small anyway.
fn has_memory_to_spare() -> bool {
    const ROOM: usize = 8 << 20;
    cfg!(target_arch = "wasm32")
        || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(ROOM).is_ok()
}
