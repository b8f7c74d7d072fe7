//! Master, natively and in WebAssembly.

use std::cell::Cell;

use jintori::grid::vector::{Native, Portable};
use jintori::jintori::master::{self, Thinking};
use jintori::jintori::network;
use jintori::jintori::solver::{Limit, Solver};
use jintori::jintori::{Jintori, Rules};
use jintori::play::Cpu;
use jintori::random::Dice;
use jintori::{Game, Seat, Size, Square, SquareSet};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Every unfinished position of a random game on a board of any shape, with rocks anywhere.
fn random_game(rules: Rules, dice: &mut Dice) -> Vec<Jintori> {
    let size = Size::new(3 + dice.below(9), 3 + dice.below(9)).unwrap();
    let inner = size.squares() - size.bottom_left() - size.top_right();
    let percent = dice.below(30);
    let rocks: SquareSet = inner.iter().filter(|_| dice.chance(percent)).collect();
    let start = Jintori::start(size, rules, rocks, Seat::BLUE);
    let game =
        std::iter::successors(Some(start), |now| dice.pick(now.legal()).map(|square| now.after(square)));
    game.filter(|position| position.mover().is_some()).collect()
}

/// Positions with a choice of squares and at most `contested` to share out, under each rule set in turn.
fn endings(count: usize, contested: usize) -> Vec<Jintori> {
    let mut dice = Dice::new(3);
    let fits = |position: &Jintori| position.contested().len() <= contested && position.legal().len() > 1;
    let rule_sets = Rules::ALL.into_iter().cycle();
    rule_sets.filter_map(|rules| random_game(rules, &mut dice).into_iter().find(fits)).take(count).collect()
}

fn think(position: &Jintori, seed: u32) -> (Square, Thinking) {
    let mut thinking = Thinking::new(position, seed).unwrap();
    (std::iter::repeat_with(|| thinking.step()).flatten().next().unwrap(), thinking)
}

const OPEN: &str = "jintori standard ........R/..#....RR/.....#.R./.#......./........./.......#./.B.#...../BB....#../B........ B 1";
const LARGE: &str = "jintori standard ..........R/...#......./.......#.../.#........./.....#...../.........../.....#...../.........#./...#......./.......#.../B.......... B 1";

#[test]
fn the_evaluation_is_the_same_on_native_and_portable_vectors() {
    let mut dice = Dice::new(1);
    for rules in Rules::ALL {
        let positions: Vec<Jintori> = (0..30).flat_map(|_| random_game(rules, &mut dice)).collect();
        let opinions = network::opinions::<Native>(rules, &positions);
        assert_eq!(opinions, network::opinions::<Portable>(rules, &positions));
        for (position, (_, ranked)) in positions.iter().zip(opinions) {
            let squares: SquareSet = ranked.iter().map(|&(square, _)| square).collect();
            assert!(!squares.is_empty() && (squares - position.legal()).is_empty(), "{position}");
            assert!(
                squares.len() == ranked.len() && ranked.is_sorted_by_key(|&(_, policy_gap)| policy_gap),
                "{position}"
            );
        }
    }
}

#[test]
fn the_weights_fit_in_60_kb() {
    assert!(include_bytes!("../../src/jintori/network/weights.bin").len() <= 60_000);
}

#[test]
fn master_is_perfect_where_it_can_prove() {
    let mut solver = Solver::new(1 << 22);
    for (position, seed) in endings(90, 20).iter().zip(0..) {
        let (square, thinking) = think(position, seed);
        let value = solver.value(position, Limit::NONE).unwrap();
        assert_eq!(thinking.proven(), Some(value), "{position}");
        assert_eq!(solver.square_value(position, square, Limit::NONE), Ok(value), "{position}");
    }
}

/// Normal stands in for a person here. Master's model of a person shares no code with it.
#[test]
fn when_lost_master_invites_more_slips_than_other_perfect_squares_do() {
    let mut solver = Solver::new(1 << 22);
    let (mut after_masters, mut after_any) = (0.0, 0.0);
    for position in endings(400, 22).iter().filter(|position| position.left() == 1) {
        let values = solver.values(position, Limit::NONE).unwrap();
        let value = values.iter().map(|&(_, value)| value).max().unwrap();
        let perfect: Vec<Square> = values.iter().filter(|pair| pair.1 == value).map(|pair| pair.0).collect();
        if value >= 0 || perfect.len() < 2 {
            continue;
        }
        let mut slips = |square| {
            let next = position.after(square);
            let replies = (0..20).filter_map(|seed| Cpu::Normal.choose(&next.into(), seed, None).ok());
            replies.filter(|&reply| solver.square_value(&next, reply, Limit::NONE) != Ok(-value)).count()
                as f64
        };
        after_masters += slips(think(position, 0).0);
        after_any += perfect.iter().map(|&square| slips(square)).sum::<f64>() / perfect.len() as f64;
    }
    assert!(after_masters > 1.2 * after_any, "{after_masters} slips against {after_any}");
}

/// The figures are pinned so that native and WebAssembly runs are held to the same ones.
#[test]
fn the_same_question_gets_the_same_answer_on_every_machine() {
    let answers = Rules::ALL.map(|rules| {
        let position: Jintori = OPEN.replace("standard", &rules.to_string()).parse().unwrap();
        let estimate = master::estimate(&position, 20_000).unwrap();
        assert_eq!(master::estimate(&position, 20_000).as_ref(), Some(&estimate));
        format!("{} {} {}", estimate.square, estimate.hundredths, estimate.nodes)
    });
    assert_eq!(answers, ["b4 100 20003", "b4 75 20001", "c4 243 20002"]);
}

#[test]
fn a_move_without_a_clock_is_the_one_that_steps_reach() {
    for (position, seed) in endings(12, 28).iter().zip(0..) {
        assert_eq!(master::choose(position, seed, None), Some(think(position, seed).0), "{position}");
    }
}

/// The clock runs out after so many readings, which makes a timed move repeatable.
fn timed(master: &mut master::Master, position: &Jintori, readings: u32) -> Option<Square> {
    let read = std::cell::Cell::new(0);
    master.choose(position, 1, Some(&|| read.replace(read.get() + 1) >= readings))
}

#[test]
fn against_a_clock_master_starts_from_what_it_last_learned() {
    let mut position: Jintori = LARGE.replace("standard", "diagonal").parse().unwrap();
    let (mut master, mut hasty) = (master::Master::default(), 0);
    for _ in 0..16 {
        let square = timed(&mut master, &position, 60);
        assert_eq!(timed(&mut master, &position, 0), square, "{position}");
        hasty += usize::from(timed(&mut master::Master::default(), &position, 0) != square);
        position = position.after(square.unwrap());
    }
    assert!(hasty > 0, "no square needed any thought");
}

/// The graph's values are floating-point numbers, and these squares are chosen long before any proof.
#[test]
fn the_same_thinking_gives_the_same_squares_on_every_machine() {
    let lines = Rules::ALL.map(|rules| {
        let mut position: Jintori = LARGE.replace("standard", &rules.to_string()).parse().unwrap();
        let mut master = master::Master::default();
        let mut play = |_| {
            let square = timed(&mut master, &position, 30).unwrap();
            position = position.after(square);
            square.to_string()
        };
        (0..12).map(&mut play).collect::<Vec<_>>().join(" ")
    });
    assert_eq!(
        lines,
        [
            "b1 j11 b2 j10 b3 i10 b4 i9 c4 i8 d4 h8",
            "a2 k10 k9 a3 a4 k8 j8 b4 c4 i8 h8 d4",
            "b2 j10 c3 i9 d4 h8 e5 g7 d6 f8 d7 e9"
        ]
    );
}

#[test]
fn the_seed_decides_between_equal_squares() {
    let empty = Jintori::start(Size::new(11, 11).unwrap(), Rules::Standard, SquareSet::EMPTY, Seat::BLUE);
    let choose = |seed| {
        let readings = Cell::new(0);
        master::choose(&empty, seed, Some(&|| readings.replace(readings.get() + 1) >= 30))
    };
    assert_eq!((0..20).filter_map(choose).collect::<SquareSet>(), empty.legal());
}

#[test]
fn another_game_or_a_move_without_a_clock_owes_nothing_to_the_last() {
    let mut master = master::Master::default();
    for position in endings(12, 28) {
        assert_eq!(timed(&mut master, &position, 20), timed(&mut master::Master::default(), &position, 20));
        assert_eq!(master.choose(&position, 1, None), master::choose(&position, 1, None), "{position}");
    }
}

/// If this fails after a change to Master's alpha-beta or training, `jintori train` no longer reproduces the
/// committed weights: train them again, and pin the new figure.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn a_tiny_training_run_is_repeatable() {
    let weights = master::train::train(Rules::Diagonal, 1, 1, &mut || ()).weights;
    assert_eq!(weights.len(), network::weights_for(Rules::Diagonal).len());
    let checksum = weights.iter().fold(0u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 2_868_840_454);
}

#[test]
fn thinking_with_a_clock_stops_when_told() {
    let position: Jintori = OPEN.parse().unwrap();
    for allowed in [0, 1, 200] {
        let readings = Cell::new(0);
        let time_up = || readings.replace(readings.get() + 1) >= allowed;
        assert!(position.legal().contains(master::choose(&position, 1, Some(&time_up)).unwrap()));
        assert!((allowed + 1..=allowed + 2).contains(&readings.get()), "{} readings", readings.get());
    }
}

#[test]
fn a_finished_game_gets_no_answer() {
    let over: Jintori = "jintori standard BRR/BBR/BBR - 0".parse().unwrap();
    assert_eq!(master::choose(&over, 0, None), None);
    assert_eq!(master::estimate(&over, 1000), None);
    assert_eq!(master::estimate_square(&OPEN.parse().unwrap(), "e5".parse().unwrap(), 1000), None);
}

#[test]
fn an_estimate_has_a_legal_line_to_the_end_on_any_budget() {
    let mut dice = Dice::new(2);
    for rules in Rules::ALL {
        for (position, nodes) in random_game(rules, &mut dice).iter().zip([0, 50, 3000].into_iter().cycle()) {
            let square = dice.pick(position.legal()).unwrap();
            let given = master::estimate_square(position, square, nodes).unwrap();
            assert_eq!(given.square, square);
            for estimate in [given, master::estimate(position, nodes).unwrap()] {
                let end = estimate.line.iter().try_fold(*position, |now, &square| now.play(square)).unwrap();
                assert_eq!((end.mover(), estimate.line[0]), (None, estimate.square), "{position}");
                assert!((estimate.lead * 100 - estimate.hundredths).abs() <= 100, "{position}");
                assert!(estimate.nodes <= nodes.max(200) + 10, "{position}");
            }
        }
    }
}

#[test]
fn estimates_of_two_milliseconds_are_nearly_always_right_in_endings() {
    let (mut solver, nodes) = (Solver::new(1 << 22), 2 * master::NODES_PER_MS);
    let is_right = |position: &&Jintori| {
        let estimate = master::estimate(position, nodes).unwrap();
        let value = solver.value(position, Limit::NONE).unwrap();
        estimate.lead == value && solver.square_value(position, estimate.square, Limit::NONE) == Ok(value)
    };
    let right = endings(90, 20).iter().filter(is_right).count();
    assert!(right >= 84, "{right} of 90");
}

/// Each start is played from both sides, so that it favours neither.
#[cfg(not(target_arch = "wasm32"))]
#[test]
fn master_beats_hard_on_a_sliver_of_its_budget() {
    use jintori::jintori::{BoardSize, Rocks};
    for rules in Rules::ALL {
        let margin = |seed: u32, seat: Seat| {
            let rocks = Rocks::Few.scatter(BoardSize::MEDIUM, seed);
            let mut position = Jintori::start(BoardSize::MEDIUM.size(), rules, rocks, Seat::BLUE);
            while let Some(mover) = position.mover() {
                let readings = Cell::new(0);
                let time_up = || readings.replace(readings.get() + 1) >= 100;
                position = position.after(if mover == seat {
                    master::choose(&position, seed, Some(&time_up)).unwrap()
                } else {
                    Cpu::Hard.choose(&position.into(), seed, None).unwrap()
                });
            }
            position.lead(seat)
        };
        let pairs: Vec<i32> =
            (0..12).map(|seed| margin(seed, Seat::BLUE) + margin(seed, Seat::RED)).collect();
        let count = |sign| pairs.iter().filter(|pair| pair.signum() == sign).count();
        assert!(count(1) >= 5 && count(-1) <= 1, "{rules}: {pairs:?}");
    }
}
