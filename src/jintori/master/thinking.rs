//! One move of Master's: the search and the solver take turns until one of them settles it.

use super::NODES_PER_MS;
use super::graph::Graph;
use super::slips::Inquiry;
use crate::game::{Game, Seat, TimeUp};
use crate::grid::Square;
use crate::jintori::network::network;
use crate::jintori::node::Node;
use crate::jintori::solver::{Limit, Solver, Unproven};
use crate::jintori::{Jintori, Rules};
use crate::random::Dice;

/// The nodes of one step, and of a whole move.
const STEP: u64 = 30 * NODES_PER_MS;
const BUDGET: u64 = 24 * STEP;
/// Work is dealt in slices that grow from the first to the last, so that easy positions end at once.
const FIRST_SLICE: u64 = STEP / 128;
const LAST_SLICE: u64 = STEP / 4;
/// The solver's nodes that take as long as a step.
const SOLVER_STEP: u64 = Limit::SLICE.nodes * 3 / 2;
const SOLVER_TABLE: usize = 32 << 20;

/// Master's square, or `None` once the game is over.
///
/// Without `time_up` this takes the very steps of [`Thinking`]. With it, Master thinks until the time is up
/// or the position is proven.
pub fn choose(position: &Jintori, seed: u32, time_up: Option<TimeUp>) -> Option<Square> {
    Master::default().choose(position, seed, time_up)
}

/// Master as one who plays move after move. Against a clock it starts each from what it learned on the last.
#[derive(Default)]
pub struct Master {
    last: Option<Thinking>,
}

impl Master {
    /// As [`choose`]. The position may be of any game.
    pub fn choose(&mut self, position: &Jintori, seed: u32, time_up: Option<TimeUp>) -> Option<Square> {
        let Some(time_up) = time_up else {
            let mut thinking = Thinking::new(position, seed)?;
            return std::iter::repeat_with(|| thinking.step()).flatten().next();
        };
        let leads_here = |last: &Thinking| {
            last.position.rules() == position.rules()
                && (position.contested() - last.position.contested()).is_empty()
        };
        let last = self.last.take().filter(leads_here);
        let thinking = self.last.insert(Thinking::after(last, position, seed)?);
        while !thinking.settled && !time_up() {
            thinking.slice(time_up);
        }
        Some(thinking.square())
    }
}

/// A move in the making, within a fixed budget of nodes. It starts from nothing, so its square depends
/// only on the position and the seed.
pub struct Thinking {
    position: Jintori,
    mover: Seat,
    graph: Graph,
    /// Whether the graph has room to grow.
    searching: bool,
    solver: Solver,
    proof: Option<Proof>,
    settled: bool,
    /// The nodes dealt out so far.
    spent: u64,
}

/// A proven value, and the choice among the squares that keep it.
struct Proof {
    value: i32,
    square: Square,
    /// What `square` may hope for from a person's slip, once that is known.
    hope: Option<u32>,
    /// The squares still to weigh against it, the most natural last.
    rivals: Vec<Square>,
}

impl Thinking {
    /// Starts to think, unless the game is over. The seed varies the choice among nearly equal squares.
    pub fn new(position: &Jintori, seed: u32) -> Option<Self> {
        Self::after(None, position, seed)
    }

    /// The same, with what the thinking about an earlier position has learned.
    fn after(last: Option<Self>, position: &Jintori, seed: u32) -> Option<Self> {
        let (node, dice) = (Node::of(position)?, &mut Dice::at(seed, position.contested()));
        let (graph, solver) = match last {
            Some(last) => (last.graph.with_root(node, dice), last.solver),
            None => (Graph::new(network(position.rules()), node, dice), Solver::new(SOLVER_TABLE)),
        };
        Some(Self {
            position: *position,
            mover: position.mover()?,
            graph,
            searching: true,
            solver,
            proof: None,
            settled: position.legal().len() == 1,
            spent: 0,
        })
    }

    /// Thinks for about 30 ms of a desktop's time, and gives the square once it is chosen.
    pub fn step(&mut self) -> Option<Square> {
        let pause = BUDGET.min(self.spent + STEP);
        while !self.settled && self.spent < pause {
            self.slice(&|| false);
        }
        (self.settled || self.spent >= BUDGET).then(|| self.square())
    }

    /// The mover's final lead under perfect play, if the thinking so far has proven it.
    pub fn proven(&self) -> Option<i32> {
        self.proof.as_ref().map(|proof| proof.value)
    }

    fn square(&self) -> Square {
        self.proof.as_ref().map_or_else(|| self.graph.ranking()[0], |proof| proof.square)
    }

    fn slice(&mut self, time_up: TimeUp) {
        let nodes = (self.spent / 4).clamp(FIRST_SLICE, LAST_SLICE);
        self.spent += nodes;
        let limit = Limit { nodes: (nodes * SOLVER_STEP).div_ceil(STEP), time_up: Some(time_up) };
        if self.proof.is_some() {
            self.settled = self.weigh(limit).is_ok();
        } else if self.solvers_turn() {
            if let Ok(Some((square, value))) = self.solver.best(&self.position, limit) {
                let rivals = self.graph.ranking().into_iter().rev().collect();
                self.proof = Some(Proof { value, square, hope: None, rivals });
            }
        } else {
            self.searching = self.graph.run(Limit { nodes, ..limit });
        }
    }

    /// The solver gets half of the work, once that much has a fair chance of a proof. Each doubling of the work
    /// proves positions with a few more contested squares.
    fn solvers_turn(&self) -> bool {
        let doublings = (self.spent / FIRST_SLICE).ilog2() as usize;
        let reach = match self.position.rules() {
            Rules::Standard => 24 + 6 * doublings,
            Rules::Double => 22 + 4 * doublings,
            Rules::Diagonal => 22 + 3 * doublings,
        };
        !self.searching || self.position.contested().len() <= reach && 2 * self.graph.nodes >= self.spent
    }

    /// Picks among the perfect squares: when lost the most hopeful, and otherwise the one that the search likes
    /// best, which leaves the opponent the most room to err.
    fn weigh(&mut self, limit: Limit) -> Result<(), Unproven> {
        let Some(proof) = self.proof.as_mut() else { return Ok(()) };
        let mut inquiry = Inquiry::new(&mut self.solver, limit, self.mover, proof.value);
        while let Some(&rival) = proof.rivals.last() {
            if proof.value < 0 {
                let hope = inquiry.hope(&self.position, rival)?;
                if hope > proof.hope {
                    (proof.square, proof.hope) = (rival, hope);
                }
            } else if inquiry.is_perfect(&self.position, rival)? {
                proof.square = rival;
                break;
            }
            proof.rivals.pop();
        }
        Ok(())
    }
}
