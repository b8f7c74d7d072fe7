//! Why a square of Jintori is worth claiming: of all that it does, the thing that moves the most squares.

use super::{Reason, Zone};
use crate::game::{Game, Seat};
use crate::grid::{Square, SquareSet};
use crate::jintori::Jintori;

/// A wall round fewer squares than this is not worth a warning or a plan.
const LEAST_THREAT: usize = 2;

/// What a square does for its mover, before anything is known of the play that follows.
pub struct Effects {
    game: Jintori,
    is_disputed: bool,
    enclosed: SquareSet,
    last_gap: bool,
    saved: SquareSet,
    planned: (Square, SquareSet),
    blocked: SquareSet,
    approached: SquareSet,
}

impl Effects {
    pub fn of(game: &Jintori, us: Seat, square: Square) -> Self {
        let (them, after) = (us.opponent(), game.after(square));
        let is_disputed = game.frontier(them).contains(square);
        let theirs = |game: Jintori| game.first_to()[them.index()] | game.land(them);
        let ours = after.first_to()[us.index()];
        let their_turn = game.with_turn(them, game.rules().turn_length());
        let without_it = if game.left() > 1 { game.with_turn(us, 1) } else { their_turn };
        Self {
            game: *game,
            is_disputed,
            enclosed: game.enclosed_by(square),
            last_gap: after.mover().is_none(),
            saved: prevented(game, &after, them),
            planned: prepared(game, &after, us).unwrap_or((square, SquareSet::EMPTY)),
            blocked: if is_disputed { ours & theirs(their_turn.after(square)) } else { SquareSet::EMPTY },
            approached: ours & theirs(without_it),
        }
    }

    /// All the land that a reason might name.
    pub fn at_stake(&self) -> SquareSet {
        self.saved | self.planned.1 | self.blocked | self.approached
    }

    /// The reason that names the most land, of that which the mover has `kept` by the end.
    pub fn reason(&self, kept: SquareSet) -> Reason {
        let Self { enclosed, last_gap, planned: (next, planned), .. } = *self;
        let [saved, blocked, approached] =
            [self.saved, self.blocked, self.approached].map(|squares| squares & kept);
        let planned = if (planned - kept).is_empty() { planned } else { SquareSet::EMPTY };
        let list = |squares: SquareSet| squares.iter().collect();
        // A square that is fenced in is surer than one that is only near. Of equals, the later here wins.
        let facts = [
            (approached.len(), Reason::Approaches { squares: list(approached) }),
            (blocked.len(), Reason::Blocks { squares: list(blocked) }),
            (planned.len(), Reason::Prepares { squares: list(planned), next }),
            (
                2 * saved.len(),
                Reason::Prevents { squares: list(saved), zone: Zone::of(self.game.size(), saved) },
            ),
            (2 * enclosed.len(), Reason::Encloses { squares: list(enclosed), last_gap }),
        ];
        match facts.into_iter().max_by_key(|(weight, _)| *weight) {
            _ if self.game.legal().len() == 1 && enclosed.is_empty() => Reason::Forced,
            Some((1.., reason)) => reason,
            _ if self.is_disputed => Reason::Disputed,
            _ => Reason::Quiet,
        }
    }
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
    let threats =
        |game: &Jintori| enclosures(&game.with_turn(them, before.rules().turn_length())).into_iter();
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
    largest(&after.with_turn(us, 1)).filter(|(_, squares)| squares.len() >= least)
}
