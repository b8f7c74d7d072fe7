//! New games. A deal is not kept until someone moves in it, so until then the page's address holds it.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::{Deserialize, Serialize};

use super::clock::HOUR;
use super::{KeptGame, Library, Moment};
use crate::game::{Game, Seat};
use crate::json;
use crate::play::{Link, LinkSetup, Session, Setup, SetupError};

/// A running tally lasts while games follow each other within this time.
const SERIES_GAP: u64 = 12 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub id: String,
    pub seed: u32,
    pub session: Session,
}

/// A game that follows from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Sequel {
    /// The same choices, and so a new board where chance places the rocks.
    Again,
    /// The same choices, started by the next seat.
    NextStarts,
    SameBoard,
    /// The same board, with everyone moved on by a seat.
    SwappedSides,
}

#[derive(Serialize, Deserialize)]
struct Written(Setup, u32, Vec<u32>);

impl Deal {
    /// The longest code that is read.
    const MAX_LEN: usize = 4096;

    pub fn code(&self) -> String {
        let written = Written(self.session.setup().clone(), self.seed, self.session.earlier_wins().to_vec());
        Base64UrlUnpadded::encode_string(json::write(&written).as_bytes())
    }

    /// A daily or live game is never read from a code, as only its date or its server says what it is.
    pub fn read(id: &str, code: &str) -> Option<Self> {
        let bytes = Base64UrlUnpadded::decode_vec(code.get(..code.len().min(Self::MAX_LEN))?).ok()?;
        let Written(setup, seed, tally) = json::read(str::from_utf8(&bytes).ok()?)?;
        let session = Session::new(setup, seed).ok()?.with_earlier_wins(tally)?;
        (session.setup().date().is_none() && !session.setup().is_live()).then(|| Self {
            id: id.to_owned(),
            seed,
            session,
        })
    }
}

impl Library {
    /// A new game. It carries on the tally of a recent game between the same people.
    pub fn deal(&mut self, setup: Setup, entropy: u32, now: Moment) -> Result<Deal, SetupError> {
        let mut deal = self.deal_afresh(setup, entropy, now)?;
        if deal.session.setup().is_series() {
            let time = self.next_time(now.millis);
            let recent =
                self.local_branches().into_iter().take_while(|(_, branch)| branch.time + SERIES_GAP > time);
            let same_game = |session: &Session| {
                session.setup().is_series() && session.position().is_like(deal.session.position())
            };
            let mut earlier = recent.map(|(_, branch)| branch.session).filter(same_game);
            if let Some(tally) = earlier.find_map(|session| session.tally_for(&deal.session.players())) {
                deal.session = deal.session.with_earlier_wins(tally).ok_or(SetupError::Seats)?;
            }
        }
        Ok(deal)
    }

    /// Deals `setup`, a game of two people, to be played by link. This device has the seat that starts.
    pub fn deal_by_link(&mut self, setup: Setup, entropy: u32, now: Moment) -> Result<Deal, SetupError> {
        let dealt = Session::new(setup, entropy)?;
        let seat = dealt.position().mover().unwrap_or(Seat::BLUE);
        self.deal_link_from(&dealt, seat, entropy, now)
    }

    /// A game that follows from the open one.
    pub fn deal_sequel(&mut self, sequel: Sequel, entropy: u32, now: Moment) -> Result<Deal, SetupError> {
        let played = self.session().ok_or(SetupError::Seats)?.clone();
        let (setup, start) = (played.setup().clone(), *played.history().start());
        let (mut players, mut tally) = (played.players(), played.tally());
        let setup = match (sequel, &setup) {
            (Sequel::Again | Sequel::NextStarts, Setup::ByLink(_)) => {
                return self.deal_by_link(setup, entropy, now);
            }
            (Sequel::SameBoard, Setup::ByLink(game)) => {
                return self.deal_link_from(&played, game.seat, entropy, now);
            }
            (Sequel::SwappedSides, Setup::ByLink(game)) => {
                return self.deal_link_from(&played, game.seat.opponent(), entropy, now);
            }
            (Sequel::Again | Sequel::NextStarts, Setup::Live(_)) => Setup::Rematch(start, players),
            (Sequel::Again, _) => setup,
            (Sequel::NextStarts, _) => played.next_to_start().map_or(setup, |(_, swapped)| swapped),
            (Sequel::SameBoard, _) => Setup::Rematch(start, players),
            (Sequel::SwappedSides, _) => {
                let colours: Vec<_> = players.iter().map(|player| player.colour).collect();
                players.rotate_left(1);
                tally.rotate_left(1);
                // In Jintori a side is its colour.
                if start.jintori().is_some() {
                    players.iter_mut().zip(colours).for_each(|(player, colour)| player.colour = colour);
                }
                Setup::Rematch(start, players)
            }
        };
        let deal = self.deal_afresh(setup, entropy, now)?;
        Ok(Deal { session: deal.session.with_earlier_wins(tally).ok_or(SetupError::Seats)?, ..deal })
    }

    /// A game by link from the start of `like`, in which this device has `seat`. The names follow their owners.
    fn deal_link_from(
        &mut self,
        like: &Session,
        seat: Seat,
        entropy: u32,
        now: Moment,
    ) -> Result<Deal, SetupError> {
        let (id, mut players, start) = (entropy % Link::IDS, like.players(), *like.history().start());
        if like.setup().is_remote(seat)
            && let [first, second] = &mut players[..]
        {
            std::mem::swap(&mut first.name, &mut second.name);
        }
        self.deal_afresh(Setup::ByLink(LinkSetup { id, seat, players, start }), id, now)
    }

    fn deal_afresh(&mut self, setup: Setup, seed: u32, now: Moment) -> Result<Deal, SetupError> {
        let id = KeptGame::id_for(
            &setup,
            &format!("{seed} {} {}", self.next_time(now.millis), json::write(&setup)),
        );
        Ok(Deal { id, seed, session: Session::new(setup, seed)? })
    }
}
