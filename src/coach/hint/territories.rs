//! Why a square of Territories is worth claiming.

use super::Reason;
use crate::game::Game;
use crate::grid::{Adjacency, Square, SquareSet};
use crate::territories::Territories;

pub fn reason(game: &Territories, square: Square) -> Option<Reason> {
    if game.legal().len() == 1 {
        return Some(Reason::Forced);
    }
    let beside =
        |square: Square, among| ((SquareSet::from(square).grow(Adjacency::Sides) - square) & among).len();
    let neighbours = |square| beside(square, game.size().squares());
    if game.players() == 2 && game.legal().iter().all(|other| neighbours(other) <= neighbours(square)) {
        return Some(Reason::Roomiest { neighbours: neighbours(square) });
    }
    let (mover, points) = (game.mover()?, game.gain(square));
    let others = game.seats().filter(|&seat| seat != mover);
    let gains = others.map(|seat| (seat, 2 * beside(square, game.land(seat)) as i32));
    Some(match gains.max_by_key(|&(_, theirs)| theirs) {
        Some((seat, theirs)) if theirs > points => Reason::Spoils { seat, points: theirs },
        _ if points > 0 => Reason::Scores { points },
        _ => Reason::Room { free: beside(square, game.legal()) },
    })
}
