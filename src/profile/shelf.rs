//! Versioned entries on a storage that may be blocked, full or hold anything at all.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The format that this release writes.
const VERSION: u32 = 1;
/// Other sites may share the origin, as on GitHub Pages.
const PREFIX: &str = "jintori.";
/// Unreadable text moves under this name before its key is used again.
pub(super) const KEPT: &str = "kept.";

/// Text under keys, such as localStorage.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// A write that fails must leave the old value in place.
    fn set(&self, key: &str, value: &str) -> Result<(), StorageFailed>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageFailed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Notice {
    /// A write failed, so progress lasts only as long as this page.
    NotSaving,
    /// An entry is cut short or makes no sense.
    Damaged,
    /// An entry was written by a later release.
    Newer,
}

/// Something that is stored under a name.
pub(super) trait Entry: Serialize + DeserializeOwned {
    /// Whether a well-formed entry also makes sense under this name.
    fn is_sound(&self, _name: &str) -> bool {
        true
    }

    /// This entry joined with a backup's. Joining the same one again must change nothing.
    fn merged(self, other: Self) -> Self;
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub(super) struct Shelf {
    storage: Box<dyn Storage>,
    /// Names and texts that could not be stored. They stand in for the stored ones, so play goes on.
    unsaved: Vec<(String, String)>,
    /// The entries found unreadable, and why.
    unreadable: Vec<(String, Notice)>,
    dismissed: Vec<Notice>,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), unreadable: Vec::new(), dismissed: Vec::new() }
    }

    /// The entry, if there is one and it can be read. An unreadable one raises a notice and stays as it is.
    pub fn read<T: Entry>(&mut self, name: &str) -> Option<T> {
        let entry = self.text(name).map(|text| decode(name, &text));
        self.unreadable.retain(|(known, _)| known != name);
        entry?.map_err(|notice| self.unreadable.push((name.to_owned(), notice))).ok()
    }

    pub fn write<T: Entry>(&mut self, name: &str, entry: &T) {
        let in_the_way = self.storage.get(&key(name)).is_some_and(|old| decode::<T>(name, &old).is_err());
        self.put(name, encode(entry), in_the_way);
    }

    /// Stores every text under its name, or else none. `true` sets the text that is there now aside first.
    pub fn put_all(&mut self, changes: &[(&str, String, bool)]) -> Result<(), StorageFailed> {
        let mut before = Vec::new();
        for (name, text, unreadable_in_the_way) in changes {
            let old = self.storage.get(&key(name));
            if self.store(name, text, *unreadable_in_the_way).is_err() {
                // Backwards, so that the storage passes only through states that have already fitted.
                while let Some((name, old)) = before.pop() {
                    match old {
                        Some(text) => self.storage.set(&key(name), String::as_str(&text))?,
                        None => self.storage.remove(&key(name)),
                    }
                }
                return Err(StorageFailed);
            }
            before.push((name, old));
        }
        for (name, ..) in changes {
            self.forget_unsaved(name);
        }
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        self.forget_unsaved(name);
        self.storage.remove(&key(name));
    }

    /// The names of the entries that start with `prefix`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let mut names: Vec<String> = self
            .storage
            .keys()
            .iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .map(str::to_owned)
            .collect();
        for (name, _) in &self.unsaved {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        names.retain(|name| name.starts_with(prefix));
        names
    }

    pub fn notices(&self) -> Vec<Notice> {
        let applies = |notice: &Notice| match notice {
            Notice::NotSaving => !self.unsaved.is_empty(),
            _ => self.unreadable.iter().any(|(_, why)| why == notice),
        };
        let all = [Notice::NotSaving, Notice::Damaged, Notice::Newer];
        all.into_iter().filter(|notice| applies(notice) && !self.dismissed.contains(notice)).collect()
    }

    pub fn dismiss_notices(&mut self) {
        self.dismissed.extend(self.notices());
        // A later release's entries stay where that release will look for them.
        for (name, _) in self.unreadable.iter().filter(|(_, why)| *why == Notice::Damaged) {
            if self.keep_aside(name).is_ok() {
                self.storage.remove(&key(name));
            }
        }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(known, _)| known == name);
        unsaved.map(|(_, text)| text.clone()).or_else(|| self.storage.get(&key(name)))
    }

    fn put(&mut self, name: &str, text: String, unreadable_in_the_way: bool) {
        self.forget_unsaved(name);
        if self.store(name, &text, unreadable_in_the_way).is_err() {
            self.unsaved.push((name.to_owned(), text));
        }
    }

    fn store(&self, name: &str, text: &str, unreadable_in_the_way: bool) -> Result<(), StorageFailed> {
        if unreadable_in_the_way {
            self.keep_aside(name)?;
        }
        self.storage.set(&key(name), text)
    }

    fn forget_unsaved(&mut self, name: &str) {
        self.unsaved.retain(|(known, _)| known != name);
    }

    fn keep_aside(&self, name: &str) -> Result<(), StorageFailed> {
        let Some(text) = self.storage.get(&key(name)) else { return Ok(()) };
        let mut places = (1..).map(|number: u32| format!("{PREFIX}{KEPT}{name}.{number}"));
        let place = places.find(|place| self.storage.get(place).is_none_or(|kept| kept == text));
        self.storage.set(&place.ok_or(StorageFailed)?, &text)
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries hold only text, numbers and lists")
}

pub(super) fn encode<T: Entry>(entry: &T) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, json(entry))
}

pub(super) fn decode<T: Entry>(name: &str, text: &str) -> Result<T, Notice> {
    serde_json::from_str(unwrap(text)?).ok().filter(|entry: &T| entry.is_sound(name)).ok_or(Notice::Damaged)
}

pub(super) fn unwrap(text: &str) -> Result<&str, Notice> {
    match serde_json::from_str(text) {
        Ok(Envelope { version: VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Envelope { version, .. }) if version > VERSION => Err(Notice::Newer),
        _ => Err(Notice::Damaged),
    }
}
