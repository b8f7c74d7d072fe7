//! Stars, rating and record. The [index](super::index) says what each game counts for, so years of games need no
//! reading. See `docs/progress.md`.

mod daily_level;
pub mod handicap;
pub mod puzzles;
pub mod rating;
mod record;
mod step_up;

use rating::{Cause, RatedGame, RatingHistory};
pub use record::{RecordRow, Records};
use serde::Serialize;

use super::index::Index;
use super::store::Hit;
use super::{Archive, Branch, Filter, Forfeit, KeptGame, Millis, StoreError};
use crate::date::Date;
use crate::game::{Game, Seat};
use crate::journey::STAGES;
use crate::journey::matches::FINALE;
use crate::journey::path::JourneyProgress;
use crate::play::{Cpu, Ending, GameResult, HelpCost, Kind, Session};

/// Whom a record is kept against: a level, or with `None` the rated opponent.
pub type Level = Option<Cpu>;

/// The player's own mistakes, as puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistakes {
    /// The ids of the games whose mistakes are due, the latest first.
    pub due: Vec<String>,
    /// When the next of the others is.
    pub next: Option<Date>,
}

const MOST_STARS: usize = 3;
/// Enough to reach past a week of the mistakes that are still to come.
const RECENT_MISTAKES: usize = 200;
const MISTAKES_AT_ONCE: usize = 5;

/// The number of a stage that was won, and its stars: one for winning, two for reaching par, and three for giving
/// nothing away without help.
pub(super) fn stage_stars(game: &KeptGame, branch: &Branch) -> Option<(u8, u8)> {
    let Branch { session, .. } = branch;
    let Kind::Stage { number, par } = session.setup().kind else { return None };
    let at_par = session.position().lead(Seat::BLUE) >= par.into();
    let flawless = !session.aids().any() && game.given_away(branch) == Some(Some(0));
    (session.outcome()?.result? == GameResult::Won)
        .then(|| (number, 1 + u8::from(at_par) + u8::from(at_par && flawless)))
}

/// The number of a host's match that was won.
pub(super) fn host_beaten(Branch { session, .. }: &Branch) -> Option<u8> {
    let Kind::HostMatch { number } = session.setup().kind else { return None };
    (session.outcome()?.result? == GameResult::Won).then_some(number)
}

/// The first CPU at the table, unless the game began part of the way through another.
fn cpu_met(session: &Session) -> Option<Cpu> {
    let opponent = session.players().iter().find(|player| player.cpu.is_some())?;
    let is_whole = !matches!(session.setup().kind, Kind::Retry | Kind::Custom | Kind::SentChallenge { .. });
    opponent.cpu.filter(|_| is_whole && opponent.persona.is_none())
}

/// The level of a whole game or match of Jintori against the CPU.
pub(super) fn level_met(session: &Session) -> Option<Cpu> {
    cpu_met(session).filter(|cpu| cpu.is_level())
}

/// The number of seats in a whole game of Territories against bots.
pub(super) fn bots_met(session: &Session) -> Option<usize> {
    cpu_met(session).filter(|_| session.position().jintori().is_none()).map(|_| session.players().len())
}

/// A forfeit or else the first finish counts, even if the game is deleted later. Other help leaves it unrated.
pub(super) fn rated_game(game: &KeptGame, branches: &[Branch]) -> Option<RatedGame> {
    let unsettled = game.as_open_rated().filter(|_| game.is_begun() && !game.practice)?;
    let branch = branches.iter().min_by_key(|branch| (!branch.is_over(), branch.deleted, branch.time))?;
    let is_single = unsettled.single.is_some();
    let lost = |cause| Some((GameResult::Lost, cause));
    let (time, result) = match (game.forfeit(), branch.session.outcome()) {
        (Some((time, Forfeit::Helped)), _) => (time, lost(Cause::Helped)),
        (Some((time, Forfeit::Deleted)), _) => (time, lost(Cause::Deleted)),
        _ if game.aids.any() => return None,
        (_, Some(outcome)) if outcome.ending != Ending::Counted => (branch.time, lost(Cause::Resigned)),
        (_, Some(outcome)) => (branch.time, Some((outcome.result?, Cause::Played))),
        _ if branch.deleted => (branch.time, lost(Cause::Deleted)),
        _ if is_single && branch.session.help_cost() == Some(HelpCost::Loss) => {
            (branch.time, lost(Cause::Left))
        }
        _ => (branch.time, None),
    };
    Some(RatedGame { time, result, ..unsettled })
}

impl KeptGame {
    fn as_open_rated(&self) -> Option<RatedGame> {
        let start = || handicap::Start::new(&self.setup.board, self.start.mover() == Some(Seat::BLUE));
        let (opponent, single) = (self.setup.rated_opponent()?, self.setup.format.is_single().then(start));
        Some(RatedGame { time: self.dealt, id: self.id.clone(), opponent, single, result: None })
    }

    /// What a win and a loss in this game would do to the rating that comes of the `others`.
    pub fn stakes(&self, mut others: Vec<RatedGame>, now: Millis) -> Option<[i32; 2]> {
        let open = self.as_open_rated()?;
        others.retain(|other| other.id != self.id);
        Some([GameResult::Won, GameResult::Lost].map(|result| {
            let ended = RatedGame { time: now, result: Some((result, Cause::Played)), ..open.clone() };
            let history = RatingHistory::new(&[&others[..], &[ended]].concat(), now);
            history.changes.last().map_or(0, |last| last.change)
        }))
    }
}

impl Archive {
    /// The stars of each stage of Journey, from the first to the furthest that has any.
    pub async fn stars(&self) -> Result<Vec<u8>, StoreError> {
        let reader = self.store.read().await?;
        let mut all = Vec::new();
        for hit in reader.last_tags(&Index::Stars.prefix(self.player()), STAGES * MOST_STARS).await? {
            let Some((stage @ 1.., stars)) = hit.value::<(usize, u8)>() else { continue };
            all.resize(all.len().max(stage), 0);
            all[stage - 1] = stars.max(all[stage - 1]);
        }
        Ok(all)
    }

    pub async fn journey(&self) -> Result<JourneyProgress, StoreError> {
        let hits =
            self.store.read().await?.last_tags(&Index::Hosts.prefix(self.player()), FINALE as usize).await?;
        Ok(JourneyProgress {
            lessons: self.library.practice().lessons.into_iter().collect(),
            stars: self.stars().await?,
            matches: hits.iter().rev().filter_map(Hit::value).collect(),
            knows_rules: !self.list(Filter { over: true, category: None, result: None }, 1).await?.is_empty(),
        })
    }

    /// The latest `limit` rated games, in order of play.
    pub async fn rated_games(&self, limit: usize) -> Result<Vec<RatedGame>, StoreError> {
        let hits = self.store.read().await?.last_tags(&Index::Rated.prefix(self.player()), limit).await?;
        Ok(hits
            .iter()
            .rev()
            .filter_map(|hit| hit.value::<(String, RatedGame)>())
            .map(|(_, game)| game)
            .collect())
    }

    pub async fn mistakes(&self, today: Date) -> Result<Mistakes, StoreError> {
        let reader = self.store.read().await?;
        let hits = reader.last_tags(&Index::Mistakes.prefix(self.player()), RECENT_MISTAKES).await?;
        let (due, to_come): (Vec<(Date, String)>, Vec<_>) =
            hits.iter().filter_map(Hit::value).partition(|(due, _)| *due <= today);
        Ok(Mistakes {
            due: due.into_iter().map(|(_, id)| id).take(MISTAKES_AT_ONCE).collect(),
            next: to_come.last().map(|(date, _)| *date),
        })
    }
}
