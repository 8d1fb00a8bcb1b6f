//! Storing whole rows.

use super::Transaction;
use crate::failure::Failure;
use crate::storage::ROWS_AN_INSERT;
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel, Iterable, ModelTrait, PrimaryKeyToColumn};

/// Stores a row in place of the one with its key, if there is one.
pub async fn put<M>(transaction: &Transaction, row: M) -> Result<(), Failure>
where
    M: ModelTrait + IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
    <M::Entity as EntityTrait>::Model: IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>,
{
    put_all(transaction, &[row]).await
}

pub async fn put_all<M>(transaction: &Transaction, rows: &[M]) -> Result<(), Failure>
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
