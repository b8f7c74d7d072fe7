//! Which square to try first. It changes only the time that a proof takes.

use super::node::{Child, Node};
use super::reach::{around, count, holds};
use crate::grid::Square;

/// What each count of [`priority`] is worth, by rule set. Tuned on node counts.
const WEIGHTS: [[i32; 11]; 3] = [
    [4, 4, 0, -4, -2, 0, 3, 0, 3, 4, 6],
    [4, 5, 1, 2, 0, 0, 4, 0, 2, 2, 6],
    [4, 10, 0, 0, 0, 3, 3, 0, 0, 0, 6],
];

/// Higher for a square that is likelier to give the mover a short proof. The `killer` last won at this depth.
#[inline(always)]
pub fn priority<const CORNERS: bool>(node: &Node, child: &Child, killer: Option<Square>) -> i32 {
    let after = if node.moves_again() { child.node } else { child.node.exchanged() };
    let neighbours = around::<CORNERS>(child.square) & node.open;
    let shared = i32::from(holds(node.theirs, child.square));
    let counts = [
        after.nearer::<CORNERS>(),
        count(child.gained),
        count(after.mine),
        count(after.theirs),
        count(after.mine & after.theirs),
        shared,
        shared * count(neighbours - node.theirs),
        count(neighbours & node.theirs),
        count(neighbours - node.mine),
        count(neighbours),
        i32::from(killer == Some(child.square)),
    ];
    counts.iter().zip(WEIGHTS[node.rules as usize]).map(|(count, weight)| count * weight).sum()
}
