use serde::{Deserialize, Serialize};

use super::Profile;
use super::shelf::Entry;
use crate::game::Seat;
use crate::jintori::{BoardSize, Rocks, Rules};
use crate::play::{Colour, Cpu, HeadStart, JintoriSetup, Name, Player, Session, Setup, TerritoriesSetup};

pub(super) const NAME: &str = "settings";

/// The remembered choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Settings {
    pub level: Cpu,
    pub rules: Rules,
    pub size: BoardSize,
    pub rocks: Rocks,
    pub first: Option<Seat>,
    pub names: [Name; 2],
    /// Blue's extra squares against the CPU.
    pub head_start: u8,
    pub pass_head_start: Option<HeadStart>,
    pub territories: TerritoriesSetup,
    pub sound: bool,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// A language tag, or `None` to follow the browser.
    pub language: Option<String>,
    pub coordinates: bool,
    pub confirm_moves: bool,
    /// Whether the first screen still offers the lessons to a newcomer.
    pub offer_lessons: bool,
    /// Signs the links that this player sends.
    pub nickname: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Theme {
    Light,
    Dark,
}

impl Default for Settings {
    /// A newcomer's first game.
    fn default() -> Self {
        let players =
            vec![Player::unnamed(None, Colour::Blue), Player::unnamed(Some(Cpu::Offensive), Colour::Red)];
        Self {
            level: Cpu::Easy,
            rules: Rules::Standard,
            size: BoardSize::SMALL,
            rocks: Rocks::Few,
            first: Some(Seat::BLUE),
            names: Default::default(),
            head_start: 0,
            pass_head_start: None,
            territories: TerritoriesSetup { players, size: 10, first: Some(Seat::BLUE) },
            sound: false,
            theme: None,
            language: None,
            coordinates: false,
            confirm_moves: false,
            offer_lessons: true,
            nickname: Name::default(),
        }
    }
}

impl Settings {
    /// The remembered game of Jintori, against the CPU or between two people.
    pub fn jintori(&self, against_cpu: bool) -> Setup {
        let against =
            (self.head_start > 0).then_some(HeadStart { seat: Seat::BLUE, squares: self.head_start });
        Setup::Jintori(JintoriSetup {
            opponent: against_cpu.then_some(self.level),
            rules: self.rules,
            size: self.size,
            rocks: self.rocks,
            first: self.first,
            names: self.names.clone(),
            head_start: if against_cpu { against } else { self.pass_head_start },
        })
    }
}

impl Entry for Settings {
    /// Every game that the choices describe must be one that can start.
    fn is_sound(&self, _name: &str) -> bool {
        let setups = [self.jintori(true), self.jintori(false), Setup::Territories(self.territories.clone())];
        setups.into_iter().all(|setup| Session::new(setup, 0).is_ok())
    }

    /// The backup's choices are taken, as on a new phone, but a nickname is never lost.
    fn merged(self, other: Self) -> Self {
        if other.nickname.as_str().is_empty() { Self { nickname: self.nickname, ..other } } else { other }
    }
}

impl Profile {
    pub fn settings(&mut self) -> Settings {
        self.shelf.read(NAME).unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.shelf.write(NAME, settings);
    }
}
