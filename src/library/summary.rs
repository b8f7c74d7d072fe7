//! Games as a list shows them, and the tags by which the archive finds them.

use serde::{Deserialize, Serialize};

use super::{Branch, KeptGame, Library, Millis, progress};
use crate::date::Date;
use crate::game::{Game, Seat};
use crate::play::{Player, Record, Session, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Category {
    /// Jintori against the CPU.
    Cpu,
    /// Jintori between two people at this device.
    People,
    Daily,
    Journey,
    /// Between devices: by link, or live.
    Link,
    Territories,
}

/// How a game ended for the only person who played it at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum GameResult {
    Won,
    Lost,
    Drawn,
}

/// One list of games. `None` lets any through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Filter {
    pub over: bool,
    pub category: Option<Category>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameSummary {
    pub id: String,
    pub setup: Setup,
    pub category: Category,
    pub players: Vec<Player>,
    /// The seat of the only person who plays at this device.
    pub own_seat: Option<Seat>,
    pub record: Record,
    pub scores: Vec<i32>,
    pub awaits_person: bool,
    pub over: bool,
    pub winners: Vec<Seat>,
    pub resigned: Option<Seat>,
    pub result: Option<GameResult>,
    /// In a stage of Journey.
    pub stars: u8,
    /// The date of the finish, or else of the start.
    pub date: Date,
    pub time: Millis,
    pub deleted: bool,
}

impl Category {
    fn of(session: &Session) -> Self {
        match session.setup() {
            Setup::Daily(_) | Setup::Challenge(_) => Self::Daily,
            Setup::Stage(_) => Self::Journey,
            Setup::ByLink(_) | Setup::Live(_) => Self::Link,
            _ if session.position().jintori().is_none() => Self::Territories,
            _ if session.own_seat().is_some() => Self::Cpu,
            _ => Self::People,
        }
    }

    fn code(self) -> char {
        match self {
            Self::Cpu => 'c',
            Self::People => 'p',
            Self::Daily => 'd',
            Self::Journey => 'j',
            Self::Link => 'l',
            Self::Territories => 't',
        }
    }
}

impl GameResult {
    pub(super) fn of(session: &Session) -> Option<Self> {
        let seat =
            session.own_seat().filter(|_| session.mover().is_none() && session.position().players() > 1)?;
        let winners = session.winners();
        Some(match winners.len() {
            _ if !winners.contains(&seat) => Self::Lost,
            1 => Self::Won,
            _ => Self::Drawn,
        })
    }

    pub(super) fn code(self) -> char {
        match self {
            Self::Won => 'w',
            Self::Lost => 'l',
            Self::Drawn => 'd',
        }
    }
}

impl Filter {
    /// What the tags of this list start with. The time follows, so they sort in order of play.
    pub fn tag(self) -> String {
        let (category, result) =
            (self.category.map_or('-', Category::code), self.result.map_or('-', GameResult::code));
        format!("list.{}{category}{result}.", if self.over { 'f' } else { 'u' })
    }

    /// Every list that shows a branch.
    pub(super) fn all_for(game: &KeptGame, branch: &Branch) -> Vec<Self> {
        let mut lists = Vec::new();
        if game.is_begun() && !branch.deleted {
            for category in [None, Some(Category::of(&branch.session))] {
                for result in [None].into_iter().chain(GameResult::of(&branch.session).map(Some)) {
                    lists.push(Self { over: branch.is_over(), category, result });
                }
            }
        }
        lists
    }

    /// The branches of a game that this list shows.
    pub fn summaries(self, game: &KeptGame) -> Vec<GameSummary> {
        let listed = game.branches().into_iter().filter(|branch| Self::all_for(game, branch).contains(&self));
        listed.map(|branch| GameSummary::new(game, branch)).collect()
    }
}

impl GameSummary {
    pub fn new(game: &KeptGame, branch: Branch) -> Self {
        let stars = progress::stars(game, &branch);
        let Branch { id, session, time, deleted, .. } = branch;
        let over = session.mover().is_none();
        Self {
            id,
            setup: session.setup().clone(),
            category: Category::of(&session),
            players: session.players(),
            own_seat: session.own_seat(),
            record: session.record(),
            scores: session.position().scores(),
            awaits_person: session.awaits_person(),
            over,
            winners: session.winners(),
            resigned: session.resigned(),
            result: GameResult::of(&session),
            stars,
            date: game.finished.filter(|_| over).unwrap_or(game.begun),
            time,
            deleted,
        }
    }
}

impl Library {
    /// The unfinished game that was played last.
    pub fn game_to_continue(&mut self) -> Option<GameSummary> {
        let (game, branch) =
            self.local_branches().into_iter().find(|(game, branch)| game.is_begun() && !branch.is_over())?;
        Some(GameSummary::new(&game, branch))
    }
}
