use super::limit::{Budget, Unproven};
use super::node::Node;
use super::table::{Entry, Table};
use crate::grid::{Square, SquareSet};
use crate::jintori::Jintori;

/// A position on the path of a search that was stopped, with the squares that it had yet to refute.
struct Paused {
    node: Node,
    need: i32,
    untried: SquareSet,
    start: u64,
}

pub struct Search {
    table: Table,
    nodes: u64,
    next_check: u64,
    /// The stopped path, root last.
    paused: Vec<Paused>,
}

/// A guess at how many more of the contested squares the mover takes than the opponent.
pub fn guess(position: &Jintori) -> i32 {
    Node::new(position).nearer()
}

impl Search {
    pub fn new(table_bytes: usize) -> Self {
        Self { table: Table::new(table_bytes), nodes: 0, next_check: 0, paused: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.paused.clear();
        self.nodes = 0;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A square with which the mover takes at least `need` of the contested squares, if there is one.
    pub fn square_taking(
        &mut self,
        position: &Jintori,
        need: i32,
        budget: Budget,
    ) -> Result<Option<Square>, Unproven> {
        self.next_check = self.nodes;
        self.expand(&Node::new(position), need, budget)
    }

    fn takes(&mut self, node: &Node, need: i32, budget: Budget) -> Result<bool, Unproven> {
        let open = node.open.len() as i32;
        if need <= 0 || need > open {
            return Ok(need <= 0);
        }
        let key = node.key();
        let mut entry = self.table.get(key).unwrap_or(Entry { key, low: 0, high: open as u8, work: 0 });
        if need <= entry.low.into() || need > entry.high.into() {
            return Ok(need <= entry.low.into());
        }
        let start = self.paused.last().map_or(self.nodes, |paused| paused.start);
        let taken = self.expand(node, need, budget)?.is_some();
        if taken {
            entry.low = need as u8;
        } else {
            entry.high = need as u8 - 1;
        }
        entry.work = entry.work.max((self.nodes - start + 1).ilog2() as u8 + 1);
        self.table.put(entry);
        Ok(taken)
    }

    fn expand(&mut self, node: &Node, need: i32, budget: Budget) -> Result<Option<Square>, Unproven> {
        let (mut untried, start) =
            match self.paused.pop_if(|paused| paused.node == *node && paused.need == need) {
                Some(paused) => (paused.untried, paused.start),
                None => {
                    if self.nodes >= self.next_check {
                        self.next_check = budget.extend(self.nodes).inspect_err(|_| self.paused.clear())?;
                    }
                    self.nodes += 1;
                    (node.mine, self.nodes - 1)
                }
            };
        let again = node.left > 1;
        let mut children: Vec<_> = untried.iter().map(|square| (square, node.after(square))).collect();
        children.sort_by_cached_key(|(_, child)| {
            child.open.len() as i32 + if again { -child.nearer() } else { child.nearer() }
        });
        for (square, child) in children {
            if !untried.contains(square) {
                continue;
            }
            let gained = node.open - child.open;
            let rest = need - gained.len() as i32;
            let taken = if again {
                self.takes(&child, rest, budget)
            } else {
                self.takes(&child, child.open.len() as i32 - rest + 1, budget).map(|taken| !taken)
            };
            if taken.inspect_err(|_| self.paused.push(Paused { node: *node, need, untried, start }))? {
                return Ok(Some(square));
            }
            // A square that this one would have enclosed can do no better.
            untried -= gained;
        }
        Ok(None)
    }
}
