//! Gradient descent by Adam.

use super::games::Sample;
use super::model::{Misses, Model};
use crate::random::Dice;

pub const BATCH: usize = 256;
/// How strongly each step draws the weights towards zero.
const DECAY: f32 = 0.01;

/// Each weight's running mean of its gradient, and of that gradient's square.
pub struct Descent {
    moments: Vec<[f32; 2]>,
    /// How much of the second mean is still its starting zero.
    unfilled: f32,
}

impl Descent {
    pub fn new(model: &Model) -> Self {
        Self { moments: vec![[0.0; 2]; model.weights.len()], unfilled: 1.0 }
    }

    /// Takes one step on a batch drawn from `samples`.
    pub fn step(
        &mut self,
        model: &mut Model,
        samples: &[Sample],
        rate: f32,
        dice: &mut Dice,
        misses: &mut Misses,
    ) {
        let mut gradient = vec![0.0; model.weights.len()];
        let batch: Vec<Sample> = (0..BATCH).map(|_| samples[dice.below(samples.len())]).collect();
        for sample in &batch {
            model.learn(sample, &mut gradient, misses);
        }
        self.unfilled = (self.unfilled * 0.995).max(1e-9);
        let step = rate * (1.0 - self.unfilled).sqrt();
        let kept = 1.0 - rate * DECAY;
        for ((weight, [mean, square]), slope) in model.weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            // The tiny terms keep unused weights' means from decaying into subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.995 * *square + 0.005 * slope * slope + 1e-8;
            *weight = *weight * kept - step * *mean / square.sqrt();
        }
        model.confine();
    }
}
