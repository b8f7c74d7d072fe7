use jintori::coach::Continuation;
use jintori::jintori::solver::Limit;
use jintori::jintori::{BoardSize, Jintori, Rocks, Rules, defence, reference};
use jintori::play::{Cpu, CpuError};
use jintori::random::Dice;
use jintori::{Game, Position, Seat};

use crate::solver;

fn spelled(continuation: &Continuation) -> String {
    let squares: Vec<String> = continuation.squares.iter().map(ToString::to_string).collect();
    format!("{} = {}", squares.join(" "), continuation.lead)
}

/// Friends on different releases compare results, so these lines may never change.
#[test]
fn every_release_replies_alike() {
    let pinned = [
        (
            "jintori standard ....RRR/.#....R/..#...#/......./#.B.#../..B..#./BBB.... R 1",
            "e6 c4 e5 d4 e4 d5 d6 b4 f4 b5 f3 d1 c6 e1 g3 a5 c7 f1 g2 a6 b7 g1 a7 = 3",
        ),
        (
            "jintori standard ....#RR/...RRRR/..#...R/.#BB.#R/BBBB#.R/BBBB.../BB#.... B 1",
            "e2 c6 f2 g2 a4 b6 a5 a6 d5 e5 e4 f3 b5 g1 f1 = 1",
        ),
        (
            "jintori diagonal ..#RRRR/.R#RR#./RBRR.#./..BBRR./.#.BBR./.#B.#BB/BB..#BB B 1",
            "b4 a4 a6 a3 g3 g4 e5 a2 b7 a7 = 1",
        ),
    ];
    let played = pinned.map(|(start, _)| {
        let reply = |position: &Jintori| Cpu::Perfect.choose(&(*position).into(), 0, None).ok();
        spelled(&Continuation::by(start.parse().unwrap(), reply).unwrap())
    });
    assert_eq!(played, pinned.map(|(_, line)| line));
}

#[test]
fn the_solver_in_slices_and_plain_search_choose_the_same_squares() {
    let mut solver = solver();
    for seed in 0..90 {
        let (dice, rules) = (&mut Dice::new(seed.into()), Rules::ALL[seed as usize % 3]);
        let rocks = Rocks::Few.scatter(BoardSize::SMALL, seed);
        let mut position = Jintori::start(BoardSize::SMALL.size(), rules, rocks, Seat::BLUE);
        while let Some(square) = dice.pick(position.legal()) {
            if position.contested().len() <= 10 {
                let mut slices =
                    std::iter::repeat_with(|| defence::reply(&mut solver, &position, Limit::nodes(3)));
                let reply = slices.find_map(Result::ok).flatten().unwrap();
                let value = solver.value(&position, Limit::NONE).unwrap();
                assert_eq!(reference::look(&position, 10), Some((reply, value)), "{position}");
            }
            position = position.after(square);
        }
    }
}

#[test]
fn it_has_no_name_and_refuses_what_it_could_not_prove() {
    assert!("perfect".parse::<Cpu>().is_err());
    let open = Jintori::start(BoardSize::MEDIUM.size(), Rules::Standard, Default::default(), Seat::BLUE);
    let territories: Position = "territories 2 .../.../... 1".parse().unwrap();
    for position in [open.into(), territories] {
        assert_eq!(Cpu::Perfect.choose(&position, 0, None), Err(CpuError::TooOpen));
    }
}
