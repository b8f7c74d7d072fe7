//! Numbers the positions of a graph, so that two orders of play meet at one vertex.

/// A hash table with open addressing. Its keys are hashes already, and each is stored only once.
#[derive(Default)]
pub struct Index {
    keys: Vec<u64>,
    /// Places in `keys`. Under half of the slots are taken.
    slots: Vec<u32>,
}

const VACANT: u32 = u32::MAX;

impl Index {
    /// A key's number. New keys are numbered in turn, from 0.
    #[inline]
    pub fn number(&mut self, key: u64) -> u32 {
        if 2 * self.keys.len() >= self.slots.len() {
            self.slots = vec![VACANT; (4 * self.slots.len()).max(1 << 11)];
            for (number, &key) in self.keys.iter().enumerate() {
                let slot = self.slot(key);
                self.slots[slot] = number as u32;
            }
        }
        let slot = self.slot(key);
        if self.slots[slot] == VACANT {
            self.slots[slot] = self.keys.len() as u32;
            self.keys.push(key);
        }
        self.slots[slot]
    }

    /// The slot that holds a key, or that would.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let mut slot = key as usize & (self.slots.len() - 1);
        while self.slots[slot] != VACANT && self.keys[self.slots[slot] as usize] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
