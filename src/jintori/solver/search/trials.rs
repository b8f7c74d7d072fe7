//! What each square would have cost, at nodes drawn from a real search. The move order learns from that.

use std::mem::swap;

use super::{SETTLED, Search};
use crate::grid::Square;
use crate::jintori::Jintori;
use crate::jintori::limit::Limit;
use crate::jintori::solver::frame::Frame;
use crate::jintori::solver::order::Order;
use crate::jintori::solver::question::{ONE, Outlook, Proof, Question};
use crate::random::Dice;

/// The nodes of one position's search. The guide takes care of the choices that matter in longer ones.
const NODES: u64 = 3000;
/// Small, since each trial starts from a copy.
const TABLE_BYTES: usize = 160 << 10;
/// The chance that a node is drawn, for a proof of one node. It grows with the root of the proof's size.
const CHANCE: f32 = 0.05;
/// A trial is given up at so many times the best one's cost: for the likeliest four squares, and for the rest.
const PATIENCE: [u64; 2] = [4, 2];

/// A node that the mover wins.
pub struct Drawn<'a> {
    pub frame: &'a Frame,
    pub depth: usize,
    pub order: &'a Order,
    /// The chance that it had of being drawn.
    pub chance: f32,
    pub trials: &'a [Trial],
}

/// The search of one square, as if it had been the first to be tried.
pub struct Trial {
    pub square: Square,
    pub nodes: u64,
    /// `None` if it was given up.
    pub wins: Option<bool>,
}

/// Searches a position twice: first to learn which nodes are won, and then to try every square of some of them.
pub fn draw<const CORNERS: bool>(
    position: &Jintori,
    order: &Order,
    dice: &mut Dice,
    mut take: impl FnMut(Drawn),
) {
    let fresh = || Search { order: order.clone(), ..Search::new(TABLE_BYTES) };
    let mut sizes = vec![0; NODES as usize];
    fresh().watch::<CORNERS>(position, |search, answer| {
        let Frame { start, is_splitting, .. } = *search.last_frame();
        if answer.is_some_and(|proof| proof.mover_wins) && !is_splitting {
            sizes[start as usize] = search.nodes - start;
        }
    });
    let mut copy = fresh();
    fresh().watch::<CORNERS>(position, |search, _| {
        let frame = *search.last_frame();
        if frame.is_splitting {
            return;
        }
        // Taking the size leaves the node to be drawn only when it is first seen.
        let size = std::mem::take(&mut sizes[frame.start as usize]);
        let chance = (CHANCE * (size as f32).sqrt()).min(1.0);
        if size > 0 && (dice.below(1 << 16) as f32) < chance * (1 << 16) as f32 {
            let trials = &search.try_each::<CORNERS>(&mut copy, size);
            if trials.len() > 1 && trials.iter().any(|trial| trial.wins == Some(true)) {
                take(Drawn {
                    frame: &frame,
                    depth: search.path.len() - 1,
                    order: &search.order,
                    chance,
                    trials,
                });
            }
        }
    });
}

impl Search {
    /// Steps towards the position's value without the guide, and shows each step to `see`.
    fn watch<const CORNERS: bool>(
        mut self,
        position: &Jintori,
        mut see: impl FnMut(&mut Self, Option<Proof>),
    ) {
        let budget = &Limit::nodes(NODES).starting_at(0);
        let mut need = Outlook::of::<CORNERS>(&Question::new(position, 0)).slack / ONE;
        let mut won_before = None;
        while (1..=position.contested().len() as i32).contains(&need) && self.nodes < NODES {
            self.abandon(0);
            self.enter::<CORNERS>(&Question::new(position, need));
            let mut answer = None;
            let won = loop {
                see(&mut self, answer);
                match answer {
                    Some(Proof { mover_wins, .. }) if self.path.len() == 1 => break mover_wins,
                    _ => match self.step::<CORNERS>(answer, budget) {
                        Ok(next) => answer = next,
                        Err(_) => return,
                    },
                }
            };
            if won_before.replace(won) == Some(!won) {
                return;
            }
            need += if won { 1 } else { -1 };
        }
    }

    /// Tries each square of the last frame on a `copy` of the search, so that it finds the table as it is now.
    fn try_each<const CORNERS: bool>(&mut self, copy: &mut Self, size: u64) -> Vec<Trial> {
        let mut moves = self.waiting[self.path[self.path.len() - 1].moves..].to_vec();
        moves.sort_by_key(|next| std::cmp::Reverse(next.priority));
        let mut best = None;
        swap(&mut self.cold, &mut copy.cold);
        let trials = moves.iter().filter_map(|next| next.chosen).enumerate().map(|(rank, square)| {
            copy.table.copy_from(&self.table);
            copy.order.clone_from(&self.order);
            copy.path.clone_from(&self.path);
            copy.waiting.clone_from(&self.waiting);
            copy.splits.clone_from(&self.splits);
            (copy.entered, copy.nodes) = (self.entered, self.nodes);
            let trial =
                copy.try_only::<CORNERS>(square, best.unwrap_or(size) * PATIENCE[usize::from(rank >= 4)] + 2);
            if trial.wins == Some(true) {
                best = Some(trial.nodes.min(best.unwrap_or(u64::MAX)));
            }
            trial
        });
        let trials = trials.collect();
        swap(&mut self.cold, &mut copy.cold);
        trials
    }

    fn try_only<const CORNERS: bool>(&mut self, square: Square, nodes: u64) -> Trial {
        let (depth, moves, start) = (self.path.len(), self.last_frame().moves, self.nodes);
        for other in self.waiting[moves..].iter_mut().filter(|next| next.chosen != Some(square)) {
            other.priority = SETTLED;
        }
        let (budget, mut answer) = (&Limit::nodes(nodes).starting_at(start), None);
        let wins = loop {
            match self.step::<CORNERS>(answer, budget) {
                Ok(Some(proof)) if self.path.len() == depth => break Some(proof.mover_wins),
                Ok(next) => answer = next,
                Err(_) => break None,
            }
        };
        Trial { square, nodes: self.nodes - start + 1, wins }
    }
}
