//! Server-sent events: who is listening to which game or player, and how news reaches them from any server.

mod backlog;
mod hub;
mod listener;
mod news;
mod notifications;
mod presence;

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use jintori::Seat;
use jintori::online::News;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::database::Database;
use crate::games::{Games, HostedGame};
use crate::id::{Id, SecretHash};
use crate::options::Options;
use crate::refusal::{Refusal, Reply};
use hub::Hub;
use news::Inboxes;
use notifications::Notice;

/// How many games are read again at once.
const READERS: usize = 4;

pub struct Streams {
    database: Database,
    games: Arc<Games>,
    hub: Hub,
    inboxes: Inboxes,
    /// Of a player's stream through a proxy.
    lifetime: Option<Duration>,
    /// Ends every stream.
    stopping: CancellationToken,
    /// They outlast the streams, to pass on what comes of the last requests.
    tasks: Mutex<JoinSet<()>>,
}

impl Streams {
    pub async fn start(
        database: Database,
        games: Arc<Games>,
        options: &Options,
        stopping: CancellationToken,
    ) -> sqlx::Result<Arc<Self>> {
        let lifetime =
            (options.stream_seconds > 0).then(|| Duration::from_secs(options.stream_seconds.into()));
        let streams = Arc::new(Self {
            inboxes: Inboxes::default(),
            hub: Hub::new(database.is_shared(), games.uptime.clone()),
            database,
            games,
            lifetime,
            stopping,
            tasks: Mutex::default(),
        });
        let servers = presence::register(&streams).await?;
        let mut tasks = JoinSet::new();
        tasks.spawn(presence::keep_registered(streams.clone(), servers));
        tasks.spawn(presence::keep_written(streams.clone()));
        tasks.spawn(streams.clone().keep_fresh());
        if streams.database.is_shared() {
            tasks.spawn(notifications::keep_sending(streams.clone()));
            tasks.spawn(notifications::keep_receiving(streams.clone()));
        }
        *streams.tasks.lock().await = tasks;
        Ok(streams)
    }

    /// The other servers see that this one has gone, and read their games again.
    pub async fn stop(&self) {
        // They would otherwise write for a server that has signed off, or to a database that is closed.
        self.tasks.lock().await.shutdown().await;
        if let Err(error) = presence::unregister(self).await {
            tracing::warn!("the server could not sign off: {error}");
        }
    }

    /// Passes on what came of a request to change a game.
    pub fn tell(&self, id: &Id, outcome: &Reply<Arc<HostedGame>>) {
        match outcome {
            Ok(game) => {
                self.hub.publish(game, None);
                self.send_news(game.keys(), &News::Game { id: id.as_str().to_owned() });
            }
            // The database may have committed and then failed to say so.
            Err(Refusal::Database(_)) => self.hub.mark_stale([id.clone()]),
            Err(_) => return,
        }
        self.hub.tell_peers([Notice::Game(id.clone())]);
    }

    /// For when time has been given back.
    pub fn resend_clocks(&self) {
        self.hub.resend_clocks();
    }

    /// Whether a seat has a stream of its game open, on any server.
    pub async fn is_present(&self, game: &Id, seat: Seat) -> sqlx::Result<bool> {
        Ok(presence::read(self, game).await? >> seat.index() & 1 == 1)
    }

    /// Tells the players of some keys, on every server.
    pub fn send_news<'a>(&self, keys: impl IntoIterator<Item = &'a SecretHash>, news: &News) {
        for device in keys.into_iter().map(SecretHash::device_id) {
            self.inboxes.deliver(&device, news);
            self.hub.tell_peers([Notice::News(device, news.clone())]);
        }
    }

    /// Another server may have said something that this one did not hear.
    fn note_missed(&self) {
        self.hub.mark_stale(self.hub.games());
        self.inboxes.renew_all();
    }

    /// Only this task reads presence for an open channel, so an older reading never follows a newer one.
    async fn keep_fresh(self: Arc<Self>) {
        let refresh_all =
            |ids: Vec<Id>| stream::iter(ids).map(Ok).try_for_each_concurrent(READERS, |id| self.refresh(id));
        self.hub.stale.work_off("games could not be read again", refresh_all).await
    }

    async fn refresh(&self, id: Id) -> Reply<()> {
        let Some(told) = self.hub.game(&id) else { return Ok(()) };
        match self.games.read(&id).await {
            Ok(game) if game.has_reached(&told) => {
                self.hub.publish(&game, Some(presence::read(self, &id).await?))
            }
            Ok(game) => self.hub.restart(game),
            Err(Refusal::NoGame) => self.hub.restart(told),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
