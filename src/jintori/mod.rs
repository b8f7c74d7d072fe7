//! Jintori: grow from your corner, wall off land, own the most squares.

mod notation;
mod position;
mod rules;

pub use position::Jintori;
pub use rules::Rules;
