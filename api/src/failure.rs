//! The ways in which a request can fail.

use sea_orm::{DbErr, RuntimeErr, SqlErr};
use shared::basics::{NameRejection, Problem, Refusal, Rejection};
use shared::endpoints::refusals::{
    AccessRejection, BodyRejection, InputRejection, KeyRejection, RateRejection, RecordRejection, ServerRejection,
};
use shared::ledger::TransferRejection;
use std::fmt::Display;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request was at fault, and is told why.
    #[error("{}", .0.detail)]
    Refused(Box<Problem>),
    #[error(transparent)]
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
        let Self::Database(DbErr::Exec(RuntimeErr::SqlxError(error)) | DbErr::Query(RuntimeErr::SqlxError(error))) =
            self
        else {
            return false;
        };
        error.as_database_error().and_then(|error| error.code()).is_some_and(|code| code == "40001" || code == "40P01")
    }

    /// What the client is told. The cause of a fault goes only to the log.
    pub fn into_problem(self) -> Problem {
        let rejection = match self {
            Self::Refused(problem) => return *problem,
            Self::Database(DbErr::ConnectionAcquire(_)) => ServerRejection::Busy,
            Self::Database(_) | Self::Fault(_) => ServerRejection::Fault,
        };
        tracing::error!(cause = ?self.to_string(), "a request failed");
        rejection.to_problem()
    }
}
