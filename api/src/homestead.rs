//! Settling, building, planting and storing, and the homesteads on the map.

use crate::failure::Failure;
use crate::heroes;
use crate::http::Routes;
use crate::storage::tables::hero;
use crate::storage::tables::homestead::{Column, Entity};
use crate::transaction::Transaction;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};
use shared::basics::{HeroId, Position};
use shared::endpoints::Nothing;
use shared::endpoints::homestead::{
    HarvestPlot, HomesteadList, HomesteadMark, ListHomesteads, PlantSeed, RaiseBuilding, RetrieveItems, SettleField,
    SleepAtHome, StoreItems, UprootPlot,
};
use std::collections::BTreeMap;

pub fn mount(routes: &mut Routes) {
    routes.query::<ListHomesteads>(list_homesteads);
    routes.deed::<SettleField>();
    routes.deed::<RaiseBuilding>();
    routes.deed::<SleepAtHome>();
    routes.deed::<PlantSeed>();
    routes.deed::<HarvestPlot>();
    routes.deed::<UprootPlot>();
    routes.deed::<StoreItems>();
    routes.deed::<RetrieveItems>();
}

async fn list_homesteads(transaction: &Transaction, (): (), _: Nothing) -> Result<HomesteadList, Failure> {
    let settled = Entity::find().select_only().column(Column::HeroId);
    let owners = hero::Entity::find().filter(hero::Column::Id.in_subquery(settled.clone().into_query()));
    let cards = heroes::cards(transaction, owners).await?;
    let mut names: BTreeMap<_, _> = cards.into_iter().map(|card| (card.id, card.name)).collect();

    let fields = settled.columns([Column::X, Column::Y]).order_by_asc(Column::Y).order_by_asc(Column::X);
    let mark = |(id, x, y)| {
        Some(HomesteadMark { hero_id: HeroId(id), name: names.remove(&HeroId(id))?, position: Position { x, y } })
    };
    Ok(HomesteadList {
        homesteads: fields.into_tuple().all(transaction.db()).await?.into_iter().filter_map(mark).collect(),
    })
}
