//! Several threads on one question.
//!
//! All search the same tree, each with a table of its own. A thread puts off a child that another is busy with, and
//! they send each other the proofs that were costly. So no lock lies on the way of an ordinary node.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::question::{Proof, Question};
use super::reach::count;

/// Smaller questions are not worth keeping apart.
const FEWEST_OPEN: i32 = 18;
/// A proof that took fewer nodes is about as cheap to find again as to send.
const CHEAPEST_SENT: u64 = 10;
const NODES_PER_EXCHANGE: u64 = 96;
const BUSY_SLOTS: usize = 1 << 12;

/// A proof, and the nodes that it took.
pub type Finding = (Question, Proof, u64);

struct Team {
    /// Hashes of the questions that some thread is busy with. A collision only changes the order of work.
    busy: Vec<AtomicU32>,
    inboxes: Vec<Mutex<Vec<Finding>>>,
}

/// One thread's link to the others.
pub struct Member {
    team: Arc<Team>,
    index: usize,
    outbox: Vec<Finding>,
    /// The node count at the last exchange of findings.
    exchanged: u64,
}

impl Member {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn team(size: usize) -> impl Iterator<Item = Self> {
        let team = Arc::new(Team {
            busy: (0..BUSY_SLOTS).map(|_| AtomicU32::new(0)).collect(),
            inboxes: (0..size).map(|_| Mutex::default()).collect(),
        });
        (0..size).map(move |index| Self { team: team.clone(), index, outbox: Vec::new(), exchanged: 0 })
    }

    fn slot(&self, question: &Question) -> Option<(&AtomicU32, u32)> {
        (count(question.open) >= FEWEST_OPEN).then(|| {
            let key = question.node().key().wrapping_add(question.need as u64);
            (&self.team.busy[key as usize % BUSY_SLOTS], (key >> 32) as u32)
        })
    }

    pub fn is_busy(&self, question: &Question) -> bool {
        self.slot(question).is_some_and(|(slot, hash)| slot.load(Relaxed) == hash)
    }

    pub fn set_busy(&self, question: &Question, busy: bool) {
        if let Some((slot, hash)) = self.slot(question) {
            slot.store(if busy { hash } else { 0 }, Relaxed);
        }
    }

    pub fn report(&mut self, finding @ (.., nodes): Finding) {
        if nodes >= CHEAPEST_SENT {
            self.outbox.push(finding);
        }
    }

    pub fn send(&mut self) {
        for (_, inbox) in self.team.inboxes.iter().enumerate().filter(|&(index, _)| index != self.index) {
            inbox.lock().expect("no thread panics").extend(&self.outbox);
        }
        self.outbox.clear();
    }

    /// Sends this thread's findings and gives the others', if that is due at this count of nodes.
    pub fn exchange(&mut self, nodes: u64) -> Option<Vec<Finding>> {
        if nodes.abs_diff(self.exchanged) < NODES_PER_EXCHANGE {
            return None;
        }
        self.exchanged = nodes;
        self.send();
        Some(std::mem::take(&mut self.team.inboxes[self.index].lock().expect("no thread panics")))
    }
}
