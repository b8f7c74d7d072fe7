//! What the search has learned of one node so far, and what its answer can spare.

use super::question::{Proof, Question};
use super::reach::{fill, grow};
use crate::grid::Square;
use crate::grid::vector::VectorSet;

/// A node on the path from the root.
pub struct Frame {
    pub question: Question,
    /// Where its children start in `Search::waiting`.
    pub children: usize,
    /// The node count when it was entered.
    pub start: u64,
    /// Whether it is still working on the last of `Search::splits`, and so has no children yet.
    pub is_splitting: bool,
    /// Whether this thread has told the others that it is busy with it.
    pub is_reserved: bool,
    /// The square being searched, and what that gains.
    pub trying: Option<(Square, VectorSet)>,
    /// The squares that are proven to fail.
    pub refuted: VectorSet,
    /// What every refutation so far can spare.
    pub spare: VectorSet,
    /// The squares that stand in for dropped ones.
    pub witnesses: VectorSet,
}

impl Frame {
    /// Takes in the answer for one square, and gives the node's own answer if that square wins.
    #[inline(always)]
    pub fn learn(&mut self, square: Square, gained: VectorSet, proof: Proof) -> Option<Proof> {
        if proof.mover_wins == self.question.moves_again() {
            self.trying = Some((square, gained));
            return Some(Proof { mover_wins: true, spare: proof.spare });
        }
        // The square fails even with all these on top, so each of them fails alone.
        let harmless = proof.spare | gained;
        (self.refuted, self.spare) = (self.refuted | harmless, self.spare & harmless);
        None
    }

    /// The answer once every square has failed.
    #[inline(always)]
    pub fn lost<const CORNERS: bool>(&self) -> Proof {
        let Question { open, mine, theirs, .. } = self.question;
        // Owning the spare squares must not bring an untried square into reach, nor a dropped one back into play.
        let mut needed = open - (self.spare - grow::<CORNERS>(open - mine - self.refuted));
        if !(mine - self.refuted).is_empty() {
            needed = needed | self.witnesses;
        }
        // The winner has no use for squares that the spare ones cut it off from.
        Proof { mover_wins: false, spare: open - fill::<CORNERS>(theirs & needed, needed) }
    }
}
