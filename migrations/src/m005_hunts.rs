//! Hunts, with the lease of the server that is playing one.

use crate::shapes::{at_least, create, numbered, refers};
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, big_integer_null, boolean, text, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let hunts = numbered("hunts")
            .col(big_integer("hero_id"))
            .col(text("lair"))
            .col(at_least(0, "tick"))
            .col(big_integer_null("lease"))
            .col(big_integer("leased_at"))
            .col(boolean("assisted"))
            .col(boolean("best"))
            .col(big_integer_null("finished_at"))
            .col(text_null("final_hash"))
            .col(text("document"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take();
        let indexes = ["hero_id", "best", "finished_at", "final_hash"].map(|column| ("hunts", column));
        create(manager, vec![hunts], &indexes).await?;
        manager.alter_table(Table::alter().table("heroes").add_column(big_integer_null("hunt_id")).take()).await
    }
}
