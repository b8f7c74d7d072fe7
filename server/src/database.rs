//! The connections to SQLite or PostgreSQL. The same SQL serves both.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::any::AnyPoolOptions;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType, Migrator};
use sqlx::{AnyPool, Executor};

/// How long the database may take before it counts as down.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// In order. A released one is never edited: sqlx holds each to its checksum.
const MIGRATIONS: [(&str, &str); 1] =
    [("games and groups", include_str!("../migrations/1_games_and_groups.sql"))];

#[derive(Clone)]
pub struct Database {
    pub reader: AnyPool,
    pub writer: AnyPool,
    /// Its address, if it is PostgreSQL and so may have other servers.
    pub postgres: Option<String>,
}

impl Database {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
        };
        let database = match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                // A pool would hide the cause behind its own time-out.
                drop(<sqlx::AnyConnection as sqlx::Connection>::connect(url).await?);
                let shared = pool(16).connect_lazy(url)?;
                Self { reader: shared.clone(), writer: shared, postgres: Some(url.to_owned()) }
            }
            Some(("sqlite", file)) if !file.is_empty() && !file.contains(":memory:") => {
                let url = format!("{url}?mode=rwc");
                // SQLite takes one writer at a time, and waiting in the pool is fairer and quicker than in its lock.
                let writer = pool(1).after_connect(|connection, _| {
                    Box::pin(async {
                        connection
                            .execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
                            .await
                            .map(drop)
                    })
                });
                Self {
                    writer: writer.connect(&url).await?,
                    reader: pool(4).connect(&url).await?,
                    postgres: None,
                }
            }
            _ => anyhow::bail!("its address is sqlite:FILE or postgres://…"),
        };
        Migrator::new(Embedded).await?.run(&database.writer).await?;
        Ok(database)
    }

    pub fn is_shared(&self) -> bool {
        self.postgres.is_some()
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// Gives up on work that the database does not answer in time.
pub async fn in_time<T, E: From<sqlx::Error>>(work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
    tokio::time::timeout(PATIENCE, work).await.unwrap_or_else(|_| Err(sqlx::Error::PoolTimedOut.into()))
}

/// For a stored value that makes no sense.
pub fn damaged(error: impl Into<BoxDynError>) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}

/// `sqlx::migrate!` would do the same, at the price of compiling both drivers twice.
#[derive(Debug)]
struct Embedded;

impl MigrationSource<'static> for Embedded {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into(), false)
        };
        Box::pin(async move { Ok((1..).zip(MIGRATIONS).map(migration).collect()) })
    }
}
