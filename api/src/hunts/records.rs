//! Finished hunts: their replays, a hero's list, and the boards of best times.

use super::StoredHunt;
use super::store::Document;
use crate::failure::Failure;
use crate::http::Routes;
use crate::storage::from_json;
use crate::storage::tables::hunt::{Column, Entity, Model};
use crate::transaction::Transaction;
use crate::transaction::paging::newest_first;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select};
use shared::basics::{HeroId, HuntId, Timestamp};
use shared::endpoints::hunts::{
    BOARD_PLACES, BoardQuery, FindHunt, GetHuntBoard, GetHuntReplay, HuntPage, HuntQuery, HuntRecord, HuntRecords,
    HuntReplayRejection, ListHunts,
};
use shared::endpoints::standings::HeroCard;
use shared::endpoints::{Nothing, PageQuery};
use shared::hunts::{Hunter, LairRejection};
use shared::replay::HuntReplay;

pub fn mount(routes: &mut Routes) {
    routes.query::<GetHuntReplay>(get_replay);
    routes.query::<ListHunts>(list_hunts);
    routes.query::<GetHuntBoard>(get_board);
    routes.query::<FindHunt>(find_hunt);
}

fn finished_of(hero: HeroId) -> Select<Entity> {
    Entity::find().filter(Column::HeroId.eq(hero.0)).filter(Column::FinishedAt.is_not_null())
}

fn records(rows: Vec<Model>) -> Result<Vec<HuntRecord>, Failure> {
    let record = |row: Model| {
        let Document::V1 { setup, outcome, .. } = from_json(&row.document)?;
        let [Hunter { name, race, class, level, .. }, companion] = setup.hunters;
        Ok(HuntRecord {
            id: HuntId(row.id),
            lair: setup.lair,
            hero: HeroCard { id: HeroId(row.hero_id), name: name.unwrap_or_default(), race, class, level },
            companion: companion.class,
            outcome: outcome.ok_or_else(|| Failure::fault("a finished hunt has no outcome"))?,
            ticks: row.tick.try_into().map_err(Failure::fault)?,
            finished_at: Timestamp(row.finished_at.unwrap_or_default()),
        })
    };
    rows.into_iter().map(record).collect()
}

async fn get_replay(transaction: &Transaction, id: HuntId, _: Nothing) -> Result<HuntReplay, Failure> {
    let stored = StoredHunt::try_from(StoredHunt::row(transaction, id).await?)?;
    Ok(HuntReplay::of(&stored.hunt).ok_or(HuntReplayRejection::Running)?)
}

/// Every finished hunt of a hero that is still kept.
pub async fn replays_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<HuntReplay>, Failure> {
    let rows = finished_of(hero).order_by_asc(Column::Id).all(transaction.db()).await?;
    rows.into_iter()
        .filter_map(|row| StoredHunt::try_from(row).map(|it| HuntReplay::of(&it.hunt)).transpose())
        .collect()
}

async fn list_hunts(transaction: &Transaction, hero: HeroId, query: PageQuery) -> Result<HuntPage, Failure> {
    let (rows, next) = newest_first(transaction, finished_of(hero), Column::Id, query).await?;
    Ok(HuntPage { hunts: records(rows)?, next })
}

/// Of two equal times, the earlier is ahead.
async fn get_board(transaction: &Transaction, (): (), query: BoardQuery) -> Result<HuntRecords, Failure> {
    let lair = transaction.app.content.hunts.lairs.get(&query.lair).ok_or(LairRejection::Unknown)?;
    let bests = Entity::find().filter(Column::Best.eq(true)).filter(Column::Assisted.eq(query.assisted));
    let fastest = bests.filter(Column::Lair.eq(lair.id.as_ref())).order_by_asc(Column::Tick).order_by_asc(Column::Id);
    Ok(HuntRecords { hunts: records(fastest.limit(BOARD_PLACES).all(transaction.db()).await?)? })
}

async fn find_hunt(transaction: &Transaction, (): (), query: HuntQuery) -> Result<HuntRecords, Failure> {
    let rows = Entity::find().filter(Column::FinalHash.eq(query.final_hash.to_string()));
    Ok(HuntRecords { hunts: records(rows.all(transaction.db()).await?)? })
}
