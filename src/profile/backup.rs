//! Everything in one file, and back again by merging.

use serde::Serialize;

use super::numbers::Numbers;
use super::progress::SOLVED;
use super::results::{MONTHS, Month};
use super::saves::{GAMES, Save};
use super::shelf::{self, Entry, KEPT, Notice};
use super::{Profile, Settings, settings, streak};
use crate::text::checksum;

const HEAD: &str = r#"{"format":"jintori backup","version":1,"data":"#;
const MARK: &str = "jintori backup";

/// Why an import changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum BackupError {
    #[error("a backup is at most 20 MB")]
    TooLarge,
    #[error("the file is not a Jintori backup")]
    Foreign,
    #[error("the backup is damaged or cut short")]
    Damaged,
    #[error("the backup comes from a later version")]
    Newer,
    #[error("the storage is blocked or too full for the backup")]
    NoRoom,
}

impl From<Notice> for BackupError {
    fn from(notice: Notice) -> Self {
        if notice == Notice::Newer { Self::Newer } else { Self::Damaged }
    }
}

impl Profile {
    /// The largest backup that is read, in bytes.
    pub const MAX_BACKUP_LEN: usize = 20_000_000;

    /// A JSON file whose data lists each entry's name and then its text, and last a checksum of them all.
    pub fn export(&mut self) -> String {
        let mut items = Vec::new();
        for name in self.shelf.names("") {
            let Some(text) = self.shelf.text(&name) else { continue };
            // An unreadable entry travels too, but set aside, so that it can't spoil the rest.
            let readable = self.merge(&name, &text).is_ok();
            items.push(if readable { name } else { format!("{KEPT}{name}.0") });
            items.push(text);
        }
        items.push(checksum(&items.join(" ")));
        HEAD.to_owned() + &shelf::json(&items) + "}\n"
    }

    /// Merges a backup into what this device has, wholly or not at all, and says whether that changed anything.
    pub fn import(&mut self, file: &str) -> Result<bool, BackupError> {
        if file.len() > Self::MAX_BACKUP_LEN {
            return Err(BackupError::TooLarge);
        }
        if !file.contains(MARK) {
            return Err(BackupError::Foreign);
        }
        let mut items: Vec<String> = serde_json::from_str(shelf::unwrap(file)?).or(Err(Notice::Damaged))?;
        if items.pop() != Some(checksum(&items.join(" "))) || items.len() % 2 == 1 {
            return Err(BackupError::Damaged);
        }
        let mut changes = Vec::new();
        for entry in items.chunks(2) {
            let (text, unreadable_in_the_way) = self.merge(&entry[0], &entry[1])?;
            if self.shelf.text(&entry[0]).as_ref() != Some(&text) {
                changes.push((entry[0].as_str(), text, unreadable_in_the_way));
            }
        }
        self.shelf.put_all(&changes).or(Err(BackupError::NoRoom))?;
        Ok(!changes.is_empty())
    }

    /// What an entry becomes when `theirs` joins it, and whether the text that it has now must be set aside.
    fn merge(&mut self, name: &str, theirs: &str) -> Result<(String, bool), Notice> {
        match name {
            settings::NAME => self.merge_as::<Settings>(name, theirs),
            _ if name == streak::NAME || name.starts_with(SOLVED) => self.merge_as::<Numbers>(name, theirs),
            _ if name.starts_with(GAMES) => self.merge_as::<Save>(name, theirs),
            _ if name.starts_with(MONTHS) => self.merge_as::<Month>(name, theirs),
            _ if name.starts_with(KEPT) => Ok((self.shelf.text(name).unwrap_or(theirs.to_owned()), false)),
            _ => Err(Notice::Newer),
        }
    }

    fn merge_as<T: Entry>(&mut self, name: &str, theirs: &str) -> Result<(String, bool), Notice> {
        let theirs: T = shelf::decode(name, theirs)?;
        let (entry, unreadable) = match self.shelf.read::<T>(name) {
            Some(own) => (own.merged(theirs), false),
            None => (theirs, true),
        };
        Ok((shelf::encode(&entry), unreadable))
    }
}
