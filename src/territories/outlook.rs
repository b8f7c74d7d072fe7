//! Estimates for three or four players, where no exact result is known.

use super::Territories;
use super::playout::Simulation;
use crate::grid::Square;
use crate::random::Dice;

/// The mover's mean final lead after one free square, in tenths of a point, or `None` once the game is over.
///
/// The playouts finish the game by simple habits: compare squares, and take the figures as rough.
pub fn mean_lead_tenths(game: &Territories, square: Square, playouts: usize, dice: &mut Dice) -> Option<i32> {
    let simulation = Simulation::new(game)?;
    let total: i32 = (0..playouts).map(|_| simulation.play_out(square, dice)).sum();
    Some(10 * total / playouts as i32)
}
