use super::reach::{adjacency, count, first, grow};
use crate::grid::vector::VectorSet;
use crate::grid::{Adjacency, Square};
use crate::jintori::node::Node;
use crate::jintori::{Jintori, Rules};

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
    /// The question: can the mover take at least this many of the open squares?
    pub need: i32,
}

/// The answer to a question.
#[derive(Clone, Copy)]
pub struct Proof {
    pub mover_wins: bool,
    /// Open squares that the winner can spare: the answer stands even if the loser is given them all.
    pub spare: VectorSet,
}

/// A square and what it leads to.
#[derive(Clone, Copy)]
pub struct Child {
    pub question: Question,
    pub square: Square,
    /// The square and those that it encloses.
    pub gained: VectorSet,
}

impl Question {
    pub fn new(position: &Jintori, need: i32) -> Self {
        Self::about(Node::seen_by(super::side(position), position), position.rules(), need)
    }

    #[inline(always)]
    fn about(node: Node, rules: Rules, need: i32) -> Self {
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

    #[inline(always)]
    pub fn child<const CORNERS: bool>(&self, square: Square) -> Child {
        let mut node = self.node().claimed(square, adjacency(CORNERS));
        let gained = self.open - node.contested;
        let mut need = self.need - count(gained);
        if self.rules != Rules::Double {
            let [mine, theirs] = node.frontier;
            let pairs = neutral_pairs::<CORNERS>(node.contested, mine & theirs);
            (node.contested, node.frontier) = (node.contested - pairs, [mine - pairs, theirs - pairs]);
            need -= count(pairs) / 2;
        }
        if !self.moves_again() {
            need = count(node.contested) - need + 1;
        }
        Child { question: Self::about(node.passed_on(self.rules), self.rules, need), square, gained }
    }

    /// The same squares with the sides exchanged.
    #[inline(always)]
    pub fn exchanged(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, need: count(self.open) - self.need + 1, ..*self }
    }

    /// The game on some of the open squares alone.
    #[inline(always)]
    pub fn within(&self, open: VectorSet, need: i32) -> Self {
        Self { open, mine: self.mine & open, theirs: self.theirs & open, need, ..*self }
    }

    /// A first guess at how many of the open squares the mover takes.
    #[inline(always)]
    pub fn guess(&self, adjacency: Adjacency) -> i32 {
        (count(self.open) + self.node().nearer_lead(adjacency) + 3) / 2
    }
}

/// A *neutral* square and all its open neighbours are touched by both sides, so it is a point and nothing more.
/// With one square a turn they cancel in pairs. Returns all of them, or all but one.
#[inline(always)]
fn neutral_pairs<const CORNERS: bool>(open: VectorSet, shared: VectorSet) -> VectorSet {
    let neutral = open - grow::<CORNERS>(open - shared);
    if count(neutral) % 2 == 0 { neutral } else { neutral - first(neutral) }
}
