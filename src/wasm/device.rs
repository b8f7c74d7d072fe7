use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::browser::{LocalStorage, fresh_seed, now};
use super::send;
use crate::play::{Action, Refusal, SessionView, Setup};
use crate::profile::{Notice, Profile, SavedGame, Settings};

/// Everything that this browser remembers, and the game that this tab has open.
#[wasm_bindgen]
pub struct Device(pub(super) Profile);

/// The open game after an action.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    view: SessionView,
    refusal: Option<Refusal>,
}

#[wasm_bindgen]
impl Device {
    #[wasm_bindgen(constructor)]
    pub fn open() -> Self {
        Self(Profile::new(Box::new(LocalStorage::open())))
    }

    pub fn settings(&mut self) -> Ts<Settings> {
        send(&self.0.settings())
    }

    #[wasm_bindgen(js_name = saveSettings)]
    pub fn save_settings(&mut self, settings: Ts<Settings>) -> Result<(), JsError> {
        self.0.save_settings(&settings.to_rust()?);
        Ok(())
    }

    /// The game of Jintori that the settings describe.
    #[wasm_bindgen(js_name = rememberedGame)]
    pub fn remembered_game(&mut self, against_cpu: bool) -> Ts<Setup> {
        send(&self.0.settings().jintori(against_cpu))
    }

    pub fn notices(&self) -> Vec<Ts<Notice>> {
        self.0.notices().iter().map(send).collect()
    }

    #[wasm_bindgen(js_name = dismissNotices)]
    pub fn dismiss_notices(&mut self) {
        self.0.dismiss_notices();
    }

    /// The unfinished games, the latest played first.
    #[wasm_bindgen(js_name = savedGames)]
    pub fn saved_games(&mut self) -> Vec<Ts<SavedGame>> {
        self.0.saved_games().iter().map(send).collect()
    }

    /// Deals, saves and opens a new game.
    pub fn start(&mut self, setup: Ts<Setup>) -> Result<Ts<SessionView>, JsError> {
        Ok(send(&SessionView::new(self.0.start(setup.to_rust()?, fresh_seed(), now())?)))
    }

    /// Opens the game that a new one with this setup would replace.
    pub fn resume(&mut self, setup: Ts<Setup>) -> Result<Option<Ts<SessionView>>, JsError> {
        Ok(self.0.resume(&setup.to_rust()?).map(|session| send(&SessionView::new(session))))
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<Ts<Outcome>, JsError> {
        let refusal = self.0.act(action.to_rust()?, now()).err();
        let session = self.0.session().ok_or_else(|| JsError::new("no game is open"))?;
        Ok(send(&Outcome { view: SessionView::new(session), refusal }))
    }

    /// The open game, if another tab has changed it.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Option<Ts<SessionView>> {
        let changed = self.0.catch_up();
        self.0.session().filter(|_| changed).map(|session| send(&SessionView::new(session)))
    }
}
