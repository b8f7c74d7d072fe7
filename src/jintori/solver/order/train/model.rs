//! The move order's network in floating point, with its gradient. It mirrors `weights.rs` and rounds to its weights.

use std::array::from_fn;

use crate::jintori::learning::{Adam, BATCH, add_scaled, cut_off, dot, log2, part, softmax};
use crate::jintori::solver::order::features::{NODE_FEATURES, ROWS, Row, SQUARE_FEATURES};
use crate::jintori::solver::order::weights::{OUTPUT_UNIT, ROW_UNIT, TRAITS, WEIGHTS};
use crate::jintori::solver::question::Outlook;
use crate::jintori::solver::search::trials::{Drawn, Trial};
use crate::random::Dice;

/// Where the output's weights start.
const OUTPUT: usize = ROWS * TRAITS;
/// How strongly each step draws the weights towards zero.
const DECAY: f32 = 0.05;
/// The loss is the expected regret, and this much of the cross-entropy, which keeps the later squares in order too.
const ENTROPY_WEIGHT: f32 = 0.4;
/// No sample counts for more than this.
const HEAVIEST: f32 = 5.0;

/// A node, and what it costs to start with each of its squares.
pub struct Sample {
    pub moves_again: bool,
    /// It undoes the draw's bias towards nodes that went badly, and makes larger proofs count for more.
    pub weight: f32,
    rows: [Row; NODE_FEATURES],
    /// Each square's rows, and its cost as a multiple of the least.
    squares: Vec<([Row; SQUARE_FEATURES], f32)>,
}

impl Sample {
    pub fn of<const CORNERS: bool>(node: &Drawn) -> Self {
        let outlook = &Outlook::of::<CORNERS>(&node.frame.question);
        let features = node.order.features(node.frame, outlook, node.depth);
        let wins = node.trials.iter().filter(|trial| trial.wins == Some(true));
        let least = wins.map(|trial| trial.nodes).min().expect("the mover wins") as f32;
        let cost = |&Trial { nodes, wins, .. }: &Trial| match wins {
            Some(true) => nodes as f32 / least,
            // A win must still be found after it, and the next square tried may not be the best.
            Some(false) => (nodes as f32 - 0.7) / least + 1.2,
            None => 1.5 * (nodes as f32 / least).max(3.0),
        };
        Self {
            moves_again: node.frame.question.moves_again(),
            weight: (least.sqrt() / node.chance / 32.0).min(HEAVIEST),
            rows: features.of_node(),
            squares: node
                .trials
                .iter()
                .map(|trial| (features.of_square::<CORNERS>(trial.square), cost(trial)))
                .collect(),
        }
    }
}

pub struct Model {
    weights: Vec<f32>,
    adam: Adam,
}

fn unit(index: usize) -> f32 {
    (if index < OUTPUT { ROW_UNIT } else { OUTPUT_UNIT }) as f32
}

impl Model {
    pub fn new(dice: &mut Dice) -> Self {
        let spread = |index| if index < OUTPUT { 0.05 } else { 0.3 };
        let weights =
            (0..WEIGHTS).map(|index| (dice.below(2001) as f32 / 1000.0 - 1.0) * spread(index)).collect();
        Self { weights, adam: Adam::new(WEIGHTS, DECAY) }
    }

    /// The weights as `Weights::with` takes them.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.weights.iter().enumerate().map(|(index, weight)| (weight * unit(index)).round() as i8 as u8)
    }

    /// How many doublings more than the least the model's first square costs.
    pub fn regret(&self, sample: &Sample) -> f32 {
        let scored = self.traits(sample).map(|traits| self.score(&traits)).zip(&sample.squares);
        scored.max_by(|(a, _), (b, _)| a.total_cmp(b)).map_or(0.0, |(_, &(_, cost))| log2(cost))
    }

    /// Takes one step of descent on a batch drawn from `samples`.
    pub fn learn(&mut self, samples: &[Sample], rate: f32, dice: &mut Dice) {
        let mut gradient = vec![0.0; WEIGHTS];
        for _ in 0..BATCH {
            self.add_gradient(&samples[dice.below(samples.len())], &mut gradient);
        }
        self.adam.step(&mut self.weights, &gradient, rate);
        for (index, weight) in self.weights.iter_mut().enumerate() {
            let most = f32::from(i8::MAX) / unit(index);
            *weight = weight.clamp(-most, most);
        }
    }

    fn add_gradient(&self, sample: &Sample, gradient: &mut [f32]) {
        let traits: Vec<_> = self.traits(sample).collect();
        let mut odds: Vec<_> = traits.iter().map(|traits| self.score(traits)).collect();
        softmax(&mut odds);
        let costs = || sample.squares.iter().map(|&(_, cost)| cost);
        let expected: f32 = costs().zip(&odds).map(|(cost, odds)| odds * log2(cost)).sum();
        let merit = |cost: f32| 1.0 / (cost * cost * cost);
        let all_merit: f32 = costs().map(merit).sum();
        for ((traits, odds), &(rows, cost)) in traits.iter().zip(odds).zip(&sample.squares) {
            let pull = sample.weight
                * (odds * (log2(cost) - expected) + ENTROPY_WEIGHT * (odds - merit(cost) / all_merit));
            add_scaled(&mut gradient[OUTPUT..], traits, pull);
            let pulls: [f32; TRAITS] =
                from_fn(|t| if traits[t] > 0.0 { self.weights[OUTPUT + t] } else { 0.0 });
            for &row in sample.rows.iter().chain(&rows) {
                add_scaled(&mut gradient[usize::from(row) * TRAITS..], &pulls, pull);
            }
        }
    }

    fn traits(&self, sample: &Sample) -> impl Iterator<Item = [f32; TRAITS]> {
        let with_row = |mut sums: [f32; TRAITS], &row: &Row| {
            add_scaled::<TRAITS>(&mut sums, part(&self.weights, usize::from(row) * TRAITS), 1.0);
            sums
        };
        let base = sample.rows.iter().fold([0.0; TRAITS], with_row);
        sample.squares.iter().map(move |(rows, _)| rows.iter().fold(base, with_row).map(cut_off))
    }

    fn score(&self, traits: &[f32; TRAITS]) -> f32 {
        dot(traits, part(&self.weights, OUTPUT))
    }
}
