//! Who gets to each contested square first, and by how many steps.

use crate::grid::vector::{Vector, VectorSet};
use crate::grid::{Adjacency, Square};
use crate::jintori::node::Node;

/// No square is further away than the board has squares, and the race runs two steps past the last.
const MOST_STEPS: usize = 128;

/// A flood from both frontiers at once. Index 0 of each pair is the mover's.
pub struct Race<V: Vector> {
    /// `ahead[side][n]` holds the squares that a side reaches more than `n` steps before the other.
    pub ahead: [[VectorSet<V>; 3]; 2],
    pub tied: VectorSet<V>,
    /// The steps until every square is reached by someone.
    pub length: usize,
    /// `routes[side][n]` holds the squares `n` steps past a side's frontier that lie on a shortest route to
    /// a square within its grasp. Those of step 0 are the side's moves that matter.
    pub routes: [[VectorSet<V>; MOST_STEPS]; 2],
    /// How many steps of each side's `routes` hold a square.
    route_steps: [usize; 2],
}

impl<V: Vector> Race<V> {
    pub fn new() -> Self {
        let none = VectorSet::empty();
        Self {
            ahead: [[none; 3]; 2],
            tied: none,
            length: 0,
            route_steps: [0; 2],
            routes: [[none; MOST_STEPS]; 2],
        }
    }

    #[inline(always)]
    pub fn run(&mut self, node: &Node<V>, adjacency: Adjacency) {
        let none = VectorSet::empty();
        let mut ahead = [[none; 3]; 2];
        // What each side has reached by this step, by the one before and by the one before that.
        let mut reached = [[node.frontier[0], none, none], [node.frontier[1], none, none]];
        let (mut step, mut overtime) = (0, 0);
        loop {
            for side in 0..2 {
                self.routes[side][step % MOST_STEPS] = reached[side][0] - reached[side][1];
                for lead in 0..3 {
                    ahead[side][lead] = ahead[side][lead] | (reached[side][lead] - reached[1 - side][0]);
                }
            }
            step += 1;
            overtime += usize::from((reached[0][0] | reached[1][0]) == node.contested);
            if overtime == 3 {
                break;
            }
            for sets in &mut reached {
                *sets = [sets[0].grow(adjacency) & node.contested, sets[0], sets[1]];
            }
        }
        (self.ahead, self.length) = (ahead, step - 2);
        self.tied = node.contested - ahead[0][0] - ahead[1][0];

        let grasp = [node.contested - ahead[0][1] - ahead[1][2], node.contested - ahead[1][1] - ahead[0][2]];
        let mut route_steps = [0; 2];
        let mut further = [none; 2];
        for step in (0..step).rev() {
            for side in 0..2 {
                let layer = &mut self.routes[side][step % MOST_STEPS];
                further[side] = *layer & (further[side].grow(adjacency) | grasp[side]);
                *layer = further[side];
                route_steps[side] += usize::from(!further[side].is_empty());
            }
        }
        self.route_steps = route_steps;
    }

    /// A side's moves that matter. There is always one.
    #[inline(always)]
    pub fn moves(&self, side: usize) -> impl Iterator<Item = Square> + use<V> {
        self.routes[side][0].squares().iter()
    }

    /// The squares on `routes` that a side would be one step nearer to if it claimed `square`.
    #[inline(always)]
    pub fn served_by(&self, side: usize, square: Square, adjacency: Adjacency) -> VectorSet<V> {
        let mut front = VectorSet::from(square);
        let mut served = front;
        // Stopping where `front` runs out would save steps, but lose more to mispredicted branches.
        for &layer in &self.routes[side][1..self.route_steps[side]] {
            front = front.grow(adjacency) & layer;
            served = served | front;
        }
        served
    }
}
