//! Exports for the puzzle rating, the player's own mistakes, and positions of their own making.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::now;
use super::progress::game_in;
use super::send;
use crate::coach::exercise::{Exercise, Mistake};
use crate::date::Date;
use crate::grid::Size;
use crate::library::progress::puzzles::{PuzzleRating, Tries};
use crate::library::{Entry, Row};
use crate::play::Setup;

#[derive(Serialize, Tsify)]
pub struct OwnMistake {
    mistake: Mistake,
    /// `None` once it is learned.
    due: Option<Date>,
}

#[wasm_bindgen(js_name = tryCode)]
pub fn try_code(tries: &[u32], solved: &[u32], number: u32, right: bool) -> Option<u32> {
    Tries(tries).code(solved, number, right)
}

#[wasm_bindgen(js_name = puzzleRating)]
pub fn puzzle_rating(tries: &[u32]) -> Option<Ts<PuzzleRating>> {
    Tries(tries).rating().as_ref().map(send)
}

#[wasm_bindgen(js_name = nextPuzzle)]
pub fn next_puzzle(tries: &[u32], solved: &[u32], among: &[u32]) -> Option<u32> {
    Tries(tries).next(solved, among)
}

#[wasm_bindgen(js_name = mistakeIn)]
pub fn mistake_in(row: Ts<Row>, id: &str) -> Result<Option<Ts<OwnMistake>>, JsError> {
    let (_, game, branch) = game_in(row, id)?;
    let mistake = game.mistake(&branch).and_then(|index| Mistake::of(&branch.session.record(), index));
    Ok(mistake.map(|mistake| send(&OwnMistake { mistake, due: game.mistake_due() })))
}

/// The game with today's try at its mistake.
#[wasm_bindgen(js_name = withTry)]
pub fn with_try(row: Ts<Row>, id: &str, right: bool) -> Result<Ts<Row>, JsError> {
    let (key, mut game, _) = game_in(row, id)?;
    game.note_try(now().date, right);
    Ok(send(&Row::new(key, &Entry::Game(game))))
}

/// The terms of a mistake in whose place Blue could have had `lead`.
#[wasm_bindgen(js_name = mistakeTerms)]
pub fn mistake_terms(lead: i32) -> Ts<Exercise> {
    send(&Exercise::mistake(lead))
}

/// The widths and heights that a board may have.
#[wasm_bindgen(js_name = boardSides)]
pub fn board_sides() -> Vec<usize> {
    Size::SIDES.collect()
}

/// A game in which a person has the mover's seat of `position`, and can end with `par` squares.
#[wasm_bindgen(js_name = challengeFrom)]
pub fn challenge_from(position: &str, par: u8) -> Result<Ts<Setup>, JsError> {
    Ok(send(&Setup::challenge_from(position.parse()?, par)))
}
