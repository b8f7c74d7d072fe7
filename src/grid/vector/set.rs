use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::{Native, Vector};
use crate::grid::{Adjacency, Square, SquareSet};

/// A [`SquareSet`] held in a vector register, in the same layout.
///
/// Growing may set bits beyond the largest board, so mask the result before it is counted or compared.
#[derive(Clone, Copy)]
pub struct VectorSet<V: Vector = Native>(V);

impl<V: Vector> VectorSet<V> {
    #[inline(always)]
    pub fn empty() -> Self {
        SquareSet::EMPTY.into()
    }

    /// The low and the high 64 bits.
    #[inline(always)]
    pub fn halves(self) -> [u64; 2] {
        self.0.halves()
    }

    #[inline(always)]
    pub fn squares(self) -> SquareSet {
        let [low, high] = self.halves();
        SquareSet::from_bits(u128::from(high) << 64 | u128::from(low))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        let [low, high] = self.halves();
        (low.count_ones() + high.count_ones()) as usize
    }

    /// Each square moved one file to the right.
    #[inline(always)]
    pub fn east(self) -> Self {
        Self(self.0.shift_halves_left::<1>().or(self.0.half_up().shift_halves_right::<63>()))
            & (SquareSet::ALL - SquareSet::FILE_A).into()
    }

    #[inline(always)]
    pub fn west(self) -> Self {
        Self(self.0.shift_halves_right::<1>().or(self.0.half_down().shift_halves_left::<63>()))
            - SquareSet::FILE_K.into()
    }

    /// Each square moved one rank up.
    #[inline(always)]
    pub fn north(self) -> Self {
        Self(self.0.shift_halves_left::<11>().or(self.0.half_up().shift_halves_right::<53>()))
    }

    #[inline(always)]
    pub fn south(self) -> Self {
        Self(self.0.shift_halves_right::<11>().or(self.0.half_down().shift_halves_left::<53>()))
    }

    /// These squares and all that touch them. It is fastest where `adjacency` is a constant.
    #[inline(always)]
    pub fn grow(self, adjacency: Adjacency) -> Self {
        let along_rank = self | self.east() | self.west();
        let spreading = match adjacency {
            Adjacency::Sides => self,
            Adjacency::SidesAndCorners => along_rank,
        };
        along_rank | (spreading.north() | spreading.south())
    }

    /// The squares of `through` that can be walked to from this set without leaving `through`.
    #[inline(always)]
    pub fn flood(self, through: Self, adjacency: Adjacency) -> Self {
        (self.grow(adjacency) & through).fill(through, adjacency)
    }

    /// The connected groups of `through` that hold a square of this set, which must lie within `through`.
    #[inline(always)]
    pub fn fill(self, through: Self, adjacency: Adjacency) -> Self {
        let mut reached = self;
        loop {
            // Two steps a round halve the branches, whose last is usually mispredicted.
            let further = reached.grow(adjacency) & through;
            reached = further.grow(adjacency) & through;
            if reached == further {
                return reached;
            }
        }
    }
}

impl<V: Vector> PartialEq for VectorSet<V> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl<V: Vector> From<SquareSet> for VectorSet<V> {
    #[inline(always)]
    fn from(set: SquareSet) -> Self {
        Self(V::from_halves([set.bits() as u64, (set.bits() >> 64) as u64]))
    }
}

impl<V: Vector> From<Square> for VectorSet<V> {
    #[inline(always)]
    fn from(square: Square) -> Self {
        // One load, where a shift would have to cross from the integer registers.
        static SINGLES: [[u64; 2]; 128] = {
            let (mut singles, mut index) = ([[0; 2]; 128], 0);
            while index < 128 {
                singles[index][index / 64] = 1 << (index % 64);
                index += 1;
            }
            singles
        };
        Self(V::from_halves(SINGLES[square.index() % 128]))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $operation:ident) => {
        impl<V: Vector> $trait for VectorSet<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$operation(other.0))
            }
        }
    };
}

operator!(BitAnd bitand, and);
operator!(BitOr bitor, or);
operator!(BitXor bitxor, xor);
operator!(Sub sub, and_not);
