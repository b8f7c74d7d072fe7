//! Live games. The server's copy is the truth, and a kept game is that copy and whatever has yet to be sent.

use serde::Serialize;

use super::{KeptGame, Moment};
use crate::game::Seat;
use crate::grid::Square;
use crate::online::LivePlay;
use crate::play::{Session, Setup};

/// Notes: how many takebacks the server has told of, and that it has ended the game.
const TAKEBACKS: &str = "b.";
const ENDED: &str = "e.";

/// The next thing that the server has yet to hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Unsent {
    Square(Square),
    Resignation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Followed {
    pub game: KeptGame,
    pub unsent: Option<Unsent>,
}

impl KeptGame {
    /// The id under which a server's game is kept.
    pub fn live_id(id: &str) -> String {
        Self::hashed_id(id)
    }

    /// A live game that is new here. `own` is this player's seat and secret, unless they only watch.
    pub fn of_live(play: &LivePlay, own: Option<(Seat, String)>, now: Moment) -> Option<Followed> {
        Self::new(Self::live_id(&play.id), &play.session(own)?, 0, now).following(play, now)
    }

    /// Whether the server has ended the game, so that there is nothing more to send or to hear.
    pub fn has_ended_on_server(&self) -> bool {
        self.notes(ENDED).next().is_some()
    }

    /// This game brought into line with the server's. A message that has been overtaken changes nothing.
    pub fn following(mut self, play: &LivePlay, now: Moment) -> Option<Followed> {
        let Setup::Live(setup) = &self.setup else { return None };
        let theirs = play.session(setup.seat.map(|seat| (seat, setup.secret.clone())))?;
        if (&setup.id, setup.start) != (&play.id, play.start) {
            return None;
        }
        let takebacks = self.notes(TAKEBACKS).filter_map(|count| count.parse().ok()).max().unwrap_or(0);
        if !play.over && (play.takebacks < takebacks || self.has_ended_on_server()) {
            return Some(Followed { game: self, unsent: None });
        }

        let ours = self.branch("").session;
        let (own_record, mut record) = (ours.record(), theirs.record());
        let (mut resigned, mut unsent) = (play.resigned, None);
        if !play.over {
            if play.takebacks == takebacks && own_record.squares().starts_with(&play.squares) {
                let next = own_record.squares().get(play.squares.len());
                unsent = next.filter(|_| theirs.awaits_person()).map(|&square| Unsent::Square(square));
                record = own_record;
            }
            resigned = ours.resigned();
            unsent = unsent.or(resigned.map(|_| Unsent::Resignation));
        }
        let (played, tally) = (record.squares().len(), play.tally.clone());
        let session =
            Session::restored(theirs.setup().clone(), 0, record, played, self.aids, resigned, tally);
        for branch in self.branches() {
            self.follow(&branch.line, &session, now);
        }

        let seated = play.seats.iter().flatten().count() as u8;
        if seated > self.named {
            (self.setup, self.named) = (session.setup().clone(), seated);
        }
        if play.takebacks > takebacks {
            self.note(format!("{TAKEBACKS}{}", play.takebacks));
        }
        if play.over {
            self.note(ENDED.to_owned());
        }
        Some(Followed { game: self, unsent })
    }
}
