//! Puzzles: Blue is to move, and exactly one square wins. See `docs/puzzles.md`.
//!
//! The table has a line a puzzle: its grade, then its position. The page fetches the same file on demand.

pub mod generator;

use std::fmt;

use super::explanation::{Explaining, Idea};
use crate::game::Seat;
use crate::grid::Square;
use crate::jintori::{Jintori, reference};

/// How many of the wrong squares might tempt a player.
const TEMPTING: usize = 3;

/// Saved progress names puzzles by their number, so lines may be added but never changed.
pub const TABLE: &str = include_str!("table.txt");

/// The [`idea`] of each, a line a puzzle.
pub const IDEAS: &str = include_str!("ideas.txt");

/// What a puzzle teaches: the mistake in the most natural of its wrong squares that has one with a name.
pub fn idea(position: &Jintori) -> Idea {
    let explained = |choice: &reference::Choice| Explaining::new(position, choice.square).ok()?.finish().idea;
    let ranked = reference::ranked(position);
    ranked
        .iter()
        .filter_map(explained)
        .take(TEMPTING)
        .find(|&idea| idea != Idea::Other)
        .unwrap_or(Idea::Other)
}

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
