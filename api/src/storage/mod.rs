//! The database, and the one path by which anything in it changes.

pub mod audit;
mod books;
mod database;
pub(crate) mod events;
pub(crate) mod idempotency;
pub(crate) mod paging;
pub mod sweep;
pub mod tables;
mod transaction;

pub use database::{Database, OpenError, Opening};
pub(crate) use transaction::{Lock, Transaction};

use crate::failure::Failure;

pub(crate) fn to_json(value: &impl serde::Serialize) -> Result<String, Failure> {
    serde_json::to_string(value).map_err(Failure::fault)
}

/// Reads a document that the server wrote itself, so a failure is a fault and not a refusal.
pub(crate) fn from_json<T: serde::de::DeserializeOwned>(document: &str) -> Result<T, Failure> {
    serde_json::from_str(document).map_err(Failure::fault)
}
