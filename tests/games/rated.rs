//! The order and character of the rated opponent.

use std::collections::HashSet;

use jintori::jintori::{BoardSize, Jintori, Rocks, Rules};
use jintori::jintori::{Rating, rated};
use jintori::play::Cpu;
use jintori::random::Dice;
use jintori::{Game, Seat, Square};

type Player<'a> = &'a dyn Fn(&Jintori, u32) -> Option<Square>;

fn rated(points: u32) -> impl Fn(&Jintori, u32) -> Option<Square> {
    move |position, seed| rated::choose(position, points.try_into().unwrap(), seed)
}

fn level(cpu: Cpu) -> impl Fn(&Jintori, u32) -> Option<Square> {
    move |position, seed| cpu.choose(&(*position).into(), seed, None).ok()
}

fn opening(rules: Rules, seed: u32) -> Jintori {
    let (size, dice) = (BoardSize::SMALL, &mut Dice::new(seed.into()));
    let start = Jintori::start(size.size(), rules, Rocks::Few.scatter(size, seed), Seat::BLUE);
    (0..3).fold(start, |position, _| position.after(dice.pick(position.legal()).unwrap()))
}

fn blues_lead(mut position: Jintori, players: [Player; 2], seed: u32) -> i32 {
    while let Some(seat) = position.mover() {
        position = position.play(players[seat.index()](&position, seed).unwrap()).unwrap();
    }
    position.lead(Seat::BLUE)
}

/// The first player's total margin over some openings, each played with both colours.
fn margin(one: Player, other: Player, rules: Rules, pairs: u32) -> i32 {
    let lead = |players, seed| blues_lead(opening(rules, seed), players, seed);
    (0..pairs).map(|seed| lead([one, other], seed) - lead([other, one], seed)).sum()
}

#[test]
fn a_higher_rating_wins_between_the_tuned_rows_too() {
    for low in [600, 900, 1200, 1500] {
        assert!(margin(&rated(low + 300), &rated(low), Rules::Standard, 30) > 0, "{low}");
    }
    for rules in [Rules::Double, Rules::Diagonal] {
        assert!(margin(&rated(1500), &rated(1000), rules, 15) > 0, "{rules}");
    }
}

#[test]
fn the_range_runs_from_below_easy_to_beyond_hard() {
    assert!(margin(&rated(600), &level(Cpu::Easy), Rules::Standard, 80) < 0);
    assert!(margin(&rated(2000), &level(Cpu::Hard), Rules::Standard, 8) > 0);
}

#[test]
fn even_the_lowest_rating_takes_a_large_enclosure() {
    let position =
        "jintori standard ......R/......./......./BBBBBB./B....../B....../B...... B 1".parse().unwrap();
    assert!((0..100).all(|seed| rated(600)(&position, seed) == "g4".parse().ok()));
}

#[test]
fn the_choice_narrows_as_the_rating_rises() {
    let variety = |points| {
        let choices =
            |position| (0..20).map(|seed| rated(points)(&position, seed)).collect::<HashSet<_>>().len();
        (0..10).map(|seed| choices(opening(Rules::Standard, seed))).sum::<usize>()
    };
    assert!(variety(600) > variety(1800));
}

#[test]
fn a_finished_game_has_no_square() {
    assert_eq!(rated(1000)(&"jintori standard RRR/###/BBB - 0".parse().unwrap(), 0), None);
}

#[test]
fn a_rating_out_of_range_is_refused() {
    assert_eq!(["600", "2000"].map(str::parse), [Ok(Rating::LOWEST), Ok(Rating::HIGHEST)]);
    for text in ["599", "2001", "-600", "1e3", "66136", ""] {
        let error = text.parse::<Rating>().unwrap_err().to_string();
        assert_eq!(error, format!("a rating is a whole number from 600 to 2000, not '{text}'"));
    }
}
