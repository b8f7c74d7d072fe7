//! Territories, invented by Ryan Miller: one to four players score for adjacent squares.

mod notation;
mod position;

pub use position::Territories;
