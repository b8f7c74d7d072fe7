//! The top of the alpha-beta search: ever deeper rounds over one position's moves.

use super::search::{INFINITE, MOVE_COST, Search, reduced_at_root};
use crate::grid::{Square, SquareSet};
use crate::jintori::limit::{Budget, Limit, Unproven};
use crate::jintori::network::{Network, UNIT};
use crate::jintori::node::Node;

/// With this much depth for each contested square, the search has little more to learn.
const DEPTH_PER_SQUARE: i32 = 3 * MOVE_COST;
/// How far the value is expected to move in a round.
const WINDOW: i32 = UNIT / 2;

pub struct Deepening<'a> {
    pub search: Search<'a>,
    node: Node,
    /// The squares to choose from. The first is the best so far.
    candidates: Vec<Candidate>,
    depth: i32,
    /// The best square's value: the mover's lead over the contested squares.
    pub value: i32,
}

#[derive(Clone, Copy)]
struct Candidate {
    square: Square,
    policy_gap: i32,
}

impl<'a> Deepening<'a> {
    /// Starts on a choice among some legal squares, of which there must be one.
    pub fn new(network: &'a Network, node: Node, among: SquareSet) -> Self {
        let mut search = Search::new(network);
        let entry = search.entry(&node);
        let ranked = entry.shortlist.ranking(among);
        let candidates = ranked.map(|(square, policy_gap)| Candidate { square, policy_gap }).collect();
        Self { search, node, candidates, depth: 0, value: entry.guess.into() }
    }

    pub fn best(&self) -> Square {
        self.candidates[0].square
    }

    /// The squares, the best first and the rest roughly in order. Only training asks for them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn ranking(&self) -> impl Iterator<Item = Square> {
        self.candidates.iter().map(|candidate| candidate.square)
    }

    /// Searches the first round, which only looks one square ahead and so needs no limit.
    pub fn first_round(&mut self) {
        let _never_stopped = self.round(&Limit::NONE.starting_at(0));
    }

    /// Deepens until the limit, or until more depth could change nothing.
    pub fn run(&mut self, limit: Limit) {
        let budget = &limit.starting_at(self.search.nodes);
        while self.depth <= self.node.contested.len() as i32 * DEPTH_PER_SQUARE {
            self.search.table.reserve(self.search.nodes / 2);
            if self.round(budget).is_err() {
                return;
            }
        }
    }

    fn round(&mut self, budget: &Budget) -> Result<(), Unproven> {
        self.value = self.reassess_best(budget)?;
        for place in 1..self.candidates.len() {
            let Candidate { square, policy_gap } = self.candidates[place];
            let Some(reduced) = reduced_at_root(self.depth, policy_gap) else { continue };
            let window = [self.value, INFINITE];
            let value = self.search.challenge(&self.node, square, [reduced, self.depth], window, budget)?;
            if value > self.value {
                self.value = value;
                // A square that has once been best is never again reduced.
                self.candidates[place].policy_gap = 0;
                self.candidates[..=place].rotate_right(1);
            }
        }
        self.depth += MOVE_COST;
        Ok(())
    }

    /// Tries a narrow window around the last value first.
    fn reassess_best(&mut self, budget: &Budget) -> Result<i32, Unproven> {
        let (best, [low, high]) = (self.best(), [self.value - WINDOW, self.value + WINDOW]);
        match self.search.value_of(&self.node, best, self.depth, [low, high], budget)? {
            value if value <= low => {
                self.search.value_of(&self.node, best, self.depth, [-INFINITE, high], budget)
            }
            value if value >= high => {
                self.search.value_of(&self.node, best, self.depth, [low, INFINITE], budget)
            }
            value => Ok(value),
        }
    }
}
