use serde::Serialize;

use crate::game::Seat;
use crate::grid::Square;

/// How good a move was, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Grade {
    /// Proven to give nothing away.
    Best,
    /// Not proven, and no square is clearly better.
    Good,
    Slip,
    Mistake,
    Blunder,
}

/// The review's word on one claimed square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Verdict {
    pub seat: Seat,
    pub square: Square,
    pub grade: Grade,
    /// In Jintori, the squares that change hands, each worth 2 of the lead. In Territories, points of the lead.
    pub given_away: i32,
    /// Whether all of this is certain. Otherwise it is an estimate.
    pub proven: bool,
    /// The seat's final lead with its best square.
    pub lead_before: i32,
    /// Its final lead with the square played.
    pub lead_after: i32,
    /// The better square and the play that would follow it. Empty if nothing was given away.
    pub line: Vec<(Seat, Square)>,
}

impl Grade {
    /// The grade of a move that costs `units`, each about the worth of one square of Jintori.
    pub(super) fn of(units: i32, proven: bool) -> Self {
        match units {
            ..=0 if proven => Self::Best,
            ..=0 => Self::Good,
            1 => Self::Slip,
            2..=3 => Self::Mistake,
            4.. => Self::Blunder,
        }
    }
}
