//! Starting a server on a database.

use crate::app::{App, Settings};
use crate::failure::Failure;
use crate::storage::Database;
use crate::storage::backup::{Occasion, back_up};
use crate::{deadlines, dev, frontier, heroes};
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
            tracing::warn!(?file, "took a backup, and will now migrate the database");
        }
        database.migrate().await?;
        dev::check_purpose(&database, &settings).await?;
        heroes::check_content(&database, &settings.content).await?;
        frontier::check_content(database.reader(), &settings.content.parties).await?;
        let app = Self::attach(database, settings).await?;
        dev::resume(&app).await?;
        deadlines::beat(&app).await.map(|()| app)
    }
}
