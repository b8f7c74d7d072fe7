//! A depth-first proof of one yes-or-no question. Its stack is its own, so it can stop at any node and go on later.

use super::dominance::candidates;
use super::fence::static_proof;
use super::order::{Advice, priority};
use super::question::{Child, Proof, Question};
use super::reach::{fill, grow, holds};
use super::split::Split;
use super::table::{Candidates, Table};
use crate::grid::Square;
use crate::grid::vector::VectorSet;
use crate::jintori::Rules;
use crate::jintori::limit::{Budget, Unproven};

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
    question: Question,
    /// Where its children start in `Search::waiting`.
    children: usize,
    /// The node count when it was entered.
    start: u64,
    /// Whether it is still working on the last of `Search::splits`, and so has no children yet.
    is_splitting: bool,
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
        if proof.mover_wins == self.question.moves_again() {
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
        let Question { open, mine, theirs, .. } = self.question;
        // Owning the spare squares must not bring an untried square into reach, nor a dropped one back into play.
        let mut needed = open - (self.spare - grow::<CORNERS>(open - mine - self.refuted));
        if !(mine - self.refuted).is_empty() {
            needed = needed | self.witnesses;
        }
        // The winner has no use for squares that the spare ones cut it off from.
        Proof { mover_wins: false, spare: open - fill::<CORNERS>(theirs & needed, needed) }
    }
}

/// How often a node was answered from its parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SplitCounts {
    pub wins: u64,
    pub losses: u64,
}

pub struct Search {
    table: Table,
    path: Vec<Frame>,
    /// The children of every frame in turn.
    waiting: Vec<Waiting>,
    splits: Vec<Split>,
    /// The square that last won at each depth.
    killers: [Option<Square>; Square::COUNT],
    advice: Advice,
    pub nodes: u64,
    pub split_counts: SplitCounts,
}

impl Search {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            path: Vec::new(),
            waiting: Vec::new(),
            splits: Vec::new(),
            killers: [None; Square::COUNT],
            advice: Advice::new(),
            nodes: 0,
            split_counts: SplitCounts::default(),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.path.clear();
        self.killers.fill(None);
        (self.nodes, self.split_counts) = Default::default();
    }

    /// A square with which the mover takes what it needs, if there is one.
    pub fn winning_square(&mut self, root: &Question, budget: Budget) -> Result<Option<Square>, Unproven> {
        match root.rules {
            Rules::Diagonal => self.run::<true>(root, budget),
            Rules::Standard | Rules::Double => self.run::<false>(root, budget),
        }
    }

    fn run<const CORNERS: bool>(
        &mut self,
        root: &Question,
        budget: Budget,
    ) -> Result<Option<Square>, Unproven> {
        // The answer to the last frame's question, once there is one.
        let mut answer = None;
        if self.path.first().is_none_or(|stopped| stopped.question != *root) {
            budget.check(self.nodes, self.nodes + 1)?;
            self.path.clear();
            self.waiting.clear();
            self.splits.clear();
            answer = self.enter::<CORNERS>(root);
        }
        loop {
            answer = match answer {
                Some(proof) => {
                    let (question, square) = self.leave::<CORNERS>(proof);
                    if self.path.is_empty() {
                        return Ok(square);
                    }
                    self.learn(&question, proof)
                }
                None if self.last_frame().is_splitting => self.ask_of_parts::<CORNERS>(&budget)?,
                None => self.try_next_child::<CORNERS>(&budget)?,
            };
        }
    }

    #[inline(always)]
    fn last_frame(&mut self) -> &mut Frame {
        self.path.last_mut().expect("the root stays until it is answered")
    }

    /// Puts a question on the path, and answers it at once if one of its children wins without a search.
    #[inline(always)]
    fn enter<const CORNERS: bool>(&mut self, question: &Question) -> Option<Proof> {
        let split = Split::new::<CORNERS>(question, self.path.is_empty());
        self.path.push(Frame {
            question: *question,
            children: self.waiting.len(),
            start: self.nodes,
            is_splitting: split.is_some(),
            trying: None,
            refuted: VectorSet::empty(),
            spare: question.open,
            witnesses: VectorSet::empty(),
        });
        self.nodes += 1;
        let Some(split) = split else { return self.expand::<CORNERS>() };
        self.splits.push(split);
        None
    }

    /// Takes the last frame off the path, and gives its question and any square that won it.
    #[inline(always)]
    fn leave<const CORNERS: bool>(&mut self, proof: Proof) -> (Question, Option<Square>) {
        let done = self.path.pop().expect("an answer belongs to a frame");
        self.waiting.truncate(done.children);
        if done.is_splitting {
            self.splits.pop();
            *if proof.mover_wins { &mut self.split_counts.wins } else { &mut self.split_counts.losses } += 1;
        }
        self.table.put::<CORNERS>(&done.question, proof, self.nodes - done.start);
        let square = done.trying.filter(|_| proof.mover_wins).map(|(square, _)| square);
        let killer = &mut self.killers[self.path.len()];
        *killer = square.or(*killer);
        (done.question, square)
    }

    /// Tells the last frame the answer to what it `asked`, and gives the frame's own answer if that follows.
    #[inline(always)]
    fn learn(&mut self, asked: &Question, proof: Proof) -> Option<Proof> {
        let frame = self.last_frame();
        match frame.trying {
            Some((square, gained)) => frame.learn(square, gained, proof),
            None => self.splits.last_mut()?.learn(asked, proof),
        }
    }

    #[inline(always)]
    fn remembered<const CORNERS: bool>(&mut self, question: &Question) -> Option<Proof> {
        let candidates = self.table.candidates(question);
        self.table.get::<CORNERS>(question, candidates)
    }

    #[inline(never)]
    fn ask_of_parts<const CORNERS: bool>(&mut self, budget: &Budget) -> Result<Option<Proof>, Unproven> {
        let Some(question) = self.splits.last().and_then(Split::question) else {
            self.splits.pop();
            self.last_frame().is_splitting = false;
            return Ok(self.expand::<CORNERS>());
        };
        if let Some(proof) =
            static_proof::<CORNERS>(&question).or_else(|| self.remembered::<CORNERS>(&question))
        {
            return Ok(self.learn(&question, proof));
        }
        budget.check(self.nodes, self.nodes + 1)?;
        Ok(self.enter::<CORNERS>(&question))
    }

    #[inline(always)]
    fn try_next_child<const CORNERS: bool>(&mut self, budget: &Budget) -> Result<Option<Proof>, Unproven> {
        let frame = self.path.last_mut().expect("the root stays until it is answered");
        let best = self.waiting[frame.children..].iter_mut().rev().max_by_key(|next| next.priority);
        let Some(next) = best.filter(|next| next.priority != SETTLED) else {
            return Ok(Some(frame.lost::<CORNERS>()));
        };
        let Child { question, square, gained } = next.child;
        if holds(frame.refuted, square) {
            next.priority = SETTLED;
            return Ok(None);
        }
        budget.check(self.nodes, self.nodes + 1)?;
        (next.priority, frame.trying) = (SETTLED, Some((square, gained)));
        Ok(self.enter::<CORNERS>(&question))
    }

    /// Makes the last frame's children, settles those that need no search, and ranks the rest.
    #[inline(never)]
    fn expand<const CORNERS: bool>(&mut self) -> Option<Proof> {
        let killer = self.killers[self.path.len() - 1];
        let frame = self.path.last_mut()?;
        let question = frame.question;
        let candidates = candidates::<CORNERS>(&question);
        frame.witnesses = candidates.witnesses;
        let mut enclosed = VectorSet::empty();
        for square in candidates.squares.squares().iter() {
            if holds(enclosed | frame.refuted, square) {
                continue;
            }
            let child = question.child::<CORNERS>(square);
            enclosed = enclosed | (child.gained - square.into());
            match static_proof::<CORNERS>(&child.question) {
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
            next.candidates = self.table.candidates(&next.child.question);
        }
        for Waiting { child, candidates, .. } in waiting.iter() {
            let known = self.table.get::<CORNERS>(&child.question, *candidates);
            if let won @ Some(_) = known.and_then(|proof| frame.learn(child.square, child.gained, proof)) {
                return won;
            }
        }
        let settled = enclosed | frame.refuted;
        let is_open = |next: &Waiting| !holds(settled, next.child.square);
        if waiting.iter().filter(|next| is_open(next)).count() < 2 {
            waiting.iter_mut().filter(|next| !is_open(next)).for_each(|next| next.priority = SETTLED);
            return None;
        }
        let penalties = self.advice.penalties::<CORNERS>(&question);
        for next in waiting {
            let penalty = penalties.as_ref().map_or(0, |penalty| penalty(next.child.square));
            next.priority = if is_open(next) {
                priority::<CORNERS>(&question, &next.child, killer) - penalty
            } else {
                SETTLED
            };
        }
        None
    }
}
