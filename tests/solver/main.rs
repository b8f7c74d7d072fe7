//! The solver, held against plain minimax.
#![cfg(not(target_arch = "wasm32"))]

mod larger;
mod plain;

use std::collections::HashMap;

use jintori::jintori::solver::{Limit, Solver, Unproven};
use jintori::jintori::{Jintori, Rules};
use jintori::random::Dice;
use jintori::{Game, Seat, Size, Square, SquareSet};

/// Tries every square, and remembers whole positions only.
#[derive(Default)]
struct Minimax(HashMap<Jintori, i32>);

impl Minimax {
    fn lead(&mut self, position: &Jintori, seat: Seat) -> i32 {
        let Some(mover) = position.mover() else { return position.lead(seat) };
        let value = self.0.get(position).copied().unwrap_or_else(|| {
            let leads = position.legal().iter().map(|square| self.lead(&position.after(square), mover));
            let value = leads.max().unwrap();
            self.0.insert(*position, value);
            value
        });
        if mover == seat { value } else { -value }
    }

    fn values(&mut self, position: &Jintori) -> Vec<(Square, i32)> {
        let mover = position.mover().unwrap();
        position.legal().iter().map(|square| (square, self.lead(&position.after(square), mover))).collect()
    }
}

/// A board of any shape, with rocks, pockets and stray land, played at random until few squares are contested.
fn ending(dice: &mut Dice, contested: usize) -> Jintori {
    loop {
        let longest = [3, 5, 9][dice.below(3)];
        let size = Size::new(3 + dice.below(longest), 3 + dice.below(longest)).unwrap();
        let (rocky, strewn) = (dice.below(35), dice.below(3) * 6);
        let mut some =
            |percent| size.squares().iter().filter(|_| dice.chance(percent)).collect::<SquareSet>();
        let blue = (some(strewn) | size.bottom_left()) - size.top_right();
        let red = (some(strewn) | size.top_right()) - blue;
        let rocks = some(rocky) - blue - red;
        let rules = Rules::ALL[dice.below(3)];
        let left = 1 + dice.below(rules.turn_length().into()) as u8;
        let mut position = Jintori::settled(size, rules, rocks, [blue, red], Seat::ALL[dice.below(2)], left);
        while position.contested().len() > contested {
            position = position.after(dice.pick(position.legal()).unwrap());
        }
        if position.contested().len() > contested / 2 {
            return position;
        }
    }
}

/// Asks in slices of `nodes` until the answer is proven.
fn sliced<T>(nodes: u64, mut ask: impl FnMut(Limit) -> Result<T, Unproven>) -> T {
    (0..1_000_000).find_map(|_| ask(Limit::nodes(nodes)).ok()).expect("the slices make no progress")
}

fn midgame() -> Jintori {
    "jintori standard ....RR/.#...R/....../....../B...#./BB.... B 1".parse().unwrap()
}

#[test]
fn every_square_has_the_value_that_minimax_gives_it() {
    // One solver throughout, so that its table mixes boards and rule sets.
    let (mut dice, mut solver) = (Dice::new(1), Solver::new(1 << 20));
    for round in 0..1200 {
        let position = ending(&mut dice, 4 + round % 8);
        assert_eq!(
            solver.values(&position, Limit::NONE),
            Ok(Minimax::default().values(&position)),
            "{position}"
        );
    }
}

#[test]
fn every_question_agrees_with_minimax() {
    let mut dice = Dice::new(2);
    for _ in 0..300 {
        let (position, mut minimax) = (ending(&mut dice, 11), Minimax::default());
        let mover = position.mover().unwrap();
        let (value, values) = (minimax.lead(&position, mover), minimax.values(&position));
        let fresh = || Solver::new(1 << 16);
        for asked in [i32::MIN, value - 3, value - 1, value, value + 1, value + 2, i32::MAX] {
            assert_eq!(fresh().at_least(&position, asked, Limit::NONE), Ok(value >= asked), "{position}");
            let square = fresh().square_reaching(&position, asked, Limit::NONE).unwrap();
            let reached = values.iter().any(|&(other, lead)| Some(other) == square && lead >= asked);
            assert_eq!((square.is_some(), reached), (value >= asked, value >= asked), "{position}");
        }
        let best = fresh().best(&position, Limit::NONE).unwrap().unwrap();
        assert!(best.1 == value && values.contains(&best), "{position}");
        let (square, lead) = values[dice.below(values.len())];
        assert_eq!(fresh().square_value(&position, square, Limit::NONE), Ok(lead), "{position}");
        let mut played = position;
        for square in fresh().line(&position, Limit::NONE).unwrap() {
            played = played.play(square).unwrap();
            assert_eq!(minimax.lead(&played, mover), value, "{position}");
        }
        assert_eq!(played.mover(), None);
    }
}

#[test]
fn slices_of_one_node_finish_with_the_smallest_table() {
    let mut dice = Dice::new(3);
    for _ in 0..200 {
        let (position, mut solver) = (ending(&mut dice, 11), Solver::new(0));
        let values = sliced(1, |limit| solver.values(&position, limit));
        assert_eq!(values, Minimax::default().values(&position), "{position}");
    }
}

#[test]
fn slices_cost_no_extra_nodes_when_the_table_is_full() {
    let [mut whole, mut parts] = [(); 2].map(|()| Solver::new(1 << 15));
    let values = whole.values(&midgame(), Limit::NONE).unwrap();
    assert_eq!(sliced(50, |limit| parts.values(&midgame(), limit)), values);
    assert_eq!(parts.nodes(), whole.nodes());
}

#[test]
fn a_limit_gives_no_answer_and_spoils_no_later_one() {
    let mut solver = Solver::new(1 << 20);
    assert_eq!(solver.value(&midgame(), Limit::time(&|| true)), Err(Unproven));
    assert_eq!(solver.value(&midgame(), Limit::nodes(20)), Err(Unproven));
    assert_eq!(solver.nodes(), 20);
    let value = Solver::new(1 << 20).value(&midgame(), Limit::NONE).unwrap();
    assert!(solver.bounds(&midgame()).contains(&value));
    assert_eq!(solver.value(&midgame(), Limit::NONE), Ok(value));
    assert_eq!(solver.bounds(&midgame()), value..=value);
}

#[test]
fn a_cleared_solver_repeats_a_new_one() {
    let mut solver = Solver::new(1 << 16);
    let first = (solver.line(&midgame(), Limit::NONE), solver.nodes());
    solver.values(&midgame(), Limit::nodes(500)).ok();
    solver.clear();
    assert_eq!((solver.line(&midgame(), Limit::NONE), solver.nodes()), first);
}

#[test]
fn a_finished_game_is_worth_blues_lead() {
    let (over, mut solver) = ("jintori standard BBR/BBR/BBR - 0".parse().unwrap(), Solver::new(0));
    assert_eq!(solver.value(&over, Limit::nodes(0)), Ok(3));
    assert_eq!(solver.best(&over, Limit::NONE), Ok(None));
    assert_eq!(solver.values(&over, Limit::NONE), Ok(vec![]));
    assert_eq!(solver.line(&over, Limit::NONE), Ok(vec![]));
}
