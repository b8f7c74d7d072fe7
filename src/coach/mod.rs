//! The engine as a teacher.

pub mod challenge;
mod continuation;
pub mod exercise;
#[cfg(feature = "analysis")]
pub mod hint;
pub mod lesson;
#[cfg(all(feature = "analysis", not(target_arch = "wasm32")))]
pub mod puzzle;
#[cfg(feature = "analysis")]
pub mod review;

pub use continuation::Continuation;
