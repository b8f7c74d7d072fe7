use super::{Size, SizeError, Square, SquareSet};

/// A board written as text: one symbol a square, rows from the top down, joined by `/`.
pub struct Rows<'a> {
    size: Size,
    text: &'a str,
}

/// Rows that make no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowsError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("row {row} from the top has {found} squares, but the first has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("the rows hold '{found}', but only the symbols {allowed} belong there")]
    Symbol { found: char, allowed: String },
}

impl<'a> Rows<'a> {
    /// Checks the shape of the rows, and that each symbol is one of `allowed` in either letter case.
    pub fn read(text: &'a str, allowed: &str) -> Result<Self, RowsError> {
        if let Some(found) =
            text.chars().find(|&c| c != '/' && allowed.chars().all(|symbol| symbol != c.to_ascii_uppercase()))
        {
            return Err(RowsError::Symbol { found, allowed: allowed.to_owned() });
        }
        let widths: Vec<usize> = text.split('/').map(str::len).collect();
        if let Some(index) = widths.iter().position(|&width| width != widths[0]) {
            return Err(RowsError::Ragged { row: index + 1, found: widths[index], expected: widths[0] });
        }
        Ok(Self { size: Size::new(widths[0], widths.len())?, text })
    }

    pub fn write(size: Size, symbol: impl Fn(Square) -> char) -> String {
        size.rows().map(|row| row.map(&symbol).collect::<String>()).collect::<Vec<_>>().join("/")
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The squares that hold `symbol`.
    pub fn marked(&self, symbol: char) -> SquareSet {
        let symbols = self.text.chars().filter(|&c| c != '/');
        let squares = self.size.rows().flatten().zip(symbols);
        squares.filter(|(_, c)| c.eq_ignore_ascii_case(&symbol)).map(|(square, _)| square).collect()
    }
}
