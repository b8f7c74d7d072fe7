//! Answers a question from two parts of the board that no longer bear on each other.
//!
//! A side that always replies in the part where its opponent has just moved gets what it would as the second to
//! move in each. So two small searches can stand in for one as large as their product.

use super::question::{HALF, ONE, Outlook, Proof, Question};
use super::reach::{count, first, widened};
use crate::grid::vector::VectorSet;
use crate::jintori::Rules;

/// With fewer open squares, a plain search is as quick.
const FEWEST_OPEN: i32 = 16;
/// Smaller regions stay with the large part, where they cost little and keep the bounds tight.
const SMALLEST_REGION: i32 = 5;
/// With more slack, the mover wins sooner by a plain search.
const MOST_SLACK: i32 = 4 * ONE;

/// What is proven of the first to move in the small part: it takes `low`, and it does not take `high` and one square
/// more. They are narrowed to half a square, which the two parts' pools make up between them.
#[derive(Clone, Copy)]
struct Bounds {
    low: i32,
    high: i32,
    guess: i32,
    /// What the first to move can spare in taking `low`, and the second in holding it to `high`.
    spare: [VectorSet; 2],
}

/// The questions of a split, in the order in which they are asked.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// What does the mover take of the small part, moving first?
    MoverFirst,
    /// Does the opponent win by replying in both parts?
    OpponentReplies,
    /// What does the opponent take of the small part, moving first?
    OpponentFirst,
    /// Does the mover win by starting in the small part, and then replying?
    StartSmall,
    /// Or by starting in the large one?
    StartLarge,
    Exhausted,
}

#[derive(Clone)]
pub struct Split {
    whole: Question,
    small: VectorSet,
    /// With the mover first in the small part, and with the opponent.
    bounds: [Bounds; 2],
    step: Step,
    /// A root's win must name a square, so only its loss is looked for.
    is_root: bool,
}

impl Split {
    #[inline(always)]
    pub fn new<const CORNERS: bool>(whole: &Question, outlook: &Outlook, is_root: bool) -> Option<Self> {
        // The two squares of one turn could go to both parts, and would call for four in reply.
        if whole.rules == Rules::Double || count(whole.open) < FEWEST_OPEN || outlook.slack > MOST_SLACK {
            return None;
        }
        let small = small_part::<CORNERS>(whole)?;
        let unknown = |lead: i32| Bounds {
            low: HALF,
            high: count(small) * ONE,
            guess: (count(small) + lead + 3) / 2 * ONE,
            spare: [small; 2],
        };
        let lead = count(outlook.nearer[0] & small) - count(outlook.nearer[1] & small);
        let bounds = [unknown(lead), unknown(-lead)];
        Some(Self { whole: *whole, small, bounds, step: Step::MoverFirst, is_root })
    }

    /// What to ask next, or `None` if the parts can't settle the whole.
    pub fn question(&self) -> Option<Question> {
        let Self { whole, small, bounds: [ours, theirs], .. } = *self;
        let narrowing = |bounds: Bounds| bounds.guess.clamp(bounds.low + HALF, bounds.high + HALF);
        let large = |taken: i32| whole.within(whole.open - small, whole.need - taken);
        Some(match self.step {
            Step::MoverFirst => whole.within(small, narrowing(ours)),
            Step::OpponentReplies => large(ours.high),
            Step::OpponentFirst => whole.exchanged().within(small, narrowing(theirs)),
            Step::StartSmall => large(ours.low).exchanged(),
            Step::StartLarge => large(count(small) * ONE - theirs.high),
            Step::Exhausted => return None,
        })
    }

    /// Takes in the answer to `asked`, and gives the answer for the whole if that follows.
    pub fn learn(&mut self, asked: &Question, Proof { mover_wins, spare }: Proof) -> Option<Proof> {
        let [ours, theirs] = self.bounds;
        let settled = |mover_wins, in_small| Some(Proof { mover_wins, spare: spare | in_small });
        self.step = match (self.step, mover_wins) {
            (Step::MoverFirst | Step::OpponentFirst, _) => self.narrow(asked.need, mover_wins, spare),
            (Step::OpponentReplies, false) => return settled(false, ours.spare[1]),
            (Step::StartSmall, false) => return settled(true, ours.spare[0]),
            (Step::StartLarge, true) => return settled(true, theirs.spare[1]),
            (Step::OpponentReplies, true) if !self.is_root => Step::OpponentFirst,
            (Step::StartSmall, true) => Step::StartLarge,
            _ => Step::Exhausted,
        };
        None
    }

    fn narrow(&mut self, need: i32, mover_wins: bool, spare: VectorSet) -> Step {
        let bounds = &mut self.bounds[usize::from(self.step == Step::OpponentFirst)];
        if mover_wins {
            (bounds.low, bounds.spare[0]) = (need, spare);
        } else {
            (bounds.high, bounds.spare[1]) = (need - ONE, spare);
        }
        let is_open = bounds.low < bounds.high + HALF;
        let first_move_gains = self.bounds[0].low + self.bounds[1].low > (count(self.small) + 1) * ONE;
        match self.step {
            step if is_open => step,
            Step::MoverFirst => Step::OpponentReplies,
            _ if first_move_gains => Step::StartSmall,
            _ => Step::StartLarge,
        }
    }
}

/// All the regions but the largest and the tiny ones, if there are any.
#[inline(always)]
fn small_part<const CORNERS: bool>(question: &Question) -> Option<VectorSet> {
    let shared = question.shared();
    let (mut rest, mut largest, mut small) = (question.open, VectorSet::empty(), VectorSet::empty());
    while count(rest) >= SMALLEST_REGION {
        let mut region = first(rest);
        loop {
            let wider = widened::<CORNERS>(region, shared) & rest;
            if wider == region {
                break;
            }
            region = wider;
        }
        rest = rest - region;
        if count(region) >= SMALLEST_REGION {
            if count(region) > count(largest) {
                std::mem::swap(&mut region, &mut largest);
            }
            small = small | region;
        }
    }
    (!small.is_empty()).then_some(small)
}
