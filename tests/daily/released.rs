//! What version 1 wrote. Every release must open it, so the files in `tests/data/v1` never change.

use std::collections::BTreeMap;

use jintori::Game;
use jintori::play::{Cpu, Link, Setup};
use jintori::profile::{Course, Profile, Storage, Theme};
use serde_json::{Value, json};

use crate::{Memory, at, challenge, date, play};

fn assert_all_is_there(tab: &mut Profile) {
    let settings = tab.settings();
    assert_eq!((settings.level, settings.theme), (Cpu::Hard, Some(Theme::Dark)));
    assert_eq!([&settings.nickname, &settings.names[0]].map(|name| name.as_str()), ["Ben", "Mio"]);
    assert_eq!([Course::Lessons, Course::Puzzles].map(|course| tab.solved(course)), [vec![1], vec![2, 40]]);
    assert_eq!((tab.streak(date(32)).current, tab.own_results().len()), (3, 3));

    let results = tab.results_of(date(31));
    let rows: Vec<_> = results.iter().map(|row| (row.own, row.link.given_away())).collect();
    assert_eq!(rows, [(true, None), (false, None), (false, Some(2))]);

    let games = tab.saved_games();
    let scores: Vec<_> = games.iter().map(|game| &game.scores).collect();
    assert_eq!(json!(scores), json!([[7, 4], [2, 2], [0, 0, 0], [0, 2], [4, 5], [2, 1], [7, 6], [3, 3]]));
    for game in games {
        let played = tab.resume(&game.setup).unwrap().record().squares().len();
        play(tab, 1, 1, at(32, 13));
        assert_eq!(tab.session().unwrap().record().squares().len(), played + 1);
    }
    assert_eq!(tab.notices(), []);
}

#[test]
fn the_storage_opens() {
    let dump: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/v1/storage.json")).unwrap();
    let device = Memory::default();
    dump.iter().for_each(|(key, text)| device.set(key, text).unwrap());
    assert_all_is_there(&mut device.tab());
}

#[test]
fn the_backup_opens() {
    let mut tab = Memory::default().tab();
    assert_eq!(tab.import(include_str!("../data/v1/backup.json")), Ok(true));
    assert_all_is_there(&mut tab);
}

#[test]
fn each_kind_of_link_opens() {
    let known: Vec<Value> = serde_json::from_str(include_str!("../data/v1/links.json")).unwrap();
    assert_eq!(known.len(), 9);
    for known in known {
        let link = Link::read(known["code"].as_str().unwrap()).unwrap();
        let end = link.record.end();
        let read = json!({
            "name": known["name"],
            "code": link.code(),
            "record": link.record,
            "scores": end.seats().map(|seat| end.score(seat)).collect::<Vec<_>>(),
            "players": link.players,
            "resigned": link.resigned,
            "aids": link.aids,
            "setup": link.setup(),
        });
        assert_eq!(read, known);
        match link.setup() {
            Some(board @ Setup::Daily(_)) => assert!(link.is_result_of(&board)),
            Some(Setup::Challenge(_)) => assert!(link.is_result_of(&challenge(31))),
            _ => {}
        }
    }
}
