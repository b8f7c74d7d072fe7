use std::fmt;
use std::str::FromStr;

use super::Position;
use crate::game::{Game, Illegal, PositionError, Seat};
use crate::grid::Square;
use crate::text::excerpt;

/// A game: its start position and the squares played, every one of them legal.
///
/// As text it is the position on one line and then the squares. Reading forgives what people add: a title
/// above, either letter case, commas, move numbers and blank lines.
///
/// ```
/// use jintori::Record;
///
/// let record: Record = "Our first game\njintori standard ..R/.../B.. B 1\n1. A2, B3".parse()?;
/// assert_eq!(record.to_string(), "jintori standard ..R/.../B.. B 1\na2 b3");
/// # Ok::<(), jintori::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// One more than the squares: the start comes first.
    positions: Vec<Position>,
    squares: Vec<Square>,
}

/// Why some text is not a record. Moves are numbered from 1, one for each square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("a record is at most 64 KiB")]
    TooLong,
    #[error("no line holds a start position, such as 'jintori standard ..R/.../B.. B 1'")]
    NoPosition,
    #[error("the start position is wrong: {0}")]
    Position(#[from] PositionError),
    #[error("move {number}, '{word}', is not a square")]
    NotASquare { number: usize, word: String },
    #[error("move {number}, {square}, is illegal: {reason}")]
    Illegal { number: usize, square: Square, reason: Illegal },
}

impl Record {
    /// The longest text that is read, in bytes.
    pub const MAX_LEN: usize = 64 * 1024;

    /// A game in which nothing has been played.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], squares: Vec::new() }
    }

    /// Claims one more square. A refused square leaves the record as it was.
    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        self.positions.push(self.end().play(square)?);
        self.squares.push(square);
        Ok(())
    }

    /// The position before any square.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last square.
    pub fn end(&self) -> &Position {
        &self.positions[self.squares.len()]
    }

    /// The squares played, in order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The start, and then the position after each square.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The game as it stood after `count` squares, or whole if it has fewer.
    pub fn up_to(&self, count: usize) -> Self {
        let count = count.min(self.squares.len());
        Self { positions: self.positions[..=count].to_vec(), squares: self.squares[..count].to_vec() }
    }

    /// Who claimed the square at `index`.
    #[doc(hidden)]
    pub fn claimer(&self, index: usize) -> Seat {
        self.positions[index].mover().expect("a square was played from this position")
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.start().fmt(f)?;
        for (index, square) in self.squares.iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_LEN {
            return Err(RecordError::TooLong);
        }
        let lines: Vec<Vec<&str>> = text.split(['\n', '\r']).map(words).collect();
        let (line, start, length) = find_start(&lines)?;
        let mut record = Self::new(start);
        for word in lines[line..].iter().flatten().skip(length).filter_map(|word| without_numbering(word)) {
            let number = record.squares.len() + 1;
            let square = word.parse().map_err(|_| RecordError::NotASquare { number, word: excerpt(word) })?;
            record.play(square).map_err(|reason| RecordError::Illegal { number, square, reason })?;
        }
        Ok(record)
    }
}

crate::text::serde_as_text!(Record);

fn words(line: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '、' | '\u{feff}');
    line.split(separates).filter(|word| !word.is_empty()).collect()
}

/// The first line that starts with a position: its index, the position and how many words that took.
fn find_start(lines: &[Vec<&str>]) -> Result<(usize, Position, usize), RecordError> {
    let mut fault = RecordError::NoPosition;
    for (index, words) in lines.iter().enumerate() {
        let length = match words.first() {
            Some(game) if game.eq_ignore_ascii_case("jintori") => 5,
            Some(game) if game.eq_ignore_ascii_case("territories") => 4,
            _ => continue,
        };
        match words[..length.min(words.len())].join(" ").parse() {
            Ok(start) => return Ok((index, start, length)),
            // A title may start with the game's name too, so only a line with rows counts as a try.
            Err(error) if words.iter().any(|word| word.contains('/')) => fault = error.into(),
            Err(_) => {}
        }
    }
    Err(fault)
}

/// Strips `12.`, `12)` or a bullet from the front of a word and a full stop from its end.
fn without_numbering(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit() || "().:-*".contains(c));
    Some(rest.trim_end_matches('.')).filter(|square| !square.is_empty())
}
