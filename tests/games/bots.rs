//! The bots of Territories, and the game's known results.

use std::cell::Cell;
use std::collections::{BTreeSet, HashSet};

use jintori::grid::Adjacency;
use jintori::play::Cpu::{self, Combo, Defensive, Expert, Mirror, Offensive, Random};
use jintori::random::Dice;
use jintori::territories::{Territories, mean_lead_tenths, perfect_lead};
use jintori::{Game, Position, Seat, Size, SquareSet};
use proptest::prelude::*;

use crate::naive::Naive;
use crate::rules::{any_territories, seeded};
use crate::{ending, game, position};

const SIMPLE: [Cpu; 4] = [Random, Offensive, Defensive, Combo];

fn empty(width: usize, height: usize, players: usize) -> Territories {
    Territories::start(Size::new(width, height).unwrap(), players, Seat::BLUE).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_simple_bot_picks_a_square_with_the_most_neighbours_of_its_kind(slow in any_territories(), seed: u32) {
        prop_assume!(!slow.moves().is_empty());
        let own = slow.mover.to_string();
        for (bot, owners) in SIMPLE.into_iter().zip(["", &own, &"1234".replace(&own, ""), "1234"]) {
            let count = |cell| slow.board.beside(cell, owners);
            let most = slow.moves().into_iter().map(count).max();
            let picked = bot.choose(&position(&slow.text()), seed, None).unwrap().to_string();
            let cell = slow.moves().into_iter().find(|&cell| slow.board.name(cell) == picked);
            prop_assert_eq!(cell.map(count), most, "{}", bot);
        }
    }
}

#[test]
fn a_bot_picks_any_of_its_equal_squares() {
    let start = position("territories 2 .../.1./..2 1");
    let picks = |bot: Cpu| {
        let squares: BTreeSet<_> =
            (0..100).map(|seed| bot.choose(&start, seed, None).unwrap().to_string()).collect();
        Vec::from_iter(squares).join(" ")
    };
    assert_eq!(SIMPLE.map(picks), ["a1 a2 a3 b1 b3 c2 c3", "a2 b1 b3 c2", "b1 c2", "b1 c2"]);
}

#[test]
fn two_defensive_bots_make_a_checkerboard() {
    for seed in 0..20 {
        let end = ending(empty(10, 10, 2), &[Defensive; 2], seed);
        assert_eq!((end.score(Seat::BLUE), end.score(Seat::RED)), (0, 0), "{end}");
    }
}

#[test]
fn two_offensive_bots_end_in_a_few_big_blocks() {
    for seed in 0..20 {
        let end = ending(empty(10, 10, 2), &[Offensive; 2], seed);
        for seat in end.seats() {
            let (mut rest, mut blocks) = (end.land(seat), 0);
            while let Some(square) = rest.iter().next() {
                rest -= SquareSet::from(square).flood(rest, Adjacency::Sides);
                blocks += 1;
            }
            assert!(blocks <= 3 && end.score(seat) >= 140, "{end}");
        }
    }
}

#[test]
fn mirror_draws_second_on_an_even_board_and_wins_by_four_first_on_an_odd_one() {
    for (seed, bot) in (0..30).zip([Random, Offensive, Defensive, Combo, Mirror, Expert].into_iter().cycle())
    {
        assert_eq!(ending(empty(10, 10, 2), &[bot, Mirror], seed).lead(Seat::RED), 0, "{bot}");
        for (width, height) in [(3, 3), (9, 9), (5, 11)] {
            assert_eq!(ending(empty(width, height, 2), &[Mirror, bot], seed).lead(Seat::BLUE), 4, "{bot}");
        }
    }
}

/// The mover's final lead, by trying every order.
fn minimax(game: &Territories) -> i32 {
    let mover = game.mover().unwrap();
    let value = |next: Territories| if next.mover().is_some() { -minimax(&next) } else { next.lead(mover) };
    game.legal().iter().map(|square| value(game.after(square))).max().unwrap()
}

#[test]
fn with_two_players_the_result_is_known_and_expert_reaches_it() {
    let mut dice = Dice::new(1);
    for seed in 0..100 {
        let (mut game, free) = (empty(3 + dice.below(4), 3 + dice.below(4), 2), 1 + dice.below(6));
        while game.legal().len() > free {
            game = game.after(dice.pick(game.legal()).unwrap());
        }
        let lead = minimax(&game);
        assert_eq!(perfect_lead(&game), Some(lead), "{game}");
        assert_eq!(ending(game, &[Expert; 2], seed).lead(game.mover().unwrap()), lead, "{game}");
    }
    assert_eq!(
        [empty(10, 10, 2), empty(9, 9, 2), empty(9, 9, 3)].map(|g| perfect_lead(&g)),
        [Some(0), Some(4), None]
    );
}

#[test]
fn expert_never_gives_up_a_point_with_two_players() {
    for (seed, bot) in (0..).zip(SIMPLE) {
        let leads: Vec<i32> = game(empty(10, 10, 2), &[Expert, bot], seed)
            .into_iter()
            .filter_map(|position| match position {
                Position::Territories(game) => perfect_lead(&game),
                _ => None,
            })
            .collect();
        assert!(leads.chunks(2).all(|turn| turn[0] == -turn[1]), "{leads:?}");
    }
}

#[test]
fn expert_wins_at_mixed_tables_without_being_told_who_sits_there() {
    let tables: [&[Cpu]; 4] = [
        &[Offensive, Offensive],
        &[Defensive, Combo],
        &[Offensive, Defensive, Combo],
        &[Random, Combo, Offensive],
    ];
    for others in tables {
        let wins = (0..4).filter(|&seed| {
            let seats = [others, &[Expert]].concat();
            let mut game = Position::from(empty(10, 10, seats.len()));
            while let Some(seat) = game.mover() {
                // A clock that ticks once a look keeps the test quick and repeatable.
                let looks = Cell::new(0);
                let time_up = || looks.replace(looks.get() + 1) > 250;
                game = game.play(seats[seat.index()].choose(&game, seed, Some(&time_up)).unwrap()).unwrap();
            }
            game.lead(Seat::ALL[others.len()]) > 0
        });
        assert!(wins.count() >= 3, "{others:?}");
    }
}

#[test]
fn expert_stops_at_the_first_sign_that_time_is_up() {
    let (start, looks) = (Position::from(empty(11, 11, 4)), Cell::new(0));
    let square = Expert.choose(&start, 1, Some(&|| looks.replace(looks.get() + 1) == 0)).unwrap();
    assert!(start.legal().contains(square));
    assert_eq!(looks.get(), 1);
}

#[test]
fn expert_alone_scores_with_every_square_after_its_first() {
    let positions = game(empty(10, 10, 1), &[Expert], 1);
    let scores: HashSet<_> = positions.iter().map(|position| position.score(Seat::BLUE)).collect();
    assert_eq!((scores.len(), scores.iter().max()), (100, Some(&360)));
}

#[test]
fn outlooks_are_exact_when_the_rest_is_forced() {
    let game: Territories = "territories 3 1132/1.12/33.3 1".parse().unwrap();
    for square in game.legal().iter() {
        let next = game.after(square);
        let lead = next.after(next.legal().iter().next().unwrap()).lead(Seat::BLUE);
        assert_eq!(mean_lead_tenths(&game, square, 20, &mut Dice::new(1)), Some(10 * lead));
    }
}

#[test]
fn outlooks_prefer_completing_a_block_to_a_lone_corner() {
    let game: Territories = "territories 3 ....../.11.2./.1..2./....2./.333../...... 1".parse().unwrap();
    let lead = |name: &str| mean_lead_tenths(&game, name.parse().unwrap(), 1000, &mut Dice::new(1)).unwrap();
    assert!(lead("c4") > lead("f1") + 20);
}
