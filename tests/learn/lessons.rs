//! Each test proves a lesson's answer, and then what the page's words say of it.

use jintori::coach::Continuation;
use jintori::coach::lesson::{self, LESSONS, Topic};
use jintori::grid::Adjacency;
use jintori::jintori::{Jintori, Rules, defence, reference};
use jintori::{Game, Seat, Square, SquareSet};

use crate::{solver, square, winning};

const BLUE: Seat = Seat::BLUE;
const RED: Seat = Seat::RED;

/// A position in which the lesson asks for a square, and the only one that wins.
struct Ask {
    before: Jintori,
    answer: Square,
    after: Jintori,
}

impl Ask {
    /// How the game goes on after each wrong square.
    fn consequences(&self) -> impl Iterator<Item = (Jintori, Vec<Square>)> {
        (self.before.legal() - self.answer).iter().map(|wrong| {
            let next = self.before.after(wrong);
            let Continuation { squares, lead } = lesson::continuation(next).unwrap();
            assert!(lead < 0, "{wrong} does not lose in {}", self.before);
            (next, squares)
        })
    }

    /// Whether, after every wrong square, Red ends up owning the right one.
    fn else_red_takes_it(&self) -> bool {
        self.consequences().all(|(next, rest)| end(next, &rest).owner(self.answer) == Some(RED))
    }
}

fn start(topic: Topic) -> (Jintori, usize) {
    let lesson = LESSONS.iter().find(|lesson| lesson.topic == topic).unwrap();
    (lesson.start.parse().unwrap(), lesson.asks.into())
}

fn proven<const N: usize>(topic: Topic, answers: [&str; N]) -> [Ask; N] {
    let (mut position, asks) = start(topic);
    assert_eq!(asks, N);
    answers.map(square).map(|answer| {
        position = after_red(position);
        assert_eq!(winning(&mut solver(), &position), answer.into(), "{position}");
        let ask = Ask { before: position, answer, after: position.after(answer) };
        assert!(ask.consequences().count() >= 2);
        position = ask.after;
        ask
    })
}

fn after_red(mut position: Jintori) -> Jintori {
    while position.mover() == Some(RED) {
        position = position.after(lesson::continuation(position).unwrap().squares[0]);
    }
    position
}

fn end(position: Jintori, squares: &[Square]) -> Jintori {
    squares.iter().fold(position, |position, &square| position.after(square))
}

fn best_end(position: Jintori) -> Jintori {
    end(position, &lesson::continuation(position).unwrap().squares)
}

fn enclosed(before: &Jintori, square: Square) -> usize {
    before.contested().len() - before.after(square).contested().len() - 1
}

/// Each side's land, and the squares that it is nearer to.
fn count(position: &Jintori) -> [usize; 2] {
    [BLUE, RED].map(|seat| position.land(seat).len() + position.nearer()[seat.index()].len())
}

fn redone(position: &Jintori, rules: Rules, mover: Seat) -> Jintori {
    let land = [BLUE, RED].map(|seat| position.land(seat));
    Jintori::settled(position.size(), rules, position.rocks(), land, mover, 1)
}

fn squares(names: &str) -> SquareSet {
    names.split(' ').map(square).collect()
}

#[test]
fn the_page_plays_on_exactly_as_the_solver_would() {
    for lesson in LESSONS {
        let start: Jintori = lesson.start.parse().unwrap();
        assert_eq!((start.to_string().as_str(), start.mover()), (lesson.start, Some(BLUE)));
        for position in start.legal().iter().map(|square| start.after(square)).chain([start]) {
            assert_eq!(lesson::continuation(position), Continuation::by(position, defence::choose));
        }
    }
}

#[test]
fn no_square_is_wrong_in_the_first_lesson() {
    let (start, asks) = start(Topic::Claim);
    let (mut solver, mut positions) = (solver(), vec![start]);
    for _ in 0..asks {
        for position in std::mem::take(&mut positions) {
            assert_eq!(winning(&mut solver, &position), position.legal());
            positions.extend(position.legal().iter().map(|square| after_red(position.after(square))));
        }
    }
    assert!(positions.len() > 10);
}

#[test]
fn closing_the_gap_takes_six_and_ends_the_game() {
    let [ask] = proven(Topic::Enclose, ["c4"]);
    assert_eq!(enclosed(&ask.before, ask.answer), 6);
    assert_eq!((ask.after.mover(), ask.after.score(BLUE), ask.after.score(RED)), (None, 12, 11));
    assert!(ask.else_red_takes_it());
}

#[test]
fn whoever_takes_the_middle_wins() {
    let [step, middle] = proven(Topic::Middle, ["b3", "c3"]);
    assert_eq!(middle.before.size().centre(), Some(middle.answer));
    for (next, rest) in step.consequences().chain(middle.consequences()) {
        assert_eq!(end(next, &rest).owner(middle.answer), Some(RED), "{next}");
    }
    assert_eq!(squares("b1 b2") - best_end(middle.after).land(BLUE), SquareSet::EMPTY);
}

#[test]
fn the_leader_closes_up() {
    let [ask] = proven(Topic::CloseUp, ["d2"]);
    assert_eq!(count(&ask.before), [10, 9]);
    assert!(enclosed(&ask.before, ask.answer) >= 3 && ask.else_red_takes_it());
}

#[test]
fn the_other_cuts_across() {
    let [ask] = proven(Topic::CutAcross, ["c2"]);
    assert_eq!(count(&ask.before), [8, 11]);
    assert!(!(ask.after.nearer()[BLUE.index()] - ask.before.nearer()[BLUE.index()]).is_empty());
    assert!(reference::reach_lead(&ask.after, BLUE) > 0);
    assert!(ask.else_red_takes_it());
}

#[test]
fn two_squares_across_the_front_hold_the_left() {
    let asks = proven(Topic::Block, ["b3", "b4"]);
    for ask in &asks {
        assert!(ask.before.frontier(RED).contains(ask.answer) && ask.else_red_takes_it());
    }
    assert_eq!(squares("a3 a4") - best_end(asks[1].after).land(BLUE), SquareSet::EMPTY);
}

#[test]
fn the_passage_lies_between_two_rocks() {
    let [ask] = proven(Topic::Passage, ["c3"]);
    assert_eq!(SquareSet::from(ask.answer).grow(Adjacency::Sides) & ask.before.rocks(), squares("b3 d3"));
    for (next, _) in ask.consequences() {
        assert!(best_end(next).score(RED) > best_end(ask.after).score(RED));
    }
}

#[test]
fn the_hole_is_all_that_reds_fence_lacks() {
    let [ask] = proven(Topic::Hole, ["d2"]);
    assert!(enclosed(&redone(&ask.before, Rules::Standard, RED), ask.answer) >= 6);
    assert!(ask.consequences().all(|(_, rest)| rest[0] == ask.answer));
}

#[test]
fn a_gap_of_two_shuts_in_one_turn() {
    let [first, second] = proven(Topic::Twos, ["c3", "d3"]);
    assert_eq!(second.before, first.after);
    assert!(!first.before.legal().contains(second.answer));
    assert_eq!(second.after.mover(), None);
    assert!(second.else_red_takes_it());
}

#[test]
fn the_wall_would_be_whole_without_diagonals() {
    let [ask] = proven(Topic::Diagonal, ["c4"]);
    assert_eq!(ask.before.rules(), Rules::Diagonal);
    assert_eq!(redone(&ask.before, Rules::Standard, BLUE).owner(ask.answer), Some(BLUE));
    assert!(ask.before.rocks().contains(square("d4")) && ask.before.owner(square("c3")) == Some(BLUE));
    assert!(enclosed(&ask.before, ask.answer) >= 5 && ask.else_red_takes_it());
}
