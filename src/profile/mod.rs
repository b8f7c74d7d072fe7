//! What a device remembers: settings and saved games.

mod progress;
mod saves;
mod settings;
mod shelf;

pub use progress::Course;
pub use saves::{Millis, SavedGame};
pub use settings::{Settings, Theme};
pub use shelf::{Notice, Storage, StorageFailed};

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
