//! A depth-first proof of one yes-or-no question. Its stack is its own, so it can stop at any node and go on later.

mod guided;
#[cfg(not(target_arch = "wasm32"))]
pub mod trials;

use super::cold::ColdRegions;
use super::dominance::candidates;
use super::fence::static_proof;
use super::frame::Frame;
use super::guide::Guide;
use super::order::Order;
use super::question::{Child, Move, Outlook, Proof, Question};
use super::reach::grow;
use super::split::Split;
use super::table::Table;
use super::team::Member;
use crate::grid::Square;
use crate::jintori::Rules;
use crate::jintori::limit::{Budget, Unproven};

/// A move that has yet to be searched. Its child is made only when its turn comes, which for most is never.
#[derive(Clone, Copy)]
struct Waiting {
    chosen: Move,
    /// The logarithm of its odds of being the quickest win, in 16ths, or one of the constants below.
    priority: i32,
}

/// The priority of a move that no longer waits.
const SETTLED: i32 = i32::MIN;
/// The priority of a move that was put off because another thread had it.
const PUT_OFF: i32 = SETTLED + 1;
/// The priority of a move in the pool, which is seldom the best.
const LAST: i32 = PUT_OFF + 1;
/// Before a node's first search, the moves this near to the top are checked for an answer that needs none.
const PLAUSIBLE: i32 = 50;
/// What a square gains by being the one that the guide found best.
const FAVOURED: i32 = 10;

/// How often each shortcut has served, so that tests can tell that they reach it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortcuts {
    /// Nodes that were answered from their parts.
    pub split_wins: u64,
    pub split_losses: u64,
    /// Nodes that were won by a move in the pool.
    pub pool_wins: u64,
    /// Searches that the guide left for another move's.
    pub switches: u64,
}

pub struct Search {
    table: Table,
    cold: ColdRegions,
    order: Order,
    guide: Guide,
    path: Vec<Frame>,
    /// The moves of every frame in turn.
    waiting: Vec<Waiting>,
    splits: Vec<Split>,
    /// How many frames have been entered. The size of a frame's search is measured in these.
    entered: u64,
    /// The count of those at which the guide next looks for work.
    guide_due: u64,
    /// The guide's work that has yet to be counted as nodes. It is counted one by one, so no limit is ever passed.
    owed: u64,
    pub member: Option<Member>,
    /// The frames entered, and the guide's work.
    pub nodes: u64,
    pub shortcuts: Shortcuts,
}

impl Search {
    pub fn new(table_bytes: usize) -> Self {
        let guide_bytes = table_bytes / 6;
        Self {
            table: Table::new(table_bytes - guide_bytes),
            cold: ColdRegions::default(),
            order: Order::new(),
            guide: Guide::new(guide_bytes),
            path: Vec::new(),
            waiting: Vec::new(),
            splits: Vec::new(),
            entered: 0,
            guide_due: 0,
            owed: 0,
            member: None,
            nodes: 0,
            shortcuts: Shortcuts::default(),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.order.clear();
        self.guide.clear();
        self.abandon(0);
        (self.entered, self.guide_due, self.owed, self.nodes, self.shortcuts) = Default::default();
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
        if self.path.first().is_none_or(|stopped| stopped.question != *root) {
            budget.check(self.nodes, self.nodes + 1)?;
            self.abandon(0);
            self.enter::<CORNERS>(root);
        }
        // The answer to the last frame's question, once there is one.
        let mut answer = None;
        loop {
            match answer {
                Some(proof) if self.path.len() == 1 => return Ok(self.leave::<CORNERS>(proof).1),
                None if self.entered >= self.guide_due => self.heed_guide(&budget)?,
                _ => answer = self.step::<CORNERS>(answer, &budget)?,
            }
        }
    }

    /// Goes from the last frame's answer, or the lack of one, to the next.
    #[inline(always)]
    fn step<const CORNERS: bool>(
        &mut self,
        answer: Option<Proof>,
        budget: &Budget,
    ) -> Result<Option<Proof>, Unproven> {
        if let Some(proof) = answer {
            let (question, _) = self.leave::<CORNERS>(proof);
            return Ok(self.learn(&question, proof));
        }
        match self.answer_from_others::<CORNERS>() {
            Some((question, proof)) => Ok(self.learn(&question, proof)),
            None if self.last_frame().is_splitting => self.ask_of_parts::<CORNERS>(budget),
            None => self.try_next_move::<CORNERS>(budget),
        }
    }

    #[inline(always)]
    fn last_frame(&mut self) -> &mut Frame {
        self.path.last_mut().expect("the root stays until it is answered")
    }

    /// Puts a question on the path.
    #[inline(never)]
    fn enter<const CORNERS: bool>(&mut self, question: &Question) {
        let outlook = Outlook::of::<CORNERS>(question);
        let split = Split::new::<CORNERS>(question, &outlook, self.path.is_empty());
        let last =
            self.path.last().and_then(|parent| parent.trying.map_or(parent.last, |(chosen, _)| chosen));
        self.path.push(Frame::new(question, last, self.waiting.len(), self.entered));
        (self.entered, self.nodes) = (self.entered + 1, self.nodes + 1);
        match split {
            Some(split) => {
                self.last_frame().is_splitting = true;
                self.splits.push(split);
            }
            None => self.list_moves::<CORNERS>(&outlook),
        }
    }

    #[inline(never)]
    fn list_moves<const CORNERS: bool>(&mut self, outlook: &Outlook) {
        let depth = self.path.len() - 1;
        let frame = &mut self.path[depth];
        let favourite = self.guide.favourite(&frame.question);
        let candidates = candidates::<CORNERS>(&frame.question);
        frame.witnesses = candidates.witnesses;
        let priority = self.order.priorities::<CORNERS>(frame, outlook, depth);
        for square in candidates.squares.squares().iter() {
            let priority = priority(square) + FAVOURED * i32::from(favourite == Some(square));
            self.waiting.push(Waiting { chosen: Some(square), priority });
        }
        if frame.question.has_pool_move() {
            self.waiting.push(Waiting { chosen: None, priority: LAST });
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Frame {
        let done = self.path.pop().expect("only a frame can end");
        self.waiting.truncate(done.moves);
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
        let nodes = self.entered - done.start;
        if let Some(member) = &mut self.member {
            member.report((done.question, proof, nodes));
        }
        self.table.put::<CORNERS>(&done.question, proof, nodes);
        match (done.trying, proof.mover_wins) {
            (Some((Some(square), _)), true) => {
                self.order.note_win(&done, self.path.len(), square);
                return (done.question, Some(square));
            }
            (Some((None, _)), true) => self.shortcuts.pool_wins += 1,
            (None, true) => self.shortcuts.split_wins += 1,
            (_, false) => self.shortcuts.split_losses += u64::from(done.is_splitting),
        }
        (done.question, None)
    }

    /// Tells the last frame the answer to what it `asked`, and gives the frame's own answer if that follows.
    #[inline(always)]
    fn learn(&mut self, asked: &Question, proof: Proof) -> Option<Proof> {
        let frame = self.path.last_mut()?;
        let Some((chosen, gained)) = frame.trying else { return self.splits.last_mut()?.learn(asked, proof) };
        guided::hasten(frame, self.entered);
        frame.learn(chosen, gained, proof)
    }

    #[inline(never)]
    fn ask_of_parts<const CORNERS: bool>(&mut self, budget: &Budget) -> Result<Option<Proof>, Unproven> {
        budget.check(self.nodes, self.nodes + 1)?;
        let Some(question) = self.splits.last().and_then(Split::question) else {
            self.splits.pop();
            self.last_frame().is_splitting = false;
            let outlook = Outlook::of::<CORNERS>(&self.last_frame().question);
            self.list_moves::<CORNERS>(&outlook);
            return Ok(None);
        };
        let known = static_proof::<CORNERS>(&question).or_else(|| self.table.get::<CORNERS>(&question));
        if let Some(proof) = known.or_else(|| self.table.get_recent::<CORNERS>(&question)) {
            return Ok(self.learn(&question, proof));
        }
        self.enter::<CORNERS>(&question);
        Ok(None)
    }

    #[inline(always)]
    fn try_next_move<const CORNERS: bool>(&mut self, budget: &Budget) -> Result<Option<Proof>, Unproven> {
        let frame = self.path.last().expect("the root stays until it is answered");
        let mut next = (SETTLED, 0);
        for (index, Waiting { chosen, priority }) in self.waiting.iter_mut().enumerate().skip(frame.moves) {
            *priority = if frame.has_refuted(*chosen) { SETTLED } else { *priority };
            next = if *priority > next.0 { (*priority, index) } else { next };
        }
        let ((priority, index), is_first) = (next, !frame.has_searched);
        if priority == SETTLED {
            return Ok(Some(frame.lost::<CORNERS>()));
        }
        budget.check(self.nodes, self.nodes + 1)?;
        let chosen = self.waiting[index].chosen;
        self.waiting[index].priority = SETTLED;
        let (Child { question, gained }, known) = self.child::<CORNERS>(chosen);
        if let Some(proof) = known.or_else(|| self.table.get_recent::<CORNERS>(&question)) {
            return Ok(self.last_frame().learn(chosen, gained, proof));
        }
        if is_first && let won @ Some(_) = self.settle_at_sight::<CORNERS>(priority.saturating_sub(PLAUSIBLE))
        {
            return Ok(won);
        }
        if priority != PUT_OFF && self.member.as_ref().is_some_and(|member| member.is_busy(&question)) {
            self.waiting[index].priority = PUT_OFF;
            return Ok(None);
        }
        let frame = self.last_frame();
        if frame.has_refuted(chosen) {
            return Ok(None);
        }
        (frame.trying, frame.has_searched) = (Some((chosen, gained)), true);
        self.enter::<CORNERS>(&question);
        // The first is likely to win, so every thread joins in on it.
        if !is_first && let Some(member) = &self.member {
            member.set_busy(&question, true);
            self.last_frame().is_reserved = true;
        }
        Ok(None)
    }

    /// Settles the last frame's moves `above` a priority that need no search, and gives its answer if one wins.
    #[inline(always)]
    fn settle_at_sight<const CORNERS: bool>(&mut self, above: i32) -> Option<Proof> {
        for index in self.last_frame().moves..self.waiting.len() {
            let Waiting { chosen, priority } = self.waiting[index];
            if priority > above
                && !self.last_frame().has_refuted(chosen)
                && let (child, Some(proof)) = self.child::<CORNERS>(chosen)
                && let won @ Some(_) = self.last_frame().learn(chosen, child.gained, proof)
            {
                return won;
            }
        }
        None
    }

    /// Makes a child of the last frame, with its answer if a fence or the table has it.
    #[inline(never)]
    fn child<const CORNERS: bool>(&mut self, chosen: Move) -> (Child, Option<Proof>) {
        let is_root = self.path.len() == 1;
        let mut child = self.last_frame().question.child::<CORNERS>(chosen);
        let mut proof = static_proof::<CORNERS>(&child.question);
        // An answer to a move in the pool would use up half a turn of two squares.
        if proof.is_none() && child.question.rules != Rules::Double {
            // The root keeps its cold regions, since its win must name a square.
            let changed = if is_root { child.question.open } else { grow::<CORNERS>(child.gained) };
            if let Some(pooled) = self.cold.pooled::<CORNERS>(&child.question, changed) {
                (child.question, proof) = (pooled, static_proof::<CORNERS>(&pooled));
            }
        }
        (child, proof.or_else(|| self.table.get::<CORNERS>(&child.question)))
    }
}
