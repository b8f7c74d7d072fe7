//! What is kept under a key, and how two copies of it become one.

use serde::{Deserialize, Serialize};

use super::clock::{END_OF_TIME, Millis};
use super::numbers::Numbers;
use super::words::Words;
use super::{Choices, DeviceSettings, KeptGame, Notice, PlayerId, key};
use crate::json;
use crate::play::Link;

/// The format that this release writes.
pub(super) const VERSION: u32 = 2;
const HEAD: &str = r#"{"version":"#;
const BODY: &str = r#""data":"#;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Game(KeptGame),
    Friend(FriendResult),
    Numbers(Numbers),
    /// The time of the latest event.
    Clock(Millis),
    Device(DeviceSettings),
    Choices(Choices),
    /// A key and its unreadable text, with a space between.
    Aside(String),
    /// A player's secrets and groups.
    Online(Words),
}

/// When a friend's daily result came, and its link. Of two, the later has the name that they now go by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FriendResult(pub Millis, pub String);

impl Entry {
    /// The key and entry that keep some unreadable text.
    pub(super) fn aside(key: &str, text: &str) -> (String, Self) {
        let content = format!("{key} {text}");
        (key::set_aside(&content), Self::Aside(content))
    }

    pub fn encode(&self) -> String {
        format!("{HEAD}{VERSION},{BODY}{}}}", json::write(self))
    }

    pub fn decode(key: &str, text: &str) -> Result<Self, Notice> {
        let data = unwrap(text, VERSION)?;
        json::read(data).filter(|entry: &Self| entry.belongs_under(key)).ok_or(Notice::Damaged)
    }

    /// This entry joined with another copy, and the other itself if the two can't be joined.
    ///
    /// Order and repetition make no difference, except that of two settings this one's choices stand.
    pub fn merged(mut self, other: Self) -> (Self, Option<Self>) {
        let mut left_over = None;
        match (&mut self, other) {
            (Self::Game(own), Self::Game(other)) => left_over = own.merge(other).map(Self::Game),
            (Self::Friend(own), Self::Friend(other)) => *own = other.max(own.clone()),
            (Self::Numbers(own), Self::Numbers(other)) => own.merge(other),
            (Self::Clock(own), Self::Clock(other)) => *own = other.max(*own),
            (Self::Device(own), Self::Device(other)) => own.fill_in(other),
            (Self::Choices(own), Self::Choices(other)) => own.fill_in(other),
            (Self::Aside(_), Self::Aside(_)) => {}
            (Self::Online(own), Self::Online(other)) => own.merge(&other),
            (_, other) => left_over = Some(other),
        }
        (self, left_over)
    }

    /// Whether a new value replaces the old one, instead of adding to it.
    pub fn is_setting(&self) -> bool {
        matches!(self, Self::Device(_) | Self::Choices(_))
    }

    fn belongs_under(&self, key: &str) -> bool {
        let name = PlayerId::of(key).map_or("", |(_, name)| name);
        match self {
            Self::Game(game) => name.strip_prefix(key::GAME) == Some(&game.id) && game.is_sound(),
            Self::Friend(FriendResult(time, code)) => {
                name.starts_with(key::FRIEND) && *time < END_OF_TIME && Link::is_intact(code)
            }
            Self::Numbers(numbers) => name.starts_with("numbers.") && numbers.is_sound(),
            Self::Clock(time) => key == key::CLOCK && *time < END_OF_TIME / 2,
            Self::Device(_) => key == key::DEVICE,
            Self::Choices(choices) => name == key::CHOICES && choices.is_sound(),
            Self::Aside(content) => key == key::set_aside(content),
            Self::Online(_) => name == key::ONLINE,
        }
    }
}

/// The data in `{"version":N,"data":…}`, as every release has written it.
pub(super) fn unwrap(text: &str, version: u32) -> Result<&str, Notice> {
    let (number, rest) =
        text.strip_prefix(HEAD).and_then(|rest| rest.split_once(',')).ok_or(Notice::Damaged)?;
    match number.parse::<u32>() {
        Ok(written) if written > VERSION => Err(Notice::Newer),
        Ok(written) if written == version => {
            rest.strip_prefix(BODY).and_then(|rest| rest.strip_suffix('}')).ok_or(Notice::Damaged)
        }
        _ => Err(Notice::Damaged),
    }
}
