//! The one thing that a player is offered next, on Home and after a result. See `docs/progress.md`.

use serde::Serialize;

use super::{Archive, Category, DailyGame, Filter, GameSummary, StoreError};
use crate::date::Date;
use crate::journey::matches::FINALE;
use crate::journey::path::Waypoint;
use crate::play::{Cpu, GameResult, Kind};

/// Someone who has finished this many games without trying Journey is no longer led into it.
const NEWCOMERS_GAMES: usize = 5;
/// Nor is someone who has left it alone for more days than this.
const JOURNEY_DAYS: i32 = 7;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum NextStep {
    /// The [game that comes before anything new](super::Library::game_to_resume).
    Resume(Box<GameSummary>),
    FirstGame,
    Journey(Waypoint),
    DailyBoard,
    DailyChallenge,
    /// The id of the game whose mistake is due.
    Mistake(String),
    StrongerLevel(Cpu),
    RatedMatch,
    EndlessRun,
}

impl Archive {
    pub async fn next_step(&self, today: Date) -> Result<NextStep, StoreError> {
        if let Some(game) = self.library.game_to_resume() {
            return Ok(NextStep::Resume(Box::new(game)));
        }
        let finished = |category| Filter { over: true, category, result: None };
        let results = self.list(finished(None), NEWCOMERS_GAMES).await?;
        let (journey, step_up) = (self.journey().await?, self.suggested_level().await?);
        let Some(last) = results.first() else {
            let onward = journey.onward().filter(|_| !journey.lessons.is_empty());
            return Ok(onward.map_or(NextStep::FirstGame, NextStep::Journey));
        };

        // What the last result has just opened up comes first.
        if let Some(level) = step_up.filter(|_| last.category == Category::Cpu) {
            return Ok(NextStep::StrongerLevel(level));
        }
        if let (Kind::HostMatch { number }, Some(GameResult::Won)) = (last.setup.kind, last.result) {
            if u32::from(number) == FINALE && self.library.practice().runs.latest.is_none() {
                return Ok(NextStep::EndlessRun);
            } else if self.rated_games(1).await?.is_empty() {
                return Ok(NextStep::RatedMatch);
            }
        }

        // Journey is offered until it has been played that day, and then for as long as the player stays with it.
        let is_on_journey = match self.list(finished(Some(Category::Journey)), 1).await?.pop() {
            None => results.len() < NEWCOMERS_GAMES,
            Some(latest) if latest.date == today => latest.id == last.id,
            Some(latest) => today.days() - latest.date.days() <= JOURNEY_DAYS,
        };
        if let Some(point) = journey.onward().filter(|_| is_on_journey) {
            return Ok(NextStep::Journey(point));
        }

        let day = self.day(today).await?.status();
        let is_open = |game: &Option<DailyGame>| !game.as_ref().is_some_and(|game| game.over);
        Ok(if is_open(&day.board) {
            NextStep::DailyBoard
        } else if is_open(&day.challenge) {
            NextStep::DailyChallenge
        } else if let Some(id) = self.mistakes(today).await?.due.into_iter().next() {
            NextStep::Mistake(id)
        } else {
            step_up.map_or(NextStep::RatedMatch, NextStep::StrongerLevel)
        })
    }
}
