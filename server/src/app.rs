//! What every request shares. None of it needs to outlive the process.

use anyhow::Context;
use tokio_util::sync::CancellationToken;

use crate::database::Database;
use crate::games::Games;
use crate::http::Limits;
use crate::options::Options;
use crate::streams::Hub;

pub struct App {
    pub database: Database,
    pub games: Games,
    pub hub: Hub,
    pub limits: Limits,
    pub stopping: CancellationToken,
}

impl App {
    /// `files` is how many the process may have open.
    pub async fn open(options: &Options, files: u64) -> anyhow::Result<Self> {
        let database = Database::open(&options.database).await.context("can't open the database")?;
        Ok(Self {
            games: Games::new(database.clone()),
            hub: Hub::new(database.is_shared()),
            limits: Limits::new(options, files),
            stopping: CancellationToken::new(),
            database,
        })
    }
}
