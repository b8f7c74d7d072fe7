//! Alpha-beta in which a move costs depth by how unlikely the network finds it.

use super::table::{Bound, Entry, Table};
use crate::grid::Square;
use crate::grid::vector::Native;
use crate::jintori::limit::{Budget, Unproven};
use crate::jintori::network::features::Features;
use crate::jintori::network::{EVALUATION_NODES, Network, UNIT};
use crate::jintori::node::Node;

/// Beyond any lead.
pub const INFINITE: i32 = 128 * UNIT;
/// The depth that any move costs.
pub const MOVE_COST: i32 = 16;
/// The further depth that 16 units of the network's policy gap cost a move that is not tried first.
const GAP_COST: i32 = 36;
/// A move that would overdraw the depth by more than this is not tried.
const HORIZON: i32 = 48;
/// The same two, for the position in question.
const ROOT_GAP_COST: i32 = 24;
const ROOT_HORIZON: i32 = 32;
/// The depth that a node loses for each square that it seems to lie outside the window.
const FUTILITY: i32 = 4;

/// The depth for a later square of the position in question, or `None` if it waits for a deeper round. It is reduced
/// less than further down, as this choice is final.
pub fn reduced_at_root(depth: i32, policy_gap: i32) -> Option<i32> {
    Some(depth - policy_gap * ROOT_GAP_COST / 16).filter(|&reduced| reduced >= -ROOT_HORIZON)
}

pub struct Search<'a> {
    network: &'a Network,
    features: Box<Features<Native>>,
    pub table: Table,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, features: Box::new(Features::new()), table: Table::new(), nodes: 0 }
    }

    /// What the table knows of a node, which is at least the network's opinion.
    #[inline]
    pub fn entry(&mut self, node: &Node) -> Entry {
        let key = node.key();
        self.table.find(key).unwrap_or_else(|| {
            let (guess, shortlist) = self.network.evaluate(node, &mut self.features);
            let best = shortlist.iter().next().map_or(Square::from_index(0), |(square, _)| square);
            let guess = guess as i16;
            let entry = Entry { key, shortlist, guess, value: guess, depth: 0, bound: Bound::Exactly, best };
            self.table.store(entry);
            self.nodes += EVALUATION_NODES;
            entry
        })
    }

    /// The mover's lead from `node` on if it claims `square`, with `depth` left after that.
    #[inline]
    pub fn value_of(
        &mut self,
        node: &Node,
        square: Square,
        depth: i32,
        [alpha, beta]: [i32; 2],
        budget: &Budget,
    ) -> Result<i32, Unproven> {
        self.value_through(node, &node.after(square, self.network.rules), depth, [alpha, beta], budget)
    }

    #[inline]
    fn value_through(
        &mut self,
        node: &Node,
        next: &Node,
        depth: i32,
        [alpha, beta]: [i32; 2],
        budget: &Budget,
    ) -> Result<i32, Unproven> {
        let gain = (node.contested.len() - next.contested.len()) as i32 * UNIT;
        Ok(if node.moves_again {
            gain + self.value(next, depth, [alpha - gain, beta - gain], budget)?
        } else {
            gain - self.value(next, depth, [gain - beta, gain - alpha], budget)?
        })
    }

    /// Tests a later move against `alpha` at its own reduced depth, and in full only if it beats that.
    pub fn challenge(
        &mut self,
        node: &Node,
        square: Square,
        [reduced, full]: [i32; 2],
        [alpha, beta]: [i32; 2],
        budget: &Budget,
    ) -> Result<i32, Unproven> {
        let next = node.after(square, self.network.rules);
        let mut value = self.value_through(node, &next, reduced, [alpha, alpha + 1], budget)?;
        if value > alpha && reduced < full && full > 0 {
            value = self.value_through(node, &next, full, [alpha, alpha + 1], budget)?;
        }
        if value > alpha && value < beta {
            value = self.value_through(node, &next, full, [alpha, beta], budget)?;
        }
        Ok(value)
    }

    /// The mover's lead over the contested squares. At or below `alpha` it is an upper bound, and at or
    /// above `beta` a lower one.
    fn value(
        &mut self,
        node: &Node,
        depth: i32,
        [alpha, beta]: [i32; 2],
        budget: &Budget,
    ) -> Result<i32, Unproven> {
        // The mover takes at least one of the contested squares, and at most all.
        let most = node.contested.len() as i32 * UNIT;
        if most <= UNIT || most <= alpha {
            return Ok(most);
        }
        if 2 * UNIT - most >= beta {
            return Ok(2 * UNIT - most);
        }
        let before = self.nodes;
        self.nodes += 1;
        let mut entry = self.entry(node);
        // What is finished stays in the table, so asking again resumes the search.
        budget.check(before, self.nodes)?;
        let (guess, known) = (i32::from(entry.guess), i32::from(entry.value));
        let settles = match entry.bound {
            Bound::AtLeast => known >= beta,
            Bound::AtMost => known <= alpha,
            Bound::Exactly => true,
        };
        // Futility: the further the network's value lies outside the window, the less it is worth checking.
        let outside = (guess - beta).max(alpha - guess).max(0);
        let effort = depth - outside * FUTILITY / UNIT;
        if settles && i32::from(entry.depth) >= effort {
            return Ok(known);
        }
        if effort <= 0 {
            return Ok(guess);
        }

        let (first, full) = (entry.best, effort - MOVE_COST);
        let mut best = self.value_of(node, first, full, [alpha, beta], budget)?;
        for (square, policy_gap) in entry.shortlist.ranking(node.frontier[0].squares() - first) {
            // Reductions: an unlikely move is searched less deeply, and past the horizon not at all.
            let reduced = full - policy_gap * GAP_COST / 16;
            if best >= beta || reduced < -HORIZON {
                break;
            }
            let to_beat = alpha.max(best);
            let value = self.challenge(node, square, [reduced, full], [to_beat, beta], budget)?;
            if value > to_beat {
                entry.best = square;
            }
            best = best.max(value);
        }
        entry.bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= alpha => Bound::AtMost,
            _ => Bound::Exactly,
        };
        (entry.value, entry.depth) = (best as i16, effort as i16);
        self.table.store(entry);
        Ok(best)
    }
}
