//! Parts of the board, as a hint points to them.

use serde::Serialize;

use crate::game::Game;
use crate::grid::{Adjacency, Size, Square, SquareSet};
use crate::random::Dice;

/// Three squares by three, with the hinted square somewhere among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Area {
    /// From the bottom left corner to the top right one.
    pub squares: Vec<Square>,
    /// Where its legal squares lie.
    pub zone: Zone,
}

/// A ninth of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Zone {
    BottomLeft,
    Bottom,
    BottomRight,
    Left,
    Middle,
    Right,
    TopLeft,
    Top,
    TopRight,
}

impl Area {
    /// An area that is always centred on its square would give it away. So this is one that leaves a choice,
    /// and that rules some squares out, where it can.
    pub(super) fn around(game: &impl Game, square: Square) -> Self {
        let (board, legal) = (game.size().squares(), game.legal());
        let fits = |&centre: &Square| block(centre).len() == 9 && (block(centre) - board).is_empty();
        let centres: SquareSet = block(square).iter().filter(fits).collect();
        let merit = |centre, _: &mut Dice| {
            let choices = (block(centre) & legal).len();
            2 * i32::from(choices > 1) + i32::from(choices < legal.len())
        };
        let centre = Dice::at(0, legal).best(centres, merit).unwrap_or(square);
        Self { squares: block(centre).iter().collect(), zone: Zone::of(game.size(), block(centre) & legal) }
    }
}

fn block(centre: Square) -> SquareSet {
    SquareSet::from(centre).grow(Adjacency::SidesAndCorners)
}

impl Zone {
    /// Where the middle of some squares lies.
    pub(super) fn of(size: Size, squares: SquareSet) -> Self {
        use Zone::*;
        let third = |along: fn(Square) -> u8, length: u8| {
            let doubled: usize = squares.iter().map(|square| 2 * usize::from(along(square)) + 1).sum();
            3 * doubled / (2 * squares.len().max(1) * usize::from(length))
        };
        let zones = [[BottomLeft, Bottom, BottomRight], [Left, Middle, Right], [TopLeft, Top, TopRight]];
        zones[third(Square::rank, size.height())][third(Square::file, size.width())]
    }
}
