use serde::Deserialize;

use super::{Source, Upgraded, decode};
use crate::date::Date;
use crate::game::{Game, Seat};
use crate::library::{Entry, KeptGame, Millis, Moment, Notice, Row, key};
use crate::play::{Aids, Link, Record, Session, Setup};

#[derive(Deserialize)]
struct Save {
    id: u32,
    begun: Date,
    touched: Millis,
    /// Whether the ending on the board is the one that counted as a daily result.
    counted: bool,
    session: SavedSession,
}

#[derive(Deserialize)]
struct SavedSession {
    setup: Setup,
    seed: u32,
    history: Record,
    played: usize,
    aids: Aids,
    resigned: Option<Seat>,
    tally: Vec<u32>,
}

impl Source<'_> {
    pub(super) fn convert_save(&self, text: &str, into: &mut Upgraded) -> Result<(), Notice> {
        let Save { id, begun, touched, counted, session } = decode(text)?;
        let SavedSession { setup, seed, history, played, aids, resigned, tally } = session;
        // A daily game's own seed is its date's. Any other's stays the same even if its save is made anew.
        let seed = if setup.date().is_some() { id % Link::IDS } else { seed };
        let session = Session::restored(setup, seed, history, played, aids, resigned, tally);
        session.check().or(Err(Notice::Damaged))?;
        // Played on after an undo, a daily game keeps the id of the result that it has already become.
        let is_practice = !counted && self.has_own_result(&Link::of(&session, seed));
        let mut game = self.game(&session, seed, is_practice, Moment { millis: touched, date: begun });
        if let Some(date) = session.setup().date().filter(|_| session.mover().is_none()) {
            self.set_dates(&mut game, date, touched);
        }
        if !game.is_sound() {
            return Err(Notice::Damaged);
        }
        into.rows.push(Row::new(key::CLOCK.to_owned(), &Entry::Clock(touched)));
        into.add_game(game);
        Ok(())
    }

    /// The game, under the same id whichever entry, backup or moment it is read from.
    pub(super) fn game(&self, session: &Session, seed: u32, is_practice: bool, at: Moment) -> KeptGame {
        let (setup, record) = (session.setup(), session.record());
        let opponents: String =
            session.players().iter().filter_map(|seat| seat.cpu).map(|cpu| cpu.to_string()).collect();
        let origin =
            format!("{seed} {is_practice} {opponents} {} {}", record.start().players(), record.start());
        // An open tab of version 1 draws a new id for a daily game whose save has gone, so its squares must tell.
        let carried_on =
            self.unfinished.iter().filter(|game| setup.date().is_some() && game.setup == *setup).find(
                |game| {
                    let known = game.branch("").session.record();
                    !is_practice
                        && game.aids.with(session.aids()) == session.aids()
                        && session.history().squares().starts_with(known.squares())
                },
            );
        let id = carried_on.map_or_else(|| KeptGame::id_for(setup, &origin), |game| game.id.clone());
        KeptGame::new(id, session, seed, at)
    }
}
