//! The top of the search: ever deeper rounds over one position's moves, which can pause and go on.

use super::search::{INFINITE, MOVE_COST, Search};
use crate::grid::{Square, SquareSet};
use crate::jintori::limit::{Budget, Limit, Unproven};
use crate::jintori::network::{Network, UNIT};
use crate::jintori::node::Node;
use crate::random::Dice;

/// The depth that 16 units of policy gap cost a square. It is less than further down, as this choice is final.
const GAP_COST: i32 = 24;
/// A square that would overdraw the depth by more than this waits for a later round.
const HORIZON: i32 = 2 * MOVE_COST;
/// With this much depth for each contested square, the search has little more to learn.
const DEPTH_PER_SQUARE: i32 = 3 * MOVE_COST;
/// How far the value is expected to move in a round.
const WINDOW: i32 = UNIT / 2;
/// A seed favours each square by less than this, in 64ths of a square.
const NOISE: usize = 4;

pub struct Deepening<'a> {
    pub search: Search<'a>,
    node: Node,
    /// The squares to choose from. The first is the best so far.
    candidates: Vec<Candidate>,
    /// How many of them this round has searched.
    searched: usize,
    depth: i32,
    /// The best square's value: the mover's lead over the contested squares.
    pub value: i32,
}

#[derive(Clone, Copy)]
struct Candidate {
    square: Square,
    policy_gap: i32,
    noise: i32,
}

impl<'a> Deepening<'a> {
    /// Starts on a choice among some legal squares, of which there must be one.
    pub fn new(network: &'a Network, node: Node, among: SquareSet) -> Self {
        Self::with(Search::new(network), node, among)
    }

    /// The same, with what a search of an earlier position has learned.
    pub fn with(mut search: Search<'a>, node: Node, among: SquareSet) -> Self {
        (search.nodes, search.table.most_contested) = (0, node.contested.len());
        let entry = search.entry(&node);
        let ranked = entry.shortlist.ranking(among);
        let candidates =
            ranked.map(|(square, policy_gap)| Candidate { square, policy_gap, noise: 0 }).collect();
        Self { search, node, candidates, searched: 0, depth: 0, value: entry.guess.into() }
    }

    /// Lets chance decide between squares that are all but equal.
    pub fn vary(&mut self, dice: &mut Dice) {
        self.candidates.iter_mut().for_each(|candidate| candidate.noise = dice.below(NOISE) as i32);
    }

    pub fn best(&self) -> Square {
        self.candidates[0].square
    }

    /// The squares, the best first and the rest roughly in order.
    pub fn ranking(&self) -> impl DoubleEndedIterator<Item = Square> {
        self.candidates.iter().map(|candidate| candidate.square)
    }

    /// Searches the first round, which only looks one square ahead and so needs no limit.
    pub fn first_round(&mut self) {
        let _never_stopped = self.round(&Limit::NONE.starting_at(0));
    }

    /// Deepens until the limit, and tells whether more depth could still change anything.
    pub fn run(&mut self, limit: Limit) -> bool {
        let budget = &limit.starting_at(self.search.nodes);
        while self.depth <= self.node.contested.len() as i32 * DEPTH_PER_SQUARE {
            self.search.table.reserve(self.search.nodes / 2);
            if self.round(budget).is_err() {
                return true;
            }
        }
        false
    }

    fn round(&mut self, budget: &Budget) -> Result<(), Unproven> {
        if self.searched == 0 {
            self.value = self.reassess_best(budget)?;
            self.searched = 1;
        }
        while let Some(&Candidate { square, policy_gap, noise }) = self.candidates.get(self.searched) {
            let reduced = self.depth - policy_gap * GAP_COST / 16;
            let to_beat = self.value + self.candidates[0].noise - noise;
            if reduced >= -HORIZON {
                let value = self.search.challenge(
                    &self.node,
                    square,
                    [reduced, self.depth],
                    [to_beat, INFINITE],
                    budget,
                )?;
                if value > to_beat {
                    self.value = value;
                    // A square that has once been best is never again reduced.
                    self.candidates[self.searched].policy_gap = 0;
                    self.candidates[..=self.searched].rotate_right(1);
                }
            }
            self.searched += 1;
        }
        (self.searched, self.depth) = (0, self.depth + MOVE_COST);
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
