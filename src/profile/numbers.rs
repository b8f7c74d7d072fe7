use serde::{Deserialize, Serialize};

use super::Profile;
use super::shelf::Entry;

/// An entry that is a set of numbers, ascending. Tabs and backups only ever add to it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Numbers(Vec<u32>);

impl Entry for Numbers {
    fn is_sound(&self, _name: &str) -> bool {
        self.0.is_sorted_by(|a, b| a < b)
    }

    fn merged(mut self, other: Self) -> Self {
        for number in other.0 {
            if let Err(place) = self.0.binary_search(&number) {
                self.0.insert(place, number);
            }
        }
        self
    }
}

impl Profile {
    pub(super) fn numbers(&mut self, name: &str) -> Vec<u32> {
        self.shelf.read::<Numbers>(name).unwrap_or_default().0
    }

    pub(super) fn add_number(&mut self, name: &str, number: u32) {
        let numbers = Numbers(self.numbers(name)).merged(Numbers(vec![number]));
        self.shelf.write(name, &numbers);
    }
}
