//! A game that a screen is playing.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::browser::LocalDriver;
use super::clock::now;
use super::library::Library;
use super::{receive, send, sound_game};
use crate::library::{Choices, KeptGame, OpenGame};
use crate::play::{Action, Refusal, SessionView};

#[wasm_bindgen]
pub struct GameHandle(OpenGame);

#[wasm_bindgen]
impl Library {
    /// Opens the branch `id` of a game. The game's own id names the branch that was played last.
    pub fn open(&self, game: Ts<KeptGame>, id: &str) -> Result<GameHandle, JsError> {
        Ok(GameHandle(self.0.open(sound_game(game)?, id, now())))
    }
}

#[wasm_bindgen]
impl GameHandle {
    /// It has none until someone has moved.
    pub fn id(&self) -> Option<String> {
        self.0.id()
    }

    pub fn view(&self) -> Ts<SessionView> {
        send(&SessionView::new(self.0.session()))
    }

    /// The game as the library keeps it.
    pub fn kept(&self) -> Ts<KeptGame> {
        send(self.0.game())
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<Option<Ts<Refusal>>, JsError> {
        Ok(self.0.act(receive(&action)?, now()).err().as_ref().map(send))
    }

    /// Says whether another tab, or the `other` copy, has moved the game on.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, other: Option<Ts<KeptGame>>) -> Result<bool, JsError> {
        Ok(self.0.catch_up(other.map(sound_game).transpose()?))
    }

    #[wasm_bindgen(js_name = setDeleted)]
    pub fn set_deleted(&mut self, deleted: bool) {
        self.0.set_deleted(deleted, now());
    }
}

/// Makes moves on a storage that keeps nothing. Browsers compile code as it is first run, which would slow the first tap.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up(scratch: LocalDriver) -> Result<(), JsError> {
    let Library(library) = Library::new(scratch);
    let deal = library.deal(Choices::default().game_of_two(), 0, now())?;
    let Some(game) = library.game_of(deal, None, now()) else { return Ok(()) };
    let mut game = GameHandle(library.open(game, "", now()));
    for square in ["a2", "b1", "g6", "f7"] {
        game.act(Ts::new_unchecked(
            js_sys::JSON::parse(&format!(r#"{{"claim":"{square}"}}"#)).unwrap_throw(),
        ))?;
    }
    game.view();
    Ok(())
}
