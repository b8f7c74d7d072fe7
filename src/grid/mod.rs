//! Squares, sets of squares, growing and flood fill. Knows no game.

mod rows;
mod set;
mod size;
mod square;
pub mod vector;

pub use rows::{Rows, RowsError};
pub use set::{Adjacency, SquareSet};
pub use size::{Size, SizeError};
pub use square::{Square, SquareError};
