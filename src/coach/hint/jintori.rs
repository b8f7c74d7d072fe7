//! Why a square of Jintori is worth claiming: of all that it does, the thing that moves the most squares.

use super::{Reason, Zone};
use crate::game::{Game, Seat};
use crate::grid::{Square, SquareSet};
use crate::jintori::Jintori;

/// A wall round fewer squares than this is not worth a warning or a plan.
const LEAST_THREAT: usize = 2;

pub fn reason(game: &Jintori, square: Square) -> Option<Reason> {
    let (us, after) = (game.mover()?, game.after(square));
    let them = us.opponent();
    let nearer = |game: &Jintori, seat: Seat| game.nearer()[seat.index()];
    let disputed = game.frontier(them).contains(square);

    let (taken, last_gap) = (game.enclosed_by(square), after.mover().is_none());
    let saved = prevented(game, &after, them);
    let (next, planned) = prepared(game, &after, us).unwrap_or((square, SquareSet::EMPTY));
    let held = if disputed {
        (nearer(&with_turn(game, them, 1).after(square), them) - nearer(&after, them)) & after.contested()
    } else {
        SquareSet::EMPTY
    };
    let gained = nearer(&after, us) - nearer(game, us);
    let levelled = (nearer(game, them) - nearer(&after, them)) & after.contested();

    let list = |squares: SquareSet| squares.iter().collect();
    // A square that is fenced in is surer than one that is only near. Of equals, the later here wins.
    let facts = [
        (levelled.len(), Reason::Contests { squares: list(levelled) }),
        (2 * gained.len(), Reason::Approaches { squares: list(gained) }),
        (2 * held.len(), Reason::Blocks { squares: list(held) }),
        (2 * planned.len(), Reason::Prepares { squares: list(planned), next }),
        (4 * saved.len(), Reason::Prevents { squares: list(saved), zone: Zone::of(game.size(), saved) }),
        (4 * taken.len(), Reason::Encloses { squares: list(taken), last_gap }),
    ];
    Some(match facts.into_iter().max_by_key(|(weight, _)| *weight) {
        Some((1.., reason)) => reason,
        _ if disputed => Reason::Disputed,
        _ => Reason::Quiet,
    })
}

/// The same board with `left` squares for `seat` to claim.
fn with_turn(game: &Jintori, seat: Seat, left: u8) -> Jintori {
    let land = [Seat::BLUE, Seat::RED].map(|side| game.land(side));
    Jintori::settled(game.size(), game.rules(), game.rocks(), land, seat, left)
}

/// What each way of finishing the turn would enclose.
fn enclosures(game: &Jintori) -> Vec<SquareSet> {
    let mut all = Vec::new();
    for square in game.legal().iter() {
        let (first, after) = (game.enclosed_by(square), game.after(square));
        all.push(first);
        if after.mover() == game.mover() {
            all.extend(enclosures(&after).into_iter().map(|later| first | later));
        }
    }
    all
}

/// The part of the opponent's largest threat that is no longer threatened, if that is most of it.
fn prevented(before: &Jintori, after: &Jintori, them: Seat) -> SquareSet {
    let threats = |game| enclosures(&with_turn(game, them, before.rules().turn_length())).into_iter();
    let largest = threats(before).max_by_key(|squares| squares.len()).unwrap_or_default();
    let saved = threats(after).fold(largest & after.contested(), |safe, threat| safe - threat);
    if saved.len() >= LEAST_THREAT && 2 * saved.len() > largest.len() { saved } else { SquareSet::EMPTY }
}

/// The square that would enclose most next, if that is more than any square encloses now.
fn prepared(before: &Jintori, after: &Jintori, us: Seat) -> Option<(Square, SquareSet)> {
    let largest = |game: &Jintori| {
        let plans = game.legal().iter().map(|square| (square, game.enclosed_by(square)));
        plans.max_by_key(|(_, squares)| squares.len())
    };
    let least = LEAST_THREAT.max(largest(before)?.1.len() + 1);
    largest(&with_turn(after, us, 1)).filter(|(_, squares)| squares.len() >= least)
}
