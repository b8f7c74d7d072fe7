//! The lessons. The player is Blue, and a square is right if Blue can still win after it.
//!
//! Their boards are small enough for plain search, so no lesson needs the solver.

use serde::Serialize;

use super::Continuation;
use crate::jintori::{Jintori, reference};

/// The most contested squares in a lesson.
pub const MOST_CONTESTED: usize = 15;

/// What a lesson teaches. The page has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Topic {
    Claim,
    Enclose,
    Middle,
    CloseUp,
    CutAcross,
    Block,
    Passage,
    Hole,
    Twos,
    Diagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lesson {
    pub topic: Topic,
    pub start: &'static str,
    /// How many right squares complete the lesson.
    pub asks: u8,
}

/// Saved progress names lessons by their number, so a new one goes at the end.
pub const LESSONS: [Lesson; 10] = [
    lesson(Topic::Claim, 3, "jintori standard ....R/...../BB#../BBB../BBBB# B 1"),
    lesson(Topic::Enclose, 1, "jintori standard #.#RR/...RR/..BRR/.BBRR/BBRRR B 1"),
    lesson(Topic::Middle, 2, "jintori standard #.#.R/....R/B...R/B..../B.#.# B 1"),
    lesson(Topic::CloseUp, 1, "jintori standard #RRRR/..RR./BBBR./B.B../B...# B 1"),
    lesson(Topic::CutAcross, 1, "jintori standard ..RRR/.BRRR/.BR../BB.../B.... B 1"),
    lesson(Topic::Block, 2, "jintori standard ...RR/...R./..RR./.B.../BBBB. B 1"),
    lesson(Topic::Passage, 1, "jintori standard #...R/....R/.#.#R/..B.R/BBB.# B 1"),
    lesson(Topic::Hole, 1, "jintori standard ...#RR/.BRRRR/.BRRR./BBRR../BBB.../BB#... B 1"),
    lesson(Topic::Twos, 2, "jintori double RR#RRR/RRRRRR/BBRRRR/BB..#R/B....#/B..... B 2"),
    lesson(Topic::Diagonal, 1, "jintori diagonal ..#.R/...#R/..BRR/B#BRR/BB#RR B 1"),
];

const fn lesson(topic: Topic, asks: u8, start: &'static str) -> Lesson {
    Lesson { topic, start, asks }
}

/// Perfect play from a position, unless it is larger than any lesson's.
pub fn continuation(position: Jintori) -> Option<Continuation> {
    if position.contested().len() > MOST_CONTESTED {
        return None;
    }
    Continuation::by(position, |position| reference::look(position, MOST_CONTESTED).map(|(square, _)| square))
}
