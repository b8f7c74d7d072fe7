//! A depth-first proof of one yes-or-no question. Its stack is its own, so it can stop at any node and go on later.

use super::dominance::candidates;
use super::fence::static_proof;
use super::limit::{Budget, Unproven};
use super::node::{Child, Node, Proof};
use super::order::priority;
use super::reach::{fill, grow, holds};
use super::table::{Candidates, Table};
use crate::grid::Square;
use crate::grid::vector::VectorSet;
use crate::jintori::Rules;

/// A child that has yet to be searched.
#[derive(Clone, Copy)]
struct Waiting {
    child: Child,
    candidates: Candidates,
    priority: i32,
}

/// The priority of a child that no longer waits.
const SETTLED: i32 = i32::MIN;

/// A node on the path from the root.
struct Frame {
    node: Node,
    /// Where its children start in `Search::waiting`.
    children: usize,
    /// The node count when it was entered.
    start: u64,
    /// The square being searched, and what that gains.
    trying: Option<(Square, VectorSet)>,
    /// The squares that are proven to fail.
    refuted: VectorSet,
    /// What every refutation so far can spare.
    spare: VectorSet,
    /// The squares that stand in for dropped ones.
    witnesses: VectorSet,
}

impl Frame {
    /// Takes in the answer for one square, and gives the node's own answer if that square wins.
    #[inline(always)]
    fn learn(&mut self, square: Square, gained: VectorSet, proof: Proof) -> Option<Proof> {
        if proof.mover_wins == self.node.moves_again() {
            self.trying = Some((square, gained));
            return Some(Proof { mover_wins: true, spare: proof.spare });
        }
        // The square fails even with all these on top, so each of them fails alone.
        let harmless = proof.spare | gained;
        (self.refuted, self.spare) = (self.refuted | harmless, self.spare & harmless);
        None
    }

    /// The answer once every square has failed.
    #[inline(always)]
    fn lost<const CORNERS: bool>(&self) -> Proof {
        let Node { open, mine, theirs, .. } = self.node;
        // Owning the spare squares must not bring an untried square into reach, nor a dropped one back into play.
        let mut needed = open - (self.spare - grow::<CORNERS>(open - mine - self.refuted));
        if !(mine - self.refuted).is_empty() {
            needed = needed | self.witnesses;
        }
        // The winner has no use for squares that the spare ones cut it off from.
        Proof { mover_wins: false, spare: open - fill::<CORNERS>(theirs & needed, needed) }
    }
}

pub struct Search {
    table: Table,
    path: Vec<Frame>,
    /// The children of every frame in turn.
    waiting: Vec<Waiting>,
    /// The square that last won at each depth.
    killers: [Option<Square>; Square::COUNT],
    nodes: u64,
}

impl Search {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            path: Vec::new(),
            waiting: Vec::new(),
            killers: [None; Square::COUNT],
            nodes: 0,
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.path.clear();
        self.killers.fill(None);
        self.nodes = 0;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A square with which the mover takes what it needs, if there is one.
    pub fn winning_square(&mut self, root: &Node, budget: Budget) -> Result<Option<Square>, Unproven> {
        match root.rules {
            Rules::Diagonal => self.run::<true>(root, budget),
            Rules::Standard | Rules::Double => self.run::<false>(root, budget),
        }
    }

    fn run<const CORNERS: bool>(&mut self, root: &Node, budget: Budget) -> Result<Option<Square>, Unproven> {
        let mut next_check = budget.extend(self.nodes)?;
        let mut answer = None;
        if self.path.first().is_none_or(|stopped| stopped.node != *root) {
            self.path.clear();
            self.waiting.clear();
            answer = self.enter::<CORNERS>(root);
        }
        loop {
            if let Some(proof) = answer {
                let done = self.path.pop().expect("an answer belongs to a frame");
                self.waiting.truncate(done.children);
                self.table.put::<CORNERS>(&done.node, proof, self.nodes - done.start);
                let square = done.trying.filter(|_| proof.mover_wins).map(|(square, _)| square);
                let killer = &mut self.killers[self.path.len()];
                *killer = square.or(*killer);
                let Some(parent) = self.path.last_mut() else { return Ok(square) };
                answer = parent.trying.and_then(|(square, gained)| parent.learn(square, gained, proof));
                continue;
            }
            let frame = self.path.last_mut().expect("the root stays until it is answered");
            let best = self.waiting[frame.children..].iter_mut().rev().max_by_key(|next| next.priority);
            let Some(next) = best.filter(|next| next.priority != SETTLED) else {
                answer = Some(frame.lost::<CORNERS>());
                continue;
            };
            if self.nodes >= next_check {
                next_check = budget.extend(self.nodes)?;
            }
            next.priority = SETTLED;
            if !holds(frame.refuted, next.child.square) {
                let Child { node, square, gained } = next.child;
                frame.trying = Some((square, gained));
                answer = self.enter::<CORNERS>(&node);
            }
        }
    }

    /// Puts a node on the path, and answers it at once if one of its children wins without a search.
    #[inline(always)]
    fn enter<const CORNERS: bool>(&mut self, node: &Node) -> Option<Proof> {
        let (children, start) = (self.waiting.len(), self.nodes);
        let mut frame = Frame {
            node: *node,
            children,
            start,
            trying: None,
            refuted: VectorSet::empty(),
            spare: node.open,
            witnesses: VectorSet::empty(),
        };
        self.nodes += 1;
        let answer = self.expand::<CORNERS>(&mut frame);
        self.path.push(frame);
        answer
    }

    #[inline(always)]
    fn expand<const CORNERS: bool>(&mut self, frame: &mut Frame) -> Option<Proof> {
        let node = frame.node;
        let candidates = candidates::<CORNERS>(&node);
        frame.witnesses = candidates.witnesses;
        let mut enclosed = VectorSet::empty();
        for square in candidates.squares.squares().iter() {
            if holds(enclosed | frame.refuted, square) {
                continue;
            }
            let child = node.child::<CORNERS>(square);
            enclosed = enclosed | (child.gained - square.into());
            match static_proof::<CORNERS>(&child.node) {
                Some(proof) => {
                    if let won @ Some(_) = frame.learn(square, child.gained, proof) {
                        return won;
                    }
                }
                None => self.waiting.push(Waiting { child, candidates: Candidates::default(), priority: 0 }),
            }
        }
        let waiting = &mut self.waiting[frame.children..];
        for next in waiting.iter_mut() {
            next.candidates = self.table.candidates(&next.child.node);
        }
        for Waiting { child, candidates, .. } in waiting.iter() {
            let known = self.table.get::<CORNERS>(&child.node, *candidates);
            if let won @ Some(_) = known.and_then(|proof| frame.learn(child.square, child.gained, proof)) {
                return won;
            }
        }
        let (settled, killer) = (enclosed | frame.refuted, self.killers[self.path.len()]);
        for next in waiting {
            let unsettled = !holds(settled, next.child.square);
            next.priority = if unsettled { priority::<CORNERS>(&node, &next.child, killer) } else { SETTLED };
        }
        None
    }
}
