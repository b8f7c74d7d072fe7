//! Links, daily results and the backup. A refusal is thrown as its `LinkError` or `BackupError`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::browser::{fresh_seed, now};
use super::device::Device;
use super::send;
use crate::game::{Game, Seat};
use crate::play::{Aids, Link, Player, Purpose, Record, Setup};
use crate::profile::{DayResult, Standing, Streak};

/// A link's game. Its scores come from playing the moves.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinkView {
    code: String,
    /// The game that the link invites to, as the link has it, or `None` for a replay.
    setup: Option<Setup>,
    record: Record,
    players: Vec<Player>,
    scores: Vec<i32>,
    resigned: Option<Seat>,
    aids: Aids,
    given_away: Option<i32>,
    /// Whether the game was played on this device.
    own: bool,
}

fn view(link: Link, own: bool) -> Ts<LinkView> {
    let end = link.record.end();
    send(&LinkView {
        code: link.code(),
        setup: link.setup(),
        scores: end.seats().map(|seat| end.score(seat)).collect(),
        given_away: link.given_away(),
        resigned: link.resigned,
        aids: link.aids,
        players: link.players,
        record: link.record,
        own,
    })
}

fn thrown<E: Tsify + Serialize>(error: E) -> JsValue {
    send(&error).js_value()
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<Ts<LinkView>, JsValue> {
    Ok(view(Link::read(fragment).map_err(thrown)?, false))
}

#[wasm_bindgen]
impl Device {
    /// The open game as a link: a replay, or else the kind of link that its kind of game has.
    pub fn link(&mut self, replay: bool) -> Result<Ts<LinkView>, JsError> {
        let nickname = self.0.settings().nickname;
        let session = self.0.session().ok_or_else(|| JsError::new("no game is open"))?;
        let link = if replay { Link::new(session, Purpose::Replay, 0) } else { Link::of(session, 0) };
        Ok(view(link.signed(nickname), true))
    }

    /// Deals and saves `setup` as a game by link, and gives the setup that resumes it.
    #[wasm_bindgen(js_name = startByLink)]
    pub fn start_by_link(&mut self, setup: Ts<Setup>) -> Result<Ts<Setup>, JsError> {
        Ok(send(self.0.start_by_link(setup.to_rust()?, fresh_seed(), now())?.setup()))
    }

    #[wasm_bindgen(js_name = receiveTurn)]
    pub fn receive_turn(&mut self, code: &str, insists: bool) -> Option<Ts<Standing>> {
        self.0.receive_turn(&Link::read(code).ok()?, insists, now()).as_ref().map(send)
    }

    /// `setup` is the true game of the link's date.
    #[wasm_bindgen(js_name = addFriend)]
    pub fn add_friend(&mut self, code: &str, setup: Ts<Setup>) -> Result<(), JsValue> {
        let setup = setup.to_rust().map_err(JsError::from)?;
        Link::read(code).and_then(|link| self.0.add_friend(&link, &setup, now().date)).map_err(thrown)
    }

    /// Everyone's results of a date or, without one, the player's own of all time.
    pub fn results(&mut self, date: Option<String>) -> Result<Vec<Ts<LinkView>>, JsError> {
        let nickname = self.0.settings().nickname;
        let results = match date {
            Some(date) => self.0.results_of(date.parse()?),
            None => self.0.own_results(),
        };
        let mut views = Vec::new();
        for DayResult { link, own } in results {
            views.push(view(if own { link.signed(nickname.clone()) } else { link }, own));
        }
        Ok(views)
    }

    /// Whether the open game is a daily one that an earlier finish has already decided.
    #[wasm_bindgen(js_name = isPractice)]
    pub fn is_practice(&mut self) -> bool {
        self.0.is_practice()
    }

    pub fn streak(&mut self) -> Ts<Streak> {
        send(&self.0.streak(now().date))
    }

    #[wasm_bindgen(js_name = exportBackup)]
    pub fn export_backup(&mut self) -> String {
        self.0.export()
    }

    /// Says whether the backup held anything new.
    #[wasm_bindgen(js_name = importBackup)]
    pub fn import_backup(&mut self, file: &str) -> Result<bool, JsValue> {
        self.0.import(file).map_err(thrown)
    }
}
