//! A player's choices and latest games, for the page. It is all that a first game needs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::browser::{LocalDriver, fresh_seed};
use super::clock::now;
use super::dealt::{Dealt, dealt};
use super::{receive, send};
use crate::jintori::Rules;
use crate::library::{
    self, Choices, Deal, DeviceSettings, Found, GameSummary, Notice, PlayerId, PlayerName, backup, store,
};
use crate::play::{Name, Setup};
use crate::starts::StartTable;

#[wasm_bindgen]
pub struct Library(pub(super) library::Library);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    name_chars: usize,
    backup_bytes: usize,
    local_unfinished: usize,
    rated_games: usize,
    /// The version of the database, which rises with that of its index.
    database_version: u32,
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    send(&Limits {
        name_chars: Name::MAX_CHARS,
        backup_bytes: backup::MAX_LEN,
        local_unfinished: store::LOCAL_UNFINISHED,
        rated_games: library::progress::rating::MOST_GAMES,
        database_version: store::INDEX_VERSION,
    })
}

/// The size on which a match is played, for someone who has chosen these rules and this size.
#[wasm_bindgen(js_name = matchSize)]
pub fn match_size(rules: Ts<Rules>, side: u8) -> Result<u8, JsError> {
    Ok(StartTable::nearest(receive(&rules)?, side).size().side())
}

#[wasm_bindgen]
impl Library {
    /// The library of the player whom the device served last.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: LocalDriver) -> Self {
        Self(library::Library::new(Box::new(storage)))
    }

    /// Whether an earlier version has left anything in local storage.
    #[wasm_bindgen(js_name = needsMigration)]
    pub fn needs_migration(&self) -> bool {
        !self.0.local().old_names().is_empty()
    }

    pub fn notices(&self) -> Vec<Ts<Notice>> {
        self.0.local().notices().iter().map(send).collect()
    }

    /// Offers local storage what it has refused, and says whether it took any.
    pub fn retry(&self) -> bool {
        self.0.local().retry()
    }

    pub fn settings(&self) -> Ts<DeviceSettings> {
        send(&self.0.settings())
    }

    #[wasm_bindgen(js_name = saveSettings)]
    pub fn save_settings(&self, settings: Ts<DeviceSettings>) -> Result<(), JsError> {
        self.0.save_settings(&receive(&settings)?, now().millis);
        Ok(())
    }

    pub fn choices(&self) -> Ts<Choices> {
        send(&self.0.choices())
    }

    #[wasm_bindgen(js_name = saveChoices)]
    pub fn save_choices(&self, choices: Ts<Choices>) -> Result<(), JsError> {
        let is_saved = self.0.save_choices(&receive(&choices)?, now().millis);
        if is_saved { Ok(()) } else { Err(JsError::new("those choices make no game")) }
    }

    pub fn player(&self) -> Ts<PlayerId> {
        send(self.0.player())
    }

    /// Everyone who shares the device, this library's player first.
    pub fn players(&self) -> Vec<Ts<PlayerName>> {
        self.0.players().iter().map(send).collect()
    }

    /// A key for the cache of reviews. It is erased with this player.
    #[wasm_bindgen(js_name = reviewKey)]
    pub fn review_key(&self, record: &str) -> String {
        self.0.player().scoped(record)
    }

    /// Whether local storage has anything of this player's but their choices.
    #[wasm_bindgen(js_name = hasHistory)]
    pub fn has_history(&self) -> bool {
        self.0.has_history()
    }

    /// Jintori from the corners, with the remembered choices.
    #[wasm_bindgen(js_name = chosenSetup)]
    pub fn chosen_setup(&self, against_cpu: bool) -> Ts<Setup> {
        let choices = self.0.choices();
        send(&if against_cpu { choices.game_against_cpu() } else { choices.game_of_two() })
    }

    pub fn deal(&self, setup: Ts<Setup>) -> Result<Ts<Dealt>, JsError> {
        Ok(dealt(self.0.deal(receive(&setup)?, fresh_seed(), now())?))
    }

    /// The game that a deal's code holds.
    #[wasm_bindgen(js_name = readDeal)]
    pub fn read_deal(&self, id: &str, code: &str) -> Option<Ts<Found>> {
        Some(send(&Found::new(self.0.game_of(Deal::read(id, code)?, None, now())?, "")))
    }

    /// A game, if it is among the latest.
    pub fn find(&self, id: &str) -> Option<Ts<Found>> {
        Some(send(&Found::new(self.0.local_game(id)?, id)))
    }

    #[wasm_bindgen(js_name = gameToContinue)]
    pub fn game_to_continue(&self) -> Option<Ts<GameSummary>> {
        self.0.game_to_continue().as_ref().map(send)
    }

    #[wasm_bindgen(js_name = gameToResume)]
    pub fn game_to_resume(&self) -> Option<Ts<GameSummary>> {
        self.0.game_to_resume().as_ref().map(send)
    }

    /// Whether local storage holds any game of this player's.
    #[wasm_bindgen(js_name = hasLocalGames)]
    pub fn has_local_games(&self) -> bool {
        self.0.has_local_games()
    }
}
