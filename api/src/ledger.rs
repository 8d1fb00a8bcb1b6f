//! Reading a hero's part of the ledger.

use crate::failure::Failure;
use crate::http::Routes;
use crate::storage::tables::ledger::{Column, Entity, Model};
use crate::transaction::Transaction;
use crate::transaction::paging::newest_first;
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::basics::{HeroId, Timestamp};
use shared::endpoints::PageQuery;
use shared::endpoints::ledger::{LedgerEntry, LedgerPage, ListLedger};

pub fn mount(routes: &mut Routes) {
    routes.query::<ListLedger>(list_ledger);
}

async fn list_ledger(transaction: &Transaction, hero: HeroId, query: PageQuery) -> Result<LedgerPage, Failure> {
    let own = Entity::find().filter(Column::GiverHeroId.eq(hero.0).or(Column::TakerHeroId.eq(hero.0)));
    let (rows, next) = newest_first(transaction, own, Column::Id, query).await?;
    let entry = |Model { id, at, giver, taker, asset, amount, .. }| LedgerEntry {
        id,
        at: Timestamp(at),
        giver,
        taker,
        asset,
        amount: amount.cast_unsigned(),
    };
    Ok(LedgerPage { entries: rows.into_iter().map(entry).collect(), next })
}
