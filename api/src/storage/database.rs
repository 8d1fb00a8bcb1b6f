//! Opening SQLite or PostgreSQL, and the few places where the two differ.

use super::batch::{Batches, Turn};
use super::schema::Schema;
use super::tables::setting;
use crate::failure::{driver_in_plain_words, in_plain_words};
use migrations::{Migrator, MigratorTrait};
use sea_orm::sqlx::postgres::PgConnectOptions;
use sea_orm::sqlx::sqlite::{SqliteJournalMode, SqliteSynchronous};
use sea_orm::sqlx::{Connection as _, PgConnection};
use sea_orm::{
    AccessMode, ConnectOptions, ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr,
    EntityTrait, IntoActiveModel, IsolationLevel, SqliteTransactionMode, TransactionOptions, TransactionTrait,
};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How long a request waits for a connection or a lock before the server calls itself busy.
const PATIENCE: Duration = Duration::from_secs(10);
/// A pool keeps knocking at a PostgreSQL that is down for this long, and only then says so.
const POSTGRES_PATIENCE: Duration = Duration::from_secs(3);
const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 10;
/// Any number will do, as long as every server takes the same one.
const SET_UP_LOCK: &str = "SELECT pg_advisory_xact_lock(5246)";

#[derive(Debug, Clone)]
pub struct Database {
    /// On SQLite, one connection: writers queue here instead of spinning on the file's lock.
    writer: DatabaseConnection,
    readers: DatabaseConnection,
    /// PostgreSQL groups commits by itself.
    batches: Option<Batches>,
    place: String,
    file: Option<PathBuf>,
}

/// Where one unit of work runs.
pub(crate) enum Connection {
    Alone(DatabaseTransaction),
    InBatch(Turn),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    CreateIfMissing,
    MustExist,
    /// Leaves a file exactly as it is.
    ReadOnly,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("The database must be given as sqlite://PATH or postgres://USER@HOST/NAME.")]
    UnknownKind,
    #[error("Cannot open the database at {place}: {cause}.")]
    Unreachable { place: String, cause: String },
    #[error("The database at {place} is from a newer version of Sandglass. It has been left as it is.")]
    Newer { place: String },
}

impl Database {
    pub async fn open(url: &str, opening: Opening) -> Result<Self, OpenError> {
        let database = match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => {
                Self::open_sqlite(path.strip_suffix("?mode=rwc").unwrap_or(path).as_ref(), opening).await
            }
            Some(("postgres" | "postgresql", _)) => Self::open_postgres(url).await,
            _ => Err(OpenError::UnknownKind),
        }?;
        let refusal = match Schema::of(&database.readers).await {
            Ok(Schema::Newer) => OpenError::Newer { place: database.place.clone() },
            Ok(_) => return Ok(database),
            Err(error) => unreachable(&database.place, in_plain_words(&error)),
        };
        _ = database.close().await;
        Err(refusal)
    }

    pub(super) async fn open_sqlite(path: &Path, opening: Opening) -> Result<Self, OpenError> {
        if path.starts_with("~") {
            return Err(unreachable(
                &path.display().to_string(),
                "only a shell knows what ~ is, so write the path out",
            ));
        }
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let place = path.display().to_string();
        if path.is_dir() {
            return Err(unreachable(&place, "that is a folder, and not a file"));
        }
        match opening {
            Opening::CreateIfMissing => create_privately(&path),
            Opening::MustExist | Opening::ReadOnly => path.metadata().map(drop),
        }
        .map_err(|cause| unreachable(&place, cause))?;
        let writer = connect(sqlite_options(path.clone(), 1, opening), &place).await?;
        let readers = connect(sqlite_options(path.clone(), SQLITE_READERS, opening), &place).await?;
        Ok(Self { writer, readers, batches: Some(Batches::new()), place, file: Some(path) })
    }

    async fn open_postgres(url: &str) -> Result<Self, OpenError> {
        // A password may stand before the host or among the parameters, and must not be shown.
        let parsed: PgConnectOptions = url.parse().map_err(|_| OpenError::UnknownKind)?;
        let (host, port, name) = (parsed.get_host(), parsed.get_port(), parsed.get_database().unwrap_or_default());
        let place = format!("{host}:{port}/{name}");
        // A pool would keep trying until its time ran out, and then not say what was wrong.
        let first_try = tokio::time::timeout(PATIENCE, PgConnection::connect(url)).await;
        let connection = first_try.map_err(|_| unreachable(&place, "nothing answers there"))?;
        _ = connection.map_err(|cause| unreachable(&place, driver_in_plain_words(&cause)))?.close().await;
        let mut options = ConnectOptions::new(url);
        options.max_connections(POSTGRES_CONNECTIONS).acquire_timeout(POSTGRES_PATIENCE);
        let pool = connect(options, &place).await?;
        Ok(Self { writer: pool.clone(), readers: pool, batches: None, place, file: None })
    }

    /// Where the data is, without any password.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// None for PostgreSQL.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether it is from an older version, and has yet to be migrated.
    pub async fn is_behind(&self) -> Result<bool, DbErr> {
        Ok(matches!(Schema::of(&self.readers).await?, Schema::Older(_)))
    }

    /// Whether it holds another program's tables.
    pub async fn is_foreign(&self) -> Result<bool, DbErr> {
        Ok(Schema::of(&self.readers).await? == Schema::Foreign)
    }

    pub async fn is_current(&self) -> Result<bool, DbErr> {
        Ok(Schema::of(&self.readers).await? == Schema::Current)
    }

    /// For one statement on its own. Several that must agree take a [snapshot](Self::snapshot).
    pub fn reader(&self) -> &DatabaseConnection {
        &self.readers
    }

    /// A transaction that sees the database as it was at one moment.
    pub async fn snapshot(&self) -> Result<DatabaseTransaction, DbErr> {
        match self.readers.get_database_backend() {
            DbBackend::Postgres => {
                self.readers.begin_with_config(Some(IsolationLevel::RepeatableRead), Some(AccessMode::ReadOnly)).await
            }
            _ => self.readers.begin().await,
        }
    }

    pub async fn begin_write(&self) -> Result<DatabaseTransaction, DbErr> {
        let sqlite_transaction_mode = Some(SqliteTransactionMode::Immediate);
        self.writer.begin_with_options(TransactionOptions { sqlite_transaction_mode, ..Default::default() }).await
    }

    /// A write that may share its commit with others.
    pub(crate) async fn join_writers(&self) -> Result<Connection, DbErr> {
        match &self.batches {
            Some(batches) => batches.join(PATIENCE, self.begin_write()).await.map(Connection::InBatch),
            None => self.begin_write().await.map(Connection::Alone),
        }
    }

    /// A write that no other starting server runs at the same time.
    pub(super) async fn begin_set_up(&self) -> Result<DatabaseTransaction, DbErr> {
        let transaction = self.begin_write().await?;
        if transaction.get_database_backend() == DbBackend::Postgres {
            transaction.execute_unprepared(SET_UP_LOCK).await?;
        }
        Ok(transaction)
    }

    /// Applies every pending migration, or none.
    pub async fn migrate(&self) -> Result<(), DbErr> {
        let transaction = self.begin_set_up().await?;
        Migrator::up(&transaction, None).await?;
        transaction.commit().await
    }

    /// The stored setting, or `value`, which is then stored.
    pub async fn setting_or(&self, name: &str, value: String) -> Result<String, DbErr> {
        let transaction = self.begin_set_up().await?;
        if let Some(stored) = setting::Entity::find_by_id(name).one(&transaction).await? {
            return transaction.commit().await.map(|()| stored.value);
        }
        let row = setting::Model { name: name.into(), value: value.clone() };
        setting::Entity::insert(row.into_active_model()).exec_without_returning(&transaction).await?;
        transaction.commit().await.map(|()| value)
    }

    /// Closes every connection. The last one to close folds SQLite's write-ahead log into the file.
    pub async fn close(&self) -> Result<(), DbErr> {
        if let Some(batches) = &self.batches {
            batches.abandon().await;
        }
        self.readers.close_by_ref().await?;
        self.writer.close_by_ref().await
    }
}

impl Connection {
    pub fn transaction(&self) -> &DatabaseTransaction {
        match self {
            Self::Alone(transaction) => transaction,
            Self::InBatch(turn) => turn.transaction(),
        }
    }

    pub async fn commit(self) -> Result<(), DbErr> {
        match self {
            Self::Alone(transaction) => transaction.commit().await,
            Self::InBatch(turn) => turn.end(true).await,
        }
    }

    /// Fails if what the work has read did not last.
    pub async fn roll_back(self) -> Result<(), DbErr> {
        match self {
            // A connection that cannot roll back is gone, and its transaction with it.
            Self::Alone(transaction) => transaction.rollback().await.or(Ok(())),
            Self::InBatch(turn) => turn.end(false).await,
        }
    }
}

fn sqlite_options(path: PathBuf, connections: u32, opening: Opening) -> ConnectOptions {
    // The path goes round the URL, so that none of its characters means anything special.
    let mut options = ConnectOptions::new("sqlite://unused");
    // A file's connection cannot break, so it need not be tried before each use.
    options.max_connections(connections).acquire_timeout(PATIENCE).test_before_acquire(false);
    options.map_sqlx_sqlite_opts(move |sqlite| {
        let sqlite = sqlite.filename(&path).busy_timeout(PATIENCE);
        match opening {
            Opening::ReadOnly => sqlite.read_only(true),
            // Savepoints keep their pages in the temporary store.
            _ => sqlite
                .journal_mode(SqliteJournalMode::Wal)
                .synchronous(SqliteSynchronous::Full)
                .pragma("temp_store", "memory"),
        }
    });
    options
}

async fn connect(mut options: ConnectOptions, place: &str) -> Result<DatabaseConnection, OpenError> {
    options.sqlx_logging(false);
    sea_orm::Database::connect(options).await.map_err(|error| unreachable(place, in_plain_words(&error)))
}

fn unreachable(place: &str, cause: impl Display) -> OpenError {
    OpenError::Unreachable { place: place.into(), cause: cause.to_string().trim_end_matches('.').into() }
}

/// The file holds the signing key and the password hashes, so only its owner may read it.
pub(super) fn create_privately(path: &Path) -> std::io::Result<()> {
    // Closing any handle on the file would drop the locks that this process holds on it.
    if path.is_file() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}
