//! Positions beyond minimax's reach, where fences, spare squares and separate regions do most of their work.

use std::ops::RangeInclusive;

use jintori::Game;
use jintori::jintori::defence::secures;
use jintori::jintori::solver::{Limit, Solver, order};
use jintori::jintori::{Jintori, Rules};
use jintori::random::Dice;

use crate::plain::Plain;
use crate::{Minimax, ending, sliced};

/// The first of some drawings that is a position with so many contested squares.
fn drawn(contested: RangeInclusive<usize>, draw: impl FnMut() -> String) -> Jintori {
    let mut positions = std::iter::repeat_with(draw).filter_map(|text| text.parse::<Jintori>().ok());
    positions.find(|position| contested.contains(&position.contested().len())).unwrap()
}

/// Up to three rooms side by side, with Blue below and Red above. A wall may have a door in it.
fn rooms(dice: &mut Dice, rules: Rules) -> Jintori {
    drawn(16..=20, || {
        let (width, height) = (5 + dice.below(5), 4 + dice.below(3));
        let walls = [2 + dice.below(2), 5 + dice.below(2)];
        let mut row = |rank: usize| -> String {
            let symbols =
                [(0, "RRR."), (height - 1, "BBB.")].iter().find(|edge| edge.0 == rank).map(|edge| edge.1);
            let symbol = |file| {
                let symbols =
                    if walls.contains(&file) { "######BR." } else { symbols.unwrap_or("..........#") };
                char::from(symbols.as_bytes()[dice.below(symbols.len())])
            };
            (0..width).map(symbol).collect()
        };
        let rows: Vec<_> = (0..height).map(&mut row).collect();
        format!("jintori {rules} {} B 1", rows.join("/"))
    })
}

#[test]
fn the_plain_search_agrees_with_minimax() {
    let mut dice = Dice::new(5);
    for _ in 0..100 {
        let position = ending(&mut dice, 10);
        let value = Minimax::default().lead(&position, position.mover().unwrap());
        assert_eq!(Plain::default().value(&position), value, "{position}");
    }
}

#[test]
fn values_agree_with_the_plain_search_up_to_twenty_squares() {
    let (mut dice, mut solver) = (Dice::new(6), Solver::new(1 << 22));
    for rules in Rules::ALL {
        for contested in [14, 16, 18, 20].repeat(10) {
            let fits =
                |position: &Jintori| position.rules() == rules && position.contested().len() == contested;
            let position = std::iter::repeat_with(|| ending(&mut dice, contested)).find(fits).unwrap();
            assert_eq!(
                solver.value(&position, Limit::NONE),
                Ok(Plain::default().value(&position)),
                "{position}"
            );
        }
    }
}

#[test]
fn separate_regions_settle_both_wins_and_losses_and_keep_every_value() {
    for rules in Rules::ALL {
        let (mut dice, mut solver) = (Dice::new(7), Solver::new(1 << 22));
        for _ in 0..80 {
            let (position, mut plain) = (rooms(&mut dice, rules), Plain::default());
            for (square, value) in solver.values(&position, Limit::NONE).unwrap() {
                let next = position.after(square);
                let expected = match next.mover() {
                    None => next.lead(position.mover().unwrap()),
                    mover if mover == position.mover() => plain.value(&next),
                    _ => -plain.value(&next),
                };
                assert_eq!(value, expected, "{square} in {position}");
            }
        }
        let used = solver.shortcuts();
        match rules {
            Rules::Double => assert_eq!((used.split_wins, used.split_losses), (0, 0)),
            _ => assert!(used.split_wins >= 100 && used.split_losses >= 100, "{rules}: {used:?}"),
        }
    }
}

/// Land of both colours strewn among rocks, which leaves many small regions: cold, hot and neutral.
fn scraps(dice: &mut Dice, rules: Rules) -> Jintori {
    drawn(9..=15, || {
        let width = 5 + dice.below(4);
        let mut row = |_| (0..width).map(|_| char::from(b"####BR....."[dice.below(11)])).collect::<String>();
        let rows: Vec<_> = (0..6).map(&mut row).collect();
        let left = 1 + dice.below(rules.turn_length().into());
        format!("jintori {rules} {} B {left}", rows.join("/"))
    })
}

/// One solver serves them all, so proofs are also reused with other neutral squares than their own.
#[test]
fn cold_regions_and_neutral_squares_keep_every_value() {
    let (mut dice, mut solver) = (Dice::new(9), Solver::new(1 << 22));
    for rules in Rules::ALL.repeat(700) {
        let position = scraps(&mut dice, rules);
        assert_eq!(solver.value(&position, Limit::NONE), Ok(Plain::default().value(&position)), "{position}");
    }
    assert!(solver.shortcuts().pool_wins >= 50, "{:?}", solver.shortcuts());
}

/// The guide acts only in searches that are too long for the plain one, so the check is against other proofs.
#[test]
fn searches_that_the_guide_redirects_agree_with_their_children_and_cost_the_same_in_slices() {
    let (mut dice, mut switches) = (Dice::new(10), 0);
    for _ in 0..40 {
        let position = ending(&mut dice, 44);
        let [mut whole, mut parts, mut children] = [(); 3].map(|()| Solver::new(1 << 22));
        let Ok(value) = whole.value(&position, Limit::nodes(20_000)) else { continue };
        assert_eq!(sliced(7, |limit| parts.value(&position, limit)), value, "{position}");
        assert_eq!(parts.nodes(), whole.nodes(), "{position}");
        let mut keeps = |lead| {
            let mut after = position.legal().iter().map(|square| position.after(square));
            after.any(|next| {
                secures(&mut children, &next, position.mover().unwrap(), lead, Limit::NONE).unwrap()
            })
        };
        assert!(keeps(value) && !keeps(value + 1), "{position}");
        switches += whole.shortcuts().switches;
    }
    assert!(switches >= 20, "{switches}");
}

/// If this fails after a change to the solver, `jintori train --network order` no longer reproduces the committed
/// weights: train them again, and pin the new figure.
#[test]
fn a_tiny_training_run_of_the_order_is_repeatable() {
    let weights = order::train::train(Rules::Standard, 1, 1, &mut || ()).weights;
    assert_eq!(weights.len(), order::weights_for(Rules::Standard).len());
    let checksum = weights.iter().fold(0u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 545_463_926);
}

#[test]
fn a_larger_position_is_worth_its_best_square() {
    let (mut dice, mut shared) = (Dice::new(4), Solver::new(1 << 22));
    for round in 0..200 {
        let position = ending(&mut dice, 18 + round % 10);
        let alone =
            |square| (square, Solver::new(1 << 20).square_value(&position, square, Limit::NONE).unwrap());
        let values: Vec<_> = position.legal().iter().map(alone).collect();
        assert_eq!(
            shared.value(&position, Limit::NONE).ok(),
            values.iter().map(|&(_, lead)| lead).max(),
            "{position}"
        );
        assert_eq!(shared.values(&position, Limit::NONE), Ok(values), "{position}");
    }
}

#[test]
fn several_threads_prove_the_same_values_whole_or_in_slices() {
    let (mut dice, mut alone) = (Dice::new(8), Solver::new(1 << 24));
    let mut teams = [2, 3].map(|threads| Solver::with_threads(1 << 24, threads));
    for round in 0..60 {
        let position = ending(&mut dice, 28 + round % 8);
        let values = alone.values(&position, Limit::NONE).unwrap();
        assert_eq!(teams[0].values(&position, Limit::NONE).as_ref(), Ok(&values), "{position}");
        assert_eq!(sliced(2000, |limit| teams[1].values(&position, limit)), values, "{position}");
    }
}

/// A slower search fails here, without a clock. After a change that is meant, pin the new counts.
#[test]
fn proofs_take_the_same_nodes_on_every_machine() {
    let positions = [
        "jintori standard ..##.#..R/........./...#...../.#......./........./.......#./.....#.../........./B..#.##.. B 1",
        "jintori standard ....#...R/.R..#..RR/....#..../........./##.###.##/........./....#..../BB..#..B./B...#.... B 1",
        "jintori double ......R/..#...R/.....#./......./.#...../B...#../B...... B 2",
        "jintori diagonal .....RR/..#..RR/.....#./...#.../.#...../BB..#../BB..... B 1",
    ];
    let proofs = positions.map(|position| {
        let mut solver = Solver::new(1 << 26);
        (solver.value(&position.parse().unwrap(), Limit::NONE).unwrap(), solver.nodes())
    });
    assert_eq!(proofs, [(1, 44_695), (0, 746), (3, 4019), (0, 2859)]);
}
