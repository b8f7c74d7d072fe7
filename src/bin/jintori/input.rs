//! Reading a game that someone has saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jintori::{Record, RecordError};

/// The record in a file, or on standard input if the path is `-`.
pub fn read_record(path: &Path) -> Result<Record> {
    let read = || {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(Record::MAX_LEN as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= Record::MAX_LEN, RecordError::TooLong);
        Ok(encoding_rs::UTF_8.decode(&bytes).0.parse()?)
    };
    read().with_context(|| path.display().to_string())
}
