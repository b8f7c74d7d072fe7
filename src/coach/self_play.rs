//! The fallible player whose games the frozen tables are drawn from. A change here would change them all.

use crate::game::{Game, Seat};
use crate::grid::Adjacency;
use crate::jintori::{Jintori, reference};
use crate::random::Dice;

/// How often, in a hundred, a player also considers squares that touch only by a corner.
const SLIPS: usize = 15;

/// The position after the most natural square, or in haste, after any of the more natural half.
pub fn step(position: &Jintori, hasty: bool, dice: &mut Dice) -> Option<Jintori> {
    let mut choices = reference::ranked(position);
    // People build walls side to side. Players who slip through every diagonal leave a board like a checked cloth.
    let solid = position.land(position.mover()?).grow(Adjacency::Sides) & position.legal();
    if !solid.is_empty() && !dice.chance(SLIPS) {
        choices.retain(|choice| solid.contains(choice.square));
    }
    let breadth = if hasty { choices.len().div_ceil(2) } else { 1 };
    choices.get(dice.below(breadth)).map(|choice| choice.next)
}

/// Whether the colours meet along a border rather than all over the board.
pub fn is_tidy(position: &Jintori) -> bool {
    let contact = position.land(Seat::BLUE).grow(Adjacency::Sides) & position.land(Seat::RED);
    contact.len() <= position.size().width().into()
}
