//! Which of a date's games the player comes back to.

use serde::Serialize;

use super::clock::{HOUR, end_in_utc};
use super::{Branch, KeptGame, Moment};
use crate::date::Date;
use crate::jintori::{BoardSize, Rules};
use crate::play::{DailySetup, Setup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DailyGame {
    pub id: String,
    pub over: bool,
}

/// A date's two common games, where they have been begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DayStatus {
    /// At any level.
    pub board: Option<DailyGame>,
    pub challenge: Option<DailyGame>,
}

impl DailyGame {
    /// Of the games that `matches` lets through, the first finish, which counts, or else the one played last.
    pub fn find(games: &[KeptGame], matches: impl Fn(&Setup) -> bool) -> Option<Self> {
        let begun = games.iter().filter(|game| game.is_begun() && matches(&game.setup));
        let branches =
            begun.flat_map(KeptGame::branches).filter(|branch| branch.is_over() || !branch.deleted);
        let rank = |branch: &Branch| if branch.is_over() { (0, branch.time) } else { (1, !branch.time) };
        branches.min_by_key(rank).map(|branch| Self { over: branch.is_over(), id: branch.id })
    }

    /// The date on which a game that a friend has sent counts as begun: its own, while that lasts anywhere.
    pub fn begun_when_invited(date: Date, now: Moment) -> Option<Date> {
        (now.millis < end_in_utc(date) + 12 * HOUR).then_some(date)
    }
}

impl DayStatus {
    /// From the player's games of one date.
    pub fn new(games: &[KeptGame]) -> Self {
        let is_common = |setup: &Setup| {
            matches!(setup, Setup::Daily(DailySetup { size: BoardSize::MEDIUM, rules: Rules::Standard, .. }))
        };
        Self {
            board: DailyGame::find(games, is_common),
            challenge: DailyGame::find(games, |setup| matches!(setup, Setup::Challenge(_))),
        }
    }
}
