//! The ways in which a request can fail.

use futures_util::FutureExt;
use sea_orm::sqlx::{self, error::DatabaseError, sqlite::SqliteError};
use sea_orm::{DbErr, RuntimeErr, SqlErr};
use shared::basics::{NameRejection, Problem, Refusal, Rejection};
use shared::endpoints::refusals::{
    AccessRejection, BodyRejection, InputRejection, KeyRejection, RateRejection, RecordRejection, ServerRejection,
};
use shared::ledger::TransferRejection;
use std::fmt::Display;
use std::panic::AssertUnwindSafe;

/// Busy, read-only, an I/O error, full, and a file that cannot be opened.
const SQLITE_OUTAGES: [u32; 5] = [5, 8, 10, 13, 14];
const SQLITE_DAMAGED: u32 = 11;
const SQLITE_NO_DATABASE: u32 = 26;
/// A lost connection, a read-only standby, a lack of resources, a shutdown, and an I/O error.
const POSTGRES_OUTAGES: [&str; 5] = ["08", "25006", "53", "57P", "58"];

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request was at fault, and is told why.
    #[error("{}", .0.detail)]
    Refused(Box<Problem>),
    #[error("{}", in_plain_words(.0))]
    Database(#[from] DbErr),
    #[error("{0}")]
    Fault(String),
}

/// Lets `?` turn these rejections into failures. A blanket `From` would clash with the one for database errors.
macro_rules! refuses_with {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for $crate::failure::Failure {
            fn from(rejection: $rejection) -> Self {
                Self::Refused(Box::new(shared::basics::Rejection::to_problem(&rejection)))
            }
        }
    )*};
}
pub(crate) use refuses_with;

refuses_with!(AccessRejection, BodyRejection, InputRejection, KeyRejection, RateRejection, RecordRejection);
refuses_with!(NameRejection, ServerRejection, TransferRejection);

impl From<Refusal> for Failure {
    fn from(Refusal(problem): Refusal) -> Self {
        Self::Refused(problem)
    }
}

/// Turns a panic into a fault like any other. A transaction that it leaves is rolled back as it is dropped.
pub async fn contain<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(Failure::fault("it panicked")))
}

impl Failure {
    pub fn fault(error: impl Display) -> Self {
        Self::Fault(error.to_string())
    }

    /// Turns a clash on a unique column into a refusal.
    pub fn if_duplicate(rejection: impl Into<Self>) -> impl FnOnce(DbErr) -> Self {
        move |error| match error.sql_err() {
            Some(SqlErr::UniqueConstraintViolation(_)) => rejection.into(),
            _ => error.into(),
        }
    }

    /// Whether PostgreSQL gave the transaction up only because it met another one.
    pub fn is_worth_retrying(&self) -> bool {
        let code = self.of_driver().and_then(|error| error.as_database_error()?.code());
        code.is_some_and(|code| code == "40001" || code == "40P01")
    }

    /// Whether the database is down, locked or full, which will pass.
    fn is_outage(&self) -> bool {
        match self.of_driver() {
            Some(sqlx::Error::Database(error)) => match sqlite_code(&**error) {
                Some(code) => SQLITE_OUTAGES.contains(&code),
                None => error.code().is_some_and(|code| POSTGRES_OUTAGES.iter().any(|class| code.starts_with(class))),
            },
            Some(error) => matches!(error, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed),
            None => matches!(self, Self::Database(DbErr::ConnectionAcquire(_))),
        }
    }

    fn of_driver(&self) -> Option<&sqlx::Error> {
        if let Self::Database(error) = self { of_driver(error) } else { None }
    }

    /// What the client is told. The cause of a fault goes only to the log.
    pub fn into_problem(self) -> Problem {
        let rejection = match self {
            Self::Refused(problem) => return *problem,
            _ if self.is_outage() => ServerRejection::Unavailable,
            Self::Database(_) | Self::Fault(_) => ServerRejection::Fault,
        };
        tracing::error!(cause = ?self.to_string(), "a request failed");
        rejection.to_problem()
    }
}

/// What the database itself said, without the libraries' wrapping.
pub fn in_plain_words(error: &DbErr) -> String {
    of_driver(error).map_or_else(|| error.to_string(), driver_in_plain_words)
}

pub fn driver_in_plain_words(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => match sqlite_code(&**error) {
            Some(SQLITE_DAMAGED) => "the file is damaged or cut short".into(),
            Some(SQLITE_NO_DATABASE) => "the file is not a database, or has yet to be unpacked".into(),
            _ => error.message().into(),
        },
        sqlx::Error::Io(error) => error.to_string(),
        _ => error.to_string(),
    }
}

fn of_driver(error: &DbErr) -> Option<&sqlx::Error> {
    let (DbErr::Conn(cause) | DbErr::Exec(cause) | DbErr::Query(cause)) = error else { return None };
    if let RuntimeErr::SqlxError(error) = cause { Some(error) } else { None }
}

/// The low byte of SQLite's extended code.
fn sqlite_code(error: &dyn DatabaseError) -> Option<u32> {
    error.try_downcast_ref::<SqliteError>()?.code()?.parse::<u32>().ok().map(|extended| extended & 0xff)
}
