//! Events. Taking a topic's next number locks the topic until the commit, so the numbers have no gaps and become
//! visible in order.

use super::Transaction;
use crate::failure::Failure;
use crate::storage::tables::{event, topic};
use crate::storage::to_json;
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ConnectionTrait, EntityTrait, IntoActiveModel};
use shared::endpoints::events::Topic;

impl Transaction {
    /// Records events, if the transaction commits.
    pub fn publish(&mut self, topic: Topic, events: &[impl serde::Serialize]) -> Result<(), Failure> {
        for event in events {
            self.events.entry(topic).or_default().push(to_json(event)?);
        }
        Ok(())
    }

    /// Gives each topic's latest number.
    pub(super) async fn save_events(&self) -> Result<Vec<(Topic, i64)>, Failure> {
        let mut latest_numbers = Vec::new();
        for (&topic, documents) in &self.events {
            let count = documents.len() as i64;
            let mut add = OnConflict::column(topic::Column::Name);
            add.value(topic::Column::Latest, Expr::col((topic::Entity, topic::Column::Latest)).add(count));
            let counter = topic::Model { name: topic.to_string(), latest: count }.into_active_model();
            let latest = topic::Entity::insert(counter).on_conflict(add).exec_with_returning(self.db()).await?.latest;
            let row = |(number, document): (i64, &String)| {
                event::Model { topic: topic.to_string(), number, at: self.now.0, document: document.clone() }
                    .into_active_model()
            };
            event::Entity::insert_many((latest - count + 1..).zip(documents).map(row))
                .exec_without_returning(self.db())
                .await?;
            latest_numbers.push((topic, latest));
        }
        Ok(latest_numbers)
    }
}

pub async fn latest_number(database: &impl ConnectionTrait, topic: Topic) -> Result<i64, Failure> {
    Ok(topic::Entity::find_by_id(topic.to_string()).one(database).await?.map_or(0, |topic| topic.latest))
}
