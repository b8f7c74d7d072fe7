//! What the solver has found out about a game's finished lines, kept so that it is proven only once.

use serde::{Deserialize, Serialize};

use super::move_tree::{Step, line_name};

/// Words in ascending order, each `LINE:SQUARES`, or `LINE:` where the proof was out of reach.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GivenAway(String);

impl GivenAway {
    pub fn of(&self, line: &[Step]) -> Option<Option<u8>> {
        let name = line_name(line) + ":";
        self.0.split(' ').filter_map(|word| word.strip_prefix(&name)).map(|count| count.parse().ok()).max()
    }

    pub fn note(&mut self, line: &[Step], squares: Option<u8>) {
        let count = squares.map_or(String::new(), |squares| squares.to_string());
        self.merge(&Self(format!("{}:{count}", line_name(line))));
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
