//! What the search asks of a node, and the form of its answer.

use super::reach::{adjacency, count};
use crate::grid::Square;
use crate::grid::vector::VectorSet;
use crate::jintori::node::Node;
use crate::jintori::{Jintori, Rules};

/// One square, in the units of [`Question::need`].
pub const ONE: i32 = 256;
pub const HALF: i32 = ONE / 2;

/// A [`Node`], and what is asked of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    /// The contested squares.
    pub open: VectorSet,
    /// The open squares that the mover's land touches.
    pub mine: VectorSet,
    /// Those that the opponent's land touches.
    pub theirs: VectorSet,
    pub rules: Rules,
    /// The squares left in this turn.
    pub left: u8,
    /// The question: can the mover take at least this much? A fraction of a square stands for the *pool* of cold
    /// regions that were taken off the board. Whoever moves first in the pool rounds it their own way.
    pub need: i32,
}

/// The answer to a question.
#[derive(Clone, Copy)]
pub struct Proof {
    pub mover_wins: bool,
    /// Open squares that the winner can spare: the answer stands even if the loser is given them all.
    pub spare: VectorSet,
}

/// A square to claim, or `None` for a move in the pool.
pub type Move = Option<Square>;

/// What a move leads to.
#[derive(Clone, Copy)]
pub struct Child {
    pub question: Question,
    /// The square and those that it encloses.
    pub gained: VectorSet,
}

impl Question {
    /// Whether the mover can take so many of the contested `squares`.
    pub fn new(position: &Jintori, squares: i32) -> Self {
        Self::about(Node::seen_by(super::side(position), position), position.rules(), squares * ONE)
    }

    #[inline(always)]
    pub fn about(node: Node, rules: Rules, need: i32) -> Self {
        let Node { contested: open, frontier: [mine, theirs], moves_again } = node;
        Self { open, mine, theirs, rules, left: 1 + u8::from(moves_again), need }
    }

    #[inline(always)]
    pub fn node(&self) -> Node {
        Node { contested: self.open, frontier: [self.mine, self.theirs], moves_again: self.moves_again() }
    }

    /// Whether the mover claims the next square too.
    #[inline(always)]
    pub fn moves_again(&self) -> bool {
        self.left > 1
    }

    /// The open squares that both sides touch.
    #[inline(always)]
    pub fn shared(&self) -> VectorSet {
        self.mine & self.theirs
    }

    /// What the opponent must take for the answer to be no.
    #[inline(always)]
    pub fn opponents_need(&self) -> i32 {
        (count(self.open) + 1) * ONE - self.need
    }

    /// Whether a move in the pool has to be tried. Half a square is one neutral square, for which any shared square
    /// stands in.
    #[inline(always)]
    pub fn has_pool_move(&self) -> bool {
        self.need % HALF != 0 || self.need % ONE == HALF && self.shared().is_empty()
    }

    #[inline(always)]
    pub fn child<const CORNERS: bool>(&self, chosen: Move) -> Child {
        let Some(square) = chosen else {
            // A pool whose fraction is in halves gives a half, one in quarters gives three quarters, and so on.
            let need = self.need - (ONE - (1 << self.need.trailing_zeros()));
            return Child { question: Self { need, ..*self }.exchanged(), gained: VectorSet::empty() };
        };
        let node = self.node().claimed(square, adjacency(CORNERS));
        let gained = self.open - node.contested;
        let need = if self.moves_again() { self.need - count(gained) * ONE } else { self.opponents_need() };
        Child { question: Self::about(node.passed_on(self.rules), self.rules, need), gained }
    }

    /// The same squares with the sides exchanged.
    #[inline(always)]
    pub fn exchanged(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, need: self.opponents_need(), ..*self }
    }

    /// The game on some of the open squares alone.
    #[inline(always)]
    pub fn within(&self, open: VectorSet, need: i32) -> Self {
        Self { open, mine: self.mine & open, theirs: self.theirs & open, need, ..*self }
    }
}

/// How a question looks without any search.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The open squares that the mover is nearer to, and those that the opponent is.
    pub nearer: [VectorSet; 2],
    /// How much more than it needs the mover would take, if those were theirs and the rest were halved, and the move
    /// were worth a square.
    pub slack: i32,
}

impl Outlook {
    #[inline(always)]
    pub fn of<const CORNERS: bool>(question: &Question) -> Self {
        let nearer @ [mine, theirs] = question.node().nearer(adjacency(CORNERS));
        Self { nearer, slack: (count(question.open - theirs) + count(mine)) * HALF + ONE - question.need }
    }
}
