//! The days on which a daily game was finished in time. They have an entry of their own, so that the first
//! screen never has to read years of results.

use serde::Serialize;

use super::Profile;
use crate::date::Date;

pub(super) const NAME: &str = "streak";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Streak {
    /// The days in a row up to today, or up to yesterday while today is still to play.
    pub current: u32,
    pub best: u32,
    /// Every day that was kept, in days since 1970.
    pub days: Vec<u32>,
}

impl Profile {
    pub fn streak(&mut self, today: Date) -> Streak {
        let days = self.numbers(NAME);
        let today = today.days() as u32;
        let (mut current, mut best, mut run, mut next) = (0, 0, 0, 0);
        for &day in days.iter().take_while(|&&day| day <= today) {
            run = if day == next { run + 1 } else { 1 };
            next = day.saturating_add(1);
            best = best.max(run);
            current = if next >= today { run } else { 0 };
        }
        Streak { current, best, days }
    }

    /// A game of `date` keeps that day if it was begun by then, and finished before the next day was over.
    pub(super) fn keep_day(&mut self, date: Date, begun: Date, finished: Date) {
        if begun <= date && finished.days() <= date.days() + 1 {
            self.add_number(NAME, date.days() as u32);
        }
    }
}
