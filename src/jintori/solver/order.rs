//! Which square to try first. It changes only the time that a proof takes.

use super::question::{Child, Question};
use super::reach::{adjacency, around, count, holds};
use crate::grid::vector::Native;
use crate::grid::{Square, SquareSet};
use crate::jintori::network::features::Features;
use crate::jintori::network::network;

/// What each count of [`priority`] is worth, by rule set. Tuned on node counts.
const WEIGHTS: [[i32; 11]; 3] = [
    [4, 4, 0, -4, -2, 0, 3, 0, 3, 4, 6],
    [4, 5, 1, 2, 0, 0, 4, 0, 2, 2, 6],
    [4, 10, 0, 0, 0, 3, 3, 0, 0, 0, 6],
];

/// Higher for a square that is likelier to give the mover a short proof. The `killer` last won at this depth.
#[inline(always)]
pub fn priority<const CORNERS: bool>(question: &Question, child: &Child, killer: Option<Square>) -> i32 {
    let after = if question.moves_again() { child.question } else { child.question.exchanged() };
    let neighbours = around::<CORNERS>(child.square) & question.open;
    let shared = i32::from(holds(question.theirs, child.square));
    let counts = [
        after.node().nearer_lead(adjacency(CORNERS)),
        count(child.gained),
        count(after.mine),
        count(after.theirs),
        count(after.mine & after.theirs),
        shared,
        shared * count(neighbours - question.theirs),
        count(neighbours & question.theirs),
        count(neighbours - question.mine),
        count(neighbours),
        i32::from(killer == Some(child.square)),
    ];
    counts.iter().zip(WEIGHTS[question.rules as usize]).map(|(count, weight)| count * weight).sum()
}

/// The network costs about as much as a node, and is asked where this many squares are open.
const OPEN_FOR_NETWORK: i32 = 20;
/// The policy gap of a square that the network leaves out, and the most that any counts for.
const WIDEST_GAP: i32 = 110;

/// The network's opinion of a node's squares.
pub struct Advice {
    features: Box<Features<Native>>,
    policies: [i32; 128],
}

impl Advice {
    pub fn new() -> Self {
        Self { features: Box::new(Features::new()), policies: [0; 128] }
    }

    /// What to take off the priority of each of the mover's squares, if the node is worth asking about.
    #[inline(always)]
    pub fn penalties<const CORNERS: bool>(&mut self, question: &Question) -> Option<impl Fn(Square) -> i32> {
        if count(question.open) < OPEN_FOR_NETWORK {
            return None;
        }
        let (mut top, mut listed) = (i32::MIN, SquareSet::EMPTY);
        let node = question.node();
        for (square, policy) in
            network(question.rules).policies(&node, &mut self.features, adjacency(CORNERS))
        {
            (self.policies[square.index() % 128], top, listed) = (policy, top.max(policy), listed | square);
        }
        let policies = &self.policies;
        Some(move |square: Square| {
            let gap = if listed.contains(square) { top - policies[square.index() % 128] } else { WIDEST_GAP };
            gap.min(WIDEST_GAP) * 3 / 4
        })
    }
}
