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
        let text = plain(text);
        let lines: Vec<Vec<&str>> = text.split(['\n', '\r']).map(words).collect();
        let (line, start, length) = find_start(&lines)?;
        let mut record = Self::new(start);
        for word in lines[line..].iter().flatten().skip(length) {
            let number = record.squares.len() + 1;
            let Some(word) = undecorated(word, number) else { continue };
            let square = word.parse().map_err(|_| RecordError::NotASquare { number, word: excerpt(word) })?;
            record.play(square).map_err(|reason| RecordError::Illegal { number, square, reason })?;
        }
        Ok(record)
    }
}

crate::text::serde_as_text!(Record);

/// Undoes what keyboards do: full-width letters in Japanese, and an ellipsis for three empty squares.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '…' => plain.push_str("..."),
            '。' => plain.push('.'),
            '！'..='～' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
            _ => plain.push(c),
        }
    }
    plain
}

fn words(line: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '`' | '、' | '\u{feff}');
    line.split(separates).filter(|word| !word.is_empty()).collect()
}

/// The first line that holds a position: its index, the position and how many of its words lead up to the squares.
fn find_start(lines: &[Vec<&str>]) -> Result<(usize, Position, usize), RecordError> {
    let mut fault = RecordError::NoPosition;
    for (index, line) in lines.iter().enumerate() {
        for (first, word) in line.iter().enumerate() {
            let games = [("jintori", 5), ("territories", 4)];
            let Some((_, length)) = games.iter().find(|(game, _)| word.eq_ignore_ascii_case(game)) else {
                continue;
            };
            let words = &line[first..line.len().min(first + length)];
            match words.join(" ").parse() {
                Ok(start) => return Ok((index, start, first + length)),
                // A title may name the game too, so only words with rows count as a try.
                Err(error) if words.iter().any(|word| word.bytes().any(|byte| byte == b'/')) => {
                    fault = error.into()
                }
                Err(_) => {}
            }
        }
    }
    Err(fault)
}

/// A word without its numbering, bullet or closing mark, or `None` if it is only that or a label such as `Moves:`.
fn undecorated(word: &str, number: usize) -> Option<&str> {
    // A bare number that is too large to count this move is a mistyped square, and skipping it would shift the rest.
    if word.parse::<usize>().is_ok_and(|bare| bare > number) {
        return Some(word);
    }
    let is_label = word.ends_with(':') && !word.contains(|c: char| c.is_ascii_digit());
    let rest = word.trim_start_matches(|c: char| {
        c.is_ascii_digit() || matches!(c, '(' | ')' | '.' | ':' | '-' | '*' | '•')
    });
    Some(rest.trim_end_matches(['.', '!', '?'])).filter(|square| !square.is_empty() && !is_label)
}
