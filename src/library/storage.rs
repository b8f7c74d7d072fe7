//! Entries on a local storage that may be blocked, full or hold anything at all.

use serde::{Deserialize, Serialize};

use super::{Change, Entry};

/// Other sites may share the origin, as on GitHub Pages, and a tab of version 1 takes all of `jintori.` for its own.
const PREFIX: &str = "jintori-2.";
const KNOWN: usize = 4;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

pub(super) struct Store {
    pub storage: Box<dyn Storage>,
    /// The entries that could not be written. They count as stored, so play goes on, and are tried again.
    unsaved: Vec<(String, Entry)>,
    /// The last few keys that were read or written, each with its text and entry, so that a move replays no game.
    known: Vec<(String, String, Entry)>,
    raised: Vec<Notice>,
    dismissed: Vec<Notice>,
}

pub(super) struct Snapshot {
    /// Each text, and then its key.
    stored: Vec<(String, String)>,
    unsaved: Vec<(String, Entry)>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), known: Vec::new(), raised: Vec::new(), dismissed: Vec::new() }
    }

    /// The keys that start with `prefix`.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let stored = self.storage.keys();
        let mut keys: Vec<String> =
            stored.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(Into::into).collect();
        keys.retain(|key| self.is_saved(key));
        keys.extend(self.unsaved.iter().map(|(key, _)| key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// What the storage itself holds. It changes when another tab writes.
    pub fn stored_text(&self, key: &str) -> Option<String> {
        self.storage.get(&(PREFIX.to_owned() + key))
    }

    /// The entry, if there is one and it can be read. An unreadable one raises a notice and stays as it is.
    pub fn read(&mut self, key: &str) -> Option<Entry> {
        let stored = self.stored_text(key).map(|text| self.decode(key, text));
        let stored = stored.and_then(|entry| entry.map_err(|notice| self.raise(notice)).ok());
        match (self.unsaved.iter().find(|(unsaved, _)| unsaved == key), stored) {
            (Some((_, unsaved)), Some(stored)) if !unsaved.is_setting() => {
                Some(unsaved.clone().merged(stored).0)
            }
            (Some((_, unsaved)), _) => Some(unsaved.clone()),
            (None, stored) => stored,
        }
    }

    pub fn merge(&mut self, key: &str, entry: Entry) -> Change {
        let Some(own) = self.read(key) else {
            self.write(key, entry);
            return Change::Added;
        };
        let (merged, left_over) = own.clone().merged(entry);
        if let Some(other) = left_over {
            return self.set_aside(key, &other.encode());
        }
        if merged == own {
            return Change::Nothing;
        }
        self.write(key, merged);
        Change::Extended
    }

    /// Replaces a setting. Any other entry must already hold all that is stored.
    pub fn write(&mut self, key: &str, entry: Entry) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        if self.try_write(key, &entry).is_ok() {
            self.retry();
        } else {
            self.unsaved.push((key.to_owned(), entry));
        }
    }

    /// Writes what has failed so far, joined with whatever other tabs have written since.
    pub fn retry(&mut self) -> bool {
        let mut index = 0;
        while let Some(key) = self.unsaved.get(index).map(|(key, _)| key.clone()) {
            match self.read(&key).map(|entry| self.try_write(&key, &entry)) {
                Some(Ok(())) => drop(self.unsaved.remove(index)),
                _ => index += 1,
            }
        }
        self.is_all_saved()
    }

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn is_saved(&self, key: &str) -> bool {
        self.unsaved.iter().all(|(unsaved, _)| unsaved != key)
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        self.storage.remove(&(PREFIX.to_owned() + key));
    }

    pub fn snapshot(&self) -> Snapshot {
        let stored =
            self.keys("").into_iter().filter_map(|key| Some((self.stored_text(&key)?, key))).collect();
        Snapshot { stored, unsaved: self.unsaved.clone() }
    }

    /// Takes back the merges since a snapshot. They only ever add, so what was there fits again.
    pub fn restore(&mut self, Snapshot { stored, unsaved }: Snapshot) {
        for key in self.keys("").iter().filter(|key| stored.iter().all(|(_, known)| known != *key)) {
            self.remove(key);
        }
        for (text, key) in stored {
            // If even this fails, the entry is left holding more than it did.
            let _ = self.storage.set(&(PREFIX.to_owned() + &key), &text);
        }
        self.unsaved = unsaved;
    }

    /// Keeps text that can't be used, under a key of its own.
    pub fn set_aside(&mut self, key: &str, text: &str) -> Change {
        let (place, aside) = Entry::aside(key, text);
        self.raise(Notice::Damaged);
        self.merge(&place, aside);
        Change::SetAside
    }

    pub fn raise(&mut self, notice: Notice) {
        if !self.raised.contains(&notice) {
            self.raised.push(notice);
        }
    }

    pub fn notices(&self) -> Vec<Notice> {
        let failing = (!self.unsaved.is_empty()).then_some(Notice::NotSaving);
        failing
            .iter()
            .chain(&self.raised)
            .copied()
            .filter(|notice| !self.dismissed.contains(notice))
            .collect()
    }

    pub fn dismiss_notices(&mut self) {
        self.dismissed.extend(self.notices());
        for key in self.keys("") {
            // A later release's entries stay where that release will look for them.
            if self.clear_unreadable(&key, false) == Ok(true) {
                self.storage.remove(&(PREFIX.to_owned() + &key));
            }
        }
    }

    fn decode(&mut self, key: &str, text: String) -> Result<Entry, Notice> {
        if let Some((.., entry)) = self.known.iter().find(|known| known.0 == key && known.1 == text) {
            return Ok(entry.clone());
        }
        Entry::decode(key, &text).inspect(|entry| self.note(key, text.clone(), entry))
    }

    fn note(&mut self, key: &str, text: String, entry: &Entry) {
        self.known.truncate(KNOWN - 1);
        self.known.insert(0, (key.to_owned(), text, entry.clone()));
    }

    fn try_write(&mut self, key: &str, entry: &Entry) -> Result<(), StorageFailed> {
        self.clear_unreadable(key, true)?;
        let text = entry.encode();
        self.storage.set(&(PREFIX.to_owned() + key), &text)?;
        // A game is sound by the way it is made, but a setting is whatever the caller passed.
        if !entry.is_setting() {
            self.note(key, text, entry);
        }
        Ok(())
    }

    /// Copies unreadable text under a key aside, and says whether there was any.
    fn clear_unreadable(&mut self, key: &str, even_if_newer: bool) -> Result<bool, StorageFailed> {
        let Some(text) = self.stored_text(key) else { return Ok(false) };
        let is_known = self.known.iter().any(|known| known.0 == key && known.1 == text);
        if is_known
            || !self.decode(key, text.clone()).is_err_and(|notice| even_if_newer || notice == Notice::Damaged)
        {
            return Ok(false);
        }
        let (place, aside) = Entry::aside(key, &text);
        self.storage.set(&(PREFIX.to_owned() + &place), &aside.encode()).map(|()| true)
    }
}
