//! What the network is told: a few counts for the whole board, and a description of each move that matters.

use std::array::from_fn;

use super::race::Race;
use super::window::{CELLS, STATES, Windows};
use crate::grid::vector::{Vector, VectorSet};
use crate::grid::{Adjacency, Square, SquareSet};
use crate::jintori::node::Node;

/// How many counts describe the whole board.
pub const COUNTS: usize = 16;
/// How many tallies of squares describe a move, and how many levels each is rounded to.
const TALLIES: usize = 11;
const LEVELS: usize = 16;
/// A move is described by one choice from each of these groups: its window's cells, its tallies, and its role.
pub const GROUPS: usize = CELLS + TALLIES + 1;
/// The most choices that a group has.
pub const CHOICES: usize = 16;
const _: () = assert!(STATES <= CHOICES && LEVELS <= CHOICES);

/// Small tallies are told apart exactly, and large ones roughly.
const LEVEL: [u8; 128] = levels([0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22, 27, 34]);

/// Each tally's level, given the tally at which each level starts.
pub const fn levels(starts: [usize; LEVELS]) -> [u8; 128] {
    let (mut levels, mut tally, mut level) = ([0; 128], 0, 0);
    while tally < 128 {
        if level + 1 < LEVELS && starts[level + 1] == tally {
            level += 1;
        }
        levels[tally] = level as u8;
        tally += 1;
    }
    levels
}

/// The squares within four steps of each, across anything.
static VICINITY: [SquareSet; 128] = {
    let (mut vicinity, mut index) = ([SquareSet::EMPTY; 128], 0);
    while index < Square::COUNT {
        let step = Adjacency::Sides;
        vicinity[index] = SquareSet::from_bits(1 << index).grow(step).grow(step).grow(step).grow(step);
        index += 1;
    }
    vicinity
};

/// A move that matters, as its own side sees it.
#[derive(Clone, Copy)]
pub struct Move {
    pub square: Square,
    pub choices: [u8; GROUPS],
}

/// Room to describe one node after another.
pub struct Features<V: Vector> {
    /// The moves that matter in the last node surveyed: the mover's, then the opponent's.
    pub moves: [Vec<Move>; 2],
    race: Race<V>,
    windows: Windows,
    /// For each side and each of its moves, the squares that the move brings a step nearer.
    served: [[VectorSet<V>; 128]; 2],
    /// For each side, the squares that two or more of its moves serve.
    served_twice: [VectorSet<V>; 2],
}

/// The whole board in numbers.
pub struct Summary {
    /// The mover's lead if each square went to the nearer side. The network adds a correction to this.
    pub nearer: i32,
    pub counts: [i16; COUNTS],
}

impl<V: Vector> Features<V> {
    pub fn new() -> Self {
        let none = VectorSet::empty();
        Self {
            moves: from_fn(|_| Vec::with_capacity(32)),
            race: Race::new(),
            windows: Windows::new(),
            served: [[none; 128]; 2],
            served_twice: [none; 2],
        }
    }

    #[inline(always)]
    fn describe_moves(&mut self, node: &Node<V>, adjacency: Adjacency) {
        self.race.run(node, adjacency);
        let Race { ahead, tied, .. } = self.race;
        let [own, other] = node.frontier;
        let close = node.contested - ahead[0][1] - ahead[1][1];
        self.windows.fill([ahead[0][0] | tied, ahead[1][0] | tied], own | other, close);
        for side in 0..2 {
            self.moves[side].clear();
            let (mut once, mut twice) = (VectorSet::empty(), VectorSet::empty());
            for square in self.race.moves(side) {
                let served = self.race.served_by(side, square, adjacency);
                self.served[side][square.index() % 128] = served;
                (once, twice) = (once | served, twice | (once & served));
                self.moves[side].push(Move { square, choices: [0; GROUPS] });
            }
            self.served_twice[side] = twice;
        }
        for side in 0..2 {
            let mut moves = std::mem::take(&mut self.moves[side]);
            moves.iter_mut().for_each(|one| self.describe(node, side, one));
            self.moves[side] = moves;
        }
    }

    /// Describes a node: its moves in `moves`, and the rest in the result.
    #[inline(always)]
    pub fn survey(&mut self, node: &Node<V>, adjacency: Adjacency) -> Summary {
        self.describe_moves(node, adjacency);
        let Race { ahead, tied, length, .. } = self.race;
        let [own, other] = node.frontier;
        let close = node.contested - ahead[0][1] - ahead[1][1];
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

    #[inline(always)]
    fn describe(&self, node: &Node<V>, side: usize, Move { square, choices }: &mut Move) {
        let centre = self.windows.read(side, *square, choices);
        let shared = centre == Windows::SHARED;
        let (own, other, tied) = (self.race.ahead[side], self.race.ahead[1 - side], self.race.tied);
        let served = self.served[side][square.index() % 128];
        let served_alone = served - self.served_twice[side];
        // A square that both sides touch also takes from the opponent what it would have served them.
        let denied = self.served[1 - side][square.index() % 128] & (tied | (own[0] - own[1]));
        let vicinity = VectorSet::from(VICINITY[square.index() % 128]);
        let tallies: [usize; TALLIES] = [
            (served & own[1]).len(),
            (served & (own[0] - own[1])).len(),
            (served & tied).len(),
            (served & (other[0] - other[1])).len(),
            (served & other[1]).len(),
            (served_alone & own[0]).len(),
            (served_alone & tied).len(),
            (served_alone & other[0]).len(),
            denied.len() * usize::from(shared),
            (vicinity & own[0]).len(),
            (vicinity & other[0]).len(),
        ];
        for (index, tally) in tallies.into_iter().enumerate() {
            choices[CELLS + index] = LEVEL[tally % 128];
        }
        let nearness = u8::from(shared) + (centre >> 3);
        choices[CELLS + TALLIES] = nearness * 4 + side as u8 * 2 + u8::from(node.moves_again);
    }
}
