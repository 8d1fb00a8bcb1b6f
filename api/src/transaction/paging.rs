//! Reading a list a page at a time.

use super::Transaction;
use crate::failure::Failure;
use sea_orm::{ColumnTrait, EntityTrait, ModelTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select};
use shared::endpoints::PageQuery;

/// The rows with the highest values of the number `column` below the cursor, and the cursor of the next page.
pub async fn newest_first<E: EntityTrait>(
    transaction: &Transaction,
    rows: Select<E>,
    column: E::Column,
    query: PageQuery,
) -> Result<(Vec<E::Model>, Option<i64>), Failure> {
    let size = query.size()? as usize;
    let older = rows.apply_if(query.cursor, |rows, cursor| rows.filter(column.lt(cursor)));
    let mut page = older.order_by_desc(column).limit(size as u64 + 1).all(transaction.db()).await?;
    let has_more = page.len() > size;
    page.truncate(size);
    let next = page.last().filter(|_| has_more).and_then(|last| match last.get(column) {
        sea_orm::Value::BigInt(number) => number,
        _ => None,
    });
    Ok((page, next))
}
