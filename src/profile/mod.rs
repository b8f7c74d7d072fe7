//! What a device remembers: settings, saved games, daily results and streaks.

mod backup;
mod numbers;
mod progress;
mod results;
mod saves;
mod settings;
mod shelf;
mod streak;
mod turns;

pub use backup::BackupError;
pub use progress::Course;
pub use results::DayResult;
pub use saves::{Millis, Moment, SavedGame};
pub use settings::{Settings, Theme};
pub use shelf::{Notice, Storage, StorageFailed};
pub use streak::Streak;
pub use turns::Standing;

use crate::play::Session;
use shelf::Shelf;

/// One tab's hold on the device's storage, and the game that the tab has open.
pub struct Profile {
    shelf: Shelf,
    open: Option<Session>,
}

impl Profile {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { shelf: Shelf::new(storage), open: None }
    }

    /// What has gone wrong with storage, each kind once.
    pub fn notices(&self) -> Vec<Notice> {
        self.shelf.notices()
    }

    /// The player has read the notices. Damaged entries are set aside, so that they are reported only once.
    pub fn dismiss_notices(&mut self) {
        self.shelf.dismiss_notices();
    }
}
