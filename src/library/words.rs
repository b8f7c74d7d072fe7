//! A set of short notes, which only ever grows.

use serde::{Deserialize, Serialize};

/// Words in ascending order, with a space between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Words(String);

impl From<String> for Words {
    fn from(word: String) -> Self {
        Self(word)
    }
}

impl Words {
    /// The rest of each word that starts with `prefix`.
    pub fn after<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.split(' ').filter_map(move |word| word.strip_prefix(prefix))
    }

    pub fn insert(&mut self, word: String) {
        self.merge(&Self(word));
    }

    pub fn merge(&mut self, other: &Self) {
        let mut words: Vec<&str> = Vec::new();
        for word in self.0.split(' ').chain(other.0.split(' ')).filter(|word| !word.is_empty()) {
            if let Err(place) = words.binary_search(&word) {
                words.insert(place, word);
            }
        }
        self.0 = words.join(" ");
    }
}
