//! Small regions in which no move is worth a whole square. Only the sum of their means matters, so they are taken off
//! the board and put into the question's pool.

use super::dominance::candidates;
use super::question::{HALF, ONE, Question};
use super::reach::{adjacency, count, first, grow, widened};
use crate::grid::vector::VectorSet;

/// A larger region is seldom cold, and costs more to recognise than it saves.
const LARGEST_REGION: i32 = 5;
/// One square in [`Stops`].
const FINE: i32 = 1 << 16;
/// What each move is taxed: all but a square.
const TAX: i32 = FINE - 1;
const FEWEST_ENTRIES: usize = 1 << 6;
const MOST_ENTRIES: usize = 1 << 15;

/// What the mover takes of a region under the tax, moving first and moving second. In a cold region nobody would pay
/// it, and both are the region's mean.
#[derive(Clone, Copy)]
struct Stops {
    first: i32,
    second: i32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entry {
    /// A region's open squares, the mover's frontier and the opponent's.
    sets: [VectorSet; 3],
    stops: Stops,
}

/// The stops of the small regions that were met lately.
pub struct ColdRegions {
    entries: Vec<Entry>,
    /// The adjacency that the entries are for.
    corners: bool,
    /// How many regions have been worked out, which says when more room would pay.
    misses: usize,
}

impl Default for ColdRegions {
    fn default() -> Self {
        Self { entries: vacant(FEWEST_ENTRIES), corners: false, misses: 0 }
    }
}

/// Each is the true entry of the empty region.
fn vacant(len: usize) -> Vec<Entry> {
    vec![Entry { sets: [VectorSet::empty(); 3], stops: Stops { first: 0, second: 0 } }; len]
}

impl ColdRegions {
    /// The same question without its neutral squares and the cold regions `near` a change, if there are any.
    #[inline(always)]
    pub fn pooled<const CORNERS: bool>(&mut self, question: &Question, near: VectorSet) -> Option<Question> {
        if self.corners != CORNERS {
            *self = Self { corners: CORNERS, ..Self::default() };
        }
        let shared = question.shared();
        let mut cold = question.open - grow::<CORNERS>(question.open - shared);
        let mut mean = count(cold) * HALF;
        // A square that has just become shared no longer joins the shared ones beside it.
        let mut seeds = (near | grow::<CORNERS>(near & shared) & shared) & (question.open - cold);
        let mut large = VectorSet::empty();
        while !seeds.is_empty() {
            let mut region = first(seeds);
            loop {
                let wider = widened::<CORNERS>(region, shared) & question.open;
                if wider == region {
                    let stops = self.stops::<CORNERS>(&question.within(region, 0));
                    if stops.first == stops.second {
                        (cold, mean) = (cold | region, mean + stops.first / (FINE / ONE));
                    }
                    break;
                }
                region = wider;
                if count(region) > LARGEST_REGION || !(region & large).is_empty() {
                    large = large | region;
                    break;
                }
            }
            seeds = seeds - region;
        }
        (!cold.is_empty()).then(|| question.within(question.open - cold, question.need - mean))
    }

    #[inline(always)]
    fn entry(&mut self, [open, mine, theirs]: [VectorSet; 3]) -> &mut Entry {
        let mix = |set: VectorSet, odd: u64| {
            let [low, high] = set.halves();
            (low ^ high.rotate_left(29)).wrapping_mul(odd)
        };
        let hash = mix(open, 0x9e37_79b9_7f4a_7c15) ^ mix(mine ^ theirs.north(), 0xc2b2_ae3d_27d4_eb4f);
        let hash = (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 40;
        let last = self.entries.len() - 1;
        &mut self.entries[hash as usize & last]
    }

    #[inline(always)]
    fn stops<const CORNERS: bool>(&mut self, region: &Question) -> Stops {
        let Entry { sets: [open, mine, theirs], stops } =
            *self.entry([region.open, region.mine, region.theirs]);
        let differences = (open ^ region.open) | (mine ^ region.mine) | (theirs ^ region.theirs);
        if differences.is_empty() { stops } else { self.work_out::<CORNERS>(region) }
    }

    #[inline(never)]
    fn work_out<const CORNERS: bool>(&mut self, region: &Question) -> Stops {
        let all = count(region.open) * FINE;
        let mut moving_first = |region: &Question| {
            let outcomes = candidates::<CORNERS>(region).squares.squares().iter().map(|square| {
                let after =
                    Question::about(region.node().claimed(square, adjacency(CORNERS)), region.rules, 0);
                all - count(after.open) * FINE - TAX + self.stops::<CORNERS>(&after).second
            });
            outcomes.max().unwrap_or(0)
        };
        let mut stops =
            Stops { first: moving_first(region), second: all - moving_first(&region.exchanged()) };
        if stops.first <= stops.second {
            // The mean is the fraction between the two that has the smallest denominator.
            let mut rounded_down = (0..=FINE.ilog2()).map(|halvings| stops.second & -(FINE >> halvings));
            let mean =
                rounded_down.find(|&mean| mean >= stops.first).expect("the last is not rounded at all");
            stops = Stops { first: mean, second: mean };
        }
        self.remember(Entry { sets: [region.open, region.mine, region.theirs], stops });
        let exchanged = Stops { first: all - stops.second, second: all - stops.first };
        self.remember(Entry { sets: [region.open, region.theirs, region.mine], stops: exchanged });
        stops
    }

    fn remember(&mut self, entry: Entry) {
        self.misses += 1;
        if self.misses > self.entries.len() && self.entries.len() < MOST_ENTRIES {
            let larger = vacant(2 * self.entries.len());
            for old in std::mem::replace(&mut self.entries, larger) {
                *self.entry(old.sets) = old;
            }
        }
        *self.entry(entry.sets) = entry;
    }
}
