//! Expert's search for three or four players: a bandit that spends its playouts on the most promising squares.

use super::Territories;
use super::habit::View;
use super::playout::Simulation;
use super::sides::contacts;
use crate::game::TimeUp;
use crate::grid::{Adjacency, Square};
use crate::random::Dice;

/// Squares claimed in all playouts for one move.
const BUDGET: usize = 1_000_000;
/// Playouts between choosing a square and looking at the clock.
const BATCH: usize = 4;
/// A lead beyond this many points counts for no more.
const SAFE_LEAD: i32 = 30;
/// How far one playout may mislead. Like every estimate here, it is in hundredths of a point.
const UNCERTAINTY: i32 = 1500;

struct Candidate {
    square: Square,
    /// What the square seems worth at a glance. It fades as playouts come in.
    prior: i32,
    playouts: i32,
    total: i32,
    /// The most that the square may be worth, which decides where the next playouts go.
    upper_bound: i32,
}

impl Candidate {
    fn new(square: Square, View { own, others, .. }: View) -> Self {
        let is_near = own.grow(Adjacency::SidesAndCorners).contains(square);
        let prior = 400 * contacts(square, own) + 120 * contacts(square, others) + 200 * usize::from(is_near);
        let prior = prior as i32;
        Self { square, prior, playouts: 0, total: 0, upper_bound: 100 * UNCERTAINTY + prior }
    }

    fn record(&mut self, lead: i32) {
        self.playouts += 1;
        self.total += 100 * (lead.clamp(-SAFE_LEAD, SAFE_LEAD) + 2 * lead.signum());
    }

    /// The mean result, moved by a margin that shrinks with the square root of the playouts.
    fn estimate(&self, margin: i32) -> i32 {
        self.total / self.playouts + 16 * (self.prior + margin) / (256 * self.playouts).isqrt()
    }
}

pub(super) fn best(game: &Territories, dice: &mut Dice, time_up: Option<TimeUp>) -> Option<Square> {
    let simulation = Simulation::new(game)?;
    let view = simulation.movers_view();
    let mut candidates: Vec<_> = view.free.iter().map(|square| Candidate::new(square, view)).collect();
    dice.shuffle(&mut candidates);
    // A few free squares have few endings, so they don't need the whole budget.
    let playouts = simulation.playouts_within(BUDGET).min(100 * candidates.len().pow(2));
    for _ in 0..playouts / BATCH {
        let candidate = candidates.iter_mut().max_by_key(|candidate| candidate.upper_bound)?;
        for _ in 0..BATCH {
            candidate.record(simulation.play_out(candidate.square, dice));
        }
        candidate.upper_bound = candidate.estimate(UNCERTAINTY);
        if time_up.is_some_and(|time_up| time_up()) {
            break;
        }
    }
    let tried = candidates.iter().filter(|candidate| candidate.playouts > 0);
    tried.max_by_key(|candidate| candidate.estimate(-UNCERTAINTY)).map(|candidate| candidate.square)
}
