//! The network in floating point, with its gradient. It mirrors `network.rs` and rounds to its weights.

use std::array::from_fn;

use super::games::Sample;
use crate::grid::Square;
use crate::grid::vector::Native;
use crate::jintori::Rules;
use crate::jintori::learning::{Adam, BATCH, add_scaled, cut_off, dot, part, softmax};
use crate::jintori::network::features::{self, CHOICES, Features, GROUPS};
use crate::jintori::network::{COUNT_UNIT, HEAD_BITS, HEAD_WEIGHTS, HIDDEN, INPUTS, ROWS, TRAITS, UNIT};
use crate::random::Dice;

const ROW_WEIGHTS: usize = ROWS * TRAITS;
/// Where each part of a head starts, after the weights of a move's policy.
const LAYER: usize = TRAITS;
const BIAS: usize = LAYER + INPUTS * HIDDEN;
const OUTPUT: usize = BIAS + HIDDEN;
const DIRECT: usize = OUTPUT + HIDDEN;
/// An error beyond this many squares pulls no harder, so that a few wild labels do not rule.
const ERROR_CAP: f32 = 1.5;
/// How much naming the best move matters, beside getting the lead right.
const MOVE_WEIGHT: f32 = 0.5;
/// How strongly each step draws the weights towards zero.
const DECAY: f32 = 0.01;

pub struct Model {
    rules: Rules,
    weights: Vec<f32>,
    adam: Adam,
    features: Box<Features<Native>>,
    moves: Vec<Move>,
}

/// One move's part in the last sample.
struct Move {
    side: usize,
    square: Square,
    rows: [u16; GROUPS],
    traits: [f32; TRAITS],
}

/// How far the model was from some samples, summed.
#[derive(Clone, Copy, Default)]
pub struct Misses {
    pub samples: u32,
    pub squares: f32,
    pub moves: u32,
}

impl Model {
    pub fn new(rules: Rules, dice: &mut Dice) -> Self {
        let count = ROW_WEIGHTS + usize::from(rules.turn_length()) * HEAD_WEIGHTS;
        let spread = |index: usize| match index.checked_sub(ROW_WEIGHTS).map(|index| index % HEAD_WEIGHTS) {
            None => 0.05,
            Some(..BIAS | OUTPUT..DIRECT) => 0.1,
            Some(_) => 0.0,
        };
        let weights =
            (0..count).map(|index| (dice.below(2001) as f32 / 1000.0 - 1.0) * spread(index)).collect();
        Self {
            rules,
            weights,
            adam: Adam::new(count, DECAY),
            features: Box::new(Features::new()),
            moves: Vec::new(),
        }
    }

    /// Takes one step of descent on a batch drawn from `samples`.
    pub fn learn(&mut self, samples: &[Sample], rate: f32, dice: &mut Dice, misses: &mut Misses) {
        let mut gradient = vec![0.0; self.weights.len()];
        let batch: Vec<Sample> = (0..BATCH).map(|_| samples[dice.below(samples.len())]).collect();
        for sample in &batch {
            self.add_gradient(sample, &mut gradient, misses);
        }
        self.adam.step(&mut self.weights, &gradient, rate);
        // The rows must stay within what a byte can hold.
        let most = f32::from(i8::MAX) / UNIT as f32;
        self.weights[..ROW_WEIGHTS].iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
    }

    /// The weights as `Network::read` takes them.
    pub fn bytes(&self) -> Vec<u8> {
        let (rows, heads) = self.weights.split_at(ROW_WEIGHTS);
        let rows = rows.iter().map(|weight| (weight * UNIT as f32).round() as i8 as u8);
        let heads = heads.iter().map(|weight| (weight * (1 << HEAD_BITS) as f32).round() as i16);
        rows.chain(heads.flat_map(i16::to_le_bytes)).collect()
    }

    fn add_gradient(&mut self, sample: &Sample, gradient: &mut [f32], misses: &mut Misses) {
        let (nearer, inputs) = self.read(sample);
        let start = ROW_WEIGHTS + usize::from(sample.node.moves_again) * HEAD_WEIGHTS;
        let head: &[f32; HEAD_WEIGHTS] = part(&self.weights, start);
        let (row_gradient, head_gradient) = gradient.split_at_mut(start);

        let mut hidden: [f32; HIDDEN] = *part(head, BIAS);
        for (index, &input) in inputs.iter().enumerate() {
            add_scaled::<HIDDEN>(&mut hidden, part(head, LAYER + index * HIDDEN), input);
        }
        let hidden = hidden.map(cut_off);
        let error =
            nearer + dot(&hidden, part(head, OUTPUT)) + dot(&inputs, part(head, DIRECT)) - sample.lead;
        let pull = error.clamp(-ERROR_CAP, ERROR_CAP);
        let hidden_pull: [f32; HIDDEN] =
            from_fn(|unit| if hidden[unit] > 0.0 { pull * head[OUTPUT + unit] } else { 0.0 });
        add_scaled(&mut head_gradient[OUTPUT..], &hidden, pull);
        add_scaled(&mut head_gradient[DIRECT..], &inputs, pull);
        add_scaled(&mut head_gradient[BIAS..], &hidden_pull, 1.0);
        let input_pull: [f32; INPUTS] = from_fn(|index| {
            add_scaled(&mut head_gradient[LAYER + index * HIDDEN..], &hidden_pull, inputs[index]);
            dot(&hidden_pull, part(head, LAYER + index * HIDDEN)) + pull * head[DIRECT + index]
        });

        let own_count = self.moves.partition_point(|one| one.side == 0);
        let own = &self.moves[..own_count];
        let mut chances: Vec<f32> = own.iter().map(|one| dot(&one.traits, part(head, 0))).collect();
        let top = chances.iter().fold(f32::MIN, |top, &score| top.max(score));
        let guessed = own.iter().zip(&chances).any(|(one, &score)| score == top && one.square == sample.best);
        softmax(&mut chances);
        let best_is_listed = own.iter().any(|one| one.square == sample.best);

        for (place, one) in self.moves.iter().enumerate() {
            let total: &[f32; TRAITS] = part(&input_pull, 2 * one.side * TRAITS);
            let highest: &[f32; TRAITS] = part(&input_pull, (2 * one.side + 1) * TRAITS);
            let peaks: &[f32; TRAITS] = part(&inputs, (2 * one.side + 1) * TRAITS);
            let mut pulls: [f32; TRAITS] =
                from_fn(|t| total[t] + if one.traits[t] == peaks[t] { highest[t] } else { 0.0 });
            if one.side == 0 && best_is_listed {
                let pull = (chances[place] - f32::from(one.square == sample.best)) * MOVE_WEIGHT;
                add_scaled(head_gradient, &one.traits, pull);
                add_scaled::<TRAITS>(&mut pulls, part(head, 0), pull);
            }
            let pulls: [f32; TRAITS] = from_fn(|t| if one.traits[t] > 0.0 { pulls[t] } else { 0.0 });
            for row in one.rows {
                add_scaled(&mut row_gradient[usize::from(row) * TRAITS..], &pulls, 1.0);
            }
        }
        misses.samples += 1;
        misses.squares += error.abs();
        misses.moves += u32::from(!guessed);
    }

    /// Fills `moves`, and returns the lead by nearness and the head's inputs.
    fn read(&mut self, sample: &Sample) -> (f32, [f32; INPUTS]) {
        let summary = self.features.survey(&sample.node, self.rules.adjacency());
        let mut inputs = [0.0; INPUTS];
        self.moves.clear();
        for side in 0..2 {
            let (mut total, mut highest) = ([0.0; TRAITS], [0.0; TRAITS]);
            for &features::Move { square, choices } in &self.features.moves[side] {
                let rows = from_fn(|group| (group * CHOICES) as u16 + u16::from(choices[group]));
                let mut sums = [0.0; TRAITS];
                for row in rows {
                    add_scaled::<TRAITS>(&mut sums, part(&self.weights, usize::from(row) * TRAITS), 1.0);
                }
                let traits = sums.map(cut_off);
                add_scaled(&mut total, &traits, 1.0);
                highest = from_fn(|t| if traits[t] > highest[t] { traits[t] } else { highest[t] });
                self.moves.push(Move { side, square, rows, traits });
            }
            inputs[2 * side * TRAITS..][..TRAITS].copy_from_slice(&total);
            inputs[(2 * side + 1) * TRAITS..][..TRAITS].copy_from_slice(&highest);
        }
        for (input, count) in inputs[4 * TRAITS..].iter_mut().zip(summary.counts) {
            *input = f32::from(count * COUNT_UNIT) / UNIT as f32;
        }
        (summary.nearer as f32, inputs)
    }
}
