//! The titles that heroes have won. They outlast their matches.

use crate::failure::Failure;
use crate::storage::tables::title::{Column, Entity, Model};
use crate::transaction::Transaction;
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};
use shared::basics::HeroId;
use shared::conquest::Title;
use shared::endpoints::conquest::EarnedTitle;

/// It adds in one statement, since two matches of one hero's may end at once.
pub async fn award(transaction: &Transaction, hero: HeroId, title: Option<Title>) -> Result<(), Failure> {
    let Some(title) = title else { return Ok(()) };
    let mut again = OnConflict::columns([Column::HeroId, Column::Title]);
    again.value(Column::Times, Expr::col((Entity, Column::Times)).add(1));
    let first = Model { hero_id: hero.0, title: title.id().into(), times: 1 }.into_active_model();
    Ok(Entity::insert(first).on_conflict(again).exec_without_returning(transaction.db()).await.map(drop)?)
}

pub async fn titles_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<EarnedTitle>, Failure> {
    let rows = Entity::find().filter(Column::HeroId.eq(hero.0)).all(transaction.db()).await?;
    let earned = |title: Title| {
        rows.iter().find(|row| row.title == title.id()).map(|row| EarnedTitle { title, times: row.times as u32 })
    };
    Ok(Title::ALL.into_iter().filter_map(earned).collect())
}
