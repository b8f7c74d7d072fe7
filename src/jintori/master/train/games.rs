//! Self-play, and the labels drawn from it.

use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::jintori::learning;
use crate::jintori::limit::Limit;
use crate::jintori::master::deepening::Deepening;
use crate::jintori::network::{Network, UNIT};
use crate::jintori::node::Node;
use crate::jintori::solver::Solver;
use crate::jintori::{Jintori, Rules};
use crate::random::Dice;

/// Positions with no more contested squares than this get the solver's value.
const SOLVED_SQUARES: usize = 16;
/// How many of those are learned from. In play the solver takes them over, so the weights are better spent elsewhere.
const ENDINGS_KEPT_PERCENT: usize = 30;
/// How often a move other than the search's is drawn.
const STRAY_PERCENT: usize = 15;
/// How far a label leans from its own search towards the next label, which has seen further.
const HINDSIGHT: f32 = 0.7;

/// A position and what the network should say of it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub node: Node,
    /// The mover's lead over the contested squares.
    pub lead: f32,
    pub best: Square,
}

/// A board with a few random squares played.
fn opening(rules: Rules, dice: &mut Dice) -> Jintori {
    let (size, rocks) = learning::board([7, 9, 9, 9, 11, 11, 11][dice.below(7)], dice);
    let start = Jintori::start(size, rules, rocks, Seat::BLUE);
    (0..dice.below(7)).fold(start, |position, _| {
        dice.pick(position.legal()).map_or(position, |square| position.after(square))
    })
}

pub struct SelfPlay<'a> {
    network: &'a Network,
    /// The search's budget for a move.
    nodes: u64,
    solver: Solver,
}

impl<'a> SelfPlay<'a> {
    pub fn new(network: &'a Network, nodes: u64) -> Self {
        Self { network, nodes, solver: Solver::new(1 << 20) }
    }

    /// Plays one game, and returns samples of its positions.
    pub fn game(&mut self, dice: &mut Dice) -> Vec<Sample> {
        let mut position = opening(self.network.rules, dice);
        // Each sample, with the squares that its move gained if the next sample's label should bear on it.
        let mut turns = Vec::new();
        while let Some(node) = Node::of(&position) {
            let proven = self.proven_lead(&position);
            let nodes = if proven.is_some() { self.nodes / 4 } else { self.nodes };
            let mut deepening = Deepening::new(self.network, node, position.legal());
            deepening.run(Limit::nodes(nodes.saturating_sub(deepening.search.nodes)));
            let best = deepening.best();
            let mut played = best;
            // The search asks about positions that good play never reaches, so the games must stray too.
            if dice.chance(STRAY_PERCENT) {
                let plausible = deepening.ranking().take(4).collect();
                let choice = if dice.chance(25) { position.legal() } else { plausible };
                played = dice.pick(choice).unwrap_or(best);
            }
            position = position.after(played);
            let gain = (node.contested.len() - position.contested().len()) as f32;
            let lead = proven.unwrap_or(deepening.value as f32 / UNIT as f32);
            turns.push((Sample { node, lead, best }, (played == best && proven.is_none()).then_some(gain)));
        }
        let mut next_lead = 0.0;
        for (sample, gain) in turns.iter_mut().rev() {
            if let Some(gain) = *gain {
                let outcome = if sample.node.moves_again { gain + next_lead } else { gain - next_lead };
                sample.lead += HINDSIGHT * (outcome - sample.lead);
            }
            next_lead = sample.lead;
        }
        let samples = turns.into_iter().map(|(sample, _)| sample);
        samples
            .filter(|sample| {
                sample.node.contested.len() > SOLVED_SQUARES || dice.chance(ENDINGS_KEPT_PERCENT)
            })
            .collect()
    }

    fn proven_lead(&mut self, position: &Jintori) -> Option<f32> {
        let mover = position.mover().filter(|_| position.contested().len() <= SOLVED_SQUARES)?;
        let value = self.solver.value(position, Limit::NONE).ok()?;
        Some((value - position.lead(mover)) as f32)
    }
}
