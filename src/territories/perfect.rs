//! Perfect play for two.
//!
//! An edge between the two colours counts once in each side's sum of neighbour counts (2, 3 or 4 a square), and
//! every other edge counts for its owner as it does in the score. So the final lead is the difference of those
//! sums, and each side does best to take a free square with the most neighbours.

use super::Territories;
use super::sides::contacts;
use crate::game::{Game, Seat};
use crate::grid::{Square, SquareSet};

/// What a square is worth to either of two players.
pub(super) fn worth(game: &Territories, square: Square) -> i32 {
    contacts(square, game.size().squares()) as i32
}

/// The mover's final lead under perfect play. `None` unless two play and the game is still on.
pub fn perfect_lead(game: &Territories) -> Option<i32> {
    let mover = game.mover().filter(|_| game.players() == 2)?;
    let sum = |land: SquareSet| land.iter().map(|square| worth(game, square)).sum::<i32>();
    let mut lead = sum(game.land(mover)) - sum(game.land(mover.opponent()));
    let mut sign = 1;
    for value in [4, 3, 2] {
        for _ in game.legal().iter().filter(|&square| worth(game, square) == value) {
            lead += sign * value;
            sign = -sign;
        }
    }
    Some(lead)
}

/// A seat's final lead under perfect play, with one or two players.
pub fn final_lead(game: &Territories, seat: Seat) -> i32 {
    match perfect_lead(game) {
        Some(lead) if game.mover() == Some(seat) => lead,
        Some(lead) => -lead,
        // The game is over, or its only player will have every square.
        None => game.legal().iter().fold(*game, |game, square| game.after(square)).lead(seat),
    }
}
