//! The part of a position that is still in play, with the two things that every player and search asks of it.

use super::Jintori;
use crate::game::Seat;
use crate::grid::vector::{Native, Vector, VectorSet};
use crate::grid::{Adjacency, Square};

/// All that the rest of a game depends on, seen by the mover. Land already won is left out.
///
/// Its methods are fastest where the adjacency is a constant.
#[derive(Clone, Copy)]
pub struct Node<V: Vector = Native> {
    pub contested: VectorSet<V>,
    /// The contested squares that the mover touches, then those that the opponent does.
    pub frontier: [VectorSet<V>; 2],
    /// Whether the mover claims another square after this one.
    pub moves_again: bool,
}

impl<V: Vector> Node<V> {
    /// As if `seat` were to move.
    #[inline(always)]
    pub fn seen_by(seat: Seat, position: &Jintori) -> Self {
        Self {
            contested: position.contested().into(),
            frontier: [position.frontier(seat).into(), position.frontier(seat.opponent()).into()],
            moves_again: position.left() > 1,
        }
    }

    /// The node once the mover has claimed a legal square, before the turn passes.
    #[inline(always)]
    pub fn claimed(&self, square: Square, adjacency: Adjacency) -> Self {
        let claimed = VectorSet::from(square);
        // Only the mover can enclose, so whatever the opponent can no longer reach is the mover's.
        let theirs = self.frontier[1] - claimed;
        let contested = theirs.fill(self.contested - claimed, adjacency);
        let mine = (self.frontier[0] | claimed.grow(adjacency)) & contested;
        Self { contested, frontier: [mine, theirs], moves_again: self.moves_again }
    }

    /// The squares that the mover can reach in fewer steps than the opponent, and the reverse.
    #[inline(always)]
    pub fn nearer(&self, adjacency: Adjacency) -> [VectorSet<V>; 2] {
        let [mut mine, mut theirs] = self.frontier;
        let mut free = self.contested - (mine | theirs);
        loop {
            let further = [mine.grow(adjacency) & free, theirs.grow(adjacency) & free];
            (mine, theirs) = (mine | further[0], theirs | further[1]);
            let rest = free - (mine | theirs);
            if rest.is_empty() || rest == free {
                return [mine - theirs, theirs - mine];
            }
            free = rest;
        }
    }

    /// How many more squares the mover is nearer to than the opponent.
    #[inline(always)]
    pub fn nearer_lead(&self, adjacency: Adjacency) -> i32 {
        let [mine, theirs] = self.nearer(adjacency);
        mine.len() as i32 - theirs.len() as i32
    }
}

#[cfg(feature = "analysis")]
impl<V: Vector> Node<V> {
    /// `None` once the game is over.
    pub fn of(position: &Jintori) -> Option<Self> {
        crate::Game::mover(position).map(|mover| Self::seen_by(mover, position))
    }

    /// The same squares, seen by whoever claims the next one.
    #[inline(always)]
    pub fn passed_on(&self, rules: super::Rules) -> Self {
        let [mine, theirs] = self.frontier;
        if self.moves_again {
            Self { moves_again: false, ..*self }
        } else {
            Self { frontier: [theirs, mine], moves_again: rules.turn_length() > 1, ..*self }
        }
    }

    /// The node after the mover claims a legal square.
    #[inline]
    pub fn after(&self, square: Square, rules: super::Rules) -> Self {
        // Naming each adjacency gives each its own copy of the loop.
        let claimed = match rules.adjacency() {
            Adjacency::Sides => self.claimed(square, Adjacency::Sides),
            Adjacency::SidesAndCorners => self.claimed(square, Adjacency::SidesAndCorners),
        };
        claimed.passed_on(rules)
    }

    /// A hash of everything here, the same on every machine.
    #[inline]
    pub fn key(&self) -> u64 {
        const ODD: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93];
        let mix = |word: u64, odd: u64| (word ^ word >> 29).wrapping_mul(odd).rotate_left(31);
        let hash = |set: VectorSet<V>, odd| mix(mix(set.halves()[0], odd).wrapping_add(set.halves()[1]), odd);
        let sets =
            hash(self.contested, ODD[0]) ^ hash(self.frontier[0], ODD[1]) ^ hash(self.frontier[1], ODD[2]);
        mix(sets ^ u64::from(self.moves_again), ODD[0])
    }
}
