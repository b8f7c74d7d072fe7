//! What a player has told a server: their secret and their groups. `docs/formats.md` lists the words.

use super::words::Words;
use super::{Entry, Library, key};

impl Library {
    /// The rest of each word that starts with `prefix`. There are none until the player has used a server.
    pub fn online(&mut self, prefix: &str) -> Vec<String> {
        match self.store.read(&self.player.key(key::ONLINE)) {
            Some(Entry::Online(words)) => words.after(prefix).map(Into::into).collect(),
            _ => Vec::new(),
        }
    }

    pub fn note_online(&mut self, word: String) {
        self.store.merge(&self.player.key(key::ONLINE), Entry::Online(Words::from(word)));
    }
}
