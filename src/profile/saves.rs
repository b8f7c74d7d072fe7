//! Saved games. Each kind of game has its own slot, and every action is saved as it happens.

use serde::{Deserialize, Serialize};

use super::Profile;
use super::shelf::Entry;
use crate::game::Game;
use crate::play::{Action, JintoriSetup, Player, Refusal, Session, Setup, SetupError};

/// Milliseconds since 1970.
pub type Millis = u64;

const GAMES: &str = "game.";
/// A running tally lasts while games follow each other within this time.
const SITTING: Millis = 12 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct Save {
    touched: Millis,
    session: Session,
}

impl Entry for Save {
    fn is_sound(&self, name: &str) -> bool {
        self.session.check().is_ok() && slot(self.session.setup()) == name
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
        Setup::Daily(daily) => format!("{GAMES}daily.{}.{}.{}", daily.date, daily.size.side(), daily.rules),
        Setup::Retry(..) => format!("{GAMES}retry"),
        Setup::Challenge(challenge) => format!("{GAMES}challenge.{}", challenge.date),
    }
}

impl Profile {
    /// The unfinished games, the latest played first.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> = Vec::new();
        for name in self.shelf.names(GAMES) {
            let Some(Save { touched, session }) = self.shelf.read(&name) else { continue };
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
    pub fn start(&mut self, setup: Setup, entropy: u32, now: Millis) -> Result<&Session, SetupError> {
        let mut session = Session::new(setup, entropy)?;
        if let Some(previous) = self.saved(session.setup())
            && now.saturating_sub(previous.touched) < SITTING
        {
            session.follow(&previous.session);
        }
        Ok(self.save(session, now))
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
    pub fn act(&mut self, action: Action, now: Millis) -> Result<(), Refusal> {
        if self.catch_up() {
            return Err(Refusal::CaughtUp);
        }
        let mut session = self.open.clone().ok_or(Refusal::Moot)?;
        session.act(action)?;
        self.save(session, now);
        Ok(())
    }

    fn saved(&mut self, setup: &Setup) -> Option<Save> {
        self.shelf.read(&slot(setup))
    }

    fn save(&mut self, session: Session, touched: Millis) -> &Session {
        let save = Save { touched, session };
        self.shelf.write(&slot(save.session.setup()), &save);
        self.open.insert(save.session)
    }
}
