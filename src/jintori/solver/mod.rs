//! The exact solver: what a position is worth under perfect play. `docs/solver.md` explains the search.
//!
//! A *value* is the final lead of the side that is to move now, as in [`Game::lead`]. (A finished game has no
//! mover, and its value is Blue's lead.) Every question takes a [`Limit`], and its answer is either proven or
//! [`Unproven`], never an estimate.
//!
//! ```
//! use jintori::jintori::Jintori;
//! use jintori::jintori::solver::{Limit, Solver};
//!
//! let position: Jintori = "jintori standard ....R/.#.../...../...#./B.... B 1".parse()?;
//! let mut solver = Solver::new(1 << 20);
//! // A page thinks in slices: ask again until the answer is proven.
//! let value = loop {
//!     if let Ok(value) = solver.value(&position, Limit::SLICE) {
//!         break value;
//!     }
//! };
//! assert_eq!(solver.at_least(&position, value + 1, Limit::NONE), Ok(false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - **Slices.** A question that is asked again carries on where it stopped, however small the table. Questions
//!   that are already answered may be asked in between for free, but only the search that stopped last is
//!   remembered, so give up a slice at its first `Unproven`.
//! - **One solver serves any positions,** on any boards and rule sets, and reuses what it has proved.
//! - **Determinism.** The same calls to a new or cleared solver, limited by nodes, give the same answers and
//!   node counts on every machine. Values never depend on earlier work; the choice among equally good squares does.

mod claim;
mod cold;
mod dominance;
mod fence;
mod frame;
mod guide;
#[doc(hidden)]
pub mod order;
mod question;
mod reach;
mod search;
mod split;
mod table;
mod team;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use question::Question;
use search::Search;
#[doc(hidden)]
pub use search::Shortcuts;

use super::Jintori;
use super::limit::Budget;
pub use super::limit::{Limit, Unproven};
use super::master::estimate;
use super::reference::reach_lead;
use crate::game::{Game, Seat};
use crate::grid::Square;

/// How many asked positions keep their answers outside the table, where nothing can push them out.
const REMEMBERED: usize = 4096;
/// The fewest contested squares at which Master makes the first guess.
const GUESSED_BY_MASTER: u64 = 45;

/// Proves values, and owns the table that makes later proofs cheaper.
pub struct Solver {
    search: Search,
    /// Each has a thread of its own while a question is searched.
    helpers: Vec<Search>,
    asked: HashMap<Jintori, Known>,
}

/// What is proven about a position that was asked about.
#[derive(Clone, Copy)]
struct Known {
    low: i32,
    high: i32,
    /// A square that keeps at least `low`.
    square: Option<Square>,
    /// Where the steps towards its value start, once that has been needed.
    guess: Option<i32>,
}

impl Solver {
    /// Small enough that the page's engine stays under 128 MB with two long searches under way.
    pub const PAGE_TABLE: usize = 56 << 20;
    /// The table that the command line allows itself.
    pub const NATIVE_TABLE: usize = 1 << 30;

    /// A solver whose table grows on demand up to `table_bytes`. Making and clearing one costs only as much as
    /// it has been used.
    pub fn new(table_bytes: usize) -> Self {
        Self { search: Search::new(table_bytes), helpers: Vec::new(), asked: HashMap::new() }
    }

    /// A solver that searches on several threads, which divide `table_bytes` among them. Its values are the same,
    /// but its node counts and its choice among equal squares vary. A limit counts the first thread's nodes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_threads(table_bytes: usize, threads: usize) -> Self {
        let mut solver = Self::new(table_bytes / threads.max(1));
        solver.helpers.resize_with(threads.saturating_sub(1), || Search::new(table_bytes / threads));
        if threads > 1 {
            let searches = [&mut solver.search].into_iter().chain(&mut solver.helpers);
            searches
                .zip(team::Member::team(threads))
                .for_each(|(search, member)| search.member = Some(member));
        }
        solver
    }

    /// Forgets everything, as if new.
    pub fn clear(&mut self) {
        self.search.clear();
        self.helpers.iter_mut().for_each(Search::clear);
        self.asked.clear();
    }

    /// The positions searched since the solver was made or cleared.
    pub fn nodes(&self) -> u64 {
        self.search.nodes + self.helpers.iter().map(|helper| helper.nodes).sum::<u64>()
    }

    #[doc(hidden)]
    pub fn shortcuts(&self) -> Shortcuts {
        self.search.shortcuts
    }

    /// The range that earlier questions about this position have narrowed its value to. It searches nothing.
    pub fn bounds(&self, position: &Jintori) -> RangeInclusive<i32> {
        let known = self.known(position);
        known.low..=known.high
    }

    /// Whether the value is at least `value`. Much cheaper than the value itself, unless the two are close.
    pub fn at_least(&mut self, position: &Jintori, value: i32, limit: Limit) -> Result<bool, Unproven> {
        self.test(position, value, self.budget(limit))
    }

    /// A square that keeps a final lead of at least `value`, if there is one.
    pub fn square_reaching(
        &mut self,
        position: &Jintori,
        value: i32,
        limit: Limit,
    ) -> Result<Option<Square>, Unproven> {
        Ok(if self.at_least(position, value, limit)? { self.known(position).square } else { None })
    }

    /// The position's value.
    pub fn value(&mut self, position: &Jintori, limit: Limit) -> Result<i32, Unproven> {
        Ok(self.narrow(position, self.budget(limit))?.low)
    }

    /// A best square and the position's value, or `None` once the game is over.
    pub fn best(&mut self, position: &Jintori, limit: Limit) -> Result<Option<(Square, i32)>, Unproven> {
        let known = self.narrow(position, self.budget(limit))?;
        Ok(known.square.map(|square| (square, known.low)))
    }

    /// The mover's final lead after claiming `square`, which must be legal.
    pub fn square_value(
        &mut self,
        position: &Jintori,
        square: Square,
        limit: Limit,
    ) -> Result<i32, Unproven> {
        let ceiling = self.known(position);
        self.after(
            position,
            square,
            (ceiling.low == ceiling.high).then_some(ceiling.high),
            self.budget(limit),
        )
    }

    /// The mover's final lead after each legal square, in the order of [`Game::legal`].
    pub fn values(&mut self, position: &Jintori, limit: Limit) -> Result<Vec<(Square, i32)>, Unproven> {
        let budget = self.budget(limit);
        let value = self.narrow(position, budget)?.low;
        let valued = |square| Ok((square, self.after(position, square, Some(value), budget)?));
        position.legal().iter().map(valued).collect()
    }

    /// Perfect play by both sides to the end of the game.
    pub fn line(&mut self, position: &Jintori, limit: Limit) -> Result<Vec<Square>, Unproven> {
        let budget = self.budget(limit);
        let mut value = self.narrow(position, budget)?.low;
        let (mut position, mut line) = (*position, Vec::new());
        while let Some(square) = self.known(&position).square {
            let next = position.after(square);
            value *= sign(&position, &next);
            position = next;
            self.test(&position, value, budget)?;
            line.push(square);
        }
        Ok(line)
    }

    fn budget<'a>(&self, limit: Limit<'a>) -> Budget<'a> {
        limit.starting_at(self.search.nodes)
    }

    fn known(&self, position: &Jintori) -> Known {
        self.asked.get(position).copied().unwrap_or_else(|| {
            let (lead, open) = (position.lead(side(position)), position.contested().len() as i32);
            Known { low: lead - open, high: lead + open, square: position.legal().iter().next(), guess: None }
        })
    }

    fn remember(&mut self, position: &Jintori, known: Known) {
        if self.asked.len() >= REMEMBERED {
            self.asked.clear();
        }
        self.asked.insert(*position, known);
    }

    fn test(&mut self, position: &Jintori, value: i32, budget: Budget) -> Result<bool, Unproven> {
        let mut known = self.known(position);
        if known.low < value && value <= known.high {
            // Every contested square ends up owned, so each one that the mover takes adds 2 to the worst case.
            let worst = position.lead(side(position)) - position.contested().len() as i32;
            let need = (value - worst + 1) / 2;
            match self.winning_square(&Question::new(position, need), budget)? {
                Some(square) => (known.low, known.square) = (worst + 2 * need, Some(square)),
                None => known.high = worst + 2 * (need - 1),
            }
            self.remember(position, known);
        }
        Ok(value <= known.low)
    }

    fn winning_square(&mut self, root: &Question, budget: Budget) -> Result<Option<Square>, Unproven> {
        if cfg!(target_arch = "wasm32") || self.helpers.is_empty() {
            return self.search.winning_square(root, budget);
        }
        let done = &AtomicBool::new(false);
        std::thread::scope(|scope| {
            for helper in &mut self.helpers {
                scope.spawn(move || {
                    let is_done = || done.load(Ordering::Relaxed);
                    let _only_its_proofs_matter =
                        helper.winning_square(root, Limit::time(&is_done).starting_at(0));
                    helper.member.iter_mut().for_each(team::Member::send);
                });
            }
            let square = self.search.winning_square(root, budget);
            done.store(true, Ordering::Relaxed);
            square
        })
    }

    /// Steps from a guess to the value. The questions far from it are cheap, and fill the table for the rest.
    fn narrow(&mut self, position: &Jintori, budget: Budget) -> Result<Known, Unproven> {
        loop {
            let known = self.known(position);
            if known.low == known.high {
                return Ok(known);
            }
            let guess = known.guess.unwrap_or_else(|| guess(position));
            self.remember(position, Known { guess: Some(guess), ..known });
            self.test(position, guess.clamp(known.low + 2, known.high), budget)?;
        }
    }

    /// The value of a square, which is at most the position's `value`.
    fn after(
        &mut self,
        position: &Jintori,
        square: Square,
        value: Option<i32>,
        budget: Budget,
    ) -> Result<i32, Unproven> {
        let next = position.after(square);
        let sign = sign(position, &next);
        if let Some(value) = value {
            let mut known = self.known(&next);
            if sign > 0 {
                known.high = known.high.min(value);
            } else if known.low < -value {
                // No square of the reply is known to keep the bound, so it is proved like any other.
                self.test(&next, -value, budget)?;
                known = self.known(&next);
            }
            self.remember(&next, known);
        }
        Ok(sign * self.narrow(&next, budget)?.low)
    }
}

/// A first guess at the value. Master's is nearer, which is worth its cost only where the proof will be long.
fn guess(position: &Jintori) -> i32 {
    let contested = position.contested().len() as u64;
    let estimate =
        (contested >= GUESSED_BY_MASTER).then(|| estimate(position, contested.pow(3) / 200)).flatten();
    estimate.map_or_else(|| reach_lead(position, side(position)), |estimate| estimate.lead)
}

/// Whose lead a position's value is.
fn side(position: &Jintori) -> Seat {
    position.mover().unwrap_or(Seat::BLUE)
}

/// What turns the value of one position into the same side's lead in another.
fn sign(from: &Jintori, to: &Jintori) -> i32 {
    if side(from) == side(to) { 1 } else { -1 }
}
