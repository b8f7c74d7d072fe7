use jintori::library::{Course, Deal, Library, Notice, Row, Storage};
use jintori::play::Refusal;
use jintori::random::Dice;
use proptest::prelude::*;

use crate::{Memory, any_action, at, board, finish, listed, play, seeded, start, two_players};

fn with_a_game() -> (Memory, Library) {
    let device = Memory::default();
    let mut tab = device.tab();
    start(&mut tab, two_players(), 1, at(1, 9));
    play(&mut tab, 4, 1, at(1, 9));
    (device, tab)
}

fn key_of(tab: &Library) -> String {
    format!("jintori-2.p0.game.{}", tab.open_id().unwrap())
}

#[test]
fn a_stale_tab_catches_up_and_drops_its_action() {
    let (device, mut first) = with_a_game();
    let mut stale = device.tab();
    let action = any_action(stale.open(&first.open_id().unwrap(), None).unwrap(), &mut Dice::new(1));
    play(&mut first, 5, 2, at(1, 9));
    assert_eq!(stale.act(action, at(1, 9)), Err(Refusal::CaughtUp));
    assert_eq!(stale.session(), first.session());
}

#[test]
fn what_two_tabs_could_not_write_is_written_once_there_is_room() {
    let (device, mut first) = with_a_game();
    let mut second = device.tab();
    second.open(&first.open_id().unwrap(), None);
    device.quota.set(Some(device.size()));
    for (tab, seed) in [(&mut first, 2), (&mut second, 3)] {
        play(tab, 6, seed, at(1, 9));
        tab.mark_solved(Course::Puzzles, seed);
        assert_eq!((tab.retry_writes(), tab.notices()), (false, vec![Notice::NotSaving]));
    }
    assert_eq!(listed(&mut device.tab())[0].len(), 4);

    device.quota.set(None);
    assert!(first.retry_writes() && second.retry_writes() && second.notices().is_empty());
    let kept = listed(&mut device.tab());
    assert!(
        [first, second].iter().all(|tab| kept.contains(&tab.session().unwrap().record().squares().to_vec()))
    );
    assert_eq!(device.tab().solved(Course::Puzzles), [2, 3]);
}

#[test]
fn an_unreadable_entry_is_reported_and_kept() {
    for (text, notice) in [("null", Notice::Damaged), (r#"{"version":3,"data":7}"#, Notice::Newer)] {
        let (device, mut tab) = with_a_game();
        device.set(&key_of(&tab), text).unwrap();
        let mut later = device.tab();
        assert_eq!((later.game_to_continue(), later.notices()), (None, vec![notice]));
        later.dismiss_notices();
        assert_eq!(device.get(&key_of(&tab)).is_some(), notice == Notice::Newer);
        play(&mut tab, 1, 1, at(1, 9));
        let aside =
            |row: &&Row| row.key.starts_with("aside.") && row.text.contains(&text.replace('"', "\\\""));
        assert_eq!((tab.local_rows().iter().filter(aside).count(), listed(&mut tab)[0].len()), (1, 5));
    }
}

#[test]
fn a_well_formed_entry_with_an_impossible_value_is_damage() {
    let (device, tab) = with_a_game();
    let (game, clock) = (key_of(&tab), "jintori-2.clock".to_owned());
    let text = device.get(&game).unwrap();
    assert!(!text.contains('*'), "a step's first revision is not written");
    let with_revision = |revision: &str| text.replacen('+', &format!("*{revision}+"), 1);
    let with_time = |time: u64| format!(r#"{{"version":2,"data":{{"clock":{time}}}}}"#);
    for (key, text, is_sound) in [
        (&game, with_revision("1"), true),
        (&game, with_revision("0"), false),
        (&game, text.replace(r#""version":2"#, r#""version":1"#), false),
        (&clock, with_time(400_000_000_000_000), true),
        (&clock, with_time(600_000_000_000_000), false),
    ] {
        let device = Memory::default();
        device.set(key, &text).unwrap();
        let mut tab = device.tab();
        tab.local_rows();
        assert_eq!(tab.notices(), if is_sound { vec![] } else { vec![Notice::Damaged] }, "{text}");
    }
}

#[test]
fn local_storage_lets_go_only_of_older_games_that_the_archive_holds() {
    let mut tab = Memory::default().tab();
    for seed in 0..50 {
        start(&mut tab, two_players(), seed, at(1, 9));
        play(&mut tab, 1, seed, at(1, 9));
        finish(&mut tab, board(seed as i32 % 6), seed, at(1, 9));
    }
    let (archived, before) = (tab.local_rows(), tab.local_branches());
    let oldest = &before[99].1.id;
    tab.open(oldest, None);
    tab.set_deleted(true, at(1, 9));
    tab.release(&archived);
    let after = tab.local_branches();
    let unfinished = after.iter().filter(|(_, branch)| !branch.is_over()).count();
    assert_eq!((unfinished, after.len() - unfinished, &after[0]), (Library::LOCAL_UNFINISHED, 4, &before[0]));
    assert!(tab.game(oldest, None).is_some(), "its deletion has not reached the archive");
}

#[test]
fn each_player_has_their_own_games_and_progress() {
    let (device, mut tab) = with_a_game();
    let first = tab.player().clone();
    tab.mark_solved(Course::Lessons, 1);
    tab.add_player("Mio".to_owned().try_into().unwrap(), 7);
    assert!(listed(&mut tab).is_empty() && tab.solved(Course::Lessons).is_empty());
    finish(&mut tab, board(1), 1, at(1, 9));
    let mio = device.tab().players().remove(0);
    assert_eq!(mio.name.as_str(), "Mio");

    tab.switch_to(first);
    tab.remove_player(&mio.id);
    assert_eq!((listed(&mut tab).len(), tab.players().len()), (1, 1));
    assert!(device.keys().iter().all(|key| !key.contains(&mio.id.key(""))));
}

#[test]
fn a_deal_reads_back_from_its_code_unless_it_is_a_daily_game() {
    let mut tab = Memory::default().tab();
    let [plain, daily] = [two_players(), board(1)].map(|setup| tab.deal(setup, 5, at(1, 9)).unwrap());
    assert_eq!(Deal::read(&plain.id, &plain.code()), Some(plain.clone()));
    assert_eq!(Deal::read(&plain.id, &plain.code()[1..]), None);
    assert_eq!(Deal::read(&daily.id, &daily.code()), None);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_game_is_refused_or_can_be_played(place: usize, new in "[ -~]{0,2}") {
        let (device, mut tab) = with_a_game();
        tab.act(jintori::play::Action::Undo, at(1, 9)).unwrap();
        play(&mut tab, 3, 5, at(1, 9));
        let mut text = device.get(&key_of(&tab)).unwrap();
        // The moves come last, and are where most could go wrong.
        let place = text.len() - 1 - place % if place.is_multiple_of(2) { 60 } else { text.len() };
        text.replace_range(place..=place, &new);
        device.set(&key_of(&tab), &text).unwrap();
        let mut later = device.tab();
        let opened = later.open(&tab.open_id().unwrap(), None).is_some();
        play(&mut later, 99, 1, at(1, 9));
        prop_assert_eq!(opened, later.notices().is_empty());
    }
}
