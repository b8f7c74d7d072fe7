//! What the search has learned of one node so far, and what its answer can spare.

use super::question::{HALF, Move, ONE, Proof, Question};
use super::reach::{fill, first, grow, holds};
use crate::grid::vector::VectorSet;

/// A node on the path from the root.
#[derive(Clone, Copy)]
pub struct Frame {
    pub question: Question,
    /// The move that led here.
    pub last: Move,
    /// Where its moves start in `Search::waiting`.
    pub moves: usize,
    /// How many frames had been entered before it.
    pub start: u64,
    /// The same count, from which the guide should look at it again.
    pub due: u64,
    /// Whether the guide last thought that every move fails.
    pub seems_lost: bool,
    /// Whether it is still working on the last of `Search::splits`, and so has no moves yet.
    pub is_splitting: bool,
    /// Whether this thread has told the others that it is busy with it.
    pub is_reserved: bool,
    /// Whether the move that seemed likeliest to win has had its search.
    pub has_searched: bool,
    /// The move being tried, and what that gains.
    pub trying: Option<(Move, VectorSet)>,
    /// The squares that are proven to fail.
    pub refuted: VectorSet,
    /// What every refutation so far can spare.
    pub spare: VectorSet,
    /// The squares that stand in for dropped ones.
    pub witnesses: VectorSet,
}

impl Frame {
    #[inline(always)]
    pub fn new(question: &Question, last: Move, moves: usize, start: u64) -> Self {
        Self {
            question: *question,
            last,
            moves,
            start,
            due: 0,
            seems_lost: false,
            is_splitting: false,
            is_reserved: false,
            has_searched: false,
            trying: None,
            refuted: VectorSet::empty(),
            spare: question.open,
            witnesses: VectorSet::empty(),
        }
    }

    #[inline(always)]
    pub fn has_refuted(&self, chosen: Move) -> bool {
        chosen.is_some_and(|square| holds(self.refuted, square))
    }

    /// Takes in the answer for one move, and gives the node's own answer if that move wins.
    #[inline(always)]
    pub fn learn(&mut self, chosen: Move, gained: VectorSet, proof: Proof) -> Option<Proof> {
        if proof.mover_wins == self.question.moves_again() {
            self.trying = Some((chosen, gained));
            return Some(Proof { mover_wins: true, spare: proof.spare });
        }
        // The move fails even with all these on top, so each of them fails alone.
        let harmless = proof.spare | gained;
        (self.refuted, self.spare) = (self.refuted | harmless, self.spare & harmless);
        None
    }

    /// The answer once every move has failed.
    #[inline(always)]
    pub fn lost<const CORNERS: bool>(&self) -> Proof {
        let Question { open, mine, theirs, need, .. } = self.question;
        // Owning the spare squares must not bring an untried square into reach, nor a dropped move back into play.
        let mut needed = open - (self.spare - grow::<CORNERS>(open - mine - self.refuted));
        if !(mine - self.refuted).is_empty() {
            needed = needed | self.witnesses;
        }
        if need % ONE == HALF && (needed & mine & theirs).is_empty() {
            needed = needed | first(mine & theirs);
        }
        // The winner has no use for squares that the spare ones cut it off from.
        Proof { mover_wins: false, spare: open - fill::<CORNERS>(theirs & needed, needed) }
    }
}
