//! What both games share, written once: seats, history, undo and records.

mod position;

pub use position::Position;
