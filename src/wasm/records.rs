//! Reading a record that a player has pasted or opened.

use serde::Serialize;
use tsify::Tsify;

use crate::game::{Illegal, PositionError};
use crate::grid::{RowsError, Square};
use crate::play::{Record, RecordError};

/// The record in its clean form, or what is wrong with it, for the page to put in the player's language.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    Record(Record),
    Fault(RecordFault),
    NotASquare(usize, String),
    Illegal(usize, Square, Illegal),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RecordFault {
    TooLong,
    NoPosition,
    SeveralGames,
    Words,
    Rules,
    Players,
    Size,
    Ragged,
    Symbol,
    Mover,
    Left,
}

pub fn read(text: &str) -> Reading {
    match text.parse() {
        Ok(record) => Reading::Record(record),
        Err(RecordError::TooLong) => Reading::Fault(RecordFault::TooLong),
        Err(RecordError::NoPosition) => Reading::Fault(RecordFault::NoPosition),
        Err(RecordError::SeveralGames) => Reading::Fault(RecordFault::SeveralGames),
        Err(RecordError::Position(error)) => Reading::Fault(position_fault(&error)),
        Err(RecordError::NotASquare { number, word }) => Reading::NotASquare(number, word),
        Err(RecordError::Illegal { number, square, reason }) => Reading::Illegal(number, square, reason),
    }
}

fn position_fault(error: &PositionError) -> RecordFault {
    match error {
        PositionError::Game(_) | PositionError::Words(_) => RecordFault::Words,
        PositionError::Rules(_) => RecordFault::Rules,
        PositionError::Players(_) => RecordFault::Players,
        PositionError::Rows(RowsError::Size(_)) => RecordFault::Size,
        PositionError::Rows(RowsError::Ragged { .. }) => RecordFault::Ragged,
        PositionError::Rows(RowsError::Symbol { .. }) => RecordFault::Symbol,
        PositionError::Mover { .. } | PositionError::NotOver => RecordFault::Mover,
        PositionError::Left { .. } => RecordFault::Left,
    }
}
