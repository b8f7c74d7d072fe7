//! Where to look, what to claim and why. `docs/coach.md` explains the reasons.

mod area;
mod jintori;
mod outcome;
mod territories;

use serde::Serialize;

pub use area::{Area, Zone};

use self::jintori::Effects;
use self::outcome::Foresight;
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
    /// In Jintori, the play after it to the end, in which the mover gets all the land that the reason names.
    pub line: Vec<Square>,
    /// Whether that play is proven to be perfect.
    pub proven_line: bool,
}

/// What a square does. Each is a fact about the position. Who gets somewhere *first* counts whose turn it is.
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
    /// The opponent touches it too, and by taking it would get to these squares first. Now the mover does.
    Blocks { squares: Vec<Square> },
    /// With it the mover gets to these squares first, and without it the opponent would.
    Approaches { squares: Vec<Square> },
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

impl Reason {
    /// The land that it names.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::Encloses { squares, .. }
            | Self::Prevents { squares, .. }
            | Self::Prepares { squares, .. }
            | Self::Blocks { squares }
            | Self::Approaches { squares } => squares,
            _ => &[],
        }
    }
}

/// A hint in the making.
pub struct Hinting {
    position: Position,
    /// Master's, in Jintori.
    thinking: Option<Thinking>,
    /// Once the thinking has ended: its square, and any lead that it proved.
    chosen: Option<(Square, Option<i32>, Effects, Foresight)>,
}

impl Hinting {
    /// `None` once the game is over.
    pub fn new(position: &Position) -> Option<Self> {
        let thinking = position.jintori().and_then(|game| Thinking::new(game, SEED));
        position.mover().map(|_| Self { position: *position, thinking, chosen: None })
    }

    /// Thinks for some tens of milliseconds, and gives the hint once it is ready.
    pub fn step(&mut self) -> Option<Hint> {
        let position = &self.position;
        let hint = |square, reason, proven_lead| Hint {
            area: Area::around(position, square),
            square,
            reason,
            proven_lead,
            line: Vec::new(),
            proven_line: false,
        };
        let game = match position {
            Position::Jintori(game) => game,
            Position::Territories(game) => {
                let square = bots::expert(game, &mut Dice::at(SEED, game.legal()), None)?;
                return Some(hint(square, territories::reason(game, square)?, perfect_lead(game)));
            }
        };
        if let Some((square, lead, effects, foresight)) = &mut self.chosen {
            let outcome = foresight.step()?;
            let hint = hint(*square, effects.reason(outcome.kept), *lead);
            return Some(Hint { line: outcome.line.squares, proven_line: outcome.proven, ..hint });
        }
        let (square, us) = (self.thinking.as_mut()?.step()?, game.mover()?);
        let (lead, effects) = (self.thinking.take()?.proven(), Effects::of(game, us, square));
        // Master does not think about its only square.
        let is_provable = lead.is_some() || game.legal().len() == 1;
        let foresight = Foresight::new(game.after(square), us, effects.at_stake(), is_provable);
        self.chosen = Some((square, lead, effects, foresight));
        None
    }
}
