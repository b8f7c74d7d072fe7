use std::collections::BTreeMap;

use jintori::play::{Action, ChallengeSetup, Link, LinkError, Purpose, Refusal, Setup};
use jintori::profile::{Profile, Storage};
use jintori::random::Dice;
use jintori::{Game, Seat};
use serde_json::json;

use crate::{Memory, any_action, at, board, challenge, date, finish, friend, play};

fn links_of(profile: &mut Profile, day: i32) -> Vec<Link> {
    profile.results_of(date(day)).into_iter().map(|result| result.link).collect()
}

fn streak(profile: &mut Profile, day: i32) -> (u32, u32) {
    let streak = profile.streak(date(day));
    (streak.current, streak.best)
}

#[test]
fn the_first_finish_counts_and_later_ones_are_practice() {
    let mut tab = Memory::default().tab();
    finish(&mut tab, board(1), 1, at(1, 9));
    let first = links_of(&mut tab, 1);
    assert_eq!(first[0].record, tab.session().unwrap().record());
    assert!(!tab.is_practice());

    tab.act(Action::Undo, at(1, 9)).unwrap();
    assert!(tab.is_practice());
    tab.act(Action::Redo, at(1, 9)).unwrap();
    assert!(tab.is_practice());
    finish(&mut tab, board(1), 2, at(1, 9));
    assert!(tab.is_practice());
    assert_eq!(links_of(&mut tab, 1), first);
    assert!(!first[0].aids.undo);
}

#[test]
fn a_resignation_is_a_finish_and_aids_are_kept() {
    let mut tab = Memory::default().tab();
    tab.start(challenge(1), 1, at(1, 9)).unwrap();
    play(&mut tab, 2, 1, at(1, 9));
    for action in [Action::NoteHint, Action::Undo, Action::Resign, Action::Undo] {
        tab.act(action, at(1, 9)).unwrap();
    }
    play(&mut tab, 99, 1, at(1, 9));
    let [result] = &links_of(&mut tab, 1)[..] else { panic!("one result") };
    assert_eq!((result.resigned, result.given_away()), (Some(Seat::BLUE), None));
    assert!(result.aids.hint && result.aids.undo && !result.aids.overlay);
}

#[test]
fn a_stale_tab_counts_nothing_twice() {
    let device = Memory::default();
    let (mut first, mut stale) = (device.tab(), device.tab());
    first.start(board(1), 1, at(1, 9)).unwrap();
    let action = any_action(stale.resume(&board(1)).unwrap(), &mut Dice::new(1));
    let mut frozen = device.tab();
    frozen.resume(&board(1));
    play(&mut first, 99, 1, at(1, 9));
    let counted = links_of(&mut first, 1);
    assert_eq!(stale.act(action, at(1, 9)), Err(Refusal::CaughtUp));
    assert!(!stale.is_practice());

    // Days later the finished save has been cleared away, so there is nothing to catch up with.
    first.start(challenge(1), 2, at(4, 10)).unwrap();
    play(&mut frozen, 99, 3, at(4, 11));
    assert!(frozen.is_practice());
    assert_eq!(links_of(&mut first, 1), counted);
}

#[test]
fn either_game_keeps_the_streak_and_late_play_never_mends_it() {
    let mut tab = Memory::default().tab();
    finish(&mut tab, board(1), 1, at(1, 23));
    finish(&mut tab, challenge(2), 2, at(2, 0));
    finish(&mut tab, board(3), 3, at(3, 23));
    finish(&mut tab, challenge(3), 4, at(3, 23));
    assert_eq!([3, 4, 5].map(|day| streak(&mut tab, day)), [(3, 3), (3, 3), (0, 3)]);
    finish(&mut tab, board(4), 5, at(5, 0));
    finish(&mut tab, board(5), 6, at(5, 0));
    assert_eq!(streak(&mut tab, 5), (1, 3));
    assert_eq!(tab.own_results().len(), 6);
}

#[test]
fn a_game_may_run_into_the_next_day_but_no_further() {
    for (finished, best) in [(2, 1), (3, 0)] {
        let mut tab = Memory::default().tab();
        tab.start(board(1), 1, at(1, 23)).unwrap();
        play(&mut tab, 99, 1, at(finished, 0));
        assert_eq!(streak(&mut tab, finished).1, best);
        assert_eq!((links_of(&mut tab, 1).len(), links_of(&mut tab, finished).len()), (1, 0));
    }
}

#[test]
fn a_game_from_a_time_zone_ahead_counts_when_its_day_comes() {
    let mut tab = Memory::default().tab();
    finish(&mut tab, board(2), 1, at(1, 20));
    assert_eq!([1, 2].map(|day| streak(&mut tab, day)), [(0, 0), (1, 1)]);
}

#[test]
fn each_friend_has_one_row_and_an_own_link_adds_none() {
    let mut tab = Memory::default().tab();
    finish(&mut tab, board(1), 1, at(1, 9));
    let own = links_of(&mut tab, 1).remove(0).signed("Me".to_owned().try_into().unwrap());
    let same_moves = Link { id: 7, ..own.clone() };
    let others = [("", 2), ("", 3), ("Aki", 2), ("Aki", 2)].map(|(name, seed)| friend(&board(1), name, seed));
    for link in [own, same_moves].iter().chain(&others) {
        tab.add_friend(link, &board(1), date(1)).unwrap();
    }
    let results = tab.results_of(date(1));
    let rows: Vec<_> = results.iter().map(|row| (row.own, row.link.players[0].name.as_str())).collect();
    assert_eq!(rows, [(true, ""), (false, "Me"), (false, ""), (false, "Aki")]);
}

#[test]
fn a_full_table_still_takes_the_players_own_result() {
    let mut tab = Memory::default().tab();
    for seed in 100..170 {
        tab.add_friend(&friend(&board(1), "", seed), &board(1), date(1)).unwrap();
    }
    finish(&mut tab, board(1), 1, at(1, 9));
    assert_eq!((links_of(&mut tab, 1).len(), tab.own_results().len()), (61, 1));
}

#[test]
fn a_links_date_and_par_are_checked() {
    let device = Memory::default();
    let add = |link: &Link, setup: Setup| device.tab().add_friend(link, &setup, date(5));
    let redated = Link { purpose: Purpose::Daily { date: date(2), par: None }, ..friend(&board(1), "", 1) };
    assert_eq!(add(&redated, board(2)), Err(LinkError::WrongGame));
    assert_eq!(add(&friend(&board(8), "", 1), board(8)), Err(LinkError::Future));

    let Setup::Challenge(real) = challenge(1) else { unreachable!() };
    let inflated = Setup::Challenge(ChallengeSetup { par: real.par + 2, ..real });
    let results = |setup: Setup| (0..).map(move |seed| friend(&setup, "", seed));
    let above_par = |link: &Link| link.record.end().lead(Seat::BLUE) > real.par.into();
    assert_eq!(add(&results(inflated).next().unwrap(), challenge(1)), Err(LinkError::WrongGame));
    assert_eq!(add(&results(challenge(1)).find(above_par).unwrap(), challenge(1)), Err(LinkError::WrongGame));
    assert!(device.dump().is_empty());

    let honest = results(challenge(1)).find(|link| !above_par(link)).unwrap();
    assert_eq!(add(&honest, challenge(1)), Ok(()));
    assert_eq!(honest.given_away().unwrap() * 2, i32::from(real.par) - honest.record.end().lead(Seat::BLUE));
    assert_eq!(add(&friend(&board(7), "", 1), board(7)), Ok(()));
}

#[test]
fn finished_and_untried_daily_saves_do_not_pile_up() {
    let device = Memory::default();
    let mut tab = device.tab();
    tab.start(board(1), 1, at(1, 9)).unwrap();
    play(&mut tab, 4, 1, at(1, 9));
    tab.start(challenge(1), 1, at(1, 9)).unwrap();
    for day in 2..9 {
        finish(&mut tab, board(day), 1, at(day, 9));
    }
    let slots: Vec<_> = device.dump().into_keys().filter(|key| key.contains(".game.")).collect();
    // The game in progress stays, and so do those finished in the last two days.
    let kept =
        ["01", "06", "07", "08"].map(|day| format!("jintori.game.daily.2026-12-{day}.9.standard.easy"));
    assert_eq!(slots, kept);
}

#[test]
fn ten_years_fit_and_are_not_read_by_the_start_or_a_move() {
    const DAYS: i32 = 3653;
    let names = ["", "Grandma", "Akiko", "Ben"];
    let games = [("0.9.0", board(1)), ("c", challenge(1))];
    let samples: Vec<Vec<Link>> = games
        .iter()
        .map(|(_, setup)| (0..40).map(|n| friend(setup, names[n % 4], n as u32)).collect())
        .collect();
    let mut months = BTreeMap::<String, Vec<String>>::new();
    for day in 1..=DAYS {
        let text = date(day).to_string();
        for ((game, _), samples) in games.iter().zip(&samples) {
            for (link, time) in samples[day as usize % 10 * 4..].iter().zip(["1800000000", "~", "~", "~"]) {
                let Purpose::Daily { par, .. } = link.purpose else { unreachable!() };
                let code = Link { purpose: Purpose::Daily { date: date(day), par }, ..link.clone() }.code();
                months
                    .entry(format!("days.{}", &text[..7]))
                    .or_default()
                    .push(format!("{}/{game} {time} {code}", &text[8..]));
            }
        }
    }
    let device = Memory::default();
    let store = |name: &str, data| {
        device.set(&format!("jintori.{name}"), &json!({"version": 1, "data": data}).to_string())
    };
    months.iter().for_each(|(name, lines)| store(name, json!(lines)).unwrap());
    store("streak", (1..=DAYS).map(|day| date(day).days()).collect()).unwrap();

    let (mut tab, last) = (device.tab(), DAYS - 1);
    tab.saved_games();
    assert_eq!((streak(&mut tab, last).0, links_of(&mut tab, last).len()), (last as u32, 8));
    let at_start = device.bytes_read.take();
    tab.start(board(last), 1, at(last, 9)).unwrap();
    play(&mut tab, 1, 1, at(last, 9));
    let in_play = device.bytes_read.take();
    println!("{} characters; the start reads {at_start}, and a deal and a move {in_play}", device.size());
    assert!(device.size() < 2_500_000 && at_start < 50_000 && in_play < 2_000);
    assert_eq!(tab.own_results().len(), 2 * DAYS as usize);
}
