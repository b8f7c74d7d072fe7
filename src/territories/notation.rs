//! A position as text: `territories PLAYERS ROWS MOVER`.

use std::fmt;
use std::str::FromStr;

use super::Territories;
use crate::game::{Game, PositionError, Seat};
use crate::grid::Rows;
use crate::text::excerpt;

const FORM: &str = "territories PLAYERS ROWS MOVER";

fn digit(seat: Seat) -> char {
    char::from(b'1' + seat.index() as u8)
}

pub(super) fn wrong_mover(players: usize, found: &str) -> PositionError {
    PositionError::Mover { expected: format!("a seat from 1 to {players}"), found: excerpt(found) }
}

impl fmt::Display for Territories {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Rows::write(self.size(), |square| self.owner(square).map_or('.', digit));
        write!(f, "territories {} {rows} {}", self.players(), self.mover().map_or('-', digit))
    }
}

impl FromStr for Territories {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (players, rows, mover) = match words[..] {
            [game, players, rows, mover] if game.eq_ignore_ascii_case("territories") => {
                (players, rows, mover)
            }
            _ => return Err(PositionError::Words(FORM)),
        };
        let seat_written = |word: &str| Seat::ALL.into_iter().find(|&seat| word.chars().eq([digit(seat)]));
        let players =
            seat_written(players).ok_or_else(|| PositionError::Players(excerpt(players)))?.index() + 1;
        let rows = Rows::read(rows, ".1234".get(..=players).unwrap_or_default())?;
        let first = match mover {
            "-" => Seat::BLUE,
            _ => seat_written(mover).ok_or_else(|| wrong_mover(players, mover))?,
        };
        let land = Seat::ALL.map(|seat| rows.marked(digit(seat)));
        let position = Self::start(rows.size(), players, first)?.with_land(land);
        if mover == "-" && position.mover().is_some() { Err(PositionError::NotOver) } else { Ok(position) }
    }
}
