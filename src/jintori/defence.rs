//! Perfect defence: of the squares that give nothing away, the first in [`reference::ranked`].
//!
//! The choice rests on exact values alone, so no change to the solver can alter it. Like the solver's own questions,
//! these carry on where they stopped when they are asked again.

use super::solver::{Limit, Solver, Unproven};
use super::{Jintori, reference};
use crate::game::{Game, Seat};
use crate::grid::Square;

/// The defence's square, however long the proof takes.
pub fn choose(position: &Jintori) -> Option<Square> {
    reply(&mut Solver::new(Solver::PAGE_TABLE), position, Limit::NONE).ok()?
}

/// The defence's square, or `None` once the game is over.
pub fn reply(solver: &mut Solver, position: &Jintori, limit: Limit) -> Result<Option<Square>, Unproven> {
    let Some(seat) = position.mover() else { return Ok(None) };
    let value = solver.value(position, limit)?;
    for choice in reference::ranked(position) {
        if secures(solver, &choice.next, seat, value, limit)? {
            return Ok(Some(choice.square));
        }
    }
    unreachable!("a position's value is that of one of its squares")
}

/// Whether `seat` can force a final lead of at least `lead`, whoever is to move.
pub fn secures(
    solver: &mut Solver,
    position: &Jintori,
    seat: Seat,
    lead: i32,
    limit: Limit,
) -> Result<bool, Unproven> {
    match position.mover() {
        None => Ok(position.lead(seat) >= lead),
        Some(mover) if mover == seat => solver.at_least(position, lead, limit),
        Some(_) => Ok(!solver.at_least(position, 1 - lead, limit)?),
    }
}
