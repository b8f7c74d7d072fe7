//! Reading a game that someone has saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jintori::play::Link;
use jintori::{Record, RecordError};

/// The record in a file, or on standard input if the path is `-`.
pub fn read_record(path: &Path) -> Result<Record> {
    let read = || {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(Record::MAX_LEN as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= Record::MAX_LEN, RecordError::TooLong);
        record_in(&encoding_rs::UTF_8.decode(&bytes).0)
    };
    read().with_context(|| path.display().to_string())
}

/// The game that some text holds, as a record or as a link.
pub fn record_in(text: &str) -> Result<Record> {
    match (text.parse(), Link::find(text)) {
        (Err(_), Some(Ok(link))) => Ok(link.record),
        (Err(RecordError::NoPosition), Some(Err(error))) => Err(error.into()),
        (record, _) => Ok(record?),
    }
}
