//! The learned evaluation, in integers: the mover's lead from here on, and the likeliest best moves.
//!
//! ```text
//! each move of each side ─▶ one row of weights for each of its features, summed, cut off at 0 ─▶ traits
//! the mover's traits ─▶ how promising that move is
//! each side's traits, summed and at their highest, and the board's counts ─▶ hidden layer ─▶ lead
//! ```

pub(super) mod features;
mod race;
pub(super) mod shortlist;
mod weights;
mod window;

use std::array::from_fn;

use crate::grid::Adjacency;
use crate::grid::vector::{Native, Vector};
use crate::jintori::Rules;
use crate::jintori::node::Node;
pub(super) use features::levels;
use features::{CHOICES, COUNTS, Features, GROUPS, Move};
use shortlist::Shortlist;
pub(super) use weights::{network, part_for};
pub use weights::{opinions, weights_for};
pub(super) use window::SPREAD;

/// Leads and activations count in 64ths.
pub const UNIT: i32 = 64;
/// Asking the network counts as this many nodes of a search, so that nodes measure time.
pub(super) const EVALUATION_NODES: u64 = 3;
/// The weights of a [`Head`] count in 1024ths.
pub const HEAD_BITS: i32 = 10;
/// A count of one, as an activation.
pub const COUNT_UNIT: i16 = 8;
pub const TRAITS: usize = 32;
pub const HIDDEN: usize = 16;
pub const INPUTS: usize = 4 * TRAITS + COUNTS;
pub const ROWS: usize = GROUPS * CHOICES;
/// The weights of a head: see [`Head::read`] for their order.
pub const HEAD_WEIGHTS: usize = TRAITS + INPUTS * HIDDEN + HIDDEN + HIDDEN + INPUTS;

/// The weights for one rule set.
pub(super) struct Network<V: Vector = Native> {
    pub rules: Rules,
    /// For each group, a row for each choice. The length is not in the type, which keeps the loop over them a
    /// loop: unrolled, a browser's compiler loads every row before it adds any, and runs out of registers.
    groups: Vec<[[V; TRAITS / 8]; CHOICES]>,
    /// For the last square of a turn, and in Two per turn also for the first.
    heads: Vec<Head<V>>,
}

struct Head<V> {
    policy: [V; TRAITS / 8],
    /// For each pair of inputs, the pair's weights for four hidden units at a time.
    hidden: [[V; HIDDEN / 4]; INPUTS / 2],
    bias: [V; HIDDEN / 4],
    output: [V; HIDDEN / 8],
    /// Straight from the inputs to the lead.
    direct: [V; INPUTS / 8],
}

fn vectors<V: Vector, const N: usize>(weight: impl Fn(usize) -> i16) -> [V; N] {
    from_fn(|vector| V::from_i16(from_fn(|lane| weight(vector * 8 + lane))))
}

#[inline(always)]
fn dot<V: Vector>(a: &[V], b: &[V]) -> i32 {
    let sums = a.iter().zip(b).fold(V::from_i32([0; 4]), |sums, (a, b)| sums.add_i32(a.dot_i16(*b)));
    let [low, high, ..] = sums.add_i32(sums.half_down()).to_i32();
    low.wrapping_add(high)
}

impl<V: Vector> Head<V> {
    fn read(bytes: &[u8]) -> Self {
        let weight = |index: usize| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        let bias = TRAITS + INPUTS * HIDDEN;
        Self {
            policy: vectors(weight),
            hidden: from_fn(|pair| {
                vectors(|lane| weight(TRAITS + (2 * pair + lane % 2) * HIDDEN + lane / 2))
            }),
            bias: from_fn(|four| {
                V::from_i32(from_fn(|unit| i32::from(weight(bias + 4 * four + unit)) * UNIT))
            }),
            output: vectors(|unit| weight(bias + HIDDEN + unit)),
            direct: vectors(|input| weight(bias + 2 * HIDDEN + input)),
        }
    }

    #[inline(always)]
    fn policy_of(&self, traits: &[V; TRAITS / 8]) -> i32 {
        dot(traits, &self.policy) / (UNIT << HEAD_BITS >> 4)
    }

    #[inline(always)]
    fn correction(&self, inputs: &[V; INPUTS / 8]) -> i32 {
        let mut sums = self.bias;
        for (eight, weights) in inputs.iter().zip(self.hidden.chunks_exact(4)) {
            for (pair, weights) in eight.to_i32().into_iter().zip(weights) {
                for (sum, &weights) in sums.iter_mut().zip(weights) {
                    *sum = sum.add_i32(V::from_i32([pair; 4]).dot_i16(weights));
                }
            }
        }
        let scaled = |four: usize| sums[four].shift_i32_right::<HEAD_BITS>();
        let hidden: [V; HIDDEN / 8] =
            from_fn(|eight| scaled(2 * eight).narrow_i32(scaled(2 * eight + 1)).max_i16(V::from_i16([0; 8])));
        dot(&hidden, &self.output).wrapping_add(dot(inputs, &self.direct)) >> HEAD_BITS
    }
}

impl<V: Vector> Network<V> {
    /// How many bytes a rule set's weights take: one for each weight of the rows, two for those of the heads.
    pub const fn byte_count(rules: Rules) -> usize {
        ROWS * TRAITS + rules.turn_length() as usize * 2 * HEAD_WEIGHTS
    }

    pub fn read(rules: Rules, bytes: &[u8]) -> Self {
        assert_eq!(bytes.len(), Self::byte_count(rules));
        let (rows, heads) = bytes.split_at(ROWS * TRAITS);
        let group = |bytes: &[u8]| from_fn(|row| vectors(|lane| i16::from(bytes[row * TRAITS + lane] as i8)));
        Self {
            rules,
            groups: rows.chunks_exact(CHOICES * TRAITS).map(group).collect(),
            heads: heads.chunks_exact(2 * HEAD_WEIGHTS).map(Head::read).collect(),
        }
    }

    /// The mover's lead over the contested squares, in [`UNIT`]s, and the mover's most promising squares.
    pub fn evaluate(&self, node: &Node<V>, features: &mut Features<V>) -> (i32, Shortlist) {
        match self.rules.adjacency() {
            Adjacency::Sides => self.evaluate_with(node, features, Adjacency::Sides),
            Adjacency::SidesAndCorners => self.evaluate_with(node, features, Adjacency::SidesAndCorners),
        }
    }

    #[inline(always)]
    fn traits(&self, choices: &[u8; GROUPS]) -> [V; TRAITS / 8] {
        let zero = V::from_i16([0; 8]);
        let mut traits = [zero; TRAITS / 8];
        for (rows, &choice) in self.groups.iter().zip(choices) {
            for (sum, &weights) in traits.iter_mut().zip(&rows[usize::from(choice) % CHOICES]) {
                *sum = sum.add_i16(weights);
            }
        }
        for sum in &mut traits {
            *sum = sum.max_i16(zero);
        }
        traits
    }

    #[inline(always)]
    fn evaluate_with(
        &self,
        node: &Node<V>,
        features: &mut Features<V>,
        adjacency: Adjacency,
    ) -> (i32, Shortlist) {
        const WIDTH: usize = TRAITS / 8;
        let summary = features.survey(node, adjacency);
        let head = &self.heads[usize::from(node.moves_again)];
        let zero = V::from_i16([0; 8]);
        let mut inputs = [zero; INPUTS / 8];
        let mut shortlist = Shortlist::EMPTY;
        for side in 0..2 {
            let (mut total, mut highest) = ([zero; WIDTH], [zero; WIDTH]);
            for Move { square, choices } in &features.moves[side] {
                let traits = self.traits(choices);
                for eight in 0..WIDTH {
                    total[eight] = total[eight].add_i16(traits[eight]);
                    highest[eight] = highest[eight].max_i16(traits[eight]);
                }
                if side == 0 {
                    shortlist.insert::<V>(*square, head.policy_of(&traits));
                }
            }
            inputs[2 * side * WIDTH..][..WIDTH].copy_from_slice(&total);
            inputs[(2 * side + 1) * WIDTH..][..WIDTH].copy_from_slice(&highest);
        }
        let counts: [V; COUNTS / 8] = vectors(|count| summary.counts[count] * COUNT_UNIT);
        inputs[4 * WIDTH..].copy_from_slice(&counts);
        let most = node.contested.len() as i32 * UNIT;
        ((summary.nearer * UNIT + head.correction(&inputs)).clamp(-most, most), shortlist)
    }
}
