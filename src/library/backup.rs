//! Everything in one file, and back again as rows to merge.

use serde::{Deserialize, Serialize};

use super::entry::VERSION;
use super::{DeviceSettings, Entry, PlayerId, PlayerName, Row, key, version1};
use crate::json;
use crate::play::Name;
use crate::text::checksum;

const FORMAT: &str = "jintori backup";
/// The largest backup that is read, in bytes.
pub const MAX_LEN: usize = 100_000_000;

/// Why an import changed nothing.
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
    #[error("the storage is blocked or too full for the backup")]
    NoRoom,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Deserialize)]
struct File {
    data: Vec<String>,
}

/// A JSON file whose data lists each row's key and then its text, and last a checksum of them all.
pub fn write(rows: Vec<Row>) -> String {
    let mut items: Vec<String> = rows.into_iter().flat_map(|row| [row.key, row.text]).collect();
    items.push(checksum(&items.join(" ")));
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":{}}}\n", json::write(&items))
}

/// The rows of a backup of any version, each under the player here whom it belongs to.
///
/// `players` are this device's, the current one first, and `in_use` says whether that one has any games.
pub fn read(file: &str, players: &[PlayerName], in_use: bool) -> Result<Vec<Row>, BackupError> {
    if file.len() > MAX_LEN {
        return Err(BackupError::TooLarge);
    }
    if !file.contains(FORMAT) {
        return Err(BackupError::Foreign);
    }
    let Version { version } = serde_json::from_str(file).or(Err(BackupError::Damaged))?;
    if version > VERSION {
        return Err(BackupError::Newer);
    }
    let File { data: mut items } = serde_json::from_str(file).or(Err(BackupError::Damaged))?;
    if items.pop() != Some(checksum(&items.join(" "))) || items.len() % 2 == 1 {
        return Err(BackupError::Damaged);
    }
    let mut items = items.into_iter();
    let mut rows: Vec<Row> =
        std::iter::from_fn(|| Some(Row { key: items.next()?, text: items.next()? })).collect();
    match version {
        VERSION => {}
        1 => rows = version1::upgrade_all(&rows),
        _ => return Err(BackupError::Damaged),
    }
    assign(&mut rows, players, in_use);
    Ok(rows)
}

/// One player's backup goes to the current player. Of several players, each goes to their namesake or else joins.
fn assign(rows: &mut [Row], here: &[PlayerName], in_use: bool) {
    let mut theirs: Vec<PlayerName> = Vec::new();
    for row in rows.iter() {
        let Some((id, name)) = PlayerId::of(&row.key) else { continue };
        let index = theirs.iter().position(|player| player.id == id).unwrap_or_else(|| {
            theirs.push(PlayerName { id, name: Name::default() });
            theirs.len() - 1
        });
        if name == key::CHOICES
            && let Ok(Entry::Choices(choices)) = row.entry()
        {
            theirs[index].name = choices.name;
        }
    }
    let is_blank = |player: &PlayerName| here.len() == 1 && !in_use && player.name.as_str().is_empty();
    let same_name =
        |a: &Name, b: &Name| !a.as_str().is_empty() && a.as_str().eq_ignore_ascii_case(b.as_str());
    let home_of = |player: &PlayerName| match here.iter().find(|own| same_name(&own.name, &player.name)) {
        _ if theirs.len() == 1 => here[0].id.clone(),
        Some(namesake) => namesake.id.clone(),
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
    let homes: Vec<PlayerId> = theirs.iter().map(home_of).collect();
    for row in rows {
        if let Some((id, name)) = PlayerId::of(&row.key) {
            row.key = homes[theirs.iter().position(|player| player.id == id).unwrap_or_default()].key(name);
        } else if let Ok(Entry::Device(settings)) = row.entry() {
            row.text = Entry::Device(DeviceSettings { player: here[0].id.clone(), ..settings }).encode();
        }
    }
}
