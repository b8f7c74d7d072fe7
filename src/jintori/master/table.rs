//! What the search remembers of each node: the network's opinion and the deepest result.

use crate::grid::Square;
use crate::jintori::network::shortlist::Shortlist;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Entry {
    pub key: u64,
    pub shortlist: Shortlist,
    /// The network's value.
    pub guess: i16,
    pub value: i16,
    pub depth: i16,
    pub bound: Bound,
    pub best: Square,
}

/// Pairs of entries that share a cache line. A newcomer replaces the shallower of its pair.
pub struct Table {
    entries: Vec<Entry>,
}

impl Table {
    /// 16 MB.
    const MOST_ENTRIES: usize = 1 << 19;
    const VACANT: Entry = Entry {
        key: 0,
        shortlist: Shortlist::EMPTY,
        guess: 0,
        value: 0,
        depth: -1,
        bound: Bound::Exactly,
        best: Square::from_index(0),
    };

    /// A table starts small, because clearing a large one would use up a short search's time.
    pub fn new() -> Self {
        Self { entries: vec![Self::VACANT; 1 << 11] }
    }

    /// Grows until `entries` fit with room to spare, or the limit is reached.
    pub fn reserve(&mut self, entries: u64) {
        let wanted = entries.min(Self::MOST_ENTRIES as u64) as usize;
        if wanted > self.entries.len() {
            let larger = (2 * wanted.next_power_of_two()).min(Self::MOST_ENTRIES);
            let old = std::mem::replace(&mut self.entries, vec![Self::VACANT; larger]);
            old.into_iter().filter(|entry| entry.depth >= 0).for_each(|entry| self.store(entry));
        }
    }

    #[inline]
    fn slots(&self, key: u64) -> [usize; 2] {
        let first = key as usize & (self.entries.len() - 2);
        [first, first + 1]
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<Entry> {
        let [first, second] = self.slots(key);
        let entry = &self.entries[if self.entries[first].key == key { first } else { second }];
        (entry.key == key && entry.depth >= 0).then_some(*entry)
    }

    #[inline]
    pub fn store(&mut self, entry: Entry) {
        let [first, second] = self.slots(entry.key);
        let worth = |slot: usize| match &self.entries[slot] {
            old if old.key == entry.key => i16::MIN,
            old => old.depth,
        };
        let slot = if worth(first) <= worth(second) { first } else { second };
        self.entries[slot] = entry;
    }
}
