//! Everything in one file, and a file merged back in.

use serde::{Deserialize, Serialize};

use super::entry::VERSION;
use super::key::KeyKind;
use super::keyring::KEY_DIGITS;
use super::store::{Additions, BATCH};
use super::timed::Timed;
use super::upgrade::{Upgraded, upgrade};
use super::{
    Archive, Choices, DeviceSettings, Entry, Key, PlayerId, PlayerName, Row, Safekeeping, StoreError, Stored,
};
use crate::json;
use crate::play::Name;
use crate::text::checksum;

const FORMAT: &str = "jintori backup";
/// The largest backup that is read, in bytes.
pub const MAX_LEN: usize = 100_000_000;

/// Why a file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum BackupError {
    #[error("a backup is at most 100 MB")]
    TooLarge,
    #[error("the file is not a Jintori backup")]
    Foreign,
    #[error("the backup is damaged or cut short")]
    Damaged,
    #[error("the backup comes from a later version")]
    Newer,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Deserialize)]
struct File {
    version: u32,
    data: Vec<String>,
}

/// A JSON file whose data lists each row's key and then its text, and last a checksum of them all.
pub fn write(rows: &[Row]) -> String {
    let mut items: Vec<&str> = rows.iter().flat_map(|row| [row.key.as_str(), &row.text]).collect();
    let check = checksum(&items.join(" "));
    items.push(&check);
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":{}}}\n", json::write(&items))
}

/// A backup of any version. Each of its players is matched with one here.
pub struct Backup {
    rows: std::vec::IntoIter<Row>,
    /// Each of its players' ids, and their id here.
    homes: Vec<(PlayerId, PlayerId)>,
    takes_keys: bool,
    takes_settings: bool,
    questions: Questions,
}

/// What the player should be asked before a backup is imported.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Questions {
    /// It has one player, of this name, and it is unclear who that is here.
    pub unknown_player: Option<Name>,
    /// It has an earlier release's secrets, and does not say which server they are for.
    pub has_keys: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Answers {
    /// Who its unknown player is. They may be new here.
    pub player: Option<PlayerId>,
    /// Whether its secrets are for this site's server.
    pub take_keys: bool,
}

impl Backup {
    /// `players` are this device's, the current one first, and `in_use` says whether that one has any games.
    fn read(file: &str, players: &[PlayerName], in_use: bool) -> Result<Self, BackupError> {
        if file.len() > MAX_LEN {
            return Err(BackupError::TooLarge);
        }
        if !file.contains(FORMAT) {
            return Err(BackupError::Foreign);
        }
        // A message may have put words around it. The checksum still covers all that is read.
        let file = file.trim_start_matches(|c| c != '{').trim_end_matches(|c| c != '}');
        let read = json::read::<File>(file).filter(|file| (1..=VERSION).contains(&file.version));
        let Some(File { version, data: mut items }) = read else {
            let is_newer = json::read(file).is_some_and(|Version { version }| version > VERSION);
            return Err(if is_newer { BackupError::Newer } else { BackupError::Damaged });
        };
        if items.pop() != Some(checksum(&items.join(" "))) || items.len() % 2 == 1 {
            return Err(BackupError::Damaged);
        }
        let mut items = items.into_iter();
        let mut rows: Vec<Row> =
            std::iter::from_fn(|| Some(Row { key: items.next()?.into(), text: items.next()? })).collect();
        // Version 1's entries are read together, and name no player.
        if version == 1 {
            rows = upgrade(rows).into_iter().map(as_row).collect();
        }
        rows.retain(|row| !is_private(row));
        let theirs = players_in(&rows);
        let online =
            rows.iter().filter(|row| row.key.owner().is_some_and(|player| row.key == Key::online(&player)));
        let questions = Questions {
            unknown_player: unknown_player(&theirs, players),
            has_keys: upgrade(online.cloned().collect())
                .iter()
                .flatten()
                .any(|(key, _)| *key == Key::keyring()),
        };
        // The other device's language and theme suit a fresh start, but would take someone who plays here by surprise.
        let takes_settings = !in_use;
        let homes = homes(&theirs, players, in_use);
        Ok(Self { homes, rows: rows.into_iter(), takes_keys: false, takes_settings, questions })
    }

    pub fn questions(&self) -> &Questions {
        &self.questions
    }

    pub fn answer(&mut self, Answers { player, take_keys }: Answers) {
        self.takes_keys = take_keys;
        if let ([(_, home)], Some(player)) = (&mut self.homes[..], player) {
            *home = player;
        }
    }

    fn home_of(&self, player: &PlayerId) -> PlayerId {
        self.homes.iter().find(|(id, _)| id == player).map_or(player, |(_, home)| home).clone()
    }

    /// The next entries, or none at the end.
    fn next_batch(&mut self) -> Vec<Upgraded> {
        let mut batch = upgrade(self.rows.by_ref().take(BATCH).collect());
        for (key, entry) in batch.iter_mut().flatten() {
            if let Entry::Keyring(keyring) = entry {
                keyring.0.values_mut().for_each(|held| held.player = self.home_of(&held.player));
            } else if let Some(owner) = key.owner() {
                *key = entry.key(&self.home_of(&owner));
            }
        }
        batch.retain(|read| match read {
            Ok((_, Entry::Keyring(_))) => self.takes_keys,
            Ok((_, Entry::Device(_))) => self.takes_settings,
            _ => true,
        });
        batch
    }
}

fn is_private(row: &Row) -> bool {
    [Key::keyring(), Key::safekeeping()].contains(&row.key)
}

/// Text that is no entry of this version may hold a key, so all that looks like one becomes zeros.
fn without_keys(row: Row) -> Row {
    let blanked = |Row { key, text }: Row| {
        let is_digit = |byte: &u8| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        let runs = text.as_bytes().chunk_by(|a, b| is_digit(a) == is_digit(b));
        let blank = |run: &[u8]| match run.len() >= KEY_DIGITS && is_digit(&run[0]) {
            true => "0".repeat(run.len()),
            false => String::from_utf8_lossy(run).into_owned(),
        };
        Row { key, text: runs.map(blank).collect() }
    };
    if row.key.kind() == Some(KeyKind::Unreadable)
        && let Ok(kept) = Row::decode(&row)
    {
        as_row(Ok(blanked(kept).unreadable()))
    } else if row.data(VERSION).is_err() || row.key.kind() == Some(KeyKind::Unreadable) {
        blanked(row)
    } else {
        row
    }
}

fn as_row(read: Upgraded) -> Row {
    read.map_or_else(|(row, _)| row, |(key, entry)| Row { key, text: entry.encode() })
}

fn players_in(rows: &[Row]) -> Vec<PlayerName> {
    let mut players: Vec<PlayerName> = Vec::new();
    for row in rows {
        let Some(id) = row.key.owner() else { continue };
        let is_choices = row.key == Key::choices(&id);
        let index = players.iter().position(|player| player.id == id).unwrap_or_else(|| {
            players.push(PlayerName { id, name: Name::default() });
            players.len() - 1
        });
        if is_choices && let Some(Ok((_, Entry::Choices(choices)))) = upgrade(vec![row.clone()]).pop() {
            players[index].name = choices.value().name.clone();
        }
    }
    players
}

fn same_name(a: &Name, b: &Name) -> bool {
    !a.as_str().is_empty() && a.as_str().to_lowercase() == b.as_str().to_lowercase()
}

/// A backup's only player is known here by their name, or by being the only one where either has no name.
fn unknown_player(theirs: &[PlayerName], here: &[PlayerName]) -> Option<Name> {
    let [PlayerName { name, .. }] = theirs else { return None };
    let is_only_one = here.len() == 1 && [name, &here[0].name].iter().any(|name| name.as_str().is_empty());
    (!is_only_one && !here.iter().any(|own| same_name(&own.name, name))).then(|| name.clone())
}

/// Each player goes to their namesake. Otherwise a backup's only player goes to the current one, and others join.
fn homes(theirs: &[PlayerName], here: &[PlayerName], in_use: bool) -> Vec<(PlayerId, PlayerId)> {
    let is_blank = |player: &PlayerName| here.len() == 1 && !in_use && player.name.as_str().is_empty();

    let home_of = |player: &PlayerName| match here.iter().find(|own| same_name(&own.name, &player.name)) {
        Some(namesake) => namesake.id.clone(),
        None if theirs.len() == 1 => here[0].id.clone(),
        None if is_blank(&here[0])
            && *player == theirs[0]
            && theirs.iter().all(|other| other.id != here[0].id) =>
        {
            here[0].id.clone()
        }
        // Every device has a first player, so that id alone says nothing of who they are.
        None if player.id == PlayerId::first() && !is_blank(&here[0]) && !player.name.as_str().is_empty() => {
            PlayerId::from_entropy(
                u32::from_str_radix(&checksum(player.name.as_str()), 16).unwrap_or_default(),
            )
        }
        None => player.id.clone(),
    };
    theirs.iter().map(|player| (player.id.clone(), home_of(player))).collect()
}

impl Archive {
    /// The whole device but its keys, as a backup. If any of it can't be read, there is no file.
    pub async fn export(&self) -> Result<String, StoreError> {
        let rows = self.store.export().await?.into_iter().filter(|row| !is_private(row));
        Ok(write(&rows.map(without_keys).collect::<Vec<_>>()))
    }

    pub async fn read_backup(&self, file: &str) -> Result<Result<Backup, BackupError>, StoreError> {
        Ok(Backup::read(file, &self.library.players(), self.has_games().await?))
    }

    /// Merges a backup in, and tells `on_progress` what share is done. Settings that were chosen here stay as they are.
    pub async fn import(
        &self,
        mut backup: Backup,
        on_progress: &dyn Fn(f64),
    ) -> Result<Additions, StoreError> {
        let (players, total) = (self.library.players().len(), backup.rows.len().max(1));
        // It is stored with the first entries, so that none of them is ever copied to a server unasked.
        let mut first = Some(Ok((Key::safekeeping(), Safekeeping::asking_first().into())));
        let mut next_batch = || {
            on_progress(1.0 - backup.rows.len() as f64 / total as f64);
            let entries = first
                .take()
                .into_iter()
                .chain(backup.next_batch())
                .map(|read| self.store.entry_or_unreadable(read));
            entries.map(|(key, entry)| (key.clone(), self.without_what_is_chosen(&key, entry))).collect()
        };
        let imported = self.store.import(&mut next_batch).await;
        // Even after a failure, local storage should know of the players and games that have come.
        let recalled = self.recall().await;
        let added = imported?;
        recalled
            .map(|()| Additions { players: self.library.players().len().saturating_sub(players), ..added })
    }

    fn without_what_is_chosen(&self, key: &Key, entry: Entry) -> Entry {
        match (entry, key.owner()) {
            (Entry::Device(theirs), _) => {
                let own = self.library.read::<Timed<DeviceSettings>>();
                theirs.only(|field| field != "player" && !own.has_changed(field)).into()
            }
            (Entry::Choices(theirs), Some(owner)) => {
                let own = self.library.of(owner).read::<Timed<Choices>>();
                theirs.only(|field| !own.has_changed(field)).into()
            }
            (entry, _) => entry,
        }
    }
}
