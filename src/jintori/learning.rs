//! What the training of Master's network and of the solver's move order have in common.
//!
//! Only addition, multiplication, division and square roots are used, in a fixed order. IEEE 754 defines
//! those exactly, so every machine trains the same weights.

use std::array::from_fn;

use crate::grid::{Size, SquareSet};
use crate::random::Dice;

/// The seed of the runs that made the weights in use.
pub const SEED: u32 = 1;
/// The samples of one step of descent.
pub(super) const BATCH: usize = 256;

/// What a run made of one rule set.
#[derive(Default)]
pub struct Trained {
    /// Its part of the weights file. The parts follow one another in the order of [`Rules::ALL`](super::Rules::ALL).
    pub weights: Vec<u8>,
    /// How the last generation went, in words.
    pub summary: String,
}

/// A board and its symmetric rocks. The product's own boards are not used, so that a change to them leaves the
/// weights reproducible.
pub(super) fn board(side: usize, dice: &mut Dice) -> (Size, SquareSet) {
    let size = Size::new(side, side).expect("the sides are within the limits");
    let inner = size.squares() - size.bottom_left() - size.top_right();
    let pairs = if dice.chance(8) { 0 } else { side - 5 + dice.below(5) };
    (size, (0..pairs).filter_map(|_| dice.pick(inner)).flat_map(|rock| [rock, size.turned(rock)]).collect())
}

/// Gradient descent by Adam.
pub(super) struct Adam {
    /// Each weight's running mean of its gradient, and of that gradient's square.
    moments: Vec<[f32; 2]>,
    /// How much of the second mean is still its starting zero.
    unfilled: f32,
    /// How strongly each step draws the weights towards zero.
    decay: f32,
}

impl Adam {
    pub fn new(weights: usize, decay: f32) -> Self {
        Self { moments: vec![[0.0; 2]; weights], unfilled: 1.0, decay }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        self.unfilled = (self.unfilled * 0.995).max(1e-9);
        let step = rate * (1.0 - self.unfilled).sqrt();
        let kept = 1.0 - rate * self.decay;
        for ((weight, [mean, square]), slope) in weights.iter_mut().zip(&mut self.moments).zip(gradient) {
            // The tiny terms keep unused weights' means from decaying into subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.995 * *square + 0.005 * slope * slope + 1e-8;
            *weight = *weight * kept - step * *mean / square.sqrt();
        }
    }
}

pub(super) fn part<const N: usize>(weights: &[f32], start: usize) -> &[f32; N] {
    weights[start..].first_chunk().expect("the part lies within the weights")
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums[..N].iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// Four running sums, so that the compiler can keep them in one vector.
#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 4];
    for (a, b) in a.chunks_exact(4).zip(b.chunks_exact(4)) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

pub(super) fn cut_off(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// Nearly `e^x` for `x ≤ 0`, without the platform's own function.
fn exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x.max(-20.0) / 256.0, |power, _| power * power)
}

/// The binary logarithm, exact at the powers of two and straight between them.
pub(super) fn log2(x: f32) -> f32 {
    (x.to_bits() as i32 - 1.0f32.to_bits() as i32) as f32 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32
}

/// Turns scores into chances.
pub(super) fn softmax(scores: &mut [f32]) {
    let top = scores.iter().fold(f32::MIN, |top, &score| top.max(score));
    scores.iter_mut().for_each(|score| *score = exp(*score - top));
    let all: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= all);
}
