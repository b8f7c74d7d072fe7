//! Territories, invented by Ryan Miller: one to four players score for adjacent squares.

pub(crate) mod bots;
mod notation;
mod perfect;
mod position;

pub use perfect::perfect_lead;
pub use position::Territories;
