use std::collections::HashMap;

use jintori::coach::explanation::{Explaining, Explanation, Idea};
use jintori::coach::puzzle;
use jintori::jintori::solver::{Limit, Solver};
use jintori::{Game, Illegal, Position, Seat, Square};

use crate::naive::*;

fn is_true(position: &Position, square: Square, idea: Idea, why: &Explanation) -> bool {
    let (us, instead) = (position.mover().unwrap(), why.better[0]);
    let lost: Squares = why.lost.iter().copied().collect();
    let mut line = vec![position.play(square).unwrap()];
    for &next in &why.line {
        line.push(line[line.len() - 1].play(next).unwrap());
    }
    let before_theirs =
        |at| why.line.iter().position(|&next| next == at).filter(|&index| line[index].mover() != Some(us));
    let takes_lost = |position: &Position, at| !enclosed_by(position, at).is_disjoint(&lost);
    let is_near = |at: Square| {
        let around = |squares: Squares| -> Squares {
            let next = squares.iter().flat_map(|&from| neighbours(position, from));
            next.filter(|&to| position.jintori().unwrap().contested().contains(to))
                .chain(squares.clone())
                .collect()
        };
        !around(around(around([at].into()))).is_disjoint(&lost)
    };
    let end = why.better.iter().fold(*position, |now, &next| now.play(next).unwrap());
    match idea {
        Idea::ClosedTooSoon => {
            let closed = enclosed_by(position, square);
            !closed.is_empty()
                && enclosed_by(position, instead).is_empty()
                && closed.iter().all(|&at| end.owner(at) == Some(us))
        }
        Idea::GapLeftOpen { square: gap } => takes_lost(position, gap) && before_theirs(gap).is_some(),
        Idea::WallAllowed { square: wall } => {
            before_theirs(wall).is_some_and(|index| index < 3 && takes_lost(&line[index], wall))
        }
        Idea::WrongFront => !is_near(square) && is_near(instead),
        Idea::SharedSquare => lost.contains(&instead) && steps(position, us.opponent())[&instead] == 1,
        Idea::RaceLost { square: at } => {
            let head_start = |first| {
                let after = position.play(first).unwrap();
                let away = |seat: Seat| {
                    if after.owner(at) == Some(seat) {
                        0
                    } else {
                        *steps(&after, seat).get(&at).unwrap_or(&999) as i32
                    }
                };
                away(us.opponent()) - away(us)
            };
            lost.contains(&at) && head_start(instead) > head_start(square)
        }
        Idea::CouldWait => end.owner(square) == Some(us),
        Idea::Other => true,
    }
}

#[test]
fn both_lines_are_perfect_their_endings_differ_little_and_every_kind_of_idea_is_true() {
    let (mut solver, mut ideas, mut blurs) = (Solver::new(1 << 22), HashMap::new(), Vec::new());
    for position in positions(&SMALL_BOARDS, 6) {
        let (game, us) = (*position.jintori().unwrap(), position.mover().unwrap());
        let best = solver.value(&game, Limit::NONE).unwrap();
        for (square, value) in solver.values(&game, Limit::NONE).unwrap() {
            let why = Explaining::new(&game, square).unwrap().finish();
            let with = perfect_end(&mut solver, game.after(square), &why.line).land(us);
            let without = perfect_end(&mut solver, game, &why.better).land(us);
            assert_eq!(2 * why.cost, best - value, "{square} in {position}");
            assert!(why.lost.iter().copied().eq((without - with).iter()), "{square} in {position}");
            assert!(why.gained.iter().copied().eq((with - without).iter()), "{square} in {position}");
            assert_eq!(why.idea.is_some(), why.cost > 0);
            if let Some(idea) = why.idea {
                assert!(is_true(&position, square, idea, &why), "{square} in {position}: {why:?}");
                *ideas.entry(idea.code()).or_insert(0) += 1;
                blurs.push(why.gained.len());
            }
        }
    }
    let exact = blurs.iter().filter(|&&blur| blur == 0).count();
    println!("{exact} of {} are exact: {ideas:?}", blurs.len());
    assert!(10 * exact >= 8 * blurs.len() && ideas.len() == 7 && !ideas.contains_key("other"));
}

#[test]
fn an_illegal_square_is_refused() {
    let game = SMALL_BOARDS[0].parse().unwrap();
    assert_eq!(Explaining::new(&game, "c3".parse().unwrap()).err(), Some(Illegal::OutOfReach));
}

#[test]
fn each_puzzle_is_tagged_with_the_idea_that_its_position_gives() {
    let ideas: Vec<_> = (1..).map_while(puzzle::numbered).map(|start| puzzle::idea(&start).code()).collect();
    assert_eq!(ideas, puzzle::IDEAS.lines().collect::<Vec<_>>());
}
