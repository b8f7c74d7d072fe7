use serde::{Deserialize, Serialize};

use crate::game::Seat;
use crate::jintori::{BoardSize, Rocks, Rules};
use crate::library::{Choices, DeviceSettings, Entry, Library, PlayerId, Row, Theme, key};
use crate::play::{Cpu, HeadStart, JintoriSetup, Name, TerritoriesSetup};

/// Version 1's one entry for the device and its player.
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
    pub theme: Option<Theme>,
    pub language: Option<String>,
    pub coordinates: bool,
    pub confirm_moves: bool,
    pub offer_lessons: bool,
    pub nickname: Name,
}

impl Settings {
    pub fn of(library: &mut Library) -> Self {
        let (device, stored) = (library.settings(), library.choices_of(&library.player().clone()));
        let choices = stored
            .unwrap_or_else(|| Choices { territories: TerritoriesSetup::original(), ..Choices::default() });
        let DeviceSettings { sound, theme, language, coordinates, confirm_moves, .. } = device;
        let JintoriSetup { opponent, rules, size, rocks, first, head_start, .. } = choices.against_cpu;
        Self {
            level: opponent.unwrap_or(Cpu::Easy),
            rules,
            size,
            rocks,
            first,
            names: choices.two_players.names,
            head_start: head_start.map_or(0, |start| start.squares),
            pass_head_start: choices.two_players.head_start,
            territories: choices.territories,
            sound,
            theme,
            language,
            coordinates,
            confirm_moves,
            offer_lessons: choices.offer_lessons,
            nickname: choices.name,
        }
    }

    pub fn split(self) -> (DeviceSettings, Choices) {
        let Self { rules, size, rocks, first, sound, theme, language, coordinates, confirm_moves, .. } = self;
        let (names, head_start) = (self.names, self.pass_head_start);
        let two_players = JintoriSetup {
            opponent: None,
            rules,
            size,
            rocks,
            first,
            names,
            head_start,
            rating: None,
            opening: None,
        };
        let against_cpu = JintoriSetup {
            opponent: Some(self.level),
            names: Default::default(),
            head_start: (self.head_start > 0)
                .then_some(HeadStart { seat: Seat::BLUE, squares: self.head_start }),
            ..two_players
        };
        let (name, territories, offer_lessons) = (self.nickname, self.territories, self.offer_lessons);
        (
            DeviceSettings { sound, theme, language, coordinates, confirm_moves, player: PlayerId::first() },
            Choices { name, against_cpu, two_players, territories, offer_lessons, variety: None },
        )
    }

    pub(super) fn rows(self) -> Option<[Row; 2]> {
        let (device, choices) = Some(self.split()).filter(|(_, choices)| choices.is_sound())?;
        let choices = Row::new(PlayerId::first().key(key::CHOICES), &Entry::Choices(choices));
        Some([Row::new(key::DEVICE.to_owned(), &Entry::Device(device)), choices])
    }
}
