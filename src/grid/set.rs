use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Square;

/// Which squares count as touching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjacency {
    /// The four squares that share a side.
    Sides,
    /// The eight squares that share a side or a corner.
    SidesAndCorners,
}

/// A set of squares, one bit each.
///
/// Every board uses the layout of the largest, so shifts are constants and a smaller board is only a mask:
///
/// ```text
/// 11 | 110 111 … 120
///  … |
///  2 |  11  12 …  21
///  1 |   0   1 …  10
///        a   b …   k
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u128);

impl SquareSet {
    /// The set with no square.
    pub const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Square::COUNT) - 1);
    pub(crate) const FILE_A: Self = Self(Self::ALL.0 / ((1 << Square::STRIDE) - 1));
    pub(crate) const FILE_K: Self = Self(Self::FILE_A.0 << (Square::STRIDE - 1));

    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this square.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// The squares in order: along rank 1, then rank 2, and so on.
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Square::from_index(rest.trailing_zeros() as usize));
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }

    /// These squares and all that touch them. The caller masks the result to its board.
    #[doc(hidden)]
    #[inline]
    pub const fn grow(self, adjacency: Adjacency) -> Self {
        let along_rank = self.0 | (self.0 & !Self::FILE_K.0) << 1 | (self.0 & !Self::FILE_A.0) >> 1;
        let spreading = match adjacency {
            Adjacency::Sides => self.0,
            Adjacency::SidesAndCorners => along_rank,
        };
        Self::from_bits(along_rank | spreading << Square::STRIDE | spreading >> Square::STRIDE)
    }

    /// The squares of `through` that can be walked to from this set without leaving `through`.
    #[doc(hidden)]
    #[inline]
    pub fn flood(self, through: Self, adjacency: Adjacency) -> Self {
        let mut reached = self.grow(adjacency) & through;
        loop {
            let further = reached.grow(adjacency) & through;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// The same flood a step at a time: the squares one step away, then those two steps away, and so on.
    #[doc(hidden)]
    pub fn waves(self, through: Self, adjacency: Adjacency) -> impl Iterator<Item = Self> {
        let (mut front, mut dry) = (self, through - self);
        std::iter::from_fn(move || {
            front = front.grow(adjacency) & dry;
            dry -= front;
            (!front.is_empty()).then_some(front)
        })
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The right-hand side of each operator may be a set or a single square.
macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign_method:ident, $combine:expr) => {
        impl<T: Into<Self>> $trait<T> for SquareSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                Self($combine(self.0, other.into().0))
            }
        }

        impl<T: Into<Self>> $assign_trait<T> for SquareSet {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u128::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u128::bitor);
set_operator!(Sub sub, SubAssign sub_assign, |kept: u128, removed: u128| kept & !removed);
