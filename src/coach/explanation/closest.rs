//! Looks for the perfect line whose ending is most like another line's.

use std::collections::HashSet;

use crate::coach::best_play::{BestPlay, Line, in_order};
use crate::game::{Game, Seat};
use crate::grid::SquareSet;
use crate::jintori::Jintori;
use crate::jintori::solver::Unproven;

/// How many positions one search may visit.
const MOST_VISITS: usize = 400;

/// A depth-first search with a bound.
pub struct Closest<'a> {
    best_play: &'a mut BestPlay,
    /// Blue's final lead in the lines that are searched.
    lead: i32,
    target: Target,
    visited: HashSet<Jintori>,
}

/// The other line's ending. `gainer` has `cost` more squares in the searched lines than there.
#[derive(Clone, Copy)]
struct Target {
    gainers_land: SquareSet,
    gainer: Seat,
    cost: usize,
}

impl Target {
    /// The fewest squares that the gainer can still end up giving in exchange, and then all that differ so far.
    fn distance(self, position: &Jintori) -> (usize, usize) {
        let won = (position.land(self.gainer) - self.gainers_land).len();
        let given = (position.land(self.gainer.opponent()) & self.gainers_land).len();
        (given.max(won.saturating_sub(self.cost)), won + given)
    }
}

impl<'a> Closest<'a> {
    pub fn new(best_play: &'a mut BestPlay, lead: i32, other: &Line, gainer: Seat, cost: usize) -> Self {
        let target = Target { gainers_land: other.end.land(gainer), gainer, cost };
        Self { best_play, lead, target, visited: HashSet::new() }
    }

    /// A line that carries on from `start` and is closer than `known`, or else `known`.
    pub fn improve(mut self, mut known: Line, start: &Line) -> Result<Line, Unproven> {
        self.visit(start.clone(), &mut known)?;
        Ok(known)
    }

    fn visit(&mut self, line: Line, known: &mut Line) -> Result<(), Unproven> {
        let target = self.target;
        if line.end.mover().is_none() {
            *known = line;
            return Ok(());
        }
        for square in in_order(&line.end, |_, next| target.distance(next)) {
            let next = line.end.after(square);
            if target.distance(&next).0 >= target.distance(&known.end).0 || self.visited.len() >= MOST_VISITS
            {
                break;
            }
            if !self.visited.contains(&next) && self.best_play.is_perfect(&line.end, square, self.lead)? {
                self.visited.insert(next);
                self.visit(line.clone().then(square), known)?;
            }
        }
        Ok(())
    }
}
