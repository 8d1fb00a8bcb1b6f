//! A hero's homestead in the database, which is also the register of settled fields.

use crate::failure::{Failure, refuses_with};
use crate::storage::tables::homestead::{Column, Entity, Model};
use crate::storage::{Database, from_json, to_json};
use crate::transaction::{Transaction, put};
use sea_orm::{EntityTrait, QuerySelect};
use serde::{Deserialize, Serialize};
use shared::adventure::Adventurer;
use shared::basics::{HeroId, Position};
use shared::content::Content;
use shared::homestead::{Homestead, SettleRejection};
use std::collections::BTreeSet;

refuses_with!(SettleRejection);

/// The stored forms. A new shape is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Document {
    HomesteadV1(Homestead),
}

pub fn restore(own: &mut Adventurer, document: Option<Document>) {
    own.homestead = document.map(|Document::HomesteadV1(homestead)| homestead);
}

/// A field that another hero has refuses the whole command, so the deed is kept.
pub async fn save(transaction: &Transaction, before: &Adventurer, after: &Adventurer) -> Result<(), Failure> {
    let Some(homestead) = after.homestead.clone().filter(|_| after.homestead != before.homestead) else {
        return Ok(());
    };
    let Position { x, y } = homestead.grounds.position;
    let row = Model { hero_id: after.hero.id.0, x, y, document: to_json(&Document::HomesteadV1(homestead))? };
    put(transaction, row).await.map_err(|failure| match failure {
        Failure::Database(error) => Failure::if_duplicate(SettleRejection::Occupied)(error),
        other => other,
    })
}

pub async fn settled_fields(transaction: &Transaction) -> Result<BTreeSet<Position>, Failure> {
    let fields =
        Entity::find().select_only().columns([Column::X, Column::Y]).into_tuple().all(transaction.db()).await?;
    Ok(fields.into_iter().map(|(x, y)| Position { x, y }).collect())
}

pub async fn check_content(database: &Database, content: &Content) -> Result<(), Failure> {
    for Model { x, y, document, .. } in Entity::find().all(database.reader()).await? {
        let Document::HomesteadV1(Homestead { grounds, .. }) = from_json(&document)?;
        if !content.homestead.can_hold(&grounds, content.kingdom().field(grounds.position)) {
            let lack = "an open field, a building or a crop that the content does not have";
            return Err(Failure::fault(format!("the stored homestead at {x},{y} needs {lack}")));
        }
    }
    Ok(())
}

pub async fn vacate(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    Ok(Entity::delete_by_id(hero.0).exec(transaction.db()).await.map(drop)?)
}
