//! What both games share, written once: seats, history, undo and records.

mod cpu;
mod position;

pub use cpu::{Cpu, CpuError};
pub use position::Position;
