//! A proof in a form that answers for every position that is no worse for its winner.

use super::question::{HALF, ONE, Proof, Question};
use super::reach::{count, grow, without_some};
use crate::grid::vector::VectorSet;
use crate::jintori::Rules;

/// A node as one side's claim: that with this frontier it takes `wanted` of the open squares.
#[derive(Clone, Copy)]
pub struct Claim {
    open: VectorSet,
    pub frontier: VectorSet,
    pub rival: VectorSet,
    wanted: i32,
    rules: Rules,
    /// The rule set, the squares left in the turn, and whether the turn is the claimant's. It is never 0.
    pub turn: u8,
}

impl Claim {
    #[inline(always)]
    pub fn new(question: &Question, by_mover: bool) -> Self {
        let Question { open, mine: frontier, theirs: rival, need: wanted, rules, .. } =
            if by_mover { *question } else { question.exchanged() };
        let turn = rules as u8 * 8 + question.left * 2 + u8::from(by_mover);
        Self { open, frontier, rival, wanted, rules, turn }
    }
}

/// The part of a position that a proof rests on.
#[derive(Clone, Copy)]
pub struct Support {
    /// The open squares that the winner can't spare, but for the neutral ones.
    needed: VectorSet,
    /// Those of them that the winner touches.
    pub touched: VectorSet,
    /// Those of them that the loser may not touch.
    sheltered: VectorSet,
    /// What the winner takes, neutral squares included.
    takes: i16,
    /// How many neutral squares it needs. Any will do, wherever they are.
    neutral: u8,
    turn: u8,
    pub hash: u32,
}

impl Support {
    /// One that answers nothing.
    pub fn none() -> Self {
        let none = VectorSet::empty();
        Self { needed: none, touched: none, sheltered: none, takes: 0, neutral: 0, turn: 0, hash: 0 }
    }

    #[inline(always)]
    pub fn new<const CORNERS: bool>(claim: &Claim, proof: Proof, hash: u32) -> Self {
        let needed = claim.open - proof.spare;
        let sheltered = needed - claim.rival - grow::<CORNERS>(proof.spare);
        let shared = (needed - sheltered) & claim.frontier;
        let neutral = needed - grow::<CORNERS>(needed - shared);
        let needed = needed - neutral;
        Self {
            needed,
            touched: claim.frontier & needed,
            sheltered,
            takes: claim.wanted as i16,
            neutral: count(neutral) as u8,
            turn: claim.turn,
            hash,
        }
    }

    /// What the claimant can spare, if this proves its claim.
    #[inline(always)]
    pub fn proves<const CORNERS: bool>(&self, claim: &Claim) -> Option<VectorSet> {
        let missing = (self.needed - claim.open) | (self.touched - claim.frontier);
        if !(missing | self.sheltered & claim.rival).is_empty() || self.turn != claim.turn {
            return None;
        }
        let spare = claim.open - self.needed;
        if !(self.sheltered & grow::<CORNERS>(spare)).is_empty() {
            return None;
        }
        let short = claim.wanted - i32::from(self.takes);
        let more_neutral = match claim.rules {
            Rules::Double if short > 0 => return None,
            Rules::Double => short / ONE,
            _ => (short + HALF - 1).div_euclid(HALF),
        };
        without_some(spare, claim.frontier, i32::from(self.neutral) + more_neutral)
    }
}
