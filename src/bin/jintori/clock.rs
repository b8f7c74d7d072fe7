//! The clock that the command line lends to the engine.

use std::time::{Duration, Instant};

use jintori::game::TimeUp;

/// Runs `think` with a limit of `ms` milliseconds from now, or with none.
pub fn within<T>(ms: Option<u32>, think: impl FnOnce(Option<TimeUp>) -> T) -> T {
    let Some(ms) = ms else { return think(None) };
    let deadline = Instant::now() + Duration::from_millis(ms.into());
    think(Some(&|| Instant::now() >= deadline))
}
