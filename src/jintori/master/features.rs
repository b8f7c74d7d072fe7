//! What the network is told: a few counts for the whole board, and a description of each move that matters.

use std::array::from_fn;

use super::node::Node;
use super::race::Race;
use super::window::{CELLS, STATES, Windows};
use crate::grid::vector::{Vector, VectorSet};
use crate::grid::{Adjacency, Square};

/// How many counts describe the whole board.
pub const COUNTS: usize = 16;
/// How many tallies of squares describe a move, and how many levels each is rounded to.
const TALLIES: usize = 5;
const LEVELS: usize = 16;
/// A move is described by one choice from each of these groups: its window's cells, its tallies, and its role.
pub const GROUPS: usize = CELLS + TALLIES + 1;
/// The most choices that a group has.
pub const CHOICES: usize = 16;
const _: () = assert!(STATES <= CHOICES && LEVELS <= CHOICES);

/// Small tallies are told apart exactly, and large ones roughly.
const LEVEL: [u8; 128] = {
    let starts = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22, 27, 34];
    let (mut levels, mut tally, mut level) = ([0; 128], 0, 0);
    while tally < 128 {
        if level + 1 < LEVELS && starts[level + 1] == tally {
            level += 1;
        }
        levels[tally] = level as u8;
        tally += 1;
    }
    levels
};

/// Room to describe one node after another.
pub struct Features<V: Vector> {
    race: Race<V>,
    windows: Windows,
    tallies: [[[u8; 4]; 128]; 2],
}

/// The whole board in numbers.
pub struct Summary {
    /// The mover's lead if each square went to the nearer side. The network adds a correction to this.
    pub nearer: i32,
    pub counts: [i16; COUNTS],
}

impl<V: Vector> Features<V> {
    pub fn new() -> Self {
        Self { race: Race::new(), windows: Windows::new(), tallies: [[[0; 4]; 128]; 2] }
    }

    /// Prepares [`Self::moves`] and [`Self::describe`] for a node.
    #[inline(always)]
    pub fn survey(&mut self, node: &Node<V>, adjacency: Adjacency) -> Summary {
        self.race.run(node, adjacency);
        let Race { ahead, tied, length, .. } = self.race;
        let [own, other] = node.frontier;
        let close = node.contested - ahead[0][1] - ahead[1][1];
        self.windows.fill([ahead[0][0] | tied, ahead[1][0] | tied], own | other, close);
        for side in 0..2 {
            let (own, other) = (ahead[side], ahead[1 - side]);
            let classes = [own[0] - own[1], tied, other[0] - other[1], other[1] - other[2]];
            for square in self.moves(side) {
                let served = self.race.served_by(side, square, adjacency);
                self.tallies[side][square.index() % 128] =
                    from_fn(|class| (served & classes[class]).len() as u8);
            }
        }
        let count = |set: VectorSet<V>| set.len() as i16;
        let counts = [
            count(ahead[0][0]),
            count(ahead[1][0]),
            count(ahead[0][0] - ahead[0][1]),
            count(ahead[1][0] - ahead[1][1]),
            count(ahead[0][1] - ahead[0][2]),
            count(ahead[1][1] - ahead[1][2]),
            count(tied),
            count(own),
            count(other),
            count(own & other),
            count(ahead[0][0] & close.grow(adjacency)),
            count(ahead[1][0] & close.grow(adjacency)),
            count(ahead[0][0] & (ahead[1][0] | tied).grow(adjacency)),
            count(ahead[1][0] & (ahead[0][0] | tied).grow(adjacency)),
            count(tied) % 2 * 4,
            length as i16,
        ];
        Summary { nearer: i32::from(counts[0] - counts[1]), counts }
    }

    /// A side's moves that matter. There is always one.
    #[inline(always)]
    pub fn moves(&self, side: usize) -> impl Iterator<Item = Square> + use<V> {
        self.race.routes[side][0].squares().iter()
    }

    /// Tells `choose` each group and its choice, for one of a side's moves as that side sees it.
    #[inline(always)]
    pub fn describe(&self, node: &Node<V>, side: usize, square: Square, mut choose: impl FnMut(usize, u8)) {
        let centre = self.windows.read(side, square, &mut choose);
        let level = |tally: u8| LEVEL[usize::from(tally) % 128];
        let tallies = self.tallies[side][square.index() % 128];
        for (class, &tally) in tallies.iter().enumerate() {
            choose(CELLS + class, level(tally));
        }
        // A square that both sides touch also takes from the opponent what it would have served them.
        let shared = centre == Windows::SHARED;
        let [_, tied, behind, _] = self.tallies[1 - side][square.index() % 128];
        choose(CELLS + 4, level(tied.wrapping_add(behind) * u8::from(shared)));
        let nearness = u8::from(shared) + (centre >> 3);
        choose(CELLS + TALLIES, nearness * 4 + side as u8 * 2 + u8::from(node.moves_again));
    }
}
