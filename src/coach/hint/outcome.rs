//! How the game ends after the hinted square, so that a reason names only land that is really won.

use std::cmp::Reverse;

use crate::coach::best_play::{BestPlay, Line, in_order};
use crate::game::{Game, Seat};
use crate::grid::SquareSet;
use crate::jintori::Jintori;
use crate::jintori::master::estimate;
use crate::jintori::solver::Unproven;

/// The solver's nodes for a first perfect line, and for the lines after the other perfect replies.
const FIRST_LINE_NODES: u64 = 2_000_000;
const REPLIES_NODES: u64 = 600_000;
/// Master's nodes for each square of a line that can't be proven.
const ESTIMATE_NODES: u64 = 600;

#[derive(Clone)]
pub struct Outcome {
    /// From the position after the hinted square.
    pub line: Line,
    /// The land that the hinted side has at the end of every line that was tried.
    pub kept: SquareSet,
    pub proven: bool,
}

/// Plays out each perfect reply, with both sides going for the land that a reason might name.
pub struct Foresight {
    after: Jintori,
    us: Seat,
    at_stake: SquareSet,
    /// Whether a proof is worth trying for.
    is_provable: bool,
    best_play: BestPlay,
    so_far: Option<Outcome>,
}

impl Foresight {
    pub fn new(after: Jintori, us: Seat, at_stake: SquareSet, is_provable: bool) -> Self {
        Self { after, us, at_stake, is_provable, best_play: BestPlay::new(), so_far: None }
    }

    pub fn step(&mut self) -> Option<Outcome> {
        self.best_play.start_slice();
        let is_done = !self.is_provable || self.try_replies().is_ok();
        let budget = if self.so_far.is_some() { REPLIES_NODES } else { FIRST_LINE_NODES };
        (is_done || self.best_play.nodes() >= budget)
            .then(|| self.so_far.take().unwrap_or_else(|| self.estimated()))
    }

    fn try_replies(&mut self) -> Result<(), Unproven> {
        let (at_stake, lead) = (self.at_stake, self.best_play.lead(&self.after)?);
        let grasp = |seat: Seat, next: &Jintori| {
            Reverse(((next.land(seat) | next.first_to()[seat.index()]) & at_stake).len())
        };
        // The hinted side's second square of a turn is its own choice.
        let own_turn = self.best_play.finish(Line::empty(self.after), lead, grasp)?;
        let own = own_turn.squares.first().filter(|_| self.after.mover() == Some(self.us));
        let start = own.into_iter().fold(Line::empty(self.after), |line, &square| line.then(square));
        let so_far = self.so_far.get_or_insert(Outcome {
            kept: own_turn.end.land(self.us),
            line: own_turn,
            proven: true,
        });
        for reply in in_order(&start.end, grasp) {
            if self.best_play.is_perfect(&start.end, reply, lead)? {
                so_far.kept &=
                    self.best_play.finish(start.clone().then(reply), lead, grasp)?.end.land(self.us);
            }
        }
        Ok(())
    }

    fn estimated(&self) -> Outcome {
        let mut line = Line::empty(self.after);
        while let Some(best) = estimate(&line.end, ESTIMATE_NODES) {
            line = line.then(best.square);
        }
        Outcome { kept: line.end.land(self.us), proven: line.squares.is_empty(), line }
    }
}
