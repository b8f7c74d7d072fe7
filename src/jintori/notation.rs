//! A position as text: `jintori RULES ROWS MOVER LEFT`.

use std::fmt;
use std::str::FromStr;

use super::{Jintori, Rules};
use crate::game::{Game, PositionError, Seat};
use crate::grid::Rows;
use crate::text::excerpt;

const FORM: &str = "jintori RULES ROWS MOVER LEFT";

fn letter(seat: Seat) -> char {
    if seat == Seat::BLUE { 'B' } else { 'R' }
}

impl fmt::Display for Jintori {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Rows::write(self.size(), |square| match self.owner(square) {
            Some(seat) => letter(seat),
            None if self.rocks().contains(square) => '#',
            None => '.',
        });
        write!(f, "jintori {} {rows} {} {}", self.rules(), self.mover().map_or('-', letter), self.left())
    }
}

impl FromStr for Jintori {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (rules, rows, mover, left) = match words[..] {
            [game, rules, rows, mover, left] if game.eq_ignore_ascii_case("jintori") => {
                (rules, rows, mover, left)
            }
            _ => return Err(PositionError::Words(FORM)),
        };
        let rules: Rules = rules.parse()?;
        let rows = Rows::read(rows, "BR#.")?;
        let mover = match mover {
            "B" | "b" => Some(Seat::BLUE),
            "R" | "r" => Some(Seat::RED),
            "-" => None,
            _ => return Err(PositionError::Mover { expected: "B or R".into(), found: excerpt(mover) }),
        };
        let wrong_left = |expected| Err(PositionError::Left { expected, found: excerpt(left) });
        let left = match (mover, rules, left) {
            (None, _, "0") | (Some(_), _, "1") => 1,
            (Some(_), Rules::Double, "2") => 2,
            (None, ..) => return wrong_left("0 in a finished game"),
            (_, Rules::Double, _) => return wrong_left("1 or 2"),
            _ => return wrong_left("1 under these rules"),
        };
        let land = [rows.marked('B'), rows.marked('R')];
        let position =
            Self::settled(rows.size(), rules, rows.marked('#'), land, mover.unwrap_or(Seat::BLUE), left);
        if mover.is_none() && position.mover().is_some() { Err(PositionError::NotOver) } else { Ok(position) }
    }
}
