//! Master's second opinion, where a move's proof is taking long. It changes only the time that a proof takes.
//!
//! Most of a long search goes on moves that turn out to fail. Master's search sees that with a sliver of the work.

use super::question::{ONE, Question};
use super::reach::count;
use crate::grid::{Square, SquareSet};
use crate::jintori::Rules;
use crate::jintori::limit::{Budget, Limit, Unproven};
use crate::jintori::master::search::{MOVE_COST, Search, reduced_at_root};
use crate::jintori::network::{UNIT, network};

/// The guide looks for work after every so many of the solver's nodes.
pub const NODES_PER_ROUND: u64 = 32;
/// A node's search must have taken this many before the guide is asked about it.
pub const SMALLEST_SEARCH: u64 = 128;
/// The guide gets one of Master's nodes for every so many that the search has taken.
const SHARE: u64 = 14;
/// A longer search asks more often instead, so that no slice is held up. Master's table keeps what is finished.
pub const LONGEST_WAIT: u64 = 12_000 * SHARE;
/// How many of Master's nodes take as long as one of the solver's.
const MASTER_NODES_PER_NODE: u64 = 3;
/// A value this far above what is needed seems to win, and one this far below seems to fail.
const WINNING: i32 = UNIT * 5 / 8;
const FAILING: i32 = -UNIT;
/// How much better another square must seem, to be worth leaving the work in hand.
const LOYALTY: i32 = UNIT * 3 / 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    /// The square to go on with, which may be the one in hand.
    Try(Square),
    /// Every square seems to fail, so each needs its search anyway.
    Lost,
}

pub struct Guide {
    master: Option<(Rules, Search<'static>)>,
    most_entries: u64,
}

impl Guide {
    pub fn new(table_bytes: usize) -> Self {
        // Master's entries take 32 bytes, and its table makes room for up to four times as many as it is asked to.
        Self { master: None, most_entries: table_bytes as u64 / 128 }
    }

    pub fn clear(&mut self) {
        self.master = None;
    }

    /// The square that Master found best here, if it has searched this node.
    #[inline(always)]
    pub fn favourite(&self, question: &Question) -> Option<Square> {
        let (_, master) = self.master.as_ref()?;
        master.table.find(question.node().key()).filter(|entry| entry.depth > 0).map(|entry| entry.best)
    }

    /// Weighs the square `in_hand` against `others`, at a node whose search has taken `spent` nodes. It also gives
    /// what that cost, in the solver's nodes.
    pub fn advise(
        &mut self,
        question: &Question,
        in_hand: Square,
        others: SquareSet,
        spent: u64,
    ) -> (Advice, u64) {
        self.master.take_if(|(rules, _)| *rules != question.rules);
        let (_, master) =
            self.master.get_or_insert_with(|| (question.rules, Search::new(network(question.rules))));
        master.table.reserve(self.most_entries.min(master.nodes / 2));
        let (start, nodes) = (master.nodes, spent.min(LONGEST_WAIT) / SHARE);
        let budget = &Limit::nodes(nodes).starting_at(start);
        let mut weighing = Weighing { master, question, in_hand, squares: others | in_hand, best: in_hand };
        let mut advice = Advice::Try(in_hand);
        for depth in (0..3 * count(question.open)).map(|moves| moves * MOVE_COST) {
            let Ok(margin) = weighing.round(depth, budget) else { break };
            advice = if margin <= FAILING { Advice::Lost } else { Advice::Try(weighing.best) };
            let is_plain = advice == Advice::Lost || margin >= WINNING && weighing.best == in_hand;
            if is_plain && weighing.master.nodes - start >= nodes / 4 {
                break;
            }
        }
        (advice, (master.nodes - start) / MASTER_NODES_PER_NODE)
    }
}

/// The choice among one node's squares, at ever more depth.
struct Weighing<'a> {
    master: &'a mut Search<'static>,
    question: &'a Question,
    in_hand: Square,
    squares: SquareSet,
    best: Square,
}

impl Weighing<'_> {
    /// Finds the best square, or any that seems to win, and gives how far its value lies above what is needed.
    fn round(&mut self, depth: i32, budget: &Budget) -> Result<i32, Unproven> {
        let (node, first) = (&self.question.node(), self.best);
        // The lead midway between taking what is needed and taking one square less.
        let needed = self.question.need * 2 * UNIT / ONE - (count(self.question.open) + 1) * UNIT;
        let [low, high] = [needed + FAILING - LOYALTY, needed + WINNING];
        let bonus = |square| if square == self.in_hand { LOYALTY } else { 0 };
        let mut best = self.master.value_of(node, first, depth, [low, high], budget)?.max(low) + bonus(first);
        for (square, policy_gap) in self.master.entry(node).shortlist.ranking(self.squares - first) {
            let reduced = reduced_at_root(depth, if square == self.in_hand { 0 } else { policy_gap });
            if let Some(reduced) = reduced.filter(|_| best < high) {
                let window = [best - bonus(square), high];
                let value =
                    self.master.challenge(node, square, [reduced, depth], window, budget)? + bonus(square);
                if value > best {
                    (best, self.best) = (value, square);
                }
            }
        }
        Ok(best - needed)
    }
}
