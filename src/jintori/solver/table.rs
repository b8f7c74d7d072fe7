/// What is proven about a position: the mover takes from `low` to `high` of the open squares.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub low: u8,
    pub high: u8,
    /// How costly the proof was, which decides what a full bucket forgets.
    pub work: u8,
}

type Bucket = [Entry; 4];

/// A hash table that grows a bucket at a time (linear hashing), so a short search touches little memory and a
/// long one never pauses to rehash.
pub struct Table {
    buckets: Vec<Bucket>,
    most: usize,
    stored: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let most = (bytes / size_of::<Bucket>()).max(1);
        let mut table = Self { buckets: Vec::with_capacity(most), most, stored: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.push(Bucket::default());
        self.stored = 0;
    }

    fn index(&self, key: u64) -> usize {
        let span = self.buckets.len().next_power_of_two();
        let index = key as usize & (span - 1);
        if index < self.buckets.len() { index } else { index - span / 2 }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].iter().find(|entry| entry.key == key).copied()
    }

    pub fn put(&mut self, entry: Entry) {
        self.stored = self.stored.saturating_add(1);
        if self.buckets.len() < self.stored.min(self.most) {
            let split = self.index(self.buckets.len() as u64);
            self.buckets.push(Bucket::default());
            for moved in std::mem::take(&mut self.buckets[split]).into_iter().filter(|old| old.work > 0) {
                self.place(moved);
            }
        }
        self.place(entry);
    }

    fn place(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let slots = self.buckets[index].iter_mut();
        if let Some(slot) = slots.min_by_key(|old| (old.key != entry.key, old.work)) {
            *slot = entry;
        }
    }
}
