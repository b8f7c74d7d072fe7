//! The days on which a daily game was finished in time.

use serde::Serialize;

use super::{Entry, KeptGame, Library, key};
use crate::date::Date;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Streak {
    /// The days in a row up to today, or up to yesterday while today is still to play.
    pub current: u32,
    pub best: u32,
    /// Every day that was kept, in days since 1970.
    pub days: Vec<u32>,
}

impl KeptGame {
    /// A daily game keeps its day if it was begun by then, and finished before the next day was over.
    pub fn keeps_its_day(&self) -> bool {
        let dates = self.setup.date().zip(self.finished);
        dates.is_some_and(|(date, finished)| self.begun <= date && finished.days() <= date.days() + 1)
    }
}

impl Library {
    /// The streak, from the dates of the games that keep their day. They are noted in local storage, so that the
    /// first screen can show it without waiting for years of them.
    pub fn streak(&mut self, dates: impl Iterator<Item = Date>, today: Date) -> Streak {
        let mut days = self.numbers(key::DAYS);
        dates.filter_map(|date| date.days().try_into().ok()).for_each(|day| days.insert(day));
        if !days.0.is_empty() {
            self.store.merge(&self.player.key(key::DAYS), Entry::Numbers(days.clone()));
        }
        let today = today.days() as u32;
        let (mut current, mut best, mut run, mut next) = (0, 0, 0, 0);
        for &day in days.0.iter().take_while(|&&day| day <= today) {
            run = if day == next { run + 1 } else { 1 };
            next = day.saturating_add(1);
            best = best.max(run);
            current = if next >= today { run } else { 0 };
        }
        Streak { current, best, days: days.0 }
    }
}
