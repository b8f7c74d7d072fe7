//! Reads a record exactly as the engine writes it. It stands in for `record_text.rs` in the modules that every visitor
//! downloads, as they meet no other records.

use super::{Record, RecordError};
use crate::text::excerpt;

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let (start, squares) = text.split_once('\n').unwrap_or((text, ""));
    let mut record = Record::new(start.parse()?);
    for (number, word) in (1..).zip(squares.split_whitespace()) {
        let square = word.parse().or(Err(RecordError::NotASquare { number, word: excerpt(word) }))?;
        record.play(square).map_err(|reason| RecordError::Illegal { number, square, reason })?;
    }
    Ok(record)
}
