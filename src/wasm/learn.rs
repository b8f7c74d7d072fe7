//! Exports for the lessons, the puzzles and the daily challenge.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::send;
use crate::coach::challenge;
use crate::play::Setup;

/// A date's challenge, from the table that the page has fetched.
#[wasm_bindgen(js_name = challengeOn)]
pub fn challenge_on(date: &str, table: &str) -> Result<Ts<Setup>, JsError> {
    let setup =
        challenge::on(date.parse()?, table).ok_or_else(|| JsError::new("the challenges are damaged"))?;
    Ok(send(&Setup::Challenge(setup)))
}
