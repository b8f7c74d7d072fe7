use jintori::library::backup::{self, BackupError};
use jintori::library::{Change, Choices, Course, Library, Storage};
use jintori::random::Dice;
use proptest::prelude::*;

use crate::results::add_friend;
use crate::{Memory, against_cpu, at, board, finish, friend, games, listed, play, seeded, start};

pub trait Backups {
    fn export(&mut self) -> String;
    /// Says whether the file held anything new.
    fn import(&mut self, file: &str) -> Result<bool, BackupError>;
}

impl Backups for Library {
    fn export(&mut self) -> String {
        backup::write(self.local_rows())
    }

    fn import(&mut self, file: &str) -> Result<bool, BackupError> {
        let rows = backup::read(file, &self.players(), !listed(self).is_empty())?;
        Ok(self
            .merge_all(&rows)
            .or(Err(BackupError::NoRoom))?
            .iter()
            .any(|&change| change != Change::Nothing))
    }
}

fn name(tab: &mut Library, name: &str) {
    tab.save_choices(Choices { name: name.to_owned().try_into().unwrap(), ..Choices::default() });
}

/// A device after some weeks of use.
fn used(seed: u32) -> Memory {
    let (device, dice) = (Memory::default(), &mut Dice::new(seed.into()));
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
        let (old, new) = (used(seed), Memory::default());
        prop_assert_eq!(new.tab().import(&old.tab().export()), Ok(true));
        prop_assert_eq!(new.dump(), old.dump());
    }

    #[test]
    fn an_import_loses_no_game_or_name_and_a_second_changes_nothing(seeds: [u32; 2]) {
        let [here, there] = seeds.map(used);
        let (all, choices) = ([games(&mut here.tab()), games(&mut there.tab())].concat(), here.tab().choices());
        let file = there.tab().export();
        here.tab().import(&file).unwrap();
        prop_assert!(all.iter().all(|game| games(&mut here.tab()).contains(game)));
        prop_assert!(seeds.iter().all(|seed| here.tab().solved(Course::Puzzles).contains(&(seed % 300 + 1))));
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
fn refusals_name_their_cause() {
    let (file, mut tab) = (used(1).tab().export(), Memory::default().tab());
    let padded = |length: usize| file.clone() + &" ".repeat(length - file.len());
    assert_eq!(tab.import(&padded(backup::MAX_LEN + 1)), Err(BackupError::TooLarge));
    assert_eq!(tab.import(&file.replacen(r#""version":2"#, r#""version":3"#, 1)), Err(BackupError::Newer));
    for foreign in ["", "null", r#"{"version":7}"#] {
        assert_eq!(tab.import(foreign), Err(BackupError::Foreign));
    }
    assert_eq!(tab.import(&padded(20_000_001)), Ok(true));
}

#[test]
fn a_backup_that_an_editor_has_reformatted_still_opens() {
    let (old, new) = (used(1), Memory::default());
    let value: serde_json::Value = serde_json::from_str(&old.tab().export()).unwrap();
    new.tab().import(&format!("{value:#}").replace('\n', "\r\n")).unwrap();
    assert_eq!(new.dump(), old.dump());
}

#[test]
fn an_unreadable_entry_in_the_way_is_kept() {
    let (old, new) = (used(1), Memory::default());
    new.set("jintori-2.p0.choices", "cut sho").unwrap();
    new.tab().import(&old.tab().export()).unwrap();
    assert!(new.dump().values().any(|text| text.contains("p0.choices cut sho")));
    assert_eq!(new.tab().choices(), old.tab().choices());
}

/// Each player's name and number of games.
fn family(device: &Memory) -> Vec<(String, usize)> {
    let mut tab = device.tab();
    let count = |tab: &mut Library, id| {
        tab.switch_to(id);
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
    let (tablet, phone, blank) = (Memory::default(), Memory::default(), Memory::default());
    let mut tab = tablet.tab();
    name(&mut tab, "Dad");
    finish(&mut tab, against_cpu(), 1, at(1, 9));
    tab.add_player("Mio".to_owned().try_into().unwrap(), 7);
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
