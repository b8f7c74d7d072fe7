//! Saved games. Each kind of game has its own slot, and every action is saved as it happens.

use serde::{Deserialize, Serialize};

use super::Profile;
use super::shelf::Entry;
use crate::date::Date;
use crate::game::Game;
use crate::play::{Action, JintoriSetup, Link, Player, Purpose, Refusal, Session, Setup, SetupError};

/// Milliseconds since 1970.
pub type Millis = u64;

const HOUR: Millis = 60 * 60 * 1000;
pub(super) const GAMES: &str = "game.";
/// A running tally lasts while games follow each other within this time.
const SITTING: Millis = 12 * HOUR;
/// A finished or untried daily game is kept this long, since Back or another tab may still show it.
const LINGERING: Millis = 48 * HOUR;
/// A finished game by link is kept this long, so that its older links are still known as such.
const AFTERMATH: Millis = 90 * 24 * HOUR;

/// A time, with the date that the player's wall calendar shows at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub millis: Millis,
    pub date: Date,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    /// Drawn when the game is dealt. A daily result carries it into its link.
    id: u32,
    begun: Date,
    touched: Millis,
    /// Whether the ending on the board is the one that counted as a daily result.
    counted: bool,
    session: Session,
}

impl Save {
    fn new(session: Session, id: u32, now: Moment) -> Self {
        Self { id, begun: now.date, touched: now.millis, counted: false, session }
    }

    fn link(&self) -> Link {
        Link::of(&self.session, self.id)
    }

    fn is_in_progress(&self) -> bool {
        self.session.mover().is_some() && !self.session.record().squares().is_empty()
    }

    /// Each daily game and game by link has a slot of its own, so they would pile up.
    fn is_spent(&self, now: Millis) -> bool {
        let (over, idle) = (self.session.mover().is_none(), now.saturating_sub(self.touched));
        match self.session.setup().purpose() {
            Purpose::Daily { .. } => !self.is_in_progress() && idle > LINGERING,
            Purpose::Turn { .. } => over && idle > AFTERMATH,
            Purpose::Replay => false,
        }
    }
}

impl Entry for Save {
    fn is_sound(&self, name: &str) -> bool {
        self.session.check().is_ok() && slot(self.session.setup()) == name
    }

    /// Of two copies of one game the later wins. Of two games, one in progress wins, and first of all this device's.
    fn merged(self, other: Self) -> Self {
        let later = other.touched > self.touched;
        let yields = if self.id == other.id {
            later
        } else {
            !self.is_in_progress() && (later || other.is_in_progress())
        };
        if yields { other } else { self }
    }
}

/// An unfinished game, as a menu lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SavedGame {
    pub setup: Setup,
    pub players: Vec<Player>,
    pub scores: Vec<i32>,
    #[serde(skip)]
    touched: Millis,
}

/// A new game replaces only the game in its own slot.
fn slot(setup: &Setup) -> String {
    match setup {
        Setup::Jintori(JintoriSetup { opponent: Some(_), .. }) => format!("{GAMES}cpu"),
        Setup::Jintori(_) => format!("{GAMES}pass"),
        Setup::Territories(table) if table.players.iter().all(|seat| seat.cpu.is_some()) => {
            format!("{GAMES}watch")
        }
        Setup::Territories(_) => format!("{GAMES}territories"),
        Setup::Retry(..) => format!("{GAMES}retry"),
        Setup::Daily(daily) => {
            format!("{GAMES}daily.{}.{}.{}.{}", daily.date, daily.size.side(), daily.rules, daily.level)
        }
        Setup::ByLink(game) => format!("{GAMES}link.{}", game.id),
        Setup::Challenge(challenge) => format!("{GAMES}challenge.{}", challenge.date),
    }
}

impl Profile {
    /// The unfinished games, the latest played first.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> = Vec::new();
        for name in self.shelf.names(GAMES) {
            let Some(Save { touched, session, .. }) = self.shelf.read(&name) else { continue };
            if session.mover().is_some() {
                let position = session.position();
                let scores = position.seats().map(|seat| position.score(seat)).collect();
                let game =
                    SavedGame { setup: session.setup().clone(), players: session.players(), scores, touched };
                games.insert(games.partition_point(|earlier| earlier.touched > touched), game);
            }
        }
        games
    }

    /// Deals a new game, saves it and opens it.
    pub fn start(&mut self, setup: Setup, entropy: u32, now: Moment) -> Result<&Session, SetupError> {
        let mut session = Session::new(setup, entropy)?;
        if let Some(previous) = self.saved(session.setup())
            && now.millis.saturating_sub(previous.touched) < SITTING
        {
            session.follow(&previous.session);
        }
        Ok(self.save_new(session, entropy, now))
    }

    /// Opens the game that is saved in the slot of `setup`, finished or not.
    pub fn resume(&mut self, setup: &Setup) -> Option<&Session> {
        let saved = self.saved(setup)?;
        Some(self.open.insert(saved.session))
    }

    /// The game that this tab has open.
    pub fn session(&self) -> Option<&Session> {
        self.open.as_ref()
    }

    /// Takes over whatever another tab has saved of the open game, and says whether that changed it.
    pub fn catch_up(&mut self) -> bool {
        let Some(setup) = self.open.as_ref().map(|session| session.setup().clone()) else { return false };
        let newer = self.saved(&setup).filter(|saved| self.open.as_ref() != Some(&saved.session));
        newer.map(|saved| self.open = Some(saved.session)).is_some()
    }

    /// Acts on the open game and saves it. An action meant for a board that is out of date is refused.
    pub fn act(&mut self, action: Action, now: Moment) -> Result<(), Refusal> {
        if self.catch_up() {
            return Err(Refusal::CaughtUp);
        }
        let session = self.open.clone().ok_or(Refusal::Moot)?;
        // The slot is empty if another tab has cleared it away.
        let mut save = self.saved(session.setup()).unwrap_or(Save::new(session, now.millis as u32, now));
        let was_over = save.session.mover().is_none();
        save.session.act(action)?;
        save.touched = now.millis;
        if save.session.mover().is_some() {
            save.counted = false;
        } else if !was_over && let Purpose::Daily { date, .. } = save.session.setup().purpose() {
            save.counted = self.count_result(&save.link(), now.millis);
            self.keep_day(date, save.begun, now.date);
        }
        self.save(save);
        Ok(())
    }

    /// Whether the open game is a daily one that an earlier finish has already decided.
    pub fn is_practice(&mut self) -> bool {
        let Some(setup) = self.open.as_ref().map(|session| session.setup().clone()) else { return false };
        self.saved(&setup).is_some_and(|save| !save.counted && self.has_result(&save.link()))
    }

    /// Saves and opens a game that has just come to this device, and clears spent ones away.
    pub(super) fn save_new(&mut self, session: Session, id: u32, now: Moment) -> &Session {
        for name in self.shelf.names(GAMES) {
            if self.shelf.read(&name).is_some_and(|save: Save| save.is_spent(now.millis)) {
                self.shelf.remove(&name);
            }
        }
        self.save(Save::new(session, id, now))
    }

    fn saved(&mut self, setup: &Setup) -> Option<Save> {
        self.shelf.read(&slot(setup))
    }

    fn save(&mut self, save: Save) -> &Session {
        self.shelf.write(&slot(save.session.setup()), &save);
        self.open.insert(save.session)
    }
}
