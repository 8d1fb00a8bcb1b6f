//! The frontier's parties, and the records from which their fights can be played again.

use crate::shapes::{create, refers, table};
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, text};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let parties = table("parties").col(big_integer("id").primary_key()).col(text("document")).take();
        let records = table("fight_records")
            .col(big_integer("account_id"))
            .col(big_integer("first_fight"))
            .col(big_integer("fights"))
            .col(big_integer("at"))
            .col(text("document"))
            .primary_key(Index::create().col("account_id").col("first_fight"))
            .foreign_key(&mut refers("account_id", "accounts"))
            .take();
        create(manager, vec![parties, records], &[("fight_records", "at")]).await
    }
}
