//! The fast rules against the naive ones, on any board and at every move.

use std::collections::BTreeSet;

use jintori::random::Dice;
use jintori::{Game, Illegal, Position, Seat};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::naive::{self, Board, Naive};
use crate::position;

fn board(symbols: String) -> impl Strategy<Value = Board> {
    let symbol = select(symbols.chars().collect::<Vec<_>>());
    (3..=11_usize, 3..=11_usize)
        .prop_flat_map(move |(width, height)| vec(vec(symbol.clone(), width), height))
        .prop_map(Board)
}

/// From open boards to ones that are all pockets, and not yet settled.
fn any_jintori() -> impl Strategy<Value = naive::Jintori> {
    let mixes = select(vec!["......#", "...#", "............###BR", "..#BR"]);
    let boards = mixes.prop_flat_map(|symbols| board(symbols.into()));
    (boards, select(vec!["standard", "double", "diagonal"]), select(vec!['B', 'R']), 1..=2_u8).prop_map(
        |(mut board, rules, mover, left)| {
            board.0.last_mut().unwrap()[0] = 'B';
            *board.0[0].last_mut().unwrap() = 'R';
            naive::Jintori { rules, board, mover, left: if rules == "double" { left } else { 1 } }
        },
    )
}

pub fn any_territories() -> impl Strategy<Value = naive::Territories> {
    (1..=4_u8, 1..12_usize).prop_flat_map(|(players, dots)| {
        let symbols = ".".repeat(dots) + &"1234"[..players.into()];
        (board(symbols), 1..=players).prop_map(move |(board, mover)| naive::Territories {
            players,
            board,
            mover,
        })
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn follow(mut fast: Position, mut slow: impl Naive, seed: u64) {
    let mut dice = Dice::new(seed);
    loop {
        assert_eq!(fast.to_string(), slow.text());
        assert_eq!(fast, position(&slow.text()));
        assert_eq!(fast.seats().map(|seat| fast.score(seat) as usize).collect::<Vec<_>>(), slow.scores());
        let moves = slow.moves();
        let names: BTreeSet<String> = moves.iter().map(|&cell| slow.board().name(cell)).collect();
        assert_eq!(fast.legal().iter().map(|square| square.to_string()).collect::<BTreeSet<_>>(), names);
        assert!(fast.size().squares().iter().all(|s| fast.play(s).is_ok() == fast.legal().contains(s)));
        let Some(&cell) = moves.get(dice.below(moves.len())) else { return };
        fast = fast.play(slow.board().name(cell).parse().unwrap()).unwrap();
        slow.play(cell);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn jintori_agrees_with_the_naive_rules(mut slow in any_jintori(), seed: u64) {
        let fast = position(&format!("jintori {} {} {} {}", slow.rules, slow.board.rows(), slow.mover, slow.left));
        slow.settle();
        follow(fast, slow, seed);
    }

    #[test]
    fn territories_agrees_with_the_naive_rules(slow in any_territories(), seed: u64) {
        follow(position(&slow.text()), slow, seed);
    }
}

fn after(start: &str, square: &str) -> Result<String, Illegal> {
    position(start).play(square.parse().unwrap()).map(|next| next.to_string())
}

#[test]
fn squares_walled_in_by_rocks_score_for_nobody_and_allow_a_draw() {
    let game = position("jintori standard .#R/###/B#. B 1");
    assert_eq!((game.mover(), game.score(Seat::BLUE), game.score(Seat::RED)), (None, 1, 1));
}

#[test]
fn a_game_of_two_per_turn_can_end_in_the_middle_of_a_turn() {
    assert_eq!(after("jintori double ..R/#.#/B.. R 2", "b3").unwrap(), "jintori double RRR/#.#/B.. R 1");
    assert_eq!(after("jintori double .RR/#.#/B.. R 2", "b2").unwrap(), "jintori double RRR/#R#/B.. R 1");
    assert_eq!(after("jintori double .RR/#.#/BB. B 2", "b2").unwrap(), "jintori double RRR/#B#/BBB - 0");
}

#[test]
fn a_diagonal_line_of_rocks_is_a_wall_only_without_diagonals() {
    assert_eq!(position("jintori standard #.R/.#./B.# B 1").mover(), None);
    assert_eq!(position("jintori diagonal #.R/.#./B.# B 1").mover(), Some(Seat::BLUE));
}

#[test]
fn a_refused_square_says_why() {
    let start = "jintori standard ..R/.#./B.. B 1";
    assert_eq!(after(start, "b2"), Err(Illegal::Rock));
    assert_eq!(after(start, "c3"), Err(Illegal::Taken));
    assert_eq!(after(start, "c1"), Err(Illegal::OutOfReach));
    assert_eq!(after(start, "d1"), Err(Illegal::OffBoard));
    assert_eq!(after("jintori standard RRR/B#R/BBB - 0", "b2"), Err(Illegal::GameOver));
    assert_eq!(after("territories 2 1../.../... 2", "a3"), Err(Illegal::Taken));
    assert_eq!(after("territories 2 1../.../... 2", "a4"), Err(Illegal::OffBoard));
    assert_eq!(after("territories 1 111/111/111 -", "a1"), Err(Illegal::GameOver));
}
