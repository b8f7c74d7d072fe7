use serde::{Deserialize, Serialize};

use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::jintori::Jintori;

/// How a game ends from some position, when both sides play as perfect defence does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Continuation {
    pub squares: Vec<Square>,
    /// Blue's final lead.
    pub lead: i32,
}

impl Continuation {
    /// Plays what `choose` gives, or is `None` if that gives out before the end.
    pub fn by(mut position: Jintori, mut choose: impl FnMut(&Jintori) -> Option<Square>) -> Option<Self> {
        let mut squares = Vec::new();
        while position.mover().is_some() {
            let square = choose(&position)?;
            squares.push(square);
            position = position.after(square);
        }
        Some(Self { squares, lead: position.lead(Seat::BLUE) })
    }
}
