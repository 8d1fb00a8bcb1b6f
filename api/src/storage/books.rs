//! Loading balances into the books, and saving what the rules did with them.

use super::Transaction;
use super::tables::{holding, ledger};
use crate::failure::Failure;
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, NotSet, QueryFilter, Set};
use shared::ledger::{Asset, Holder, Transfer};

impl Transaction {
    /// A balance as this transaction has left it so far.
    pub async fn balance(&self, holder: Holder, asset: Asset) -> Result<u64, Failure> {
        if self.holders.contains(&holder) {
            return Ok(self.books.balance(holder, asset));
        }
        let row = holding::Entity::find_by_id((holder.to_string(), asset.id().to_owned())).one(&self.db).await?;
        Ok(row.map_or(0, |row| row.amount.cast_unsigned()))
    }

    pub(super) async fn open_books(&mut self, holder: Holder) -> Result<(), Failure> {
        for row in holding::Entity::find().filter(holding::Column::Holder.eq(holder.to_string())).all(&self.db).await? {
            let asset =
                Asset::from_id(&row.asset).ok_or_else(|| Failure::fault(format!("no asset {:?}", row.asset)))?;
            self.books.open(holder, asset, row.amount.cast_unsigned());
        }
        self.holders.insert(holder);
        Ok(())
    }

    pub(super) async fn save_books(&self) -> Result<(), Failure> {
        for (holder, asset, balance) in self.books.changed_balances() {
            if !self.holders.contains(&holder) {
                return Err(Failure::fault(format!("a transfer touched {holder} without its lock")));
            }
            let row =
                holding::Model { holder: holder.to_string(), asset: asset.id().into(), amount: balance.cast_signed() };
            let mut replace = OnConflict::columns([holding::Column::Holder, holding::Column::Asset]);
            replace.update_column(holding::Column::Amount);
            holding::Entity::insert(row.into_active_model())
                .on_conflict(replace)
                .exec_without_returning(&self.db)
                .await?;
        }
        for &Transfer { from, to, asset, amount } in self.books.transfers() {
            let entry = ledger::ActiveModel {
                id: NotSet,
                at: Set(self.now.0),
                giver: Set(from.to_string()),
                taker: Set(to.to_string()),
                asset: Set(asset.id().into()),
                amount: Set(amount.cast_signed()),
            };
            ledger::Entity::insert(entry).exec_without_returning(&self.db).await?;
        }
        Ok(())
    }
}
