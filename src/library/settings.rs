//! The device's settings, and each player's remembered choices.

use serde::{Deserialize, Serialize};

use super::{Entry, Library, PlayerId, key};
use crate::game::Seat;
use crate::jintori::{BoardSize, Rocks, Rules};
use crate::play::{Colour, Cpu, JintoriSetup, Name, Player, Session, Setup, TerritoriesSetup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DeviceSettings {
    pub sound: bool,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// A language tag, or `None` to follow the browser.
    pub language: Option<String>,
    pub coordinates: bool,
    pub confirm_moves: bool,
    /// Whom a new tab serves.
    pub player: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Theme {
    Light,
    Dark,
}

/// Each kind of game has choices of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choices {
    /// Tells this player from the others on the device, and signs their links.
    pub name: Name,
    pub against_cpu: JintoriSetup,
    pub two_players: JintoriSetup,
    pub territories: TerritoriesSetup,
    /// Kept for the released `Device`. The page offers the lessons in Journey.
    pub offer_lessons: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variety: Option<Variety>,
}

/// What is picked afresh for each game of Jintori.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variety {
    /// The rated opponent, in the place of the chosen level.
    pub your_level: bool,
    /// A mid-game start, in each kind of game.
    pub against_cpu: bool,
    pub two_players: bool,
}

impl Default for DeviceSettings {
    fn default() -> Self {
        let player = PlayerId::first();
        Self { sound: false, theme: None, language: None, coordinates: false, confirm_moves: false, player }
    }
}

impl Default for Choices {
    /// A newcomer's first games.
    fn default() -> Self {
        let two_players = JintoriSetup {
            opponent: None,
            rules: Rules::Standard,
            size: BoardSize::SMALL,
            rocks: Rocks::Few,
            first: Some(Seat::BLUE),
            names: Default::default(),
            head_start: None,
            rating: None,
            opening: None,
        };
        let seats = [None, Some(Cpu::Offensive), Some(Cpu::Combo)].into_iter().zip(Colour::ALL);
        let players = seats.map(|(cpu, colour)| Player::unnamed(cpu, colour)).collect();
        Self {
            name: Name::default(),
            against_cpu: JintoriSetup { opponent: Some(Cpu::Easy), ..two_players.clone() },
            two_players,
            territories: TerritoriesSetup { players, size: 6, first: Some(Seat::BLUE) },
            offer_lessons: true,
            variety: None,
        }
    }
}

/// Takes the other's value for each field that this one has left as it came.
macro_rules! fill_in {
    ($own:ident, $other:ident: $($field:ident),*) => {{
        let untouched = Self::default();
        $(if $own.$field == untouched.$field {
            $own.$field = $other.$field;
        })*
    }};
}

impl DeviceSettings {
    pub(super) fn fill_in(&mut self, other: Self) {
        fill_in!(self, other: sound, theme, language, coordinates, confirm_moves)
    }
}

impl Choices {
    pub(super) fn fill_in(&mut self, other: Self) {
        fill_in!(self, other: name, against_cpu, two_players, territories, offer_lessons, variety)
    }

    /// Every game that the choices describe must be one that can start.
    pub(super) fn is_sound(&self) -> bool {
        let jintori = [&self.against_cpu, &self.two_players].map(|setup| Setup::Jintori(setup.clone()));
        let mut setups = jintori.into_iter().chain([Setup::Territories(self.territories.clone())]);
        self.against_cpu.opponent.is_some()
            && self.two_players.opponent.is_none()
            && setups.all(|setup| Session::new(setup, 0).is_ok())
    }
}

impl Library {
    pub fn settings(&mut self) -> DeviceSettings {
        match self.store.read(key::DEVICE) {
            Some(Entry::Device(settings)) => settings,
            _ => DeviceSettings::default(),
        }
    }

    pub fn save_settings(&mut self, settings: DeviceSettings) {
        self.store.write(key::DEVICE, Entry::Device(settings));
    }

    pub fn choices(&mut self) -> Choices {
        self.choices_of(&self.player.clone()).unwrap_or_default()
    }

    pub fn save_choices(&mut self, choices: Choices) {
        self.store.write(&self.player.key(key::CHOICES), Entry::Choices(choices));
    }

    pub fn choices_of(&mut self, player: &PlayerId) -> Option<Choices> {
        match self.store.read(&player.key(key::CHOICES))? {
            Entry::Choices(choices) => Some(choices),
            _ => None,
        }
    }
}
