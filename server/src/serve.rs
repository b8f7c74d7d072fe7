//! The server, from its start to its stop.

use std::sync::Arc;

use anyhow::Context;
use hyper_util::rt::TokioTimer;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::database::{self, Database};
use crate::games::Games;
use crate::limits::Limits;
use crate::options::Options;
use crate::players::{Signer, Storage};
use crate::proxies::Proxies;
use crate::push::Push;
use crate::referee::Referee;
use crate::streams::Streams;
use crate::uptime::Uptime;
use crate::{address, api, connections, expiry, site};

pub async fn run(options: &Options) -> anyhow::Result<()> {
    // Each stream is an open file, and the usual allowance is about a thousand.
    let files = rlimit::increase_nofile_limit(u64::MAX).context("can't raise the limit on open files")?;
    let stopping = stop_on_signal()?;
    let site = options.site.as_deref().map(site::router).transpose()?;
    let database = Database::open(&options.database).await.context("can't open the database")?;
    let socket = options.socket();
    let listener = connections::listen(socket).with_context(|| format!("can't listen on {socket}"))?;

    let uptime = Uptime::start(database.clone()).await.context("can't write to the database")?;
    let games = Arc::new(Games::new(database.clone(), Arc::new(uptime)));
    let streams = Streams::start(database.clone(), games.clone(), options, stopping.clone()).await;
    let streams = streams.context("can't write to the database")?;
    let expiry = expiry::run(database.clone(), games.clone(), options.copy_days);
    tokio::spawn(stopping.clone().run_until_cancelled_owned(expiry));
    let storage = Storage::read(&database, options).await.context("can't read the database")?;
    let signer = Signer::read(&database).await.context("can't write to the database")?;
    let limits = Limits::new(options, files);
    let push = Push::new(database.clone(), games.clone(), streams.clone(), options).await;
    let app = Arc::new(App {
        referee: Referee { database: database.clone(), games: games.clone(), streams: streams.clone() },
        push: push.context("can't write to the database")?,
        database,
        games,
        streams,
        limits,
        storage,
        signer,
        proxies: Proxies::new(options.proxies),
    });
    let (shared, until) = (app.clone(), stopping.clone());
    tokio::spawn(async move {
        let App { database, games, referee, push, limits, storage, .. } = &*shared;
        let chores = async {
            tokio::join!(
                games.uptime.keep_noting(),
                referee.keep_watch(),
                push.keep_sending(),
                limits.keep_forgetting(),
                storage.keep_counting(database),
            )
        };
        until.run_until_cancelled(chores).await
    });

    let router = site.unwrap_or_default().nest("/api", api::router(&app, options));
    address::announce(listener.local_addr()?, options.lan)?;
    connections::serve(listener, router, TokioTimer::new(), &stopping).await;

    let close = async {
        app.streams.stop().await;
        app.database.close().await;
    };
    if tokio::time::timeout(database::TIMEOUT, close).await.is_err() {
        tracing::warn!("the database did not answer while the server was stopping");
    }
    tracing::info!("stopped");
    Ok(())
}

fn stop_on_signal() -> std::io::Result<CancellationToken> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let stopping = CancellationToken::new();
    let own = stopping.clone();
    tokio::spawn(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        own.cancel();
    });
    Ok(stopping)
}
