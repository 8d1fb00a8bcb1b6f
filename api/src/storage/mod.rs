//! The database: its tables and documents, and copying and auditing it.

pub mod audit;
pub mod backup;
mod batch;
pub mod copy;
mod database;
pub(crate) mod frontier_documents;
pub(crate) mod registry;
mod schema;
pub mod tables;

pub(crate) use database::Connection;
pub use database::{Database, OpenError, Opening};

use crate::failure::Failure;
use sea_orm::sea_query::{Expr, Query, SelectStatement};
use sea_orm::{ConnectionTrait, DbErr, EntityTrait, Select};

/// Times the widest table's columns, this is well below either database's limit on parameters.
pub(crate) const ROWS_AN_INSERT: usize = 500;

pub(crate) fn to_json(value: &impl serde::Serialize) -> Result<String, Failure> {
    serde_json::to_string(value).map_err(Failure::fault)
}

/// Reads a document that the server wrote itself, so a failure is a fault and not a refusal.
pub(crate) fn from_json<T: serde::de::DeserializeOwned>(document: &str) -> Result<T, Failure> {
    serde_json::from_str(document).map_err(Failure::fault)
}

/// The row that a key selects. `one` would bind a limit, for which SQLite compiles the statement again at each use.
pub(crate) async fn by_key<E: EntityTrait>(
    database: &impl ConnectionTrait,
    row: Select<E>,
) -> Result<Option<E::Model>, DbErr> {
    Ok(row.all(database).await?.pop())
}

/// Unlike sea-orm's own count, this keeps to the query's limit.
pub(crate) async fn count_rows(database: &impl ConnectionTrait, rows: SelectStatement) -> Result<u64, DbErr> {
    let count = Query::select().expr(Expr::cust("COUNT(*)")).from_subquery(rows, "counted").take();
    Ok(database.query_one(&count).await?.map_or(Ok(0_i64), |row| row.try_get_by_index(0))?.cast_unsigned())
}
