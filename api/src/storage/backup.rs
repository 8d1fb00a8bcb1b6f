//! Backups. Each is one SQLite file with its time in its name, whichever kind of database it was taken from.

use super::copy::copy;
use super::database::create_privately;
use super::{Database, Opening};
use crate::failure::Failure;
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use shared::basics::Timestamp;
use std::fs::{self, File};
use std::io;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use time::OffsetDateTime;

const PREFIX: &str = "sandglass-";
const UNFINISHED: &str = ".sandglass-unfinished-";
/// No backup takes this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
pub const DEFAULT_KEEP: NonZeroU32 = NonZeroU32::new(14).unwrap();

/// Where and when a server takes its own backups.
#[derive(Debug, Clone)]
pub struct Backups {
    pub folder: Option<PathBuf>,
    pub every_hours: Option<NonZeroU32>,
    /// How many scheduled ones are kept. No other is ever deleted.
    pub keep: NonZeroU32,
}

#[derive(Debug, Clone, Copy)]
pub enum Occasion {
    Asked,
    Scheduled,
    Migration,
}

impl Occasion {
    fn suffix(self) -> &'static str {
        match self {
            Self::Asked => ".db",
            Self::Scheduled => "-scheduled.db",
            Self::Migration => "-before-migration.db",
        }
    }

    /// Such as `sandglass-2026-03-01T040000Z.db`. Names sort as their times do.
    fn file_name(self, time: Timestamp) -> String {
        let time = OffsetDateTime::from_unix_timestamp(time.0).unwrap_or(OffsetDateTime::UNIX_EPOCH);
        let (hour, minute, second) = time.to_hms();
        format!("{PREFIX}{}T{hour:02}{minute:02}{second:02}Z{}", time.date(), self.suffix())
    }
}

/// Safe while servers run. The file gets its name only once it is whole and on the disk.
pub async fn back_up(
    database: &Database,
    folder: &Path,
    occasion: Occasion,
    mut now: Timestamp,
) -> Result<PathBuf, Failure> {
    fs::create_dir_all(folder).map_err(Failure::fault)?;
    clear_abandoned(folder);
    let workshop = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(folder).map_err(Failure::fault)?;
    let unfinished = workshop.path().join("backup.db");
    if database.reader().get_database_backend() == DbBackend::Postgres {
        let whole = Database::open_sqlite(&workshop.path().join("copy.db"), Opening::CreateIfMissing)
            .await
            .map_err(Failure::fault)?;
        let copied = async {
            copy(database, &whole).await?;
            write_out(&whole, &unfinished).await
        };
        let copied = copied.await;
        whole.close().await?;
        copied?;
    } else {
        write_out(database, &unfinished).await?;
    }
    while folder.join(occasion.file_name(now)).exists() {
        now = now.plus_seconds(1);
    }
    let path = folder.join(occasion.file_name(now));
    publish(&unfinished, &path).map(|()| path).map_err(Failure::fault)
}

/// Removes what a crash in the middle of a backup has left.
fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age > Some(ABANDONED_AFTER) {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Writes one snapshot of a SQLite database as a single file, with no log beside it.
async fn write_out(sqlite: &Database, path: &Path) -> Result<(), Failure> {
    create_privately(path).map_err(Failure::fault)?;
    let path = std::path::absolute(path).map_err(Failure::fault)?;
    let name = path.to_str().ok_or_else(|| Failure::fault("the folder's name is not Unicode"))?;
    let statement = Statement::from_sql_and_values(DbBackend::Sqlite, "VACUUM INTO ?", [name.into()]);
    Ok(sqlite.reader().execute_raw(statement).await.map(drop)?)
}

fn publish(unfinished: &Path, path: &Path) -> io::Result<()> {
    File::open(unfinished)?.sync_all()?;
    fs::rename(unfinished, path)?;
    path.parent().map_or(Ok(()), |folder| File::open(folder)?.sync_all())
}

impl Default for Backups {
    fn default() -> Self {
        Self { folder: None, every_hours: None, keep: DEFAULT_KEEP }
    }
}

impl Backups {
    /// Unless the host names one, it is beside the database's file.
    pub fn folder_for(&self, database: &Database) -> PathBuf {
        let beside = || database.file().map_or("sandglass-data/backups".into(), |file| file.with_file_name("backups"));
        self.folder.clone().unwrap_or_else(beside)
    }

    /// Takes one if the newest is old enough, and then deletes those past the number that is kept. The files are the
    /// only record, so a restart neither skips a backup nor adds one.
    pub async fn take_if_due(&self, database: &Database, now: Timestamp) -> Result<(), Failure> {
        let Some(hours) = self.every_hours else { return Ok(()) };
        let due = Occasion::Scheduled.file_name(now.plus_seconds(-i64::from(hours.get()) * 60 * 60));
        let folder = self.folder_for(database);
        let mut names = scheduled(&folder, now);
        if names.last().is_some_and(|newest| *newest > due) {
            return Ok(());
        }
        let path = back_up(database, &folder, Occasion::Scheduled, now).await?;
        tracing::info!(file = &*path.to_string_lossy(), "took a backup");
        names.truncate((names.len() + 1).saturating_sub(self.keep.get() as usize));
        names.iter().try_for_each(|name| fs::remove_file(folder.join(name))).map_err(Failure::fault)
    }
}

/// Oldest first. One from the future, left by a wrong clock, would stop the schedule, and is passed over.
fn scheduled(folder: &Path, now: Timestamp) -> Vec<String> {
    let (latest, suffix) = (Occasion::Scheduled.file_name(now), Occasion::Scheduled.suffix());
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    names.retain(|name| name.starts_with(PREFIX) && name.ends_with(suffix) && *name <= latest);
    names.sort();
    names
}
