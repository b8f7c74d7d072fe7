//! Squares that need no search because another square is at least as good.

use super::question::Question;
use super::reach::{around, first, holds};
use crate::grid::vector::VectorSet;

/// The mover's squares, less those that are dominated.
pub struct Candidates {
    pub squares: VectorSet,
    /// The squares that did the dominating. The argument needs them to be open.
    pub witnesses: VectorSet,
}

/// Drops each square that another can stand in for: one that opens as much to either side, and that the
/// opponent reaches no later. Whatever follows the dropped square can be copied with the two exchanged.
#[inline(always)]
pub fn candidates<const CORNERS: bool>(question: &Question) -> Candidates {
    let shared = question.shared();
    let (mut squares, mut witnesses) = (question.mine, VectorSet::empty());
    for square in question.mine.squares().iter() {
        let touching_all = |among: VectorSet, neighbours: VectorSet| {
            neighbours.squares().iter().fold(among, |among, neighbour| among & around::<CORNERS>(neighbour))
        };
        let neighbours = around::<CORNERS>(square) & (question.open - square.into());
        let others = squares - square.into();
        let others = if holds(shared, square) { others & shared } else { others };
        let opening_as_much = touching_all(others, neighbours - shared);
        if opening_as_much.is_empty() {
            continue;
        }
        let better = opening_as_much & shared | touching_all(opening_as_much, neighbours & shared);
        if !better.is_empty() {
            squares = squares - square.into();
            witnesses = witnesses | first(better);
        }
    }
    Candidates { squares, witnesses }
}
