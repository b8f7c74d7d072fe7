//! The character and order of Easy, Normal and Hard.

use std::collections::HashSet;

use jintori::jintori::{BoardSize, Jintori, Rocks, Rules};
use jintori::play::Cpu::{self, Easy, Hard, Normal};
use jintori::play::CpuError;
use jintori::random::Dice;
use jintori::{Game, Position, Seat};

use crate::{ending, game, position};

fn start(rules: Rules, seed: u32) -> Jintori {
    let size = BoardSize::MEDIUM;
    Jintori::start(size.size(), rules, Rocks::Few.scatter(size, seed), Seat::ALL[seed as usize % 2])
}

fn varied_start(seed: u32) -> Jintori {
    start(Rules::ALL[seed as usize % 3], seed)
}

/// Of 100 seeds, how many make a level claim this square.
fn picks(cpu: Cpu, text: &str, square: &str) -> usize {
    (0..100).filter(|&seed| cpu.choose(&position(text), seed, None).unwrap().to_string() == square).count()
}

#[test]
fn each_level_beats_the_one_below() {
    for (better, worse) in [(Normal, Easy), (Hard, Normal)] {
        let wins =
            (0..60).filter(|&seed| ending(varied_start(seed), &[better, worse], seed).lead(Seat::BLUE) > 0);
        assert!(wins.count() >= 48, "{better}");
    }
}

#[test]
fn easy_beats_random_play() {
    let wins = (0..120).filter(|&seed| {
        let (mut game, mut dice) = (Position::from(varied_start(seed)), Dice::new(seed.into()));
        while let Some(seat) = game.mover() {
            let square = if seat == Seat::BLUE {
                Easy.choose(&game, seed, None).ok()
            } else {
                dice.pick(game.legal())
            };
            game = game.play(square.unwrap()).unwrap();
        }
        game.lead(Seat::BLUE) > 0
    });
    assert!(wins.count() >= 84);
}

#[test]
fn easy_lingers_near_home_while_normal_makes_for_the_middle() {
    let reach_the_middle = |cpu| {
        let reaches = |&seed: &u32| {
            let land = game(start(Rules::Standard, seed), &[cpu, Easy], seed)[16].land(Seat::BLUE);
            land.iter().any(|square| square.file() >= 3 && square.rank() >= 3)
        };
        (0..100).filter(reaches).count()
    };
    let (easy, normal) = (reach_the_middle(Easy), reach_the_middle(Normal));
    assert!(easy < 50 && normal > 75, "{easy} and {normal}");
}

#[test]
fn normal_gets_in_the_opponents_way_more_than_easy() {
    let mut blocks = [0, 0];
    for position in (0..40).flat_map(|seed| game(start(Rules::Standard, seed), &[Normal, Easy], seed)) {
        let (Position::Jintori(game), Some(mover)) = (position, position.mover()) else { continue };
        let in_the_way = game.frontier(mover.opponent());
        if (game.legal() - in_the_way).is_empty() {
            continue;
        }
        for (cpu, blocks) in [Easy, Normal].into_iter().zip(&mut blocks) {
            *blocks += i32::from(in_the_way.contains(cpu.choose(&position, 1, None).unwrap()));
        }
    }
    assert!(4 * blocks[1] > 5 * blocks[0], "{blocks:?}");
}

#[test]
fn hard_sees_a_threat_that_easy_ignores() {
    // Red is about to come in through g5, far from both Blue's home and the middle.
    let threat = "jintori standard ......R/.....#R/.####B./......./......./......./B...... B 1";
    assert_eq!(picks(Hard, threat, "g5"), 100);
    assert!(picks(Easy, threat, "g5") < 40);
}

#[test]
fn hard_and_normal_close_a_fence_around_most_of_the_board() {
    let last_hole = "jintori standard ......R/......R/BBBBBB./B....../B....../B....../B...... B 1";
    assert_eq!(picks(Hard, last_hole, "g5"), 100);
    assert!(picks(Normal, last_hole, "g5") >= 85);
}

#[test]
fn the_seed_varies_the_game() {
    for cpu in [Easy, Normal, Hard] {
        let endings: HashSet<_> =
            (0..12).map(|seed| game(start(Rules::Standard, 0), &[cpu; 2], seed)).collect();
        assert!(endings.len() >= 9, "{cpu} played {} different games", endings.len());
    }
}

#[test]
fn a_level_ignores_the_clock() {
    let start = start(Rules::Diagonal, 4).into();
    for cpu in [Easy, Normal, Hard] {
        assert_eq!(cpu.choose(&start, 9, Some(&|| true)), cpu.choose(&start, 9, None));
    }
}

#[test]
fn a_player_refuses_a_table_that_is_not_its_own() {
    let refusal = |cpu: Cpu, text| cpu.choose(&position(text), 1, None).unwrap_err();
    assert_eq!(refusal(Hard, "territories 2 .../.../... 1"), CpuError::OnlyJintori(Hard));
    assert_eq!(
        refusal(Cpu::Combo, "jintori standard ..R/.../B.. B 1"),
        CpuError::OnlyTerritories(Cpu::Combo)
    );
    assert_eq!(refusal(Cpu::Mirror, "territories 3 .../.../... 1"), CpuError::MirrorPlayers(3));
    for cpu in Cpu::ALL {
        let over =
            if cpu.is_level() { "jintori standard RRR/BBB/BBB - 0" } else { "territories 2 111/222/121 -" };
        assert_eq!(refusal(cpu, over), CpuError::GameOver);
    }
}
