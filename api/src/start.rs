//! Starting a server on a database.

use crate::app::{App, Settings};
use crate::failure::Failure;
use crate::storage::backup::{Occasion, back_up};
use crate::storage::{Database, to_json};
use crate::{deadlines, dev, frontier, heroes, site};
use std::sync::Arc;

impl App {
    /// Brings the database up to date, after a backup, and checks that this server can go on with its game.
    pub async fn start(database: Database, settings: Settings) -> Result<Arc<Self>, Failure> {
        if database.is_foreign().await? {
            return Err(Failure::fault("it holds another program's tables, and has been left as it is"));
        }
        if database.is_behind().await? {
            dev::check_purpose(&database, &settings).await?;
            let folder = settings.hosting.backups.folder_for(&database);
            let backup = back_up(&database, &folder, Occasion::Migration, settings.clock.now()).await;
            let unsaved = |cause| Failure::fault(format!("no backup can be taken before migrating it: {cause}"));
            let file = backup.map_err(unsaved)?;
            tracing::warn!(file = &*file.to_string_lossy(), "took a backup, and will now migrate the database");
        }
        database.migrate().await?;
        dev::check_purpose(&database, &settings).await?;
        heroes::check_content(&database, &settings.content).await?;
        frontier::check_content(database.reader(), &settings.content.parties).await?;
        let app = Self::attach(database, settings).await?;
        dev::resume(&app).await?;
        deadlines::beat(&app).await.map(|()| app)
    }

    /// Joins a database that is up to date.
    pub(crate) async fn attach(database: Database, settings: Settings) -> Result<Arc<Self>, Failure> {
        let build = site::build_name(&to_json(&settings.content)?);
        Self::new(database, settings, build).await
    }
}
