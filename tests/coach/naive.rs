//! Plain versions of what the coach works out.

use std::collections::{BTreeMap, BTreeSet};

use jintori::jintori::solver::{Limit, Solver};
use jintori::jintori::{Jintori, Rules};
use jintori::random::Dice;
use jintori::{Game, Position, Seat, Square};

pub type Squares = BTreeSet<Square>;

pub const SMALL_BOARDS: [&str; 3] = [
    "jintori standard ..#..R/....../.#..#./....../B..#.. B 1",
    "jintori double .....R/.#..../....../....#./B..... B 1",
    "jintori diagonal ....R/.##../...../..##./B.... R 1",
];

/// Every unfinished position of some random games.
pub fn positions(starts: &[&str], games: u64) -> Vec<Position> {
    let mut all = Vec::new();
    for (start, seed) in starts.iter().flat_map(|start| (0..games).map(move |seed| (start, seed))) {
        let (mut position, mut dice): (Position, _) = (start.parse().unwrap(), Dice::new(seed));
        while let Some(square) = dice.pick(position.legal()) {
            all.push(position);
            position = position.play(square).unwrap();
        }
    }
    all
}

pub fn neighbours(position: &Position, square: Square) -> Vec<Square> {
    let corners = position.jintori().is_some_and(|game| game.rules() == Rules::Diagonal);
    let touches = |other: &Square| {
        let apart = (other.file().abs_diff(square.file()), other.rank().abs_diff(square.rank()));
        matches!(apart, (0, 1) | (1, 0)) || corners && apart == (1, 1)
    };
    position.size().squares().iter().filter(touches).collect()
}

/// How many steps a seat is from each empty square that it can walk to.
pub fn steps(position: &Position, seat: Seat) -> BTreeMap<Square, usize> {
    let rocks = position.jintori().unwrap().rocks();
    let (mut found, mut front): (BTreeMap<_, _>, Squares) =
        (BTreeMap::new(), position.land(seat).iter().collect());
    for distance in 1..position.size().squares().len() {
        let is_new =
            |at: &Square| position.owner(*at).is_none() && !rocks.contains(*at) && !found.contains_key(at);
        front = front.iter().flat_map(|&square| neighbours(position, square)).filter(is_new).collect();
        found.extend(front.iter().map(|&square| (square, distance)));
    }
    found
}

/// The same board, rewritten with `seat` to claim `left` squares.
pub fn with_turn(position: &Position, seat: Seat, left: u8) -> Position {
    let text = position.to_string();
    format!("{} {} {left}", &text[..text.len() - 4], ["B", "R"][seat.index()]).parse().unwrap()
}

pub fn enclosed_by(position: &Position, square: Square) -> Squares {
    let seat = position.mover().unwrap();
    (position.play(square).unwrap().land(seat) - position.land(seat) - square).iter().collect()
}

/// What each way of playing a whole turn would enclose for `seat`, were it that seat's turn.
pub fn threats(position: &Position, seat: Seat) -> Vec<Squares> {
    let position = with_turn(position, seat, position.jintori().unwrap().rules().turn_length());
    let mut all = Vec::new();
    for first in position.legal().iter() {
        let (next, enclosed) = (position.play(first).unwrap(), enclosed_by(&position, first));
        if next.mover() == Some(seat) {
            all.extend(next.legal().iter().map(|second| &enclosed | &enclosed_by(&next, second)));
        }
        all.push(enclosed);
    }
    all
}

/// The empty squares that a seat gets to first, as both sides spread a step with each square of their turns.
pub fn first_to(position: &Position, seat: Seat) -> Squares {
    let game = position.jintori().unwrap();
    let mut owners: BTreeMap<Square, Seat> =
        position.size().squares().iter().filter_map(|at| Some((at, position.owner(at)?))).collect();
    let (mut mover, mut left) = (position.mover().unwrap_or(seat), game.left().max(1));
    while game.contested().iter().any(|at| !owners.contains_key(&at)) {
        let touches = |at: &Square| neighbours(position, *at).iter().any(|by| owners.get(by) == Some(&mover));
        let step: Vec<_> =
            game.contested().iter().filter(|at| !owners.contains_key(at)).filter(touches).collect();
        owners.extend(step.into_iter().map(|at| (at, mover)));
        (mover, left) =
            if left > 1 { (mover, left - 1) } else { (mover.opponent(), game.rules().turn_length()) };
    }
    game.contested().iter().filter(|at| owners[at] == seat).collect()
}

/// The position after a line, which must be perfect play to the end.
pub fn perfect_end(solver: &mut Solver, start: Jintori, line: &[Square]) -> Jintori {
    let end = line.iter().fold(start, |position, &square| {
        let value = solver.value(&position, Limit::NONE);
        assert_eq!(solver.square_value(&position, square, Limit::NONE), value, "{square} in {position}");
        position.play(square).unwrap()
    });
    assert_eq!(end.mover(), None, "{start}");
    end
}
