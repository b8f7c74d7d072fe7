//! When the search asks the guide, and what it does with the advice.

use super::{SETTLED, Search};
use crate::grid::SquareSet;
use crate::jintori::limit::{Budget, Unproven};
use crate::jintori::solver::frame::Frame;
use crate::jintori::solver::guide::{Advice, LONGEST_WAIT, NODES_PER_ROUND, SMALLEST_SEARCH};

/// The priorities of the square that the guide advises, and of the one that is left for it.
const ADVISED: i32 = i32::MAX;
const INTERRUPTED: i32 = i32::MAX / 2;

/// One of the frame's moves has been answered. If its search is long, the next choice is soon worth a look.
#[inline(always)]
pub fn hasten(frame: &mut Frame, now: u64) {
    let spent = now - frame.start;
    if spent > 4 * SMALLEST_SEARCH && !frame.seems_lost {
        frame.due = frame.due.min(now + spent.min(LONGEST_WAIT) / 8);
    }
}

impl Search {
    /// Counts the guide's last work, or else asks it about the frame nearest to the root that is due.
    #[inline(never)]
    pub(super) fn heed_guide(&mut self, budget: &Budget) -> Result<(), Unproven> {
        while self.owed > 0 {
            budget.check(self.nodes, self.nodes + 1)?;
            (self.nodes, self.owed) = (self.nodes + 1, self.owed - 1);
        }
        let now = self.entered;
        let mut long =
            self.path[..self.path.len() - 1].iter().take_while(|frame| now - frame.start >= SMALLEST_SEARCH);
        match long.position(|frame| frame.due <= now && !frame.is_splitting) {
            Some(depth) => self.reconsider(depth),
            None => self.guide_due = now + NODES_PER_ROUND,
        }
        Ok(())
    }

    fn reconsider(&mut self, depth: usize) {
        let (frame, end) = (self.path[depth], self.path[depth + 1].moves);
        let spent = self.entered - frame.start;
        let waiting = self.waiting[frame.moves..end].iter().filter(|next| next.priority != SETTLED);
        let others = waiting.filter_map(|next| next.chosen).collect::<SquareSet>() - frame.refuted.squares();
        let mut advice = Advice::Lost;
        if let Some((Some(in_hand), _)) = frame.trying.filter(|_| !others.is_empty()) {
            (advice, self.owed) = self.guide.advise(&frame.question, in_hand, others, spent);
            if let Advice::Try(advised) = advice
                && advised != in_hand
            {
                // The table keeps what the abandoned frames have proved.
                self.abandon(depth + 1);
                for next in &mut self.waiting[frame.moves..] {
                    next.priority = match next.chosen {
                        Some(square) if square == advised => ADVISED,
                        Some(square) if square == in_hand => INTERRUPTED,
                        _ => next.priority,
                    };
                }
                self.path[depth].has_searched = false;
                self.shortcuts.switches += 1;
            }
        }
        let frame = &mut self.path[depth];
        frame.seems_lost = advice == Advice::Lost;
        frame.due = self.entered + spent.min(LONGEST_WAIT) * if frame.seems_lost { 4 } else { 1 };
    }
}
