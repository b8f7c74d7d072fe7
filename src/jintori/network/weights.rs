//! The trained networks, one for each rule set, in the order of [`Rules::ALL`]. `jintori train` writes the file.

use std::sync::OnceLock;

use super::Network;
use super::features::Features;
use crate::grid::Square;
use crate::grid::vector::{Native, Vector};
use crate::jintori::node::Node;
use crate::jintori::{Jintori, Rules};

static FILE: &[u8] = include_bytes!("weights.bin");

/// One rule set's part of the file.
pub fn weights_for(rules: Rules) -> &'static [u8] {
    part_for(rules, FILE, Network::<Native>::byte_count)
}

/// The same of any file whose parts follow one another in that order.
pub(in crate::jintori) fn part_for(rules: Rules, file: &[u8], byte_count: fn(Rules) -> usize) -> &[u8] {
    let start: usize = Rules::ALL.into_iter().take_while(|&earlier| earlier != rules).map(byte_count).sum();
    &file[start..][..byte_count(rules)]
}

pub(in crate::jintori) fn network(rules: Rules) -> &'static Network {
    static NETWORKS: [OnceLock<Network>; Rules::ALL.len()] = [const { OnceLock::new() }; Rules::ALL.len()];
    NETWORKS[rules as usize].get_or_init(|| Network::read(rules, weights_for(rules)))
}

/// The network's own opinion of each position, worked out on `V`: its value and its ranked squares.
/// The search always uses the native vectors, and tests hold them against the portable ones with this.
pub fn opinions<V: Vector>(rules: Rules, positions: &[Jintori]) -> Vec<(i32, Vec<(Square, i32)>)> {
    let (network, mut features) = (Network::<V>::read(rules, weights_for(rules)), Features::new());
    let opinions = positions.iter().filter_map(Node::of).map(|node| network.evaluate(&node, &mut features));
    opinions.map(|(value, shortlist)| (value, shortlist.iter().collect())).collect()
}
