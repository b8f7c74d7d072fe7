//! Estimates for a table of three or four, where no exact result is known.

use super::Territories;
use super::playout::Table;
use crate::game::{Game, TimeUp};
use crate::grid::Square;
use crate::random::Dice;

/// Squares claimed in all playouts for one position.
const BUDGET: usize = 2_000_000;
const MOST_ROUNDS: usize = 1000;

/// How the game is likely to end for the mover after one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub square: Square,
    /// The mean final lead over the best of the others, in tenths of a point.
    pub lead_tenths: i32,
    /// The share of playouts won, shared wins included.
    pub win_percent: i32,
}

/// An outlook for every free square, in the order of the squares.
///
/// Unlike Expert's own search, this gives each square equally many playouts, so a poor square is measured as well
/// as a good one. The playouts finish the game by simple habits: compare squares, and take the figures as rough.
pub fn outlooks(game: &Territories, seed: u32, time_up: Option<TimeUp>) -> Vec<Outlook> {
    let Some(table) = Table::new(game) else { return Vec::new() };
    let dice = &mut Dice::at(seed, game.legal());
    let mut sums: Vec<(Square, i32, i32)> = game.legal().iter().map(|square| (square, 0, 0)).collect();
    let mut rounds = 0;
    for _ in 0..(table.playouts_within(BUDGET) / sums.len()).min(MOST_ROUNDS) {
        for (square, leads, wins) in &mut sums {
            let lead = table.play_out(*square, dice);
            *leads += lead;
            *wins += i32::from(lead >= 0);
        }
        rounds += 1;
        if time_up.is_some_and(|time_up| time_up()) {
            break;
        }
    }
    let mean = |(square, leads, wins)| Outlook {
        square,
        lead_tenths: 10 * leads / rounds,
        win_percent: 100 * wins / rounds,
    };
    sums.into_iter().map(mean).collect()
}
