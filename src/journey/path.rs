//! The order in which a player meets the lessons, the stages and the hosts' matches.

use serde::Serialize;

use super::matches::FINALE;
use super::{CHAPTERS, STAGES_PER_CHAPTER};

/// Each lesson, by its number, comes just before this stage. The first three teach the game, and the rest an idea.
const LESSON_BEFORE: [u32; 10] = [1, 1, 1, 11, 21, 31, 41, 16, 61, 71];
/// The lessons before this one teach the rules.
const FIRST_IDEA: u32 = 3;
const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "number", rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Waypoint {
    Lesson(u32),
    Stage(u32),
    Match(u32),
}

/// The waypoints of each chapter, in order. The last chapter goes on to the finale.
pub fn chapters() -> Vec<Vec<Waypoint>> {
    let with_lessons = |stage: u32| {
        let lessons = (1..).zip(LESSON_BEFORE).filter(move |&(_, before)| before == stage);
        lessons.map(|(number, _)| Waypoint::Lesson(number)).chain([Waypoint::Stage(stage)])
    };
    let chapter = |number: usize| {
        let stages = (number - 1) * STAGES_PER_CHAPTER + 1..=number * STAGES_PER_CHAPTER;
        let last_match = if number == CHAPTERS { FINALE } else { number as u32 };
        let matches = (number as u32..=last_match).map(Waypoint::Match);
        stages.flat_map(|stage| with_lessons(stage as u32)).chain(matches).collect()
    };
    (1..=CHAPTERS).map(chapter).collect()
}

/// What a player has done of Journey.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JourneyProgress {
    pub lessons: Vec<u32>,
    /// Each stage's, from the first to the furthest that has any.
    pub stars: Vec<u8>,
    /// The numbers of the matches that have been won.
    pub matches: Vec<u32>,
    /// Whether the player has finished any game, and so needs no lesson on the rules.
    pub knows_rules: bool,
}

impl JourneyProgress {
    fn stars_of(&self, stage: u32) -> u8 {
        self.stars.get(stage as usize - 1).copied().unwrap_or(0)
    }

    pub fn has_done(&self, point: Waypoint) -> bool {
        match point {
            Waypoint::Lesson(number) => self.lessons.contains(&number),
            Waypoint::Stage(number) => self.stars_of(number) > 0,
            Waypoint::Match(number) => self.matches.contains(&number),
        }
    }

    /// The way on from the furthest stage or match that is won, until the finale is.
    pub fn onward(&self) -> Option<Waypoint> {
        let path = chapters().concat();
        // A later lesson can be taken from the map at any time, so it says nothing of how far the player has come.
        let is_won = |&point: &Waypoint| {
            !matches!(point, Waypoint::Lesson(number) if number > FIRST_IDEA) && self.has_done(point)
        };
        let ahead = &path[path.iter().rposition(is_won).map_or(0, |furthest| furthest + 1)..];
        let is_known =
            |point| self.knows_rules && matches!(point, Waypoint::Lesson(number) if number < FIRST_IDEA);
        ahead.iter().copied().find(|&point| !self.has_done(point) && !is_known(point))
    }

    /// The way on or, from the end, back to the first match that is not won or the stage with fewest stars.
    pub fn next(&self) -> Option<Waypoint> {
        let merit = |point| match point {
            Waypoint::Lesson(_) => MOST_STARS,
            Waypoint::Stage(number) => self.stars_of(number),
            Waypoint::Match(_) => MOST_STARS * u8::from(self.has_done(point)),
        };
        let left = chapters().into_iter().flatten().filter(|&point| merit(point) < MOST_STARS);
        self.onward().or_else(|| left.min_by_key(|&point| merit(point)))
    }
}
