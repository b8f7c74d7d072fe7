//! The people who share a device. Each has their own games, progress and choices.

use serde::{Deserialize, Serialize};

use super::{Choices, DeviceSettings, Library, PlayerId};
use crate::play::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayerName {
    pub id: PlayerId,
    pub name: Name,
}

impl Library {
    /// The player whom this tab serves.
    pub fn player(&self) -> &PlayerId {
        &self.player
    }

    /// Everyone, this tab's player first.
    pub fn players(&mut self) -> Vec<PlayerName> {
        let mut ids = vec![self.player.clone()];
        for (id, _) in self.store.keys("").iter().filter_map(|key| PlayerId::of(key)) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids.into_iter()
            .map(|id| PlayerName { name: self.choices_of(&id).unwrap_or_default().name, id })
            .collect()
    }

    pub fn switch_to(&mut self, player: PlayerId) {
        // Their choices are what keeps a player on the list, once all their games are in the archive.
        let leaving = self.choices();
        self.save_choices(leaving);
        let settings = self.settings();
        self.save_settings(DeviceSettings { player: player.clone(), ..settings });
        (self.player, self.open) = (player, None);
    }

    /// Adds a player and switches to them.
    pub fn add_player(&mut self, name: Name, entropy: u32) {
        self.switch_to(PlayerId::from_entropy(entropy));
        self.save_choices(Choices { name, ..Choices::default() });
    }

    /// Erases another player's entries from local storage.
    pub fn remove_player(&mut self, player: &PlayerId) {
        if *player == self.player {
            return;
        }
        for key in self.store.keys(&player.key("")) {
            self.store.remove(&key);
        }
        if self.settings().player == *player {
            self.switch_to(self.player.clone());
        }
    }
}
