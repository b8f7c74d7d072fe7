//! Games by link. Each device keeps its own copy, and holds every link that arrives against it.

use serde::Serialize;

use super::{Moment, Profile};
use crate::game::{Game, Seat};
use crate::play::{Link, LinkSetup, Session, Setup, SetupError};

/// How a link compares with the game as this device knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Standing {
    /// The game is new here, or the link brings it up to date, or both agree.
    Current,
    Older,
    Differs,
}

impl Profile {
    /// Deals `setup`, a game of two people, to be played by link. This device has the seat that starts.
    pub fn start_by_link(&mut self, setup: Setup, entropy: u32, now: Moment) -> Result<&Session, SetupError> {
        let dealt = Session::new(setup, entropy)?;
        let (id, mut players, start) = (entropy % Link::IDS, dealt.players(), *dealt.position());
        let seat = start.mover().unwrap_or(Seat::BLUE);
        // Whoever asks for a rematch starts it, and the names follow their owners.
        if dealt.setup().remote_seat() == Some(seat)
            && let [first, second] = &mut players[..]
        {
            std::mem::swap(&mut first.name, &mut second.name);
        }
        self.start(Setup::ByLink(LinkSetup { id, seat, players, start }), id, now)
    }

    /// Opens the game that a turn belongs to. The link's squares are taken only if they carry that game on,
    /// or if the player has been warned and `insists`. Any other kind of link gives `None`.
    pub fn receive_turn(&mut self, link: &Link, insists: bool, now: Moment) -> Option<Standing> {
        let Setup::ByLink(mut setup) = link.setup()? else { return None };
        let mut link = link.clone();
        if let Some(known) = self.resume(&Setup::ByLink(setup.clone())) {
            let here = Link::new(known, link.purpose, link.id);
            if !insists && !carries_on(&link, &here) {
                return Some(if carries_on(&here, &link) { Standing::Older } else { Standing::Differs });
            }
            setup.seat = known.setup().remote_seat()?.opponent();
            link.aids = link.aids.with(here.aids);
        }
        self.save_new(Session::received(Setup::ByLink(setup), &link), link.id, now);
        Some(Standing::Current)
    }
}

/// Whether `later` is the same game as `earlier`, as far on or further.
fn carries_on(later: &Link, earlier: &Link) -> bool {
    let (squares, before) = (later.record.squares(), earlier.record.squares());
    later.record.start() == earlier.record.start()
        && squares.starts_with(before)
        && (earlier.resigned.is_none() || earlier.resigned == later.resigned && squares.len() == before.len())
}
