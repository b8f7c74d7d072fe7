//! The library: every game by id, and what is worked out from them. See `docs/formats.md`.
//!
//! All that a device keeps is [`Entry`]s under keys, and the one way in is [`Entry::merged`]. A [`Library`] works
//! on the entries in local storage. The page also moves them, as [`Row`]s, to and from an archive that holds them all.

mod archive;
pub mod backup;
mod clock;
mod daily;
mod deal;
mod entry;
mod game;
mod key;
pub mod links;
mod live;
mod move_tree;
mod notes;
mod numbers;
mod online;
mod open;
mod players;
pub mod progress;
pub mod results;
mod settings;
mod storage;
mod streak;
mod summary;
pub mod version1;
mod words;

pub use archive::{Change, Merged, Row};
pub use clock::{Millis, Moment};
pub use daily::{DailyGame, DayStatus};
pub use deal::{Deal, Sequel};
pub use entry::{Entry, FriendResult};
pub use game::{Branch, KeptGame};
pub use key::{Course, PlayerId};
pub use live::{Followed, Unsent};
pub use players::PlayerName;
pub use settings::{Choices, DeviceSettings, Theme, Variety};
pub use storage::{Notice, Storage, StorageFailed};
pub use streak::Streak;
pub use summary::{Category, Filter, GameResult, GameSummary};

use open::OpenGame;
use storage::Store;

/// One tab's hold on local storage: the player whom it serves, and the game that it has open.
pub struct Library {
    store: Store,
    player: PlayerId,
    open: Option<OpenGame>,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut library = Self { store: Store::new(storage), player: PlayerId::first(), open: None };
        library.player = library.settings().player;
        library
    }

    /// What has gone wrong with storage, each kind once.
    pub fn notices(&self) -> Vec<Notice> {
        self.store.notices()
    }

    pub fn raise(&mut self, notice: Notice) {
        self.store.raise(notice);
    }

    /// The player has read the notices. Damaged entries are set aside, so that they are reported only once.
    pub fn dismiss_notices(&mut self) {
        self.store.dismiss_notices();
    }

    pub fn is_all_saved(&self) -> bool {
        self.store.is_all_saved()
    }

    /// Tries the failed writes again, and says whether everything is now stored.
    pub fn retry_writes(&mut self) -> bool {
        self.store.retry()
    }

    /// Merges an entry from elsewhere into local storage.
    pub fn merge(&mut self, row: &Row) -> Change {
        match Entry::decode(&row.key, &row.text) {
            Ok(entry) => self.store.merge(&row.key, entry),
            Err(_) => self.store.set_aside(&row.key, &row.text),
        }
    }

    /// Merges every row into local storage, or else none.
    pub fn merge_all(&mut self, rows: &[Row]) -> Result<Vec<Change>, StorageFailed> {
        let (before, mut changes) = (self.store.snapshot(), Vec::new());
        for row in rows {
            changes.push(self.merge(row));
            if changes.last() != Some(&Change::Nothing) && !self.store.is_saved(&row.key) {
                self.store.restore(before);
                return Err(StorageFailed);
            }
        }
        Ok(changes)
    }
}
