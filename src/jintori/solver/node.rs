use crate::game::Game;
use crate::grid::{Square, SquareSet};
use crate::jintori::{Jintori, Rules};

/// All that the future of a position depends on, seen from the mover's side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub open: SquareSet,
    pub mine: SquareSet,
    pub theirs: SquareSet,
    pub rules: Rules,
    pub left: u8,
}

impl Node {
    pub fn new(position: &Jintori) -> Self {
        Self {
            open: position.contested(),
            mine: position.legal(),
            theirs: position.frontier(super::side(position).opponent()),
            rules: position.rules(),
            left: position.left(),
        }
    }

    pub fn after(&self, square: Square) -> Self {
        let adjacency = self.rules.adjacency();
        let open = (self.theirs - square).flood(self.open - square, adjacency);
        let mine = (self.mine | SquareSet::from(square).grow(adjacency)) & open;
        let theirs = self.theirs & open;
        if self.left > 1 {
            Self { open, mine, theirs, left: 1, ..*self }
        } else {
            Self { open, mine: theirs, theirs: mine, left: self.rules.turn_length(), ..*self }
        }
    }

    /// The squares that the mover reaches first, less the opponent's.
    pub fn nearer(&self) -> i32 {
        let (mut mine, mut theirs, mut free, mut lead) = (self.mine, self.theirs, self.open, 0);
        while !(mine | theirs).is_empty() {
            lead += mine.len() as i32 - theirs.len() as i32;
            free -= mine | theirs;
            [mine, theirs] = [mine, theirs].map(|front| front.grow(self.rules.adjacency()) & free);
        }
        lead
    }

    pub fn key(&self) -> u64 {
        let halves =
            [self.open, self.mine, self.theirs].map(|set| [set.bits() as u64, (set.bits() >> 64) as u64]);
        halves.as_flattened().iter().fold(
            (self.rules as u64 * 4 + u64::from(self.left)).wrapping_mul(0xbf58_476d_1ce4_e5b9),
            |key, half| {
                let key = (key ^ half).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                let key = (key ^ key >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                key ^ key >> 29
            },
        )
    }
}
