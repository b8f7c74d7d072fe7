//! Live games and groups, for the page.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::now;
use super::received::Received;
use super::send;
use crate::game::Seat;
use crate::library::{KeptGame, Millis, Moment, PlayerId, Row, Unsent};
use crate::online::{DAYS_TO_SEND, LivePlay};

#[derive(Serialize, Tsify)]
pub struct Followed {
    /// To be merged in.
    row: Row,
    unsent: Option<Unsent>,
    /// The ply that this player could ask to go back to.
    takeback: Option<usize>,
}

#[wasm_bindgen(js_name = liveId)]
pub fn live_id(id: &str) -> String {
    KeptGame::live_id(id)
}

/// The server's game joined with the `known` copy. Without one it is a new game, in which the player may have a seat.
#[wasm_bindgen(js_name = followLive)]
pub fn follow_live(
    play: Ts<LivePlay>,
    known: Vec<Ts<Row>>,
    player: Ts<PlayerId>,
    time: f64,
    seat: Option<u8>,
    secret: String,
) -> Result<Ts<Followed>, JsError> {
    let (play, now) = (play.read()?, Moment { millis: time as Millis, ..now() });
    let followed = match known.read()?.first().and_then(Row::game) {
        Some(game) => game.following(&play, now),
        None => {
            KeptGame::of_live(&play, seat.and_then(|seat| Seat::try_from(seat).ok()).zip(Some(secret)), now)
        }
    };
    let followed = followed.ok_or_else(|| JsError::new("the server's game does not fit"))?;
    let session = followed.game.branch("").session;
    let takeback = session.resigner().and_then(|seat| session.record().last_claim_of(seat));
    Ok(send(&Followed {
        row: Row::of_game(&player.read()?, followed.game),
        unsent: followed.unsent,
        takeback,
    }))
}

#[wasm_bindgen(js_name = hasEndedOnServer)]
pub fn has_ended_on_server(row: Ts<Row>) -> Result<bool, JsError> {
    Ok(row.read()?.game().is_some_and(|game| game.has_ended_on_server()))
}

#[wasm_bindgen(js_name = daysToSend)]
pub fn days_to_send() -> i32 {
    DAYS_TO_SEND
}
