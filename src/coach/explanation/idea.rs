//! What kind of mistake it was. Each idea is a fact about the two lines.

use serde::Serialize;

use crate::coach::best_play::Line;
use crate::game::{Game, Seat};
use crate::grid::{Square, SquareSet};
use crate::jintori::Jintori;

/// A square that is more steps than this from all the lost ones is on another front.
const SAME_FRONT: usize = 3;

/// Of those that hold, the first is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Idea {
    /// The square encloses land, the better one encloses none, and the better line wins all of that land too.
    ClosedTooSoon,
    /// The mover could have claimed `square`, and enclosed lost land with it. The opponent claims it instead.
    GapLeftOpen { square: Square },
    /// In its next turn the opponent claims `square`, and encloses lost land with it.
    WallAllowed { square: Square },
    /// The square is far from all the lost land, and the better one is near some.
    WrongFront,
    /// The opponent could claim the better square too, and ends up with it.
    SharedSquare,
    /// In the race to the lost `square`, the better square would have left the mover at least a step better off.
    RaceLost { square: Square },
    /// The better line wins the played square too.
    CouldWait,
    /// The lines show more than a phrase could.
    Other,
}

impl Idea {
    pub(super) fn of(position: &Jintori, us: Seat, played: &Line, better: &Line) -> Self {
        let lost = better.end.land(us) - played.end.land(us);
        let (square, instead) = (played.squares[0], better.squares[0]);
        let takes_lost = |position: &Jintori, square| !(position.enclosed_by(square) & lost).is_empty();
        let mut now = *position;
        let steps = played.squares.iter().map(|&square| {
            let before = now;
            now = now.after(square);
            (before, square)
        });
        let steps: Vec<(Jintori, Square)> = steps.collect();
        let is_theirs = |(before, _): &&(Jintori, Square)| before.mover() != Some(us);

        let closed = position.enclosed_by(square);
        if !closed.is_empty()
            && position.enclosed_by(instead).is_empty()
            && (closed - better.end.land(us)).is_empty()
        {
            return Self::ClosedTooSoon;
        }
        let is_gap =
            |&&(_, gap): &&(Jintori, Square)| position.legal().contains(gap) && takes_lost(position, gap);
        if let Some(&(_, square)) = steps.iter().filter(is_theirs).find(is_gap) {
            return Self::GapLeftOpen { square };
        }
        let mut reply = steps.iter().skip_while(|step| !is_theirs(step)).take_while(is_theirs);
        if let Some(&(_, square)) = reply.find(|(before, square)| takes_lost(before, *square)) {
            return Self::WallAllowed { square };
        }
        let is_near = |square: Square| {
            let waves = SquareSet::from(square).waves(position.contested(), position.rules().adjacency());
            lost.contains(square) || waves.take(SAME_FRONT).any(|wave| !(wave & lost).is_empty())
        };
        if !is_near(square) && is_near(instead) {
            return Self::WrongFront;
        }
        if lost.contains(instead) && position.frontier(us.opponent()).contains(instead) {
            return Self::SharedSquare;
        }
        let [won, given] = [instead, square].map(|square| position.after(square));
        let raced = lost.iter().filter(|&at| head_start(&won, us, at) > head_start(&given, us, at));
        // The clearest case is a square that the other side now gets to first.
        let turned = won.first_to()[us.index()] & given.first_to()[us.opponent().index()];
        let clearest = raced.filter(|&at| at != instead).min_by_key(|&at| !turned.contains(at));
        let otherwise = if better.end.land(us).contains(square) { Self::CouldWait } else { Self::Other };
        clearest.map_or(otherwise, |square| Self::RaceLost { square })
    }

    /// Its name in a table or a reply.
    pub fn code(self) -> &'static str {
        match self {
            Self::ClosedTooSoon => "closedTooSoon",
            Self::GapLeftOpen { .. } => "gapLeftOpen",
            Self::WallAllowed { .. } => "wallAllowed",
            Self::WrongFront => "wrongFront",
            Self::RaceLost { .. } => "raceLost",
            Self::SharedSquare => "sharedSquare",
            Self::CouldWait => "couldWait",
            Self::Other => "other",
        }
    }
}

/// How many steps nearer to a square a side is than its opponent.
fn head_start(position: &Jintori, seat: Seat, square: Square) -> i32 {
    let steps = |seat| {
        let mut waves = position.land(seat).waves(position.contested(), position.rules().adjacency());
        let unreached = if position.land(seat).contains(square) { 0 } else { Square::COUNT };
        waves.position(|wave| wave.contains(square)).map_or(unreached, |earlier| earlier + 1) as i32
    };
    steps(seat.opponent()) - steps(seat)
}
