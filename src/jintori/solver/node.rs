use super::reach::{around, count, fill, first, grow};
use crate::game::Game;
use crate::grid::Square;
use crate::grid::vector::VectorSet;
use crate::jintori::{Jintori, Rules};

/// All that the future of a position depends on, seen from the mover's side, and the question asked of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Node {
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

/// The answer to a node's question.
#[derive(Clone, Copy)]
pub struct Proof {
    pub mover_wins: bool,
    /// Open squares that the winner can spare: the answer stands even if the loser is given them all.
    pub spare: VectorSet,
}

/// A square and what it leads to.
#[derive(Clone, Copy)]
pub struct Child {
    pub node: Node,
    pub square: Square,
    /// The square and those that it encloses.
    pub gained: VectorSet,
}

impl Node {
    pub fn new(position: &Jintori, need: i32) -> Self {
        Self {
            open: position.contested().into(),
            mine: position.legal().into(),
            theirs: position.frontier(super::side(position).opponent()).into(),
            rules: position.rules(),
            left: position.left(),
            need,
        }
    }

    /// Whether the mover claims the next square too.
    #[inline(always)]
    pub fn moves_again(&self) -> bool {
        self.left > 1
    }

    #[inline(always)]
    pub fn child<const CORNERS: bool>(&self, square: Square) -> Child {
        let mut open = fill::<CORNERS>(self.theirs - square.into(), self.open - square.into());
        let gained = self.open - open;
        let mut need = self.need - count(gained);
        let mine = self.mine | around::<CORNERS>(square);
        if self.rules != Rules::Double {
            let pairs = neutral_pairs::<CORNERS>(open, mine & self.theirs);
            open = open - pairs;
            need -= count(pairs) / 2;
        }
        let (mine, theirs, rules) = (mine & open, self.theirs & open, self.rules);
        let node = if self.moves_again() {
            Self { open, mine, theirs, rules, left: 1, need }
        } else {
            let need = count(open) - need + 1;
            Self { open, mine: theirs, theirs: mine, rules, left: rules.turn_length(), need }
        };
        Child { node, square, gained }
    }

    /// The same squares with the sides exchanged.
    #[inline(always)]
    pub fn exchanged(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, need: count(self.open) - self.need + 1, ..*self }
    }

    /// A first guess at how many more of the open squares the mover takes than the opponent.
    pub fn guess(&self) -> i32 {
        if self.rules == Rules::Diagonal { self.nearer::<true>() } else { self.nearer::<false>() }
    }

    /// The squares that the mover reaches first, less the opponent's.
    #[inline(always)]
    pub fn nearer<const CORNERS: bool>(&self) -> i32 {
        let (mut mine, mut theirs) = (self.mine, self.theirs);
        let mut free = self.open - (mine | theirs);
        loop {
            let further = [mine, theirs].map(|reached| grow::<CORNERS>(reached) & free);
            (mine, theirs) = (mine | further[0], theirs | further[1]);
            let rest = free - (mine | theirs);
            if rest.is_empty() || rest == free {
                return count(mine) - count(theirs);
            }
            free = rest;
        }
    }
}

/// A *neutral* square and all its open neighbours are touched by both sides, so it is a point and nothing more.
/// With one square a turn they cancel in pairs. Returns all of them, or all but one.
#[inline(always)]
fn neutral_pairs<const CORNERS: bool>(open: VectorSet, shared: VectorSet) -> VectorSet {
    let neutral = open - grow::<CORNERS>(open - shared);
    if count(neutral) % 2 == 0 { neutral } else { neutral - first(neutral) }
}
