use super::{Square, SquareSet};

/// The width and height of a board, each from 3 to 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A width or height outside the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 3 to 11 squares wide and high, not {0}×{1}")]
pub struct SizeError(usize, usize);

impl Size {
    /// The lengths that a side may have.
    pub(crate) const SIDES: std::ops::RangeInclusive<usize> = 3..=Square::STRIDE as usize;

    /// Checks a width and a height.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let fits = |side| Self::SIDES.contains(&side);
        if fits(width) && fits(height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError(width, height))
        }
    }

    /// The number of files.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of ranks.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Every square of the board.
    pub const fn squares(self) -> SquareSet {
        let ranks = SquareSet::FILE_A.bits() & ((1 << (self.height * Square::STRIDE)) - 1);
        SquareSet::from_bits(ranks * ((1 << self.width) - 1))
    }

    #[doc(hidden)]
    pub const fn bottom_left(self) -> Square {
        Square::from_index(0)
    }

    #[doc(hidden)]
    pub const fn top_right(self) -> Square {
        Square::from_index(((self.height - 1) * Square::STRIDE + self.width - 1) as usize)
    }

    /// Where a square of this board lands when the board is turned by 180°.
    #[doc(hidden)]
    pub const fn turned(self, square: Square) -> Square {
        Square::from_index(self.top_right().index() - square.index())
    }

    /// The middle square, which exists only when both sides are odd.
    #[doc(hidden)]
    pub fn centre(self) -> Option<Square> {
        Square::new(self.width / 2, self.height / 2).filter(|&middle| self.turned(middle) == middle)
    }

    /// The ranks from the top down, each from the left: the order in which a board is read.
    #[doc(hidden)]
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..self.height)
            .rev()
            .map(move |rank| (0..self.width).filter_map(move |file| Square::new(file, rank)))
    }
}
