//! What version 1 stored, as rows of today's format. Its entries are named as in its backups, without `jintori.`.

mod results;
mod saves;
mod settings;

pub use settings::Settings;

use serde::de::DeserializeOwned;

use super::entry::unwrap;
use super::numbers::Numbers;
use super::{Course, Entry, KeptGame, Library, Notice, PlayerId, Row, key};
use crate::json;

const PREFIX: &str = "jintori.";
const SETTINGS: &str = "settings";
const STREAK: &str = "streak";
const GAME: &str = "game.";
const MONTH: &str = "days.";
const SOLVED: &str = "solved.";
const KEPT: &str = "kept.";

/// What an old entry has become.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Upgraded {
    pub rows: Vec<Row>,
    /// With `Newer` there are no rows, and the entry must stay. With `Damaged` the rows hold what was unreadable.
    pub notice: Option<Notice>,
}

/// All that is known of the old storage while one of its entries is read.
pub struct Source<'a> {
    pub entries: &'a [Row],
    /// The games in progress that have come from it before.
    pub unfinished: &'a [KeptGame],
}

impl Source<'_> {
    pub fn upgrade(&self, old: &Row) -> Upgraded {
        let mut upgraded = Upgraded::default();
        match self.convert(old, &mut upgraded) {
            Ok(()) => {}
            Err(Notice::Newer) => upgraded.notice = Some(Notice::Newer),
            Err(_) => upgraded.set_aside(&old.key, &old.text),
        }
        upgraded
    }

    fn convert(&self, old: &Row, into: &mut Upgraded) -> Result<(), Notice> {
        let numbers = |name: &str| {
            let numbers =
                Some(decode::<Numbers>(&old.text)?).filter(Numbers::is_sound).ok_or(Notice::Damaged)?;
            Ok(Row::new(PlayerId::first().key(name), &Entry::Numbers(numbers)))
        };
        match old.key.as_str() {
            SETTINGS => into.rows.extend(decode::<Settings>(&old.text)?.rows().ok_or(Notice::Damaged)?),
            STREAK => into.rows.push(numbers(key::DAYS)?),
            "solved.lessons" => into.rows.push(numbers(Course::Lessons.name())?),
            "solved.puzzles" => into.rows.push(numbers(Course::Puzzles.name())?),
            name if name.starts_with(GAME) => self.convert_save(&old.text, into)?,
            name if name.starts_with(MONTH) => self.convert_month(old, into)?,
            // The player has already been told of these.
            name if name.starts_with(KEPT) => into.rows.push(old.set_aside()),
            _ => return Err(Notice::Damaged),
        }
        Ok(())
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.key == name).map(|entry| entry.text.as_str())
    }
}

impl Upgraded {
    fn set_aside(&mut self, key: &str, text: &str) {
        self.rows.push(Row { key: key.to_owned(), text: text.to_owned() }.set_aside());
        self.notice = Some(Notice::Damaged);
    }

    fn add_game(&mut self, game: KeptGame) {
        self.rows.push(Row::of_game(&PlayerId::first(), game));
    }
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Notice> {
    json::read(unwrap(text, 1)?).ok_or(Notice::Damaged)
}

/// A backup's entries. One from a later version is set aside, as there is nowhere else for it to stay.
pub fn upgrade_all(entries: &[Row]) -> Vec<Row> {
    let source = Source { entries, unfinished: &[] };
    let upgrade = |old: &Row| match source.upgrade(old) {
        Upgraded { notice: Some(Notice::Newer), .. } => vec![old.set_aside()],
        upgraded => upgraded.rows,
    };
    entries.iter().flat_map(upgrade).collect()
}

impl Library {
    /// Version 1's entries in local storage. Each comes before those that are needed to read it: the small ones first,
    /// then the months from the latest, and the streak last.
    pub fn old_entries(&self) -> Vec<Row> {
        let rank = |name: &str| {
            let kinds = [SETTINGS, SOLVED, GAME, KEPT, MONTH, STREAK];
            kinds.iter().position(|kind| name.starts_with(kind))
        };
        let mut entries: Vec<Row> = Vec::new();
        for key in self.store.storage.keys() {
            let Some(name) = key.strip_prefix(PREFIX).filter(|name| rank(name).is_some()) else { continue };
            let before = |other: &Row| (rank(&other.key), name) < (rank(name), other.key.as_str());
            let row = self.store.storage.get(&key).map(|text| Row { key: name.to_owned(), text });
            if let Some(row) = row {
                entries.insert(entries.partition_point(before), row);
            }
        }
        entries
    }

    /// Removes an old entry whose rows have been read back, unless a tab of version 1 has changed it meanwhile.
    pub fn remove_old_entry(&mut self, old: &Row) {
        let key = PREFIX.to_owned() + &old.key;
        if self.store.storage.get(&key).as_ref() == Some(&old.text) {
            self.store.storage.remove(&key);
        }
    }
}
