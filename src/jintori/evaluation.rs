//! How Easy, Normal and Hard judge a position.

use super::Jintori;
use super::node::Node;
use crate::game::{Game, Seat};

/// The worth of being nearer to a contested square.
pub(super) const SQUARE: i32 = 4;
/// Land in hand is worth a little more, which gives the levels their taste for enclosures.
const OWNED_SQUARE: i32 = 5;

/// A side's lead if each contested square goes to whoever is fewer steps from it.
pub(super) fn evaluate(game: &Jintori, seat: Seat) -> i32 {
    OWNED_SQUARE * game.lead(seat)
        + SQUARE * <Node>::seen_by(seat, game).nearer_lead(game.rules().adjacency())
}
