//! What follows from distances across the contested squares.

use super::Jintori;
use crate::game::{Game, Seat};
use crate::grid::{Adjacency, SquareSet};

impl Jintori {
    /// The contested squares that Blue can reach in fewer steps than Red, and the reverse.
    pub fn nearer(&self) -> [SquareSet; 2] {
        let [mut blue, mut red] = [Seat::BLUE, Seat::RED]
            .map(|seat| self.land(seat).waves(self.contested(), self.rules().adjacency()));
        let (mut nearer, mut unreached) = ([SquareSet::EMPTY; 2], self.contested());
        // Both sides reach every contested square, so none is left by the time either runs out of steps.
        while let (Some(by_blue), Some(by_red)) = (blue.next(), red.next()) {
            nearer[0] |= (by_blue - by_red) & unreached;
            nearer[1] |= (by_red - by_blue) & unreached;
            unreached -= by_blue | by_red;
        }
        nearer
    }

    /// This position with `seat` given the first `squares` of a shortest walk to the centre.
    pub fn with_head_start(&self, seat: Seat, squares: u8) -> Self {
        let centre: SquareSet = self.size().centre().into_iter().collect();
        let mut land = [Seat::BLUE, Seat::RED].map(|side| self.land(side));
        for _ in 0..squares {
            let own = land[seat.index()];
            let steps = centre
                .waves(self.contested() - own, Adjacency::Sides)
                .map(|ring| ring & own.grow(Adjacency::Sides))
                .find(|steps| !steps.is_empty());
            let straightest =
                steps.unwrap_or_default().iter().min_by_key(|step| step.file().abs_diff(step.rank()));
            land[seat.index()] |= straightest.into_iter().collect::<SquareSet>();
        }
        let mover = self.mover().unwrap_or(Seat::BLUE);
        Self::settled(self.size(), self.rules(), self.rocks(), land, mover, self.left())
    }
}
