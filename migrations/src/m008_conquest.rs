//! Matches of Conquest, with their seats, orders and chat, and the titles won in them.

use crate::shapes::{at_least, create, numbered, refers, table};
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, big_integer_null, boolean, text, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A table whose rows are deleted with their match.
fn of_a_match(name: &'static str) -> TableCreateStatement {
    let mut belongs = refers("match_id", "matches");
    table(name).col(big_integer("match_id")).foreign_key(belongs.on_delete(ForeignKeyAction::Cascade)).take()
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let matches = numbered("matches")
            .col(text_null("invitation").unique_key())
            .col(text("secret"))
            .col(at_least(0, "revision"))
            .col(at_least(0, "round"))
            .col(big_integer_null("acting"))
            .col(big_integer_null("due_at"))
            .col(at_least(0, "seconds"))
            .col(at_least(0, "failures"))
            .col(big_integer("changed_at"))
            .col(big_integer_null("finished_at"))
            .col(text("lobby"))
            .col(text_null("document"))
            .take();
        let seats = of_a_match("match_seats")
            .col(big_integer("hero_id"))
            .col(at_least(0, "seat"))
            .primary_key(Index::create().col("match_id").col("hero_id"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take();
        let records = of_a_match("match_records")
            .col(big_integer("revision"))
            .col(text("document"))
            .primary_key(Index::create().col("match_id").col("revision"))
            .take();
        let messages = of_a_match("match_messages")
            .col(at_least(0, "seat"))
            .col(at_least(1, "number"))
            .col(big_integer("hero_id"))
            .col(big_integer("at"))
            .col(boolean("to_team"))
            .col(text("text"))
            .primary_key(Index::create().col("match_id").col("seat").col("number"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take();
        let titles = table("titles")
            .col(big_integer("hero_id"))
            .col(text("title"))
            .col(at_least(1, "times"))
            .primary_key(Index::create().col("hero_id").col("title"))
            .foreign_key(&mut refers("hero_id", "heroes"))
            .take();
        let indexes = [("matches", "due_at"), ("match_seats", "hero_id"), ("match_messages", "hero_id")];
        create(manager, vec![matches, seats, records, messages, titles], &indexes).await?;
        let only_match = big_integer_null("match_id");
        manager.alter_table(Table::alter().table("personal_tokens").add_column(only_match).take()).await
    }
}
