//! Learning the weights from nothing, by self-play. `docs/master.md` explains it.
//!
//! The result depends on the seed, the plan and the alpha-beta search. Of the solver it uses exact values only,
//! so work on the solver leaves the weights as they are.

mod games;
mod model;

use games::SelfPlay;
use model::{Misses, Model};

use crate::jintori::Rules;
use crate::jintori::learning::{BATCH, Trained};
use crate::jintori::network::Network;
use crate::random::Dice;

/// The length of the run that made the weights that Master plays with.
pub const GENERATIONS: u32 = 600;

/// The new positions of each generation.
const POSITIONS: usize = 5000;
/// The search's nodes for a move of self-play, in the first generation and in the last.
const NODES: [u64; 2] = [500, 3500];
/// How many times a position is learned from, on average.
const LESSONS: usize = 12;
/// The size of the first steps of descent. It falls evenly to a fiftieth.
const RATE: f32 = 0.005;

/// Trains one rule set's network. `report` is called after each generation.
pub fn train(rules: Rules, seed: u32, generations: u32, report: &mut dyn FnMut()) -> Trained {
    let dice = &mut Dice::new(u64::from(seed) << 8 | rules as u64);
    let mut model = Model::new(rules, dice);
    let mut misses = Misses::default();
    let mut samples = Vec::new();
    let steps = POSITIONS * LESSONS / BATCH;
    for generation in 0..generations {
        let network = Network::read(rules, &model.bytes());
        let nodes = NODES[0] + (NODES[1] - NODES[0]) * u64::from(generation) / u64::from(generations);
        let mut self_play = SelfPlay::new(&network, nodes);
        let wanted = samples.len() + POSITIONS;
        while samples.len() < wanted {
            samples.extend(self_play.game(dice));
        }
        // The older games were played by a network that knew less.
        let recent = &samples[samples.len() * 2 / 5..];
        misses = Misses::default();
        for step in 0..steps {
            let done = (generation as f32 + step as f32 / steps as f32) / generations as f32;
            model.learn(recent, RATE * (1.02 - done), dice, &mut misses);
        }
        report();
    }
    let [squares, moves] = [misses.squares, misses.moves as f32].map(|sum| sum / misses.samples as f32);
    let named = 100.0 * (1.0 - moves);
    let summary = format!("off by {squares:.2} squares, names the best move {named:.0}% of the time");
    Trained { weights: model.bytes(), summary }
}
