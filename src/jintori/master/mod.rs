//! Master: a search led by a learned evaluation, which hands over to the solver. `docs/master.md` explains it.
//!
//! ```
//! use jintori::jintori::{Jintori, master};
//!
//! let position: Jintori = "jintori standard ....R/.#.../...../...#./B.... B 1".parse()?;
//! // A page thinks in steps, and may drop the thinking between any two.
//! let mut thinking = master::Thinking::new(&position, 7).expect("the game is not over");
//! let square = loop {
//!     if let Some(square) = thinking.step() {
//!         break square;
//!     }
//! };
//! assert_eq!(master::choose(&position, 7, None), Some(square));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deepening;
mod estimate;
mod graph;
mod index;
pub(super) mod search;
mod slips;
pub(super) mod table;
mod thinking;
#[cfg(not(target_arch = "wasm32"))]
pub mod train;

pub use estimate::{Estimate, estimate, estimate_square};
pub use thinking::{Master, Thinking, choose};

/// About how many nodes a desktop's browser searches in a millisecond, for choosing budgets.
pub const NODES_PER_MS: u64 = 2_000;
