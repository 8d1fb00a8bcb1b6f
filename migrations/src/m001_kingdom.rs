//! Accounts, heroes, duels and the books. Times are seconds since 1970, and documents are JSON text.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, big_integer_null, integer, text, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for table in [accounts(), heroes(), books(), records()].concat() {
            manager.create_table(table).await?;
        }
        let indexes = [
            ("sessions", "account_id"),
            ("heroes", "account_id"),
            ("heroes", "seen_at"),
            ("duels", "hero_id"),
            ("duels", "finished_at"),
            ("events", "at"),
            ("idempotency_keys", "created_at"),
        ];
        for (table, column) in indexes {
            let name = format!("{table}_by_{column}");
            manager.create_index(Index::create().name(name).table(table).col(column).take()).await?;
        }
        Ok(())
    }
}

fn accounts() -> Vec<TableCreateStatement> {
    vec![
        table("settings").col(text("name").primary_key()).col(text("value")).take(),
        numbered("accounts")
            .col(text("name"))
            .col(text("spelling_key").unique_key())
            .col(text("look_key").unique_key())
            .col(text("password_hash"))
            .col(text("recovery_hash"))
            .col(big_integer("created_at"))
            .take(),
        numbered("sessions")
            .col(big_integer("account_id"))
            .col(text("scopes"))
            .col(big_integer("generation"))
            .col(big_integer_null("rotated_at"))
            .col(big_integer("expires_at"))
            .foreign_key(&mut refers("account_id", "accounts"))
            .take(),
    ]
}

fn heroes() -> Vec<TableCreateStatement> {
    vec![
        numbered("heroes")
            .col(big_integer("account_id"))
            .col(text("name"))
            .col(text_null("spelling_key").unique_key())
            .col(text_null("look_key").unique_key())
            .col(text("race"))
            .col(text("class"))
            .col(at_least(0, "xp"))
            .col(at_least(1, "health"))
            .col(integer("x"))
            .col(integer("y"))
            .col(big_integer_null("duel_id"))
            .col(big_integer("created_at"))
            .col(big_integer("seen_at"))
            .col(big_integer_null("retired_at"))
            .foreign_key(&mut refers("account_id", "accounts"))
            .take(),
        table("hero_records")
            .col(big_integer("hero_id"))
            .col(text("system"))
            .col(text("document"))
            .primary_key(Index::create().col("hero_id").col("system"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take(),
        table("field_marks")
            .col(big_integer("hero_id"))
            .col(text("mark"))
            .col(integer("x"))
            .col(integer("y"))
            .col(big_integer("day"))
            .primary_key(Index::create().col("hero_id").col("mark").col("x").col("y"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take(),
        numbered("duels")
            .col(big_integer("hero_id"))
            .col(integer("x"))
            .col(integer("y"))
            .col(text("document"))
            .col(big_integer("started_at"))
            .col(big_integer_null("finished_at"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take(),
    ]
}

fn books() -> Vec<TableCreateStatement> {
    vec![
        table("holdings")
            .col(text("holder"))
            .col(text("asset"))
            .col(at_least(0, "amount"))
            .primary_key(Index::create().col("holder").col("asset"))
            .take(),
        numbered("ledger")
            .col(big_integer("at"))
            .col(text("giver"))
            .col(text("taker"))
            .col(text("asset"))
            .col(at_least(1, "amount"))
            .take(),
    ]
}

fn records() -> Vec<TableCreateStatement> {
    vec![
        table("topics").col(text("name").primary_key()).col(at_least(1, "latest")).take(),
        table("events")
            .col(text("topic"))
            .col(big_integer("number"))
            .col(big_integer("at"))
            .col(text("document"))
            .primary_key(Index::create().col("topic").col("number"))
            .take(),
        table("idempotency_keys")
            .col(big_integer("account_id"))
            .col(text("key"))
            .col(text("fingerprint"))
            .col(text("reply"))
            .col(big_integer("created_at"))
            .primary_key(Index::create().col("account_id").col("key"))
            .foreign_key(&mut refers("account_id", "accounts"))
            .take(),
    ]
}

fn table(name: &'static str) -> TableCreateStatement {
    Table::create().table(name).take()
}

/// A table whose rows get ids that are never used again.
fn numbered(name: &'static str) -> TableCreateStatement {
    table(name).col(big_integer("id").auto_increment().primary_key()).take()
}

fn at_least(least: i64, column: &'static str) -> ColumnDef {
    big_integer(column).check(Expr::col(column).gte(least)).take()
}

fn refers(column: &'static str, table: &'static str) -> ForeignKeyCreateStatement {
    ForeignKey::create().from_col(column).to(table, "id").take()
}
