//! The lessons and puzzles that have been solved.

use serde::Deserialize;

use super::Profile;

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

impl Profile {
    /// The numbers that are solved, ascending. They count from 1.
    pub fn solved(&mut self, course: Course) -> Vec<u32> {
        self.numbers(&course.entry_name())
    }

    pub fn mark_solved(&mut self, course: Course, number: u32) {
        self.add_number(&course.entry_name(), number);
    }
}
