//! The database, and the one path by which anything in it changes.

pub mod audit;
pub mod backup;
mod batch;
mod books;
pub mod copy;
mod database;
pub(crate) mod events;
mod folding;
pub(crate) mod frontier_documents;
pub(crate) mod idempotency;
pub(crate) mod paging;
pub(crate) mod registry;
mod schema;
pub mod sweep;
pub mod tables;
mod transaction;

pub(crate) use books::Balance;
pub use database::{Database, OpenError, Opening};
pub(crate) use transaction::{Lock, Transaction};

use crate::failure::Failure;
use sea_orm::sea_query::{Expr, OnConflict, Query, SelectStatement};
use sea_orm::{ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, Iterable, ModelTrait, PrimaryKeyToColumn, Select};

/// Times the widest table's columns, this is well below either database's limit on parameters.
const ROWS_AN_INSERT: usize = 500;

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

/// Stores a row in place of the one with its key, if there is one.
pub(crate) async fn put<M>(transaction: &Transaction, row: M) -> Result<(), Failure>
where
    M: ModelTrait + IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
    <M::Entity as EntityTrait>::Model: IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
{
    put_all(transaction, &[row]).await
}

pub(crate) async fn put_all<M>(transaction: &Transaction, rows: &[M]) -> Result<(), Failure>
where
    M: ModelTrait + IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
    <M::Entity as EntityTrait>::Model: IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
{
    for rows in rows.chunks(ROWS_AN_INSERT) {
        let keys = <M::Entity as EntityTrait>::PrimaryKey::iter().map(PrimaryKeyToColumn::into_column);
        let replace = OnConflict::columns(keys).update_columns(<M::Entity as EntityTrait>::Column::iter()).to_owned();
        let insert = M::Entity::insert_many(rows.iter().cloned().map(M::into_active_model));
        insert.on_conflict(replace).exec_without_returning(transaction.db()).await?;
    }
    Ok(())
}

/// Unlike sea-orm's own count, this keeps to the query's limit.
pub(crate) async fn count_rows(database: &impl ConnectionTrait, rows: SelectStatement) -> Result<u64, DbErr> {
    let count = Query::select().expr(Expr::cust("COUNT(*)")).from_subquery(rows, "counted").take();
    Ok(database.query_one(&count).await?.map_or(Ok(0_i64), |row| row.try_get_by_index(0))?.cast_unsigned())
}
