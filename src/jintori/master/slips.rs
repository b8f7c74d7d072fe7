//! Choosing among perfect squares in a lost game: the one after which a person is likeliest to go wrong.
//!
//! The person is modelled as a learner who judges each reply by who is then nearer to more squares. A reply
//! that looks one square worse than another is half as likely to be played.

use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::jintori::reference::reach_lead;
use crate::jintori::solver::{Limit, Solver, Unproven};
use crate::jintori::{Jintori, defence};

/// A reply that looks this many squares worse than the best-looking one is never played.
const UNTHINKABLE: i32 = 6;
/// A slip that gives up the win counts this many times as much as one that only gives away squares.
const WIN_THROWN_AWAY: u32 = 4;
/// The hope of a slip that is sure to come, and only gives away squares.
const CERTAIN: u32 = 1 << 10;

/// Questions to the solver about the final lead of one side, which share a limit.
pub struct Inquiry<'a> {
    solver: &'a mut Solver,
    limit: Limit<'a>,
    last_node: u64,
    side: Seat,
    /// That side's lead under perfect play.
    value: i32,
}

impl<'a> Inquiry<'a> {
    pub fn new(solver: &'a mut Solver, limit: Limit<'a>, side: Seat, value: i32) -> Self {
        Self { last_node: solver.nodes().saturating_add(limit.nodes), solver, limit, side, value }
    }

    /// Whether the side can force a final lead of at least `lead`.
    fn reaches(&mut self, position: &Jintori, lead: i32) -> Result<bool, Unproven> {
        let limit = Limit { nodes: self.last_node.saturating_sub(self.solver.nodes()), ..self.limit };
        defence::secures(self.solver, position, self.side, lead, limit)
    }

    pub fn is_perfect(&mut self, position: &Jintori, square: Square) -> Result<bool, Unproven> {
        self.reaches(&position.after(square), self.value)
    }

    /// How much the side may hope for from the person's next square if it claims `square`, or `None` if
    /// that square is not perfect.
    pub fn hope(&mut self, position: &Jintori, square: Square) -> Result<Option<u32>, Unproven> {
        if !self.is_perfect(position, square)? {
            return Ok(None);
        }
        let next = position.after(square);
        if next.mover() == Some(self.side) {
            return next
                .legal()
                .iter()
                .try_fold(Some(0), |most, second| Ok(most.max(self.hope(&next, second)?)));
        }
        let (mut hope, mut all_odds) = (0, 0);
        for (reply, odds) in likely_replies(&next) {
            let answered = next.after(reply);
            if self.reaches(&answered, self.value + 1)? {
                hope += odds * if self.reaches(&answered, 0)? { WIN_THROWN_AWAY } else { 1 };
            }
            all_odds += odds;
        }
        Ok(Some(hope * CERTAIN / all_odds.max(1)))
    }
}

/// The squares that the person might claim, each with its odds.
fn likely_replies(position: &Jintori) -> Vec<(Square, u32)> {
    let Some(person) = position.mover() else { return Vec::new() };
    let look = |square| reach_lead(&position.after(square), person);
    let looks: Vec<(Square, i32)> = position.legal().iter().map(|square| (square, look(square))).collect();
    let floor = looks.iter().map(|&(_, look)| look).max().unwrap_or(0) - UNTHINKABLE;
    looks
        .into_iter()
        .filter(|&(_, look)| look > floor)
        .map(|(square, look)| (square, 1 << (look - floor)))
        .collect()
}
