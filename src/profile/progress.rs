//! The lessons and puzzles that have been solved. Each course is a set, so tabs and backups only ever add to it.

use serde::{Deserialize, Serialize};

use super::Profile;
use super::shelf::Entry;

/// What the names of these entries start with.
pub(super) const SOLVED: &str = "solved.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Course {
    Lessons,
    Puzzles,
}

impl Course {
    fn entry_name(self) -> String {
        SOLVED.to_owned()
            + match self {
                Self::Lessons => "lessons",
                Self::Puzzles => "puzzles",
            }
    }
}

/// Numbers of lessons or puzzles, ascending.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Solved(Vec<u32>);

impl Entry for Solved {
    fn is_sound(&self, _name: &str) -> bool {
        self.0.is_sorted_by(|a, b| a < b)
    }
}

impl Solved {
    /// Everything that either has solved.
    pub fn merged(mut self, other: Self) -> Self {
        for number in other.0 {
            if let Err(place) = self.0.binary_search(&number) {
                self.0.insert(place, number);
            }
        }
        self
    }
}

impl Profile {
    /// The numbers that are solved, ascending. They count from 1.
    pub fn solved(&mut self, course: Course) -> Vec<u32> {
        self.shelf.read::<Solved>(&course.entry_name()).unwrap_or_default().0
    }

    pub fn mark_solved(&mut self, course: Course, number: u32) {
        let solved = Solved(self.solved(course)).merged(Solved(vec![number]));
        self.shelf.write(&course.entry_name(), &solved);
    }
}
