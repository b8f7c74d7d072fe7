//! Where to look, what to claim and why. `docs/coach.md` explains the reasons.

mod area;
mod jintori;
mod territories;

use serde::Serialize;

pub use area::{Area, Zone};

use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::jintori::master::Thinking;
use crate::play::Position;
use crate::random::Dice;
use crate::territories::{bots, perfect_lead};

/// One seed serves every hint, so that asking twice gives the same square.
const SEED: u32 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    pub area: Area,
    pub square: Square,
    pub reason: Reason,
    /// The mover's final lead with perfect play, where the square is proven to keep it.
    pub proven_lead: Option<i32>,
}

/// What a square does. Each is a fact about the position, worked out from the rules alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Reason {
    /// It encloses these squares. Closing the last gap ends the game.
    Encloses { squares: Vec<Square>, last_gap: bool },
    /// The opponent could have enclosed these squares in one turn, and now can enclose none of them in one.
    Prevents { squares: Vec<Square>, zone: Zone },
    /// After it, the mover's claiming `next` would enclose these squares: more than any square would now.
    Prepares { squares: Vec<Square>, next: Square },
    /// The opponent touches it too, and by taking it instead would be the nearer to these squares.
    Blocks { squares: Vec<Square> },
    /// It makes the mover the nearer to these squares.
    Approaches { squares: Vec<Square> },
    /// The opponent was the nearer to these squares, and no longer is.
    Contests { squares: Vec<Square> },
    /// The opponent could claim it too.
    Disputed,
    /// It only adds itself to the mover's land.
    Quiet,
    /// No other square is legal.
    Forced,
    /// Territories: no free square has more neighbours, which is all that counts between two players.
    Roomiest { neighbours: usize },
    /// Territories: it scores this much at once.
    Scores { points: i32 },
    /// Territories: another seat would score this much with it.
    Spoils { seat: Seat, points: i32 },
    /// Territories: it has this many free neighbours to grow into.
    Room { free: usize },
}

/// A hint in the making.
pub struct Hinting {
    position: Position,
    /// Master's, in Jintori.
    thinking: Option<Thinking>,
}

impl Hinting {
    /// `None` once the game is over.
    pub fn new(position: &Position) -> Option<Self> {
        let thinking = position.jintori().and_then(|game| Thinking::new(game, SEED));
        position.mover().map(|_| Self { position: *position, thinking })
    }

    /// Thinks for some tens of milliseconds, and gives the hint once it is ready.
    pub fn step(&mut self) -> Option<Hint> {
        let position = &self.position;
        let (square, proven_lead) = match position {
            Position::Jintori(_) => {
                self.thinking.as_mut().and_then(|thinking| Some((thinking.step()?, thinking.proven())))?
            }
            Position::Territories(game) => {
                (bots::expert(game, &mut Dice::at(SEED, game.legal()), None)?, perfect_lead(game))
            }
        };
        Some(Hint {
            area: Area::around(position, square),
            square,
            reason: reason(position, square)?,
            proven_lead,
        })
    }
}

/// What claiming a square would do, or `None` if it is not legal.
pub fn reason(position: &Position, square: Square) -> Option<Reason> {
    position.play(square).ok()?;
    let reason = match position {
        Position::Jintori(game) => jintori::reason(game, square)?,
        Position::Territories(game) => territories::reason(game, square)?,
    };
    let is_forced = position.legal().len() == 1 && !matches!(reason, Reason::Encloses { .. });
    Some(if is_forced { Reason::Forced } else { reason })
}
