//! Proving that what everyone holds is what the ledger says that they were given, less what they gave.

use super::Database;
use super::registry::census;
use super::tables::{folded_balance, holding, ledger, running_total};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, QuerySelect};
use shared::ledger::Holder;
use std::collections::BTreeMap;

#[derive(Debug, PartialEq, Eq)]
pub struct Audit {
    /// Each table's name and number of rows.
    pub tables: Vec<(&'static str, u64)>,
    pub discrepancies: Vec<Discrepancy>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{holder} holds {held} {asset}, but the ledger says {recorded}")]
pub struct Discrepancy {
    pub holder: String,
    pub asset: String,
    pub held: i128,
    pub recorded: i128,
}

/// Works on one snapshot, so servers may go on running.
pub async fn audit(database: &Database) -> Result<Audit, DbErr> {
    let snapshot = database.snapshot().await?;
    let tables = census(&snapshot).await?;

    let mut balances: BTreeMap<(String, String), (i128, i128)> = BTreeMap::new();
    for holding::Model { holder, asset, amount } in holding::Entity::find().all(&snapshot).await? {
        balances.entry((holder, asset)).or_default().0 = amount.into();
    }
    for folded_balance::Model { holder, asset, amount } in folded_balance::Entity::find().all(&snapshot).await? {
        balances.entry((holder, asset)).or_default().1 = amount.into();
    }
    for (party, sign) in [(ledger::Column::Taker, 1), (ledger::Column::Giver, -1)] {
        for (holder, asset, total) in totals(&snapshot, party).await? {
            if Holder::name_has_balance(&holder) {
                balances.entry((holder, asset)).or_default().1 += sign * i128::from(total);
            }
        }
    }
    for running_total::Model { giver, taker, asset, amount } in running_total::Entity::find().all(&snapshot).await? {
        for (holder, change) in [(taker, amount), (giver, -amount)] {
            if Holder::name_has_balance(&holder) {
                balances.entry((holder, asset.clone())).or_default().1 += i128::from(change);
            }
        }
    }
    snapshot.rollback().await?;

    let discrepancies = balances
        .into_iter()
        .filter(|(_, (held, recorded))| held != recorded)
        .map(|((holder, asset), (held, recorded))| Discrepancy { holder, asset, held, recorded });
    Ok(Audit { tables, discrepancies: discrepancies.collect() })
}

async fn totals(snapshot: &DatabaseTransaction, party: ledger::Column) -> Result<Vec<(String, String, i64)>, DbErr> {
    ledger::Entity::find()
        .select_only()
        .columns([party, ledger::Column::Asset])
        .expr_as(ColumnTrait::sum(&ledger::Column::Amount).cast_as("bigint"), "total")
        .group_by(party)
        .group_by(ledger::Column::Asset)
        .into_tuple()
        .all(snapshot)
        .await
}
