//! What each version wrote. Every release must open it, so the files in `tests/data` never change.

use jintori::Game;
use jintori::library::version1::{Settings, Source, upgrade_all};
use jintori::library::{Course, Library, Notice, Row, Storage, Theme};
use jintori::play::{Cpu, Link, Setup};
use serde_json::{Value, json};

use crate::backups::Backups;
use crate::{Memory, at, challenge, games, listed, play, results_of, streak};

fn device_with(dump: &str) -> Memory {
    let device = Memory::default();
    let dump: Value = serde_json::from_str(dump).unwrap();
    dump.as_object().unwrap().iter().for_each(|(key, text)| device.set(key, text.as_str().unwrap()).unwrap());
    device
}

fn old_entries() -> Vec<Row> {
    device_with(include_str!("../data/v1/storage.json")).tab().old_entries()
}

fn migrated(entries: &[Row]) -> Library {
    let mut tab = Memory::default().tab();
    tab.merge_all(&upgrade_all(entries)).unwrap();
    tab
}

fn edited(name: &str, edit: impl Fn(&str) -> String) -> (Vec<Row>, Row) {
    let mut entries = old_entries();
    let entry = entries.iter_mut().find(|entry| entry.key == name).unwrap();
    entry.text = edit(&entry.text);
    let entry = entry.clone();
    (entries, entry)
}

fn assert_all_is_there(tab: &mut Library) {
    let settings = Settings::of(tab);
    assert_eq!((settings.level, settings.theme), (Cpu::Hard, Some(Theme::Dark)));
    assert_eq!([&settings.nickname, &settings.names[0]].map(|name| name.as_str()), ["Ben", "Mio"]);
    assert_eq!([Course::Lessons, Course::Puzzles].map(|course| tab.solved(course)), [vec![1], vec![2, 40]]);
    assert_eq!((streak(tab, 32).0, games(tab).iter().filter(|game| game.keeps_its_day()).count()), (3, 3));
    assert!(tab.local_rows().iter().any(|row| row.text.contains(r#"kept.game.pass.1 {\"version\":1,\"da"#)));

    let mut rows: Vec<_> = results_of(tab, 31).iter().map(|row| (!row.own, row.link.given_away())).collect();
    rows.sort_unstable();
    assert_eq!(rows, [(false, None), (true, None), (true, Some(2))]);

    let unfinished: Vec<_> =
        tab.local_branches().into_iter().filter(|(_, branch)| !branch.is_over()).collect();
    let scores = |position: &jintori::Position| position.seats().map(|seat| position.score(seat)).collect();
    let mut scores: Vec<Vec<i32>> =
        unfinished.iter().map(|(_, branch)| scores(branch.session.position())).collect();
    // These two were last played at the same instant.
    scores[5..7].sort();
    assert_eq!(json!(scores), json!([[7, 4], [2, 2], [0, 0, 0], [0, 2], [4, 5], [2, 1], [7, 6], [3, 3]]));
    assert!(unfinished[0].1.session.can_redo() && unfinished[0].1.session.aids().undo);
    for (_, branch) in unfinished {
        let played = tab.open(&branch.id, None).unwrap().record().squares().len();
        play(tab, 1, 1, at(32, 13));
        assert_eq!(tab.session().unwrap().record().squares().len(), played + 1);
    }
    assert_eq!(tab.notices(), []);
}

#[test]
fn the_storage_opens() {
    assert_all_is_there(&mut migrated(&old_entries()));
}

#[test]
fn the_backup_opens_and_adds_nothing_to_the_storage_that_it_came_from() {
    let (mut tab, file) = (Memory::default().tab(), include_str!("../data/v1/backup.json"));
    assert_eq!(tab.import(file), Ok(true));
    assert_all_is_there(&mut tab);
    assert_eq!(migrated(&old_entries()).import(file), Ok(false));
}

#[test]
fn the_storage_and_the_backup_of_version_2_open() {
    let mut restored = Memory::default().tab();
    assert_eq!(restored.import(include_str!("../data/v2/backup.json")), Ok(true));
    for mut tab in [device_with(include_str!("../data/v2/storage.json")).tab(), restored] {
        let lengths: Vec<_> = listed(&mut tab).iter().map(Vec::len).collect();
        assert_eq!(lengths, [7, 47, 37, 6, 2, 4, 4, 5, 1, 2, 4, 4, 4, 24, 36, 19, 55]);
        let results: Vec<_> = (29..35).map(|day| results_of(&mut tab, day).len()).collect();
        assert_eq!((results, streak(&mut tab, 34)), (vec![1, 2, 4, 1, 1, 1], (6, 6)));
        assert_eq!(
            [Course::Lessons, Course::Puzzles].map(|course| tab.solved(course)),
            [vec![1], vec![2, 8, 40]]
        );
        assert_eq!(tab.choices().name.as_str(), "\"秋\" 7");
        assert_eq!(tab.notices(), []);
    }
}

#[test]
fn the_settings_come_back_as_they_were_stored() {
    let stored: Value = serde_json::from_str(&old_entries()[0].text).unwrap();
    assert_eq!(json!(Settings::of(&mut migrated(&old_entries()))), stored["data"]);
}

#[test]
fn an_own_result_keeps_its_link() {
    let code = results_of(&mut migrated(&old_entries()), 30)[0].link.code();
    assert_eq!(code, "1-5AZRy0v5Cg7yQxoAZgGYAasW0AAsgAE9ghC2gQQa9fee6cb");
}

#[test]
fn damage_costs_one_result_and_never_the_streak() {
    let damaged = [
        (edited("days.2026-12", |text| text.replace("ae10f48a", "ae10f48b")), 2),
        (edited("days.2026-12", |text| text[..text.len() - 20].to_owned()), 2),
        (edited("streak", |_| "[208".to_owned()), 3),
    ];
    for ((entries, entry), results) in damaged {
        assert_eq!(
            Source { entries: &entries, unfinished: &[] }.upgrade(&entry).notice,
            Some(Notice::Damaged)
        );
        let mut tab = migrated(&entries);
        assert_eq!((results_of(&mut tab, 31).len(), streak(&mut tab, 32).0), (results, 3));
        assert_eq!(tab.local_rows().iter().filter(|row| row.key.starts_with("aside.")).count(), 2);
    }
}

#[test]
fn a_result_that_was_played_late_stays_late() {
    let (mut entries, _) = edited("streak", |text| text.replace("20817,", ""));
    entries.iter_mut().for_each(|entry| entry.text = entry.text.replace("1798632057", "1798702057"));
    assert_eq!(streak(&mut migrated(&entries), 32), (2, 2));
}

#[test]
fn a_move_in_a_tab_of_version_1_carries_its_game_on() {
    let mut tab = migrated(&old_entries());
    let before = listed(&mut tab).len();
    // Such a tab finds its save gone, and so writes it under a new id.
    let daily = "game.daily.2027-01-01.9.standard.normal";
    for (name, id, last, next) in
        [(daily, "1823918127", "h8", "h8 c1"), ("game.territories", "279296556", "a7", "a7 b9")]
    {
        let (entries, entry) = edited(name, |text| {
            text.replacen(id, "5", 1)
                .replace(&format!(r#"{last}","played":4"#), &format!(r#"{next}","played":5"#))
        });
        let rows = Source { entries: &entries, unfinished: &games(&mut tab) }.upgrade(&entry).rows;
        tab.merge_all(&rows).unwrap();
        let lines = listed(&mut tab);
        assert!(lines.iter().any(|line| line.len() == 5 && next.ends_with(&line[4].to_string())));
        assert_eq!(lines.len(), before);
    }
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
