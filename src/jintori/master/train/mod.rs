//! Learning the weights from nothing, by self-play. `docs/master.md` explains it.
//!
//! The result depends on the seed, the plan and Master's own search. Of the solver it uses exact values only,
//! so work on the solver leaves the weights as they are.

mod descent;
mod games;
mod model;

use descent::{BATCH, Descent};
use games::SelfPlay;
pub use model::Misses;
use model::Model;

use crate::jintori::Rules;
use crate::jintori::network::Network;
use crate::random::Dice;

/// The seed and the length of the run that made the weights that Master plays with.
pub const SEED: u32 = 1;
pub const GENERATIONS: u32 = 600;

/// The new positions of each generation.
const POSITIONS: usize = 5000;
/// The search's nodes for a move of self-play, in the first generation and in the last.
const NODES: [u64; 2] = [500, 3500];
/// How many times a position is learned from, on average.
const LESSONS: usize = 12;
/// The size of the first steps of descent. It falls evenly to a fiftieth.
const RATE: f32 = 0.005;

/// Trains one rule set's network, and returns its part of the weights file. The parts follow one another in
/// the order of [`Rules::ALL`]. After each generation `report` hears how well its lessons went.
pub fn train(rules: Rules, seed: u32, generations: u32, mut report: impl FnMut(Misses)) -> Vec<u8> {
    let dice = &mut Dice::new(u64::from(seed) << 8 | rules as u64);
    let mut model = Model::new(rules, dice);
    let mut descent = Descent::new(&model);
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
        let mut misses = Misses::default();
        for step in 0..steps {
            let done = (generation as f32 + step as f32 / steps as f32) / generations as f32;
            descent.step(&mut model, recent, RATE * (1.02 - done), dice, &mut misses);
        }
        report(misses);
    }
    model.bytes()
}
