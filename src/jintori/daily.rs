//! The daily board. Friends and old links rely on it, so a date's board must never change.

use super::boards::{BoardSize, LayoutChecker, Rocks};
use crate::date::Date;
use crate::grid::SquareSet;
use crate::random::Dice;

/// How many 7×7 boards with few rocks exist.
const SMALL_BOARDS: u16 = 4178;

/// The rocks of a date's board.
pub fn daily_rocks(date: Date, size: BoardSize) -> SquareSet {
    // The side in the upper half keeps these dice apart from those of any 32-bit seed.
    let dice = |day: i32| Dice::new(u64::from(size.side()) << 32 | u64::from(day.cast_unsigned()));
    if size != BoardSize::SMALL {
        return Rocks::Few.draw(size, &mut dice(date.days()));
    }
    // So few small boards exist that fresh draws would soon repeat. One shuffle of them lasts 11 years.
    let mut order: Vec<u16> = (0..SMALL_BOARDS).collect();
    dice(0).shuffle(&mut order);
    let today = order[date.days().rem_euclid(SMALL_BOARDS.into()) as usize];
    small_boards().nth(today.into()).expect("the shuffle holds only boards that exist")
}

/// Every 7×7 board with three or four pairs of rocks, in a fixed order.
fn small_boards() -> impl Iterator<Item = SquareSet> {
    let checker = LayoutChecker::new(BoardSize::SMALL);
    let pairs = checker.pairs();
    let mut layouts = Vec::new();
    for (a, &first) in pairs.iter().enumerate() {
        for (b, &second) in pairs[..a].iter().enumerate() {
            for (c, &third) in pairs[..b].iter().enumerate() {
                let three = first | second | third;
                layouts.push(three);
                layouts.extend(pairs[..c].iter().map(|&fourth| three | fourth));
            }
        }
    }
    layouts.into_iter().filter(move |&rocks| checker.is_open(rocks))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shuffle_covers_every_small_board() {
        assert_eq!(small_boards().count(), usize::from(SMALL_BOARDS));
        assert_eq!(small_boards().filter(|rocks| rocks.len() == 6).count(), 1042);
    }
}
