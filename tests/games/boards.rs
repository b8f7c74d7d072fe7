//! Generated and daily boards.

use std::collections::HashSet;

use jintori::date::Date;
use jintori::jintori::{BoardSize, Jintori, Rocks, Rules, daily_rocks};
use jintori::{Seat, SquareSet};

use crate::naive::{Board, Cell};

fn start(size: BoardSize, rocks: SquareSet) -> Jintori {
    Jintori::start(size.size(), Rules::Standard, rocks, Seat::BLUE)
}

fn rows(size: BoardSize, rocks: SquareSet) -> String {
    start(size, rocks).to_string().split(' ').nth(2).unwrap().to_owned()
}

fn days(years: std::ops::Range<i32>) -> impl Iterator<Item = Date> {
    years.flat_map(|year| {
        (0..12 * 31).filter_map(move |n| Date::new(year, (n / 31 + 1) as u8, (n % 31 + 1) as u8))
    })
}

/// Whether some `blocks` empty cells can stop every route between the cells within `reach` of the two homes.
fn can_be_cut(board: &mut Board, reach: usize, blocks: usize) -> bool {
    let last = board.0.len() - 1;
    let steps = |(row, column): Cell| last - row + column;
    let mut routes: Vec<Vec<Cell>> =
        board.holding('.').into_iter().filter(|&cell| steps(cell) <= reach).map(|cell| vec![cell]).collect();
    let (mut seen, mut tried) = (HashSet::new(), 0);
    let route = loop {
        let Some(route) = routes.get(tried).cloned() else { return true };
        tried += 1;
        let end = route[route.len() - 1];
        if steps(end) >= 2 * last - reach {
            break route;
        }
        let onward =
            board.around(end, false).into_iter().filter(|&next| board.at(next) == '.' && seen.insert(next));
        routes.extend(onward.map(|next| [&route[..], &[next]].concat()));
    };
    // Any cut must block this route somewhere.
    blocks > 0
        && route.into_iter().any(|(row, column)| {
            board.0[row][column] = '#';
            let is_cut = can_be_cut(board, reach, blocks - 1);
            board.0[row][column] = '.';
            is_cut
        })
}

fn assert_fair(size: BoardSize, rocks: SquareSet, fewest: usize) {
    let (grid, text, side) = (size.size(), rows(size, rocks), usize::from(size.side()));
    assert!([fewest, fewest + 2].contains(&rocks.len()), "{text}");
    assert_eq!(rocks.iter().map(|rock| grid.turned(rock)).collect::<SquareSet>(), rocks, "{text}");
    assert!(!rocks.contains(grid.centre().unwrap()), "{text}");
    assert_eq!(start(size, rocks).contested().len(), side * side - 2 - rocks.len(), "{text}");
    let board = &mut Board::read(&text);
    assert!(!can_be_cut(board, 1, 1) && !can_be_cut(board, side / 2, 2), "{text}");
}

#[test]
fn the_check_for_choke_points_finds_one() {
    let board = &mut Board::read("#.....R/.#...../..#..../......./....#../.....#./B.....#");
    assert!(can_be_cut(board, 1, 1) && !can_be_cut(board, 1, 0));
}

#[test]
fn generated_boards_are_symmetric_open_and_varied() {
    for (size, few) in BoardSize::ALL.into_iter().zip([6, 10, 14]) {
        assert_eq!(Rocks::None.scatter(size, 1), SquareSet::EMPTY);
        for (rocks, fewest) in [(Rocks::Few, few), (Rocks::Many, few + 4)] {
            let boards: HashSet<_> = (0..40).map(|seed| rocks.scatter(size, seed)).collect();
            assert!(boards.len() >= 38);
            assert_eq!(boards.iter().map(|rocks| rocks.len()).collect::<HashSet<_>>().len(), 2);
            boards.into_iter().for_each(|rocks| assert_fair(size, rocks, fewest));
        }
        days(2027..2028).take(20).for_each(|day| assert_fair(size, daily_rocks(day, size), few));
    }
}

#[test]
fn the_first_and_last_dates_have_boards() {
    for day in ["0000-01-01", "1969-12-31", "9999-12-31"] {
        assert_fair(BoardSize::SMALL, daily_rocks(day.parse().unwrap(), BoardSize::SMALL), 6);
        assert_fair(BoardSize::LARGE, daily_rocks(day.parse().unwrap(), BoardSize::LARGE), 14);
    }
}

/// If this fails, mend the generator and not the test: players have met these boards.
#[test]
fn a_dates_board_never_changes() {
    let day = "2027-01-01".parse().unwrap();
    assert_eq!(
        BoardSize::ALL.map(|size| rows(size, daily_rocks(day, size))),
        [
            "......R/#....../..#..../#.....#/....#../......#/B......",
            "..#.....R/...#...../...#.#.../#......../........./........#/...#.#.../.....#.../B.....#..",
            "..##...#..R/.........../..#.#....../#...#....../.......#.../.........../...#......./......#...#/......#.#../.........../B..#...##.."
        ]
    );
}

/// The years span the whole shuffle of 7×7 boards. As above, the checksums must stay.
#[test]
fn daily_boards_stay_the_same_and_do_not_repeat_for_years() {
    let checksums = BoardSize::ALL.map(|size| {
        let boards: Vec<_> = days(2026..2038).map(|day| daily_rocks(day, size)).collect();
        let different = boards.iter().collect::<HashSet<_>>().len();
        assert!(if size == BoardSize::SMALL {
            different == 4178
        } else {
            different > boards.len() * 99 / 100
        });
        let bytes = boards.into_iter().flat_map(|rocks| rows(size, rocks).into_bytes());
        bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    });
    assert_eq!(checksums, [1_928_512_912, 12_711_432, 2_564_439_166]);
}
