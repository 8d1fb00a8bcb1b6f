//! The frontier: its one city, its citizens and their orders, and the sums that idle work adds to the ledger.

use crate::shapes::{at_least, create, one_for_each, refers, table};
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, boolean, text};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let city = table("city")
            .col(big_integer("id").primary_key())
            .col(big_integer("at"))
            .col(big_integer("revision"))
            .col(text("document"))
            .take();
        let citizens =
            one_for_each("citizens", "account_id", "accounts").col(boolean("busy")).col(text("document")).take();
        let orders = table("work_orders")
            .col(big_integer("id").primary_key())
            .col(big_integer("account_id"))
            .col(text("document"))
            .foreign_key(&mut refers("account_id", "accounts"))
            .take();
        let totals = table("running_totals")
            .col(text("giver"))
            .col(text("taker"))
            .col(text("asset"))
            .col(at_least(1, "amount"))
            .primary_key(Index::create().col("giver").col("taker").col("asset"))
            .take();
        create(manager, vec![city, citizens, orders, totals], &[("citizens", "busy"), ("work_orders", "account_id")])
            .await
    }
}
