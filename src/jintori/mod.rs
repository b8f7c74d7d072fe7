//! Jintori: grow from your corner, wall off land, own the most squares.

mod boards;
mod daily;
#[cfg(feature = "analysis")]
pub mod defence;
mod evaluation;
mod hard;
#[cfg(all(feature = "analysis", not(target_arch = "wasm32")))]
pub mod learning;
pub(crate) mod levels;
#[cfg(feature = "analysis")]
mod limit;
#[cfg(feature = "analysis")]
pub mod master;
#[cfg(feature = "analysis")]
pub mod network;
mod node;
mod notation;
mod position;
#[cfg(feature = "analysis")]
pub mod rated;
mod rating;
mod reach;
pub mod reference;
mod rules;
#[cfg(feature = "analysis")]
pub mod solver;

pub use boards::{BoardError, BoardSize, Rocks};
pub use daily::daily_rocks;
pub use position::Jintori;
pub use rating::{Rating, RatingError};
pub use rules::Rules;
