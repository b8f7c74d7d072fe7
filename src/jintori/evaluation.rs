//! How Easy, Normal and Hard judge a position.

use super::Jintori;
use crate::game::{Game, Seat};
use crate::grid::SquareSet;

/// The worth of being nearer to a contested square.
pub(super) const SQUARE: i32 = 4;
/// Land in hand is worth a little more, which gives the levels their taste for enclosures.
const OWNED_SQUARE: i32 = 5;

/// A side's lead if each contested square goes to whoever is fewer steps from it.
pub(super) fn evaluate(game: &Jintori, seat: Seat) -> i32 {
    let adjacency = game.rules().adjacency();
    let (mut ours, mut theirs, mut open) = (game.land(seat), game.land(seat.opponent()), game.contested());
    let (mut near_us, mut near_them) = (SquareSet::EMPTY, SquareSet::EMPTY);
    while !open.is_empty() {
        (ours, theirs) = (ours.grow(adjacency) & open, theirs.grow(adjacency) & open);
        near_us |= ours;
        near_them |= theirs;
        open -= ours | theirs;
    }
    let owned = game.score(seat) - game.score(seat.opponent());
    OWNED_SQUARE * owned + SQUARE * (near_us.len() as i32 - near_them.len() as i32)
}
