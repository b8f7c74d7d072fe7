//! Two games on one mid-game start, so that each of two people has each side once.

use super::{JintoriSetup, Opening, Session, Setup};
use crate::game::{Game, Seat};

impl Session {
    /// The second game of a pair, if this is the first and it is over.
    pub fn return_game(&self) -> Option<Setup> {
        let (setup, opening) = self.paired().filter(|(_, opening)| opening.first_game.is_none())?;
        let opening = Some(Opening { first_game: Some(self.final_squares()?), ..opening });
        let first = self.history().start().mover().map(Seat::opponent);
        Some(Setup::Jintori(JintoriSetup { opening, first, ..setup.clone() }))
    }

    /// Each side's squares over both games, once the second is over.
    pub fn pair_totals(&self) -> Option<[u32; 2]> {
        let (first, second) = (self.paired()?.1.first_game?, self.final_squares()?);
        Some([0, 1].map(|seat| u32::from(first[seat]) + u32::from(second[seat])))
    }

    fn paired(&self) -> Option<(&JintoriSetup, Opening)> {
        let Setup::Jintori(setup) = self.setup() else { return None };
        setup.opening.filter(|_| self.own_seat().is_none()).map(|opening| (setup, opening))
    }

    /// Whoever resigns gives up all that was still open.
    fn final_squares(&self) -> Option<[u8; 2]> {
        let position = self.position().jintori().filter(|_| self.mover().is_none())?;
        let open = |seat| if self.resigned() == Some(seat) { 0 } else { position.contested().len() };
        Some([Seat::BLUE, Seat::RED].map(|seat| (position.land(seat).len() + open(seat)) as u8))
    }
}
