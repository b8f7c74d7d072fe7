//! Learning the move order from nothing, by what proofs cost. `docs/solver.md` explains it.
//!
//! The result depends on the seed, the plan and the solver's own search, but not on Master.

mod model;

use std::sync::Arc;

use model::{Model, Sample};

use super::Order;
use super::weights::Weights;
use crate::game::{Game, Seat};
use crate::jintori::learning::{self, Trained};
use crate::jintori::solver::search::trials::draw;
use crate::jintori::{Jintori, Rules, hard};
use crate::random::Dice;

/// The length of the run that made the weights that the solver uses.
pub const GENERATIONS: u32 = 100;

/// The positions that each generation searches.
const POSITIONS: usize = 40;
/// How many times a node is learned from, on average.
const LESSONS: usize = 8;
/// The size of the first steps of descent. It falls evenly to a fiftieth.
const RATE: f32 = 0.01;

/// A position that is hard to prove. Some have several homes a side, as Journey's stages do.
fn position(rules: Rules, dice: &mut Dice) -> Jintori {
    let side = [if rules == Rules::Diagonal { 7 } else { 9 }, 9, 11, 11, 11][dice.below(5)];
    let (size, rocks) = learning::board(side, dice);
    let mut homes = [size.bottom_left().into(), size.top_right().into()];
    for home in 0..if dice.chance(25) { 4 } else { 0 } {
        let free = size.squares() - rocks - homes[0] - homes[1];
        homes[home % 2] |= dice.pick(free).expect("most of the board is free");
    }
    let mut position = Jintori::settled(size, rules, rocks, homes, Seat::BLUE, 1);
    let most_contested = match rules {
        Rules::Standard => 55 + dice.below(50),
        Rules::Double => 45 + dice.below(35),
        Rules::Diagonal => 36 + dice.below(30),
    };
    while position.contested().len() > most_contested {
        let square = if dice.chance(10) { dice.pick(position.legal()) } else { hard::hard(&position, dice) };
        position = position.after(square.expect("squares are contested"));
    }
    position
}

/// Trains one rule set's networks. `report` is called after each generation.
pub fn train(rules: Rules, seed: u32, generations: u32, report: &mut dyn FnMut()) -> Trained {
    let dice = &mut Dice::new(u64::from(seed) << 8 | rules as u64);
    let mut learners: Vec<_> = (0..rules.turn_length()).map(|_| (Model::new(dice), Vec::new())).collect();
    let bytes = |learners: &[(Model, _)]| -> Vec<u8> {
        learners.iter().flat_map(|(model, _)| model.bytes()).collect()
    };
    let mut regrets = [0.0; 2];
    for generation in 0..generations {
        let order =
            &Order { weights: Arc::new(Weights::default().with(rules, &bytes(&learners))), ..Order::new() };
        let known: Vec<_> = learners.iter().map(|(_, samples)| samples.len()).collect();
        for _ in 0..POSITIONS {
            let position = &position(rules, dice);
            let mut keep = |sample: Sample| learners[usize::from(sample.moves_again)].1.push(sample);
            match rules {
                Rules::Diagonal => {
                    draw::<true>(position, order, dice, |node| keep(Sample::of::<true>(&node)))
                }
                _ => draw::<false>(position, order, dice, |node| keep(Sample::of::<false>(&node))),
            }
        }
        regrets = [0.0; 2];
        for ((model, samples), known) in learners.iter_mut().zip(known) {
            for sample in &samples[known..] {
                regrets = [regrets[0] + sample.weight * model.regret(sample), regrets[1] + sample.weight];
            }
            // The oldest searches had an order that knew too little.
            let (recent, steps) =
                (&samples[samples.len() / 8..], (samples.len() - known) * LESSONS / learning::BATCH);
            for step in 0..steps {
                let done = (generation as f32 + step as f32 / steps as f32) / generations as f32;
                model.learn(recent, RATE * (1.02 - done), dice);
            }
        }
        report();
    }
    let summary =
        format!("its first square costs {:.2} doublings more than the best", regrets[0] / regrets[1]);
    Trained { weights: bytes(&learners), summary }
}
