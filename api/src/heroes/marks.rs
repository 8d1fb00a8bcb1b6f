//! The fields that a hero has made quiet or used today.

use crate::failure::Failure;
use crate::storage::Transaction;
use crate::storage::tables::field_mark::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};
use shared::adventure::Adventurer;
use shared::basics::Position;

const QUIET: &str = "quiet";
const USED: &str = "used";

/// A mark of a later day counts too, so a clock that steps back opens no field a second time.
pub async fn load(transaction: &Transaction, own: &mut Adventurer) -> Result<(), Failure> {
    let marks = Entity::find().filter(Column::HeroId.eq(own.hero.id.0));
    let rows = marks.filter(Column::Day.gte(transaction.now.day().0)).all(&transaction.db).await?;
    let fields = |mark| rows.iter().filter(|row| row.mark == mark).map(|row| Position { x: row.x, y: row.y }).collect();
    (own.quiet, own.used) = (fields(QUIET), fields(USED));
    Ok(())
}

pub async fn save(transaction: &Transaction, before: &Adventurer, after: &Adventurer) -> Result<(), Failure> {
    let (hero_id, day) = (after.hero.id.0, transaction.now.day().0);
    for (mark, new) in [(QUIET, &after.quiet - &before.quiet), (USED, &after.used - &before.used)] {
        for Position { x, y } in new {
            let row = Model { hero_id, mark: mark.into(), x, y, day }.into_active_model();
            let mut replace = OnConflict::columns([Column::HeroId, Column::Mark, Column::X, Column::Y]);
            replace.update_column(Column::Day);
            Entity::insert(row).on_conflict(replace).exec_without_returning(&transaction.db).await?;
        }
    }
    Ok(())
}
