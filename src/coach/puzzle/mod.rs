//! Puzzles: Blue is to move, and exactly one square wins. See `docs/puzzles.md`.
//!
//! The table has a line a puzzle: its grade, then its position. The page fetches the same file on demand.

pub mod generator;

use std::fmt;

use crate::game::Seat;
use crate::grid::Square;
use crate::jintori::{Jintori, reference};

/// Saved progress names puzzles by their number, so lines may be added but never changed.
pub const TABLE: &str = include_str!("table.txt");

/// Puzzle `number`, counting from 1.
pub fn numbered(number: usize) -> Option<Jintori> {
    let (_grade, position) = TABLE.lines().nth(number.checked_sub(1)?)?.split_once(' ')?;
    position.parse().ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// How far ahead one must look to find `answer`. Above Easy, some losing square must also look better at a
    /// glance, or the puzzle has no grade.
    pub fn of(position: &Jintori, answer: Square) -> Option<Self> {
        let misses = |depth| reference::look(position, depth).is_some_and(|(square, _)| square != answer);
        let grade = match (2..=6).rfind(|&depth| misses(depth)) {
            None => return Some(Self::Easy),
            Some(2..=3) => Self::Medium,
            Some(4..=5) => Self::Hard,
            Some(_) => Self::Fiendish,
        };
        let (_, best_glance) = reference::look(position, 1)?;
        (reference::reach_lead(&position.after(answer), Seat::BLUE) < best_glance).then_some(grade)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        })
    }
}
