//! Exports that touch no storage, so that the worker can call them too.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{clock, receive, send};
use crate::daily::challenge;
use crate::play::{BoardView, PlayedSquare, Question, Record};

/// The board after the first `played` squares of a record, or after all of them.
#[wasm_bindgen(js_name = boardOf)]
pub fn board_of(record: &str, played: Option<usize>) -> Result<Ts<BoardView>, JsError> {
    let record: Record = record.parse()?;
    Ok(send(&BoardView::new(&record.up_to(played.unwrap_or(usize::MAX)))))
}

/// The square of a level or bot that answers at once. Master's comes from the analysis module.
#[wasm_bindgen(js_name = chooseSquare)]
pub fn choose_square(question: Ts<Question>) -> Result<String, JsError> {
    let Question { cpu, position, seed, .. } = receive(&question)?;
    Ok(cpu.choose(&position, seed, None)?.to_string())
}

/// The player's local date, as `YYYY-MM-DD`.
#[wasm_bindgen]
pub fn today() -> String {
    clock::now().date.to_string()
}

/// The most bytes that a record may have.
#[wasm_bindgen(js_name = recordLimit)]
pub fn record_limit() -> usize {
    Record::MAX_LEN
}

/// A date's number, which is below 1 before the first daily game.
#[wasm_bindgen(js_name = dayNumber)]
pub fn day_number(date: &str) -> Option<i32> {
    date.parse().ok().map(challenge::day_number)
}

#[wasm_bindgen(js_name = movesOf)]
pub fn moves_of(record: &str) -> Result<Vec<Ts<PlayedSquare>>, JsError> {
    Ok(PlayedSquare::all(&record.parse()?).map(|played| send(&played)).collect())
}
