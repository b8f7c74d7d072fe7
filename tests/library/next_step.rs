//! What a player is offered next, and the daily board's opponent.

use jintori::Position;
use jintori::jintori::Rating;
use jintori::journey::path::Waypoint;
use jintori::journey::{self, matches};
use jintori::library::{Choices, Course, NextStep};
use jintori::play::{Cpu, Setup};

use crate::device::{Device, Tab, block_on};
use crate::{
    against_cpu, at, board, challenge, date, finish, progress, short_match, short_rated, start, two_players,
};

fn step(tab: &Tab, day: i32) -> NextStep {
    block_on(tab.archive.next_step(date(day))).unwrap()
}

fn decide(tab: &mut Tab, setup: Setup, won: bool) {
    start(tab, setup, 1, at(1, 9));
    progress::play(tab, won, 99);
}

fn short_game(level: Cpu) -> Setup {
    let start: Position = "jintori standard ...R/..../..../B... B 1".parse().unwrap();
    Setup { board: start.into(), ..Choices { level, ..Choices::default() }.game_against_cpu() }
}

fn stage(number: usize) -> Setup {
    journey::setup(number, journey::TABLE).unwrap()
}

#[test]
fn a_newcomer_is_led_from_the_first_game_into_journey_and_on_to_a_rated_match() {
    let tab = &mut Device::default().tab();
    assert_eq!(step(tab, 1), NextStep::FirstGame);
    let on_map = |tab: &Tab| block_on(tab.archive.journey()).unwrap().next();
    assert_eq!(on_map(tab), Some(Waypoint::Lesson(1)));
    decide(tab, short_game(Cpu::Easy), true);
    assert_eq!(step(tab, 1), NextStep::Journey(Waypoint::Lesson(3)));
    assert_eq!(on_map(tab), Some(Waypoint::Lesson(3)));
    tab.archive.library().mark_solved(Course::Lessons, 3);
    assert_eq!(step(tab, 1), NextStep::Journey(Waypoint::Stage(1)));
    decide(tab, stage(1), false);
    assert_eq!(step(tab, 1), NextStep::Journey(Waypoint::Stage(1)));
    decide(tab, stage(10), true);
    assert_eq!(step(tab, 1), NextStep::Journey(Waypoint::Match(1)));
    decide(tab, matches::setup(1).unwrap(), true);
    assert_eq!(step(tab, 1), NextStep::RatedMatch);
    decide(tab, short_rated(), true);
    assert_eq!(step(tab, 1), NextStep::DailyBoard);
    assert_eq!(step(tab, 2), NextStep::Journey(Waypoint::Lesson(4)));
    assert_eq!(step(tab, 9), NextStep::DailyBoard);
}

#[test]
fn without_journey_come_the_days_games_a_mistake_and_a_stronger_opponent() {
    let tab = &mut Device::default().tab();
    for _ in 0..3 {
        decide(tab, short_game(Cpu::Easy), true);
    }
    assert_eq!(step(tab, 1), NextStep::StrongerLevel(Cpu::Normal));
    decide(tab, short_game(Cpu::Normal), false);
    let (id, branch, mut game) = (tab.id(), tab.game().branch(), tab.game().game().clone());
    game.note_mistake(&branch, 0);
    tab.archive.library().keep_game(game);
    assert_eq!(block_on(tab.archive.mistakes(date(1))).unwrap().next, Some(date(2)));
    for (day, after_dailies) in [(1, NextStep::RatedMatch), (2, NextStep::Mistake(id))] {
        finish(tab, board(day), 1, at(day, 10));
        assert_eq!(step(tab, day), NextStep::DailyChallenge);
        finish(tab, challenge(day), 1, at(day, 11));
        assert_eq!(step(tab, day), after_dailies);
    }
}

#[test]
fn a_friend_comes_before_a_match_and_a_match_before_the_last_game() {
    let tab = &mut Device::default().tab();
    let resumed = |tab: &Tab| if let NextStep::Resume(game) = step(tab, 1) { Some(game.id) } else { None };
    let begin = |tab: &mut Tab, setup, squares| {
        start(tab, setup, 1, at(1, 9));
        crate::play(tab, squares, 1, at(1, 9));
        Some(tab.id())
    };
    let left = begin(tab, against_cpu(), 2);
    assert_eq!(resumed(tab), left);
    decide(tab, short_game(Cpu::Easy), true);
    assert_eq!((resumed(tab), tab.archive.library().game_to_continue().map(|game| game.id)), (None, left));

    let unfinished = begin(tab, short_match(against_cpu()), 1);
    begin(tab, against_cpu(), 2);
    assert_eq!(resumed(tab), unfinished);

    let deal = tab.archive.library().deal_by_link(two_players(), 1, at(1, 9)).unwrap();
    tab.open_deal(deal, at(1, 9));
    crate::play(tab, 1, 1, at(1, 9));
    assert_eq!(resumed(tab), unfinished, "it is the friend's move");
    tab.act(jintori::play::Action::Undo, at(1, 9)).unwrap();
    let waiting = Some(tab.id());
    begin(tab, short_match(against_cpu()), 1);
    assert_eq!(resumed(tab), waiting);
}

#[test]
fn the_daily_opponent_follows_the_results_and_stays_once_the_board_is_begun() {
    let tab = &mut Device::default().tab();
    let level = |tab: &Tab, day| block_on(tab.archive.daily_level(date(day))).unwrap();
    start(tab, board(1), 1, at(1, 9));
    crate::play(tab, 1, 1, at(1, 9));
    let games = [
        (Cpu::Easy, true, Cpu::Easy),
        (Cpu::Easy, true, Cpu::Normal),
        (Cpu::Master, false, Cpu::Normal),
        (Cpu::Easy, true, Cpu::Normal),
        (Cpu::Hard, true, Cpu::Hard),
        (Cpu::Hard, false, Cpu::Hard),
        (Cpu::Hard, false, Cpu::Normal),
    ];
    for (met, won, expected) in games {
        decide(tab, short_game(met), won);
        assert_eq!([level(tab, 1), level(tab, 2)], [Cpu::Easy, expected], "{met} {won}");
    }
    decide(tab, short_match(Setup::rated(Rating::nearest(1950), against_cpu().board)), false);
    assert_eq!(level(tab, 2), Cpu::Master);
}
