//! The engine as a teacher.

pub mod challenge;
#[cfg(feature = "analysis")]
pub mod hint;
#[cfg(feature = "analysis")]
pub mod review;
