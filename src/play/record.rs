use std::fmt;
use std::str::FromStr;

use super::Position;
use super::record_text::read;
use crate::game::{Game, Illegal, PositionError, Seat};
use crate::grid::Square;

/// A game: its start position and the squares played, every one of them legal.
///
/// As text it is the position on one line and then the squares. Reading finds them among whatever people
/// add: a title, labels, quotation marks, bullets, move numbers and line breaks.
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
    #[error("there is more than one game here, and a record holds only one")]
    SeveralGames,
    #[error("the start position is wrong: {0}")]
    Position(PositionError),
    #[error("move {number}, '{word}', is not a square")]
    NotASquare { number: usize, word: String },
    #[error("move {number}, {square}, is illegal: {reason}")]
    Illegal { number: usize, square: Square, reason: Illegal },
}

// `#[from]` would also make it the source, and a report of the whole chain would then say it twice.
impl From<PositionError> for RecordError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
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

    /// The index of a seat's latest square.
    #[doc(hidden)]
    pub fn last_claim_of(&self, seat: Seat) -> Option<usize> {
        (0..self.squares.len()).rfind(|&index| self.claimer(index) == seat)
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
        read(text)
    }
}

crate::text::serde_as_text!(Record);
