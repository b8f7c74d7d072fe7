use crate::game::Game;
use crate::grid::Adjacency::{Sides, SidesAndCorners};
use crate::grid::Square;
use crate::grid::vector::{Native, Vector, VectorSet};
use crate::jintori::{Jintori, Rules};

/// All that the rest of a game depends on, seen by the mover. Land already won is left out.
#[derive(Clone, Copy)]
pub struct Node<V: Vector = Native> {
    pub contested: VectorSet<V>,
    /// The contested squares that the mover touches, then those that the opponent does.
    pub frontier: [VectorSet<V>; 2],
    /// Whether the mover claims another square after this one.
    pub moves_again: bool,
}

impl<V: Vector> Node<V> {
    pub fn of(position: &Jintori) -> Option<Self> {
        let mover = position.mover()?;
        Some(Self {
            contested: position.contested().into(),
            frontier: [position.legal().into(), position.frontier(mover.opponent()).into()],
            moves_again: position.left() > 1,
        })
    }

    /// The node after the mover claims a legal square.
    #[inline]
    pub fn after(&self, square: Square, rules: Rules) -> Self {
        let claimed = VectorSet::from(square);
        let (open, seeds) = (self.contested - claimed, self.frontier[1] - claimed);
        // Naming each adjacency gives each its own copy of the loop.
        let (around, contested) = match rules.adjacency() {
            Sides => (claimed.grow(Sides), seeds.fill(open, Sides)),
            SidesAndCorners => (claimed.grow(SidesAndCorners), seeds.fill(open, SidesAndCorners)),
        };
        let own = (self.frontier[0] | around) & contested;
        if self.moves_again {
            Self { contested, frontier: [own, seeds], moves_again: false }
        } else {
            Self { contested, frontier: [seeds, own], moves_again: rules.turn_length() > 1 }
        }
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
