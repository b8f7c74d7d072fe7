use std::fmt::{self, Write};
use std::str::FromStr;

/// A square, named by file and rank: `a1` is bottom left. It means the same on every size of board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// Text that names no square of the largest board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a square; squares run from a1 to k11")]
pub struct SquareError(String);

impl Square {
    /// The side of the largest board, and so the distance in bits from one rank to the next.
    pub(crate) const STRIDE: u8 = 11;
    /// How many squares the largest board has.
    pub(crate) const COUNT: usize = 121;

    /// The square at a file and rank that count from 0, if the largest board has one.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::STRIDE && rank < Self::STRIDE { Some(Self(rank * Self::STRIDE + file)) } else { None }
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column, from 0 at the left.
    pub const fn file(self) -> u8 {
        self.0 % Self::STRIDE
    }

    /// The row, from 0 at the bottom.
    pub const fn rank(self) -> u8 {
        self.0 / Self::STRIDE
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A view names hundreds of squares, and `write!` is slow.
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_str(["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"][usize::from(self.rank())])
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let read = || {
            let (file, rank) = match *text.as_bytes() {
                [file, ones @ b'1'..=b'9'] => (file, ones - b'0'),
                [file, b'1', ones @ b'0'..=b'9'] => (file, 10 + ones - b'0'),
                _ => return None,
            };
            Self::new(file.to_ascii_lowercase().checked_sub(b'a')?, rank - 1)
        };
        read().ok_or_else(|| SquareError(crate::text::excerpt(text)))
    }
}

crate::text::serde_as_text!(Square);
