//! The engine as a teacher.

#[cfg(feature = "analysis")]
pub mod review;
