//! Progress that is no game: the lessons and puzzles that have been solved.

use serde::{Deserialize, Serialize};

use super::{Course, Entry, Library};

/// A set of numbers, ascending. It only ever grows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers(pub Vec<u32>);

impl Numbers {
    pub(super) fn is_sound(&self) -> bool {
        self.0.is_sorted_by(|a, b| a < b)
    }

    pub(super) fn insert(&mut self, number: u32) {
        if let Err(place) = self.0.binary_search(&number) {
            self.0.insert(place, number);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|number| self.insert(number));
    }
}

impl Library {
    /// The numbers that are solved, ascending. They count from 1.
    pub fn solved(&mut self, course: Course) -> Vec<u32> {
        self.numbers(course.name()).0
    }

    pub fn mark_solved(&mut self, course: Course, number: u32) {
        self.store.merge(&self.player.key(course.name()), Entry::Numbers(Numbers(vec![number])));
    }

    pub(super) fn numbers(&mut self, name: &str) -> Numbers {
        match self.store.read(&self.player.key(name)) {
            Some(Entry::Numbers(numbers)) => numbers,
            _ => Numbers::default(),
        }
    }
}
