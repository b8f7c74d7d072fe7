use jintori::library::backup::{self, BackupError};
use jintori::library::{Choices, Course, DeviceSettings, StoreError, Theme};
use jintori::random::Dice;
use proptest::prelude::*;

use crate::device::{Device, ImportError, Tab};
use crate::results::add_friend;
use crate::{against_cpu, at, board, finish, friend, listed, play, seeded, start};

fn name(tab: &mut Tab, name: &str) {
    tab.save_choices(&Choices { name: name.to_owned().try_into().unwrap(), ..Choices::default() }, 1);
}

/// A device after some weeks of use.
fn used(seed: u32) -> Device {
    let (device, dice) = (Device::default(), &mut Dice::new(seed.into()));
    let mut tab = device.tab();
    name(&mut tab, &format!("\"秋\" {seed}"));
    tab.mark_solved(Course::Puzzles, seed % 300 + 1);
    for day in 29..35 {
        let (now, seed) = (at(day, dice.below(24) as u64), dice.roll());
        match dice.below(4) {
            0 => add_friend(&mut tab, &friend(&board(day), "Aki", seed), &board(day), day).unwrap(),
            1 => {
                start(&mut tab, against_cpu(), seed, now);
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
        let (old, new) = (used(seed), Device::default());
        prop_assert_eq!(new.tab().import(&old.tab().export()), Ok(true));
        prop_assert_eq!(new.dump(), old.dump());
    }

    #[test]
    fn an_import_loses_no_game_or_name_and_a_second_changes_nothing(seeds: [u32; 2]) {
        let [here, there] = seeds.map(used);
        let (all, choices) = ([here.tab().games(), there.tab().games()].concat(), here.tab().choices());
        let file = there.tab().export();
        here.tab().import(&file).unwrap();
        prop_assert!(all.iter().all(|game| here.tab().games().contains(game)));
        prop_assert!(seeds.iter().all(|seed| here.tab().practice().puzzles.contains(&(seed % 300 + 1))));
        prop_assert_eq!(here.tab().choices(), choices);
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
            prop_assert_eq!(here.tab().import(&changed), Err(ImportError::File(BackupError::Damaged)));
            prop_assert_eq!(here.tab().import(&file[..place]), Err(ImportError::File(BackupError::Damaged)));
        }
        prop_assert_eq!(here.dump(), before);
    }

    #[test]
    fn without_a_database_a_backup_that_does_not_fit_changes_nothing(seed: u32, percent in 0..100usize) {
        let (file, here, roomy) = (used(seed).tab().export(), used(2), used(2));
        for device in [&here, &roomy] {
            device.has_database.set(false);
            let rows = device.rows.take().into_values().filter(|stored| stored.row.entry().is_ok());
            device.local.replace(rows.map(|stored| (format!("jintori-3.{} 0", stored.row.key.as_str()), stored.row.text)).chain(device.local.take()).collect());
            device.local.borrow_mut().remove("jintori-database");
        }
        roomy.tab().import(&file).unwrap();
        prop_assume!(roomy.local_size() > here.local_size());
        here.quota.set(Some(here.local_size() + (roomy.local_size() - here.local_size()) * percent / 100));
        let before = here.local.borrow().clone();
        prop_assert_eq!(here.tab().import(&file), Err(ImportError::Store(StoreError::Failed)));
        prop_assert_eq!(here.local.take(), before);
    }
}

#[test]
fn refusals_name_their_cause() {
    let (file, tab) = (used(1).tab().export(), Device::default().tab());
    let padded = |length: usize| file.clone() + &" ".repeat(length - file.len());
    assert_eq!(tab.import(&padded(backup::MAX_LEN + 1)), Err(ImportError::File(BackupError::TooLarge)));
    assert_eq!(
        tab.import(&file.replacen(r#""version":3"#, r#""version":4"#, 1)),
        Err(ImportError::File(BackupError::Newer))
    );
    for foreign in ["", "null", r#"{"version":7}"#] {
        assert_eq!(tab.import(foreign), Err(ImportError::File(BackupError::Foreign)));
    }
    assert_eq!(tab.import(&padded(20_000_001)), Ok(true));
}

#[test]
fn a_backup_that_an_editor_has_reformatted_still_opens() {
    let (old, new) = (used(1), Device::default());
    let value: serde_json::Value = serde_json::from_str(&old.tab().export()).unwrap();
    new.tab().import(&format!("{value:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(new.dump(), old.dump());
}

#[test]
fn an_unreadable_entry_in_the_way_is_kept() {
    let (old, new) = (used(1), Device::default());
    new.put_row("state", r#"{"index":2,"rebuiltTo":null,"changes":1}"#);
    new.put_row("p0.choices", "cut sho");
    new.tab().import(&old.tab().export()).unwrap();
    assert!(new.dump().values().any(|text| text.contains(r#""p0.choices","text":"cut sho""#)));
    assert_eq!(new.tab().choices(), old.tab().choices());
}

/// Each player's name and number of games.
fn family(device: &Device) -> Vec<(String, usize)> {
    let mut tab = device.tab();
    let count = |tab: &mut Tab, id| {
        tab.serve(&tab.of(id));
        listed(tab).len()
    };
    let mut all: Vec<_> = tab
        .players()
        .into_iter()
        .map(|player| (player.name.as_str().to_owned(), count(&mut tab, player.id)))
        .collect();
    all.sort();
    all
}

#[test]
fn each_player_of_a_backup_finds_their_namesake_or_joins() {
    let (tablet, phone, blank) = (Device::default(), Device::default(), Device::default());
    let mut tab = tablet.tab();
    name(&mut tab, "Dad");
    finish(&mut tab, against_cpu(), 1, at(1, 9));
    tab.serve(&tab.add_player("Mio".to_owned().try_into().unwrap(), 7, 1));
    finish(&mut tab, against_cpu(), 2, at(1, 9));
    name(&mut phone.tab(), "mio");
    finish(&mut phone.tab(), against_cpu(), 3, at(1, 9));
    let (family_file, phone_file) = (tab.export(), phone.tab().export());

    for changed in [true, false] {
        assert_eq!([&phone, &blank].map(|device| device.tab().import(&family_file)), [Ok(changed); 2]);
    }
    assert_eq!(family(&blank), [("Dad".to_owned(), 1), ("Mio".to_owned(), 1)]);
    assert_eq!(family(&phone), [("Dad".to_owned(), 1), ("mio".to_owned(), 2)]);
    tab.import(&phone_file).unwrap();
    assert_eq!(family(&tablet), [("Dad".to_owned(), 1), ("Mio".to_owned(), 2)]);
}

#[test]
fn a_backups_settings_go_only_to_a_device_that_has_no_games() {
    let there = used(1).tab();
    there.save_settings(&DeviceSettings { theme: Some(Theme::Dark), ..there.settings() }, 1);
    for (here, theme) in [(Device::default(), Some(Theme::Dark)), (used(2), None)] {
        here.tab().import(&there.export()).unwrap();
        assert_eq!(here.tab().settings().theme, theme);
    }
}
