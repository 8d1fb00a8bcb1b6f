//! Events, numbered within their topic while its lock is held, so that the numbers have no gaps.

use super::tables::{event, topic};
use super::{Transaction, to_json};
use crate::failure::Failure;
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel};
use shared::basics::HeroId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Hero(HeroId),
}

impl Topic {
    /// The name under which it is stored.
    pub fn name(self) -> String {
        match self {
            Self::Hero(id) => format!("hero:{id}"),
        }
    }
}

impl Transaction {
    /// Records events, if the transaction commits.
    pub fn publish(&mut self, topic: Topic, events: &[impl serde::Serialize]) -> Result<(), Failure> {
        for event in events {
            self.events.push((topic, to_json(event)?));
        }
        Ok(())
    }

    pub(super) async fn save_events(&self) -> Result<(), Failure> {
        for (topic, document) in &self.events {
            let name = topic.name();
            let number = topic::Entity::find_by_id(&name).one(&self.db).await?.map_or(0, |topic| topic.latest) + 1;
            let mut replace = OnConflict::column(topic::Column::Name);
            replace.update_column(topic::Column::Latest);
            let counter = topic::Model { name: name.clone(), latest: number }.into_active_model();
            topic::Entity::insert(counter).on_conflict(replace).exec_without_returning(&self.db).await?;
            let row = event::Model { topic: name, number, at: self.now.0, document: document.clone() };
            event::Entity::insert(row.into_active_model()).exec_without_returning(&self.db).await?;
        }
        Ok(())
    }
}
