//! The keys of the entries. A player's all start with their id and a full stop.

use serde::{Deserialize, Serialize};

use crate::text::checksum;

pub(super) const DEVICE: &str = "device";
pub(super) const CLOCK: &str = "clock";
pub(super) const CHOICES: &str = "choices";
pub(super) const GAME: &str = "game.";
pub(super) const FRIEND: &str = "friend.";
pub(super) const ONLINE: &str = "online";
/// The days that are known to have been kept.
pub(super) const DAYS: &str = "numbers.days";

/// One of the people who share a device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayerId(String);

impl PlayerId {
    /// Every device starts with this one.
    pub fn first() -> Self {
        Self("p0".to_owned())
    }

    pub fn from_entropy(entropy: u32) -> Self {
        Self(format!("p{entropy:08x}"))
    }

    /// The owner of a key, and the rest of it.
    pub fn of(key: &str) -> Option<(Self, &str)> {
        let (owner, name) = key.split_once('.')?;
        Some((owner.to_owned().try_into().ok()?, name))
    }

    pub fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.0)
    }

    pub fn game_key(&self, id: &str) -> String {
        self.key(GAME) + id
    }
}

impl TryFrom<String> for PlayerId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let valid =
            text.starts_with('p') && text.len() <= 9 && text.bytes().all(|b| b.is_ascii_alphanumeric());
        if valid { Ok(Self(text)) } else { Err("no player has such an id") }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Course {
    Lessons,
    Puzzles,
    /// The codes of [`Tries`](super::progress::puzzles::Tries).
    Tries,
}

impl Course {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Lessons => "numbers.lessons",
            Self::Puzzles => "numbers.puzzles",
            Self::Tries => "numbers.tries",
        }
    }
}

/// Named after its content, so that the same text is set aside only once.
pub(super) fn set_aside(content: &str) -> String {
    format!("aside.{}", checksum(content))
}
