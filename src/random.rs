//! Seeded chance that comes out the same on every machine and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::grid::{Square, SquareSet};

/// A seeded generator. It draws only on ChaCha's raw `u32` output, because rand's own sampling may change
/// between versions and `usize` is narrower in WebAssembly.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self::keyed(seed, [0; 3])
    }

    /// Dice for one decision. The same seed rolls afresh for each `situation`, such as the squares still free.
    pub fn at(seed: u32, situation: SquareSet) -> Self {
        let bits = situation.bits();
        Self::keyed(seed.into(), [bits as u64, (bits >> 64) as u64, 1])
    }

    fn keyed(seed: u64, [a, b, c]: [u64; 3]) -> Self {
        let mut key = [0; 32];
        key.copy_from_slice([seed, a, b, c].map(u64::to_le_bytes).as_flattened());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.roll()) * bound as u64) >> 32) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick(&mut self, squares: SquareSet) -> Option<Square> {
        squares.iter().nth(self.below(squares.len()))
    }

    /// The square that `value` rates highest, at random among equals. The rating may roll these dice too.
    pub fn best(
        &mut self,
        squares: SquareSet,
        mut value: impl FnMut(Square, &mut Self) -> i32,
    ) -> Option<Square> {
        let (mut top, mut equals) = (i32::MIN, SquareSet::EMPTY);
        for square in squares.iter() {
            let value = value(square, self);
            if value > top {
                (top, equals) = (value, SquareSet::EMPTY);
            }
            if value == top {
                equals |= square;
            }
        }
        self.pick(equals)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
