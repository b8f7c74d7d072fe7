//! Journey: stages that Blue is proven to win, in chapters that teach one idea each. See `docs/journey.md`.
//!
//! The table has a line a stage: par, then the position.

#[cfg(all(feature = "analysis", not(target_arch = "wasm32")))]
pub mod generator;

use crate::jintori::Jintori;

/// The frozen table. It is left out of the WebAssembly, to keep that small.
#[cfg(not(target_arch = "wasm32"))]
pub const TABLE: &str = include_str!("table.txt");
pub const CHAPTERS: usize = 8;
pub const STAGES_PER_CHAPTER: usize = 10;
pub const STAGES: usize = CHAPTERS * STAGES_PER_CHAPTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Blue is to move.
    pub position: Jintori,
    /// Blue's final lead under perfect play.
    pub par: i32,
}

/// Stage `number`, counting from 1, or `None` if the text has no such stage.
pub fn numbered(number: usize, table: &str) -> Option<Stage> {
    let (par, position) = table.lines().nth(number.checked_sub(1)?)?.split_once(' ')?;
    Some(Stage { position: position.parse().ok()?, par: par.parse().ok()? })
}
