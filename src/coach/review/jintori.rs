//! Jintori's verdicts: Master's estimates first, and then proofs, from the last move backwards.

use super::estimates::{Guess, reconcile};
use super::prover::{ProvenMove, Prover, Share};
use super::{Grade, Judge, Verdict};
use crate::coach::best_play::blues_sign;
use crate::game::{Game, Seat};
use crate::grid::Square;
use crate::jintori::Jintori;
use crate::jintori::master::{Estimate, estimate, estimate_square};

/// The passes over a game, in order. Each leaves alone what is already proven.
pub const THOROUGH: &[Pass] = &[
    Pass::Estimate { nodes: 12_000 },
    Pass::Prove { slices: 125 },
    Pass::Estimate { nodes: 80_000 },
    Pass::Prove { slices: 500 },
];
/// Only proofs, for when estimates are of no use.
pub const QUICK_PROOFS: &[Pass] = &[Pass::Estimate { nodes: 100 }, Pass::Prove { slices: 250 }];
/// How many squares of a line are shown.
const LINE: usize = 7;

#[derive(Clone, Copy)]
pub enum Pass {
    /// Searches each move twice, with this many nodes: for its best square and for the one played.
    Estimate { nodes: u64 },
    /// Gives the solver this many steps in all.
    Prove { slices: usize },
}

pub struct Examiner {
    /// One more than the squares: the start comes first.
    positions: Vec<Jintori>,
    squares: Vec<Square>,
    passes: &'static [Pass],
    pass: usize,
    /// How far the pass has come: in moves estimated, or in slices spent.
    progress: usize,
    /// The first search of the move that is being estimated.
    best: Option<Estimate>,
    guesses: Vec<Guess>,
    prover: Prover,
    /// How many moves, from the first, are still to prove.
    unproven: usize,
    /// Blue's final lead after those moves, once it is proven.
    known_lead: Option<i32>,
}

impl Examiner {
    pub fn new(start: Jintori, squares: &[Square], passes: &'static [Pass], share: Share) -> Self {
        Self {
            positions: super::replay(start, squares, Jintori::after),
            squares: squares.to_vec(),
            passes,
            pass: 0,
            progress: 0,
            best: None,
            guesses: Vec::new(),
            prover: Prover::new(start, squares, share),
            unproven: squares.len(),
            known_lead: None,
        }
    }

    /// Makes one search of a move, and gives the guess if no other is needed.
    fn estimate(&mut self, index: usize, nodes: u64) -> Option<Guess> {
        let (position, square) = (&self.positions[index], self.squares[index]);
        let (best, played) = match self.best.take() {
            Some(best) => (best, estimate_square(position, square, nodes)?),
            None => {
                let best = estimate(position, nodes)?;
                if best.square != square {
                    self.best = Some(best);
                    return None;
                }
                (best.clone(), best)
            }
        };
        Some(Guess::new(position, best, &played))
    }

    fn take_guesses(&self, verdicts: &mut Vec<Verdict>) {
        let guesses = &self.guesses[..self.guesses.len().min(self.unproven)];
        let over = self.positions.get(guesses.len()).filter(|end| end.mover().is_none());
        let leads = reconcile(guesses, self.known_lead.or(over.map(|end| end.lead(Seat::BLUE))));
        for (index, guess) in guesses.iter().enumerate() {
            let position = &self.positions[index];
            let [before, after] = [leads[index], leads[index + 1]].map(|lead| blues_sign(position) * lead);
            let verdict =
                verdict(position, self.squares[index], after, (before - after) / 2, &guess.line, false);
            super::put(verdicts, index, verdict);
        }
    }

    fn take_proofs(&mut self, verdicts: &mut [Verdict]) {
        for ProvenMove { index, lead_before, lead_after, line } in self.prover.proven() {
            if index < self.unproven {
                let (position, given_away) = (&self.positions[index], (lead_before - lead_after) / 2);
                verdicts[index] = verdict(position, self.squares[index], lead_after, given_away, line, true);
                (self.unproven, self.known_lead) = (index, Some(blues_sign(position) * lead_before));
            }
        }
    }
}

impl Judge for Examiner {
    fn step(&mut self, verdicts: &mut Vec<Verdict>) -> bool {
        let length = match self.passes[self.pass] {
            Pass::Estimate { nodes } => {
                if let Some(guess) = self.estimate(self.progress, nodes) {
                    super::put(&mut self.guesses, self.progress, guess);
                    self.take_guesses(verdicts);
                    self.progress += 1;
                }
                self.unproven
            }
            Pass::Prove { slices } => {
                let is_done = self.prover.step().is_ok();
                self.take_proofs(verdicts);
                self.take_guesses(verdicts);
                if is_done {
                    return false;
                }
                self.progress += 1;
                slices
            }
        };
        if self.progress == length {
            (self.pass, self.progress) = (self.pass + 1, 0);
        }
        self.pass < self.passes.len()
    }

    fn prover(&mut self) -> Option<&mut Prover> {
        Some(&mut self.prover)
    }
}

fn verdict(
    position: &Jintori,
    square: Square,
    lead_after: i32,
    given_away: i32,
    best_line: &[Square],
    proven: bool,
) -> Verdict {
    let shown = &best_line[..if given_away > 0 { best_line.len().min(LINE) } else { 0 }];
    let movers = super::replay(*position, shown, Jintori::after).into_iter().filter_map(|step| step.mover());
    Verdict {
        seat: position.mover().unwrap_or(Seat::BLUE),
        square,
        grade: Grade::of(given_away, proven),
        given_away,
        proven,
        lead_before: lead_after + 2 * given_away,
        lead_after,
        line: movers.zip(shown.iter().copied()).collect(),
    }
}
