use jintori::profile::{BackupError, Course, Profile, Settings, Storage};
use jintori::random::Dice;
use proptest::prelude::*;

use crate::{Memory, at, board, date, finish, friend, play, seeded};

/// A device after some weeks of use.
fn used(seed: u32) -> Memory {
    let (device, dice) = (Memory::default(), &mut Dice::new(seed.into()));
    let mut tab = device.tab();
    let nickname = format!("\"秋\" {seed}").try_into().unwrap();
    tab.save_settings(&Settings { nickname, ..Settings::default() });
    tab.mark_solved(Course::Puzzles, seed % 300 + 1);
    for day in 29..35 {
        let (now, seed) = (at(day, dice.below(24) as u64), dice.roll());
        match dice.below(4) {
            0 => tab.add_friend(&friend(&board(day), "Aki", seed), &board(day), date(day)).unwrap(),
            1 => {
                tab.start(Settings::default().jintori(true), seed, now).unwrap();
                play(&mut tab, 4, seed, now);
            }
            _ => finish(&mut tab, board(day), seed, now),
        }
    }
    device
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_backup_restores_everything(seed: u32) {
        let (old, new) = (used(seed), Memory::default());
        prop_assert_eq!(new.tab().import(&old.tab().export()), Ok(true));
        prop_assert_eq!(new.dump(), old.dump());
    }

    #[test]
    fn merging_loses_no_day_and_a_second_import_changes_nothing(seeds: [u32; 2]) {
        let [here, there] = seeds.map(used);
        let kept = |device: &Memory| device.tab().streak(date(35)).days;
        let mut days = [kept(&here), kept(&there)].concat();
        days.sort_unstable();
        days.dedup();
        let in_progress = here.get("jintori.game.cpu");

        let file = there.tab().export();
        here.tab().import(&file).unwrap();
        prop_assert_eq!(here.tab().own_results().len(), days.len());
        prop_assert_eq!(kept(&here), days);
        prop_assert!(seeds.iter().all(|seed| here.tab().solved(Course::Puzzles).contains(&(seed % 300 + 1))));
        prop_assert_eq!(here.get("jintori.game.cpu"), in_progress.or(there.get("jintori.game.cpu")));
        let merged = here.dump();
        prop_assert_eq!(here.tab().import(&file), Ok(false));
        prop_assert_eq!(here.dump(), merged);
    }

    #[test]
    fn a_damaged_backup_changes_nothing(seed: u32, wounds in prop::collection::vec((any::<usize>(), "[!-~]?"), 30)) {
        let (file, here) = (used(seed).tab().export(), used(1));
        let (before, data) = (here.dump(), file.find('[').unwrap());
        for (place, new) in wounds {
            let place = data + place % (file.trim_end().len() - data);
            if !file.is_char_boundary(place) || !file.is_char_boundary(place + 1) || file[place..=place] == new {
                continue;
            }
            let changed = format!("{}{new}{}", &file[..place], &file[place + 1..]);
            prop_assert_eq!(here.tab().import(&changed), Err(BackupError::Damaged));
            prop_assert_eq!(here.tab().import(&file[..place]), Err(BackupError::Damaged));
        }
        prop_assert_eq!(here.dump(), before);
    }

    #[test]
    fn a_backup_that_does_not_fit_changes_nothing(seed: u32, percent in 0..100usize) {
        let (file, here, roomy) = (used(seed).tab().export(), used(2), used(2));
        roomy.tab().import(&file).unwrap();
        prop_assume!(roomy.size() > here.size());
        here.quota.set(Some(here.size() + (roomy.size() - here.size()) * percent / 100));
        let before = here.dump();
        prop_assert_eq!(here.tab().import(&file), Err(BackupError::NoRoom));
        prop_assert_eq!(here.dump(), before);
    }
}

#[test]
fn of_two_finishes_of_one_game_the_earlier_counts() {
    let [mut early, mut late] = [8, 20].map(|hour| {
        let mut tab = Memory::default().tab();
        finish(&mut tab, board(1), hour as u32, at(1, hour));
        tab
    });
    let (first, files) = (early.own_results(), [late.export(), early.export()]);
    for (mut tab, file) in [early, late].into_iter().zip(files) {
        tab.import(&file).unwrap();
        assert_eq!(tab.own_results(), first);
    }
}

#[test]
fn refusals_name_their_cause() {
    let (file, mut tab) = (used(1).tab().export(), Memory::default().tab());
    let padded = |length: usize| file.clone() + &" ".repeat(length - file.len());
    assert_eq!(tab.import(&padded(Profile::MAX_BACKUP_LEN + 1)), Err(BackupError::TooLarge));
    assert_eq!(tab.import(&file.replacen(r#""version":1"#, r#""version":2"#, 1)), Err(BackupError::Newer));
    for foreign in ["", "null", r#"{"version":7}"#] {
        assert_eq!(tab.import(foreign), Err(BackupError::Foreign));
    }
    assert_eq!(tab.import(&padded(Profile::MAX_BACKUP_LEN)), Ok(true));
}

#[test]
fn a_backup_that_an_editor_has_reformatted_still_opens() {
    let (old, new) = (used(1), Memory::default());
    let value: serde_json::Value = serde_json::from_str(&old.tab().export()).unwrap();
    new.tab().import(&format!("{value:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(new.dump(), old.dump());
}

#[test]
fn unreadable_entries_are_kept_on_both_sides() {
    let (old, new) = (used(1), Memory::default());
    old.set("jintori.game.pass", "cut sho").unwrap();
    new.set("jintori.settings", "null").unwrap();
    new.tab().import(&old.tab().export()).unwrap();
    assert_eq!(new.get("jintori.kept.game.pass.0").unwrap(), "cut sho");
    assert_eq!(new.get("jintori.kept.settings.1").unwrap(), "null");
    assert_eq!(new.tab().settings(), old.tab().settings());
}
