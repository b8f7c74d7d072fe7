//! Coming into a room, staying, and going.

use jintori::jintori::Rating;
use jintori::online::pairing::{distinct_name, drawn_name};
use jintori::online::{Enter, EntrantState, OPEN_ROOM, ROOM_SIZE};

use super::lock;
use crate::caller::{Caller, own_keys};
use crate::database::{Database, Query, Transaction, damaged};
use crate::games::HostedGame;
use crate::id::{Id, SecretHash};
use crate::refusal::{Refusal, Reply};

/// Only someone who has made a request within this many milliseconds is paired.
pub(super) const PRESENT: i64 = 20_000;
/// They keep their place in the queue for this long.
const PLACE_KEPT: i64 = 120_000;
/// A request is noted no more often than this.
const NOTED: i64 = 5000;
const FIRST_RATING: u32 = 1000;

#[derive(sqlx::FromRow)]
pub struct Entrant {
    pub(super) id: String,
    pub(super) name: String,
    state: String,
    pub(super) ready: i64,
    seen: i64,
    pub game: Option<String>,
}

/// How a stored state stands at `now`.
pub(super) fn state_at(state: &str, seen: i64, now: i64) -> sqlx::Result<EntrantState> {
    Ok(match state {
        "waiting" if now - seen > PLACE_KEPT => EntrantState::Away,
        "waiting" => EntrantState::Waiting,
        "playing" => EntrantState::Playing,
        "resting" => EntrantState::Resting,
        "removed" => EntrantState::Removed,
        _ => return Err(damaged("an entrant's state is unknown")),
    })
}

impl Entrant {
    /// Two devices may each have joined before they were linked. The first entry then stands.
    fn query<'q>(room: &'q str, key: &'q SecretHash) -> Query<'q> {
        let sql = concat!(
            "SELECT id, name, state, ready, seen, game FROM entrants WHERE secret_hash IN ",
            own_keys!(),
            " AND room = $2 ORDER BY joined LIMIT 1"
        );
        sqlx::query(sql).bind(key.as_str()).bind(room)
    }

    pub async fn read(database: &Database, room: &str, key: &SecretHash) -> sqlx::Result<Option<Self>> {
        Ok(database.fetch(Self::query(room, key)).await?.pop())
    }

    pub(super) fn state(&self, now: i64) -> sqlx::Result<EntrantState> {
        state_at(&self.state, self.seen, now)
    }

    /// Notes that someone who waits is still there.
    pub(super) async fn note_seen(&self, database: &Database, room: &str, now: i64) -> sqlx::Result<()> {
        if self.state(now)? != EntrantState::Waiting || now - self.seen < NOTED {
            return Ok(());
        }
        database
            .execute(sqlx::query("UPDATE entrants SET seen = $2 WHERE id = $1").bind(&self.id).bind(now))
            .await?;
        if now - self.seen > PRESENT - NOTED {
            database
                .execute(sqlx::query("UPDATE rooms SET due = $2 WHERE id = $1").bind(room).bind(now))
                .await?;
        }
        Ok(())
    }
}

async fn names_of_others(
    transaction: &mut Transaction<'_>,
    room: &str,
    own: &str,
) -> sqlx::Result<Vec<String>> {
    let query = sqlx::query("SELECT name FROM entrants WHERE room = $1 AND id <> $2 AND state <> 'removed'");
    Ok(transaction.fetch(query.bind(room).bind(own)).await?.into_iter().map(|(name,)| name).collect())
}

/// Makes a player free to be paired, in a tournament under the name that they now give, if any. It changes nothing for
/// one who is in a match.
pub async fn enter(database: &Database, room: &str, key: &SecretHash, body: &Enter, now: i64) -> Reply<()> {
    let (mut transaction, locked) = lock(database, room, now).await?;
    let Some(own) = transaction.fetch::<Entrant>(Entrant::query(room, key)).await?.pop() else {
        let id = Id::random();
        let (name, points) = if room == OPEN_ROOM {
            (drawn_name(&mut id.dice()), Rating::nearest(body.rating.unwrap_or(FIRST_RATING)).points())
        } else {
            let taken = names_of_others(&mut transaction, room, id.as_str()).await?;
            match taken.len() {
                _ if locked.is_over => return Err(Refusal::RoomOver),
                _ if body.name.as_str().is_empty() => return Err(Refusal::NoName),
                ROOM_SIZE.. => return Err(Refusal::RoomFull),
                _ => (distinct_name(&body.name, &taken), 0),
            }
        };
        let sql = "INSERT INTO entrants (id, room, secret_hash, name, state, joined, ready, seen, points)
            VALUES ($1, $2, $3, $4, 'waiting', $5, $5, $5, $6)";
        let query = sqlx::query(sql).bind(id.as_str()).bind(room).bind(key.as_str()).bind(name.as_str());
        transaction.execute(query.bind(now).bind(i64::from(points))).await?;
        return Ok(transaction.commit().await?);
    };
    let ready = match own.state(now)? {
        EntrantState::Removed => return Err(Refusal::Barred),
        _ if locked.is_over => None,
        EntrantState::Playing => None,
        EntrantState::Waiting => Some(own.ready),
        EntrantState::Away | EntrantState::Resting => Some(own.ready.max(now)),
    };
    if let Some(ready) = ready {
        let name = if room == OPEN_ROOM || ["", &own.name].contains(&body.name.as_str()) {
            own.name
        } else {
            let taken = names_of_others(&mut transaction, room, &own.id).await?;
            distinct_name(&body.name, &taken).as_str().to_owned()
        };
        let sql = "UPDATE entrants SET state = 'waiting', ready = $2, seen = $3, name = $4 WHERE id = $1";
        transaction.execute(sqlx::query(sql).bind(&own.id).bind(ready).bind(now).bind(name)).await?;
    }
    Ok(transaction.commit().await?)
}

/// Takes a player out of the queue. Their points stay, and so does a match that they are in.
pub async fn rest(database: &Database, room: &str, key: &SecretHash, now: i64) -> Reply<()> {
    let (mut transaction, _) = lock(database, room, now).await?;
    let sql = concat!(
        "UPDATE entrants SET state = 'resting' WHERE secret_hash IN ",
        own_keys!(),
        " AND room = $2 AND state = 'waiting'"
    );
    transaction.execute(sqlx::query(sql).bind(key.as_str()).bind(room)).await?;
    Ok(transaction.commit().await?)
}

/// Notes that the caller is never again to meet their opponent in a game from the open room.
pub async fn avoid(database: &Database, game: &HostedGame, caller: &Caller) -> Reply<()> {
    let seat = game.seat_of(caller).ok_or(Refusal::NoSeat)?;
    if game.public.room.as_deref() != Some(OPEN_ROOM) {
        return Err(Refusal::NoStranger);
    }
    let sql = "INSERT INTO avoidances (entrant, other) SELECT own.id, other.id FROM entrants AS own, entrants AS other
        WHERE own.secret_hash = $1 AND other.secret_hash = $2 AND own.room = $3 AND other.room = $3 ON CONFLICT DO NOTHING";
    let [own, other] = [seat, seat.opponent()].map(|seat| game.key_of(seat).map_or("", SecretHash::as_str));
    database.execute(sqlx::query(sql).bind(own).bind(other).bind(OPEN_ROOM)).await?;
    Ok(())
}
