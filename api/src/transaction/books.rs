//! Loading balances into the books, and saving what the rules did with them.

use super::{Transaction, put_all};
use crate::failure::Failure;
use crate::storage::ROWS_AN_INSERT;
use crate::storage::tables::{holding, ledger, running_total};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, NotSet, QueryFilter, Set};
use shared::basics::HeroId;
use shared::ledger::{Asset, Books, Holder, Transfer};
use std::collections::BTreeMap;

/// A holder's stored name, an asset's, and the amount.
pub type Balance = (String, String, i64);

impl Transaction {
    pub(super) async fn balances(&self, hero: HeroId) -> Result<Vec<Balance>, Failure> {
        self.stored(Holder::all_of(hero).map(|pocket| pocket.to_string()).collect()).await
    }

    async fn stored(&self, holders: Vec<String>) -> Result<Vec<Balance>, Failure> {
        let rows = holding::Entity::find().filter(holding::Column::Holder.is_in(holders)).all(self.db()).await?;
        Ok(rows.into_iter().map(|row| (row.holder, row.asset, row.amount)).collect())
    }

    /// Books in which the hero's pockets are open: as they are stored, or as this transaction has left them so far.
    pub fn books_with(&self, hero: HeroId, stored: Vec<Balance>) -> Result<Books, Failure> {
        let mut books = self.books.clone();
        if self.locked_heroes.contains(&hero) {
            return Ok(books);
        }
        open_all(stored, &by_name(Holder::all_of(hero)), &mut books).map(|()| books)
    }

    /// Brings the stored balances of any holders into `books`.
    pub async fn open_holders(&self, holders: impl Iterator<Item = Holder>, books: &mut Books) -> Result<(), Failure> {
        let holders = by_name(holders);
        for names in Vec::from_iter(holders.keys().cloned()).chunks(ROWS_AN_INSERT) {
            open_all(self.stored(names.to_vec()).await?, &holders, books)?;
        }
        Ok(())
    }

    pub(super) async fn save_books(&self) -> Result<(), Failure> {
        self.save_balances().await?;
        self.save_totals().await?;
        let entry = |Transfer { from, to, asset, amount }: &Transfer| ledger::ActiveModel {
            id: NotSet,
            at: Set(self.now.0),
            giver: Set(from.to_string()),
            taker: Set(to.to_string()),
            asset: Set(asset.to_string()),
            amount: Set(amount.cast_signed()),
            giver_hero_id: Set(from.hero().map(|hero| hero.0)),
            taker_hero_id: Set(to.hero().map(|hero| hero.0)),
        };
        for transfers in self.books.transfers().chunks(ROWS_AN_INSERT) {
            ledger::Entity::insert_many(transfers.iter().map(entry)).exec_without_returning(self.db()).await?;
        }
        Ok(())
    }

    /// Idle work adds to one row for each giver, taker and asset, however long it goes on.
    async fn save_totals(&self) -> Result<(), Failure> {
        use running_total::{Column, Entity, Model};
        let row = |((from, to, asset), &amount): (&(Holder, Holder, Asset), &u64)| Model {
            giver: from.to_string(),
            taker: to.to_string(),
            asset: asset.to_string(),
            amount: amount.cast_signed(),
        };
        for rows in Vec::from_iter(self.books.totals().iter().map(row)).chunks(ROWS_AN_INSERT) {
            let mut sum = OnConflict::columns([Column::Giver, Column::Taker, Column::Asset]);
            sum.value(Column::Amount, Expr::col((Entity, Column::Amount)).add(Expr::col(("excluded", Column::Amount))));
            let insert = Entity::insert_many(rows.iter().cloned().map(Model::into_active_model));
            insert.on_conflict(sum).exec_without_returning(self.db()).await?;
        }
        Ok(())
    }

    fn holds_the_lock_of(&self, holder: Holder) -> bool {
        let is_the_citys = || self.city_holders.as_ref().is_some_and(|holders| holders.contains(&holder));
        holder.hero().map_or_else(is_the_citys, |hero| self.locked_heroes.contains(&hero))
    }

    /// A balance of nothing has no row.
    async fn save_balances(&self) -> Result<(), Failure> {
        let mut rows = Vec::new();
        for ((holder, asset), balance) in self.books.changed_balances() {
            if !self.holds_the_lock_of(holder) {
                return Err(Failure::fault(format!("a transfer touched {holder} without its lock")));
            }
            let (holder, asset) = (holder.to_string(), asset.to_string());
            match balance {
                0 => _ = holding::Entity::delete_by_id((holder, asset)).exec(self.db()).await?,
                _ => rows.push(holding::Model { holder, asset, amount: balance.cast_signed() }),
            }
        }
        put_all(self, &rows).await
    }
}

fn by_name(holders: impl Iterator<Item = Holder>) -> BTreeMap<String, Holder> {
    holders.map(|holder| (holder.to_string(), holder)).collect()
}

fn open_all(stored: Vec<Balance>, holders: &BTreeMap<String, Holder>, books: &mut Books) -> Result<(), Failure> {
    for (holder, asset, amount) in stored {
        let asset = Asset::from_name(&asset).ok_or_else(|| Failure::fault(format!("no asset {asset:?}")))?;
        books.open(holders[&holder], asset, amount.cast_unsigned());
    }
    Ok(())
}
