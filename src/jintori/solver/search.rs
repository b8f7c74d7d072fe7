//! A depth-first proof of one yes-or-no question. Its stack is its own, so it can stop at any node and go on later.

use super::dominance::candidates;
use super::fence::static_proof;
use super::frame::Frame;
use super::order::{Advice, priority};
use super::question::{Child, Proof, Question};
use super::reach::holds;
use super::split::Split;
use super::table::{Candidates, Table};
use super::team::Member;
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
/// The priority of a child that was put off because another thread had it.
const PUT_OFF: i32 = SETTLED + 1;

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
    pub member: Option<Member>,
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
            member: None,
            nodes: 0,
            split_counts: SplitCounts::default(),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.abandon(0);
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
            self.abandon(0);
            answer = self.enter::<CORNERS>(root, false);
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
                None => match self.answer_from_others::<CORNERS>() {
                    Some((question, proof)) => self.learn(&question, proof),
                    None if self.last_frame().is_splitting => self.ask_of_parts::<CORNERS>(&budget)?,
                    None => self.try_next_child::<CORNERS>(&budget)?,
                },
            };
        }
    }

    #[inline(always)]
    fn last_frame(&mut self) -> &mut Frame {
        self.path.last_mut().expect("the root stays until it is answered")
    }

    /// Puts a question on the path, and answers it at once if one of its children wins without a search.
    #[inline(always)]
    fn enter<const CORNERS: bool>(&mut self, question: &Question, is_reserved: bool) -> Option<Proof> {
        let split = Split::new::<CORNERS>(question, self.path.is_empty());
        self.path.push(Frame {
            question: *question,
            children: self.waiting.len(),
            start: self.nodes,
            is_splitting: split.is_some(),
            is_reserved,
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

    #[inline(always)]
    fn pop(&mut self) -> Frame {
        let done = self.path.pop().expect("only a frame can end");
        self.waiting.truncate(done.children);
        if done.is_splitting {
            self.splits.pop();
        }
        if let Some(member) = self.member.as_ref().filter(|_| done.is_reserved) {
            member.set_busy(&done.question, false);
        }
        done
    }

    /// Gives up all but the first `kept` frames.
    fn abandon(&mut self, kept: usize) {
        while self.path.len() > kept {
            self.pop();
        }
    }

    /// Takes in the other threads' proofs. If one answers a frame above the root, it gives up that frame and all
    /// after it, and gives the answer.
    #[inline(always)]
    fn answer_from_others<const CORNERS: bool>(&mut self) -> Option<(Question, Proof)> {
        let findings = self.member.as_mut()?.exchange(self.nodes)?;
        for (question, proof, nodes) in &findings {
            self.table.put::<CORNERS>(question, *proof, *nodes);
        }
        let (depth, (question, proof, _)) = (1..self.path.len()).find_map(|depth| {
            let found = findings.iter().find(|(question, ..)| *question == self.path[depth].question)?;
            Some((depth, *found))
        })?;
        self.abandon(depth);
        Some((question, proof))
    }

    /// Takes the last frame off the path, and gives its question and any square that won it.
    #[inline(always)]
    fn leave<const CORNERS: bool>(&mut self, proof: Proof) -> (Question, Option<Square>) {
        let done = self.pop();
        if let Some(member) = &mut self.member {
            member.report((done.question, proof, self.nodes - done.start));
        }
        if done.is_splitting {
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
        Ok(self.enter::<CORNERS>(&question, false))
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
        if next.priority != PUT_OFF && self.member.as_ref().is_some_and(|member| member.is_busy(&question)) {
            next.priority = PUT_OFF;
            return Ok(None);
        }
        budget.check(self.nodes, self.nodes + 1)?;
        let is_first = frame.trying.is_none();
        (next.priority, frame.trying) = (SETTLED, Some((square, gained)));
        if is_first {
            // It is likely to win, so every thread joins in on it.
            return Ok(self.enter::<CORNERS>(&question, false));
        }
        if let Some(proof) = self.remembered::<CORNERS>(&question) {
            return Ok(self.learn(&question, proof));
        }
        if let Some(member) = &self.member {
            member.set_busy(&question, true);
        }
        Ok(self.enter::<CORNERS>(&question, true))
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
