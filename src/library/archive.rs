//! What the page needs to move entries between local storage and the archive.
//!
//! The archive holds every game, friend's result and text set aside. Local storage holds what has yet to reach it,
//! and the latest games, so that Continue and a second tab can read them at once.

use serde::{Deserialize, Serialize};

use super::{Entry, Filter, KeptGame, Library, Notice, PlayerId, key, progress};

/// An entry as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Row {
    pub key: String,
    pub text: String,
}

/// What a merge did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Change {
    Added,
    Extended,
    Nothing,
    SetAside,
}

/// What the archive should hold under a key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Merged {
    pub key: String,
    pub text: String,
    /// The index's keys for it, worked out from the entry.
    pub tags: Vec<String>,
    pub change: Change,
}

impl Row {
    pub fn new(key: String, entry: &Entry) -> Self {
        Self { key, text: entry.encode() }
    }

    pub fn of_game(player: &PlayerId, game: KeptGame) -> Self {
        Self::new(player.game_key(&game.id), &Entry::Game(game))
    }

    pub fn entry(&self) -> Result<Entry, Notice> {
        Entry::decode(&self.key, &self.text)
    }

    pub fn game(&self) -> Option<KeptGame> {
        if let Ok(Entry::Game(game)) = self.entry() { Some(game) } else { None }
    }

    /// Whether a key is one of those that the archive holds.
    pub fn is_archived(key: &str) -> bool {
        let name = PlayerId::of(key).map_or(key, |(_, name)| name);
        [key::GAME, key::FRIEND, "aside."].iter().any(|kind| name.starts_with(kind))
    }

    /// The same text under a key for what can't be read.
    pub fn set_aside(&self) -> Self {
        let (key, aside) = Entry::aside(&self.key, &self.text);
        Self::new(key, &aside)
    }

    /// This row merged into what the archive has under its key, and then whatever had to be set aside for that.
    pub fn merged_into(&self, archived: Option<&str>) -> Vec<Merged> {
        let aside = |text: &str| {
            let (key, aside) = Entry::aside(&self.key, text);
            Merged::new(key, &aside, Change::SetAside)
        };
        let here = |entry: &Entry, change| Merged::new(self.key.clone(), entry, change);
        let Ok(incoming) = self.entry() else { return vec![aside(&self.text)] };
        let Some(text) = archived else { return vec![here(&incoming, Change::Added)] };
        let Ok(own) = Entry::decode(&self.key, text) else {
            return vec![here(&incoming, Change::Added), aside(text)];
        };
        match own.clone().merged(incoming) {
            (_, Some(_)) => vec![aside(&self.text)],
            (merged, _) => {
                vec![here(&merged, if merged == own { Change::Nothing } else { Change::Extended })]
            }
        }
    }
}

impl Merged {
    fn new(key: String, entry: &Entry, change: Change) -> Self {
        let mut tags = Vec::new();
        if let (Entry::Game(game), Some((player, _))) = (entry, PlayerId::of(&key)) {
            let branches = game.branches();
            tags.extend(progress::tags(game, &branches).iter().map(|tag| player.key(tag)));
            for branch in &branches {
                let lists = Filter::all_for(game, branch).into_iter();
                tags.extend(lists.map(|list| player.key(&format!("{}{:015}", list.tag(), branch.time))));
                if branch.is_over() && game.setup.date().is_some() {
                    tags.push(player.key(Library::DAILY_TAG));
                    tags.extend(game.keeps_its_day().then(|| player.key(Library::STREAK_TAG)));
                }
            }
        }
        Self { key, text: entry.encode(), tags, change }
    }
}

impl Library {
    /// How many of a player's latest unfinished games stay in local storage.
    pub const LOCAL_UNFINISHED: usize = 40;
    /// And how many finished ones, for a tab that has yet to catch up and for the running tally.
    const LOCAL_FINISHED: usize = 4;
    /// On each finished daily game.
    pub const DAILY_TAG: &str = "daily";
    /// On those of them that keep their day.
    pub const STREAK_TAG: &str = "streak";

    /// Every readable entry in local storage.
    pub fn local_rows(&mut self) -> Vec<Row> {
        let keys = self.store.keys("");
        keys.into_iter().filter_map(|key| self.store.read(&key).map(|entry| Row::new(key, &entry))).collect()
    }

    /// Whether a row that has been merged in can be read back from local storage.
    pub fn has_saved(&mut self, row: &Row) -> bool {
        self.store.is_saved(&row.key) && self.store.read(&row.key).is_some()
    }

    /// Takes rows that have been read back from the archive, and frees local storage of this player's older ones.
    pub fn release(&mut self, archived: &[Row]) {
        let (mut unfinished, mut finished, mut latest) = (0, 0, Vec::new());
        for (game, branch) in self.local_branches() {
            let (count, most) = match branch.is_over() {
                true => (&mut finished, Self::LOCAL_FINISHED),
                false => (&mut unfinished, Self::LOCAL_UNFINISHED),
            };
            *count += 1;
            latest.extend((*count <= most).then(|| self.player.game_key(&game.id)));
        }
        for row in archived {
            if PlayerId::of(&row.key).is_some_and(|(owner, _)| owner != self.player) {
                continue;
            }
            let (Some(local), Ok(archived)) = (self.store.read(&row.key), row.entry()) else { continue };
            if latest.contains(&row.key) {
                self.store.merge(&row.key, archived);
            } else if archived.clone().merged(local) == (archived, None) {
                self.store.remove(&row.key);
            }
        }
    }
}
