//! Folding old ledger entries into balances, so that the database grows with its players and not with their clicks.

use crate::app::App;
use crate::failure::Failure;
use crate::storage::tables::{folded_balance, ledger, running_total};
use crate::transaction::{Lock, Transaction};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, Set};
use shared::basics::Timestamp;
use shared::ledger::Holder;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Few enough that no command waits long behind them.
const ENTRIES_AT_ONCE: u64 = 200;

pub async fn fold_before(app: &Arc<App>, time: Timestamp) -> Result<(), Failure> {
    while app.write(None, &[Lock::City], post_order_totals).await? {}
    while app.write(None, &[], async |transaction| fold_some(transaction, time).await).await? {}
    Ok(())
}

/// Orders come and go, so their running totals become entries, to be folded in their turn. Says whether there were any.
async fn post_order_totals(transaction: &mut Transaction) -> Result<bool, Failure> {
    use running_total::{Column, Entity, Model};
    let of_orders = Column::Giver.starts_with(Holder::ORDER_PREFIX).or(Column::Taker.starts_with(Holder::ORDER_PREFIX));
    let totals = Entity::find().filter(of_orders).limit(ENTRIES_AT_ONCE).all(transaction.db()).await?;
    for Model { giver, taker, asset, amount } in totals.clone() {
        Entity::delete_by_id((giver.clone(), taker.clone(), asset.clone())).exec(transaction.db()).await?;
        let (at, giver, taker, asset) = (Set(transaction.now.0), Set(giver), Set(taker), Set(asset));
        let entry = ledger::ActiveModel { at, giver, taker, asset, amount: Set(amount), ..Default::default() };
        ledger::Entity::insert(entry).exec_without_returning(transaction.db()).await?;
    }
    Ok(!totals.is_empty())
}

/// Says whether there were any. The entries are locked, so two servers never fold the same one.
async fn fold_some(transaction: &Transaction, time: Timestamp) -> Result<bool, Failure> {
    let old = ledger::Entity::find().filter(ledger::Column::At.lt(time.0)).order_by_asc(ledger::Column::At);
    let entries = old.limit(ENTRIES_AT_ONCE).lock_exclusive().all(transaction.db()).await?;
    let mut changes: BTreeMap<(&str, &str), i64> = BTreeMap::new();
    for ledger::Model { giver, taker, asset, amount, .. } in &entries {
        for (holder, change) in [(giver, -amount), (taker, *amount)] {
            if Holder::name_has_balance(holder) {
                *changes.entry((holder, asset)).or_default() += change;
            }
        }
    }
    for ((holder, asset), change) in changes.into_iter().filter(|&(_, change)| change != 0) {
        add(transaction, folded_balance::Model { holder: holder.into(), asset: asset.into(), amount: change }).await?;
    }
    let folded = ledger::Column::Id.is_in(entries.iter().map(|entry| entry.id));
    ledger::Entity::delete_many().filter(folded).exec(transaction.db()).await?;
    Ok(!entries.is_empty())
}

/// A balance of nothing has no row.
async fn add(transaction: &Transaction, change: folded_balance::Model) -> Result<(), Failure> {
    use folded_balance::{Column, Entity};
    let emptied = Entity::delete_many()
        .filter(Column::Holder.eq(&change.holder))
        .filter(Column::Asset.eq(&change.asset))
        .filter(Column::Amount.eq(0));
    let mut sum = OnConflict::columns([Column::Holder, Column::Asset]);
    sum.value(Column::Amount, Expr::col((Entity, Column::Amount)).add(change.amount));
    Entity::insert(change.into_active_model()).on_conflict(sum).exec_without_returning(transaction.db()).await?;
    Ok(emptied.exec(transaction.db()).await.map(drop)?)
}
