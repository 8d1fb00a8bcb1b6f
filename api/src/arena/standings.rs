//! The leaderboards and public profiles.

use super::ratings;
use crate::failure::Failure;
use crate::http::Routes;
use crate::storage::count_rows;
use crate::storage::tables::hero;
use crate::storage::tables::standing::{Column, Entity};
use crate::transaction::Transaction;
use crate::{chat, conquest, heroes};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select};
use shared::basics::{ClassId, HeroId, is_slug};
use shared::endpoints::standings::{GetLeaderboard, GetProfile, HeroProfile, Leader, Leaderboard, LeaderboardQuery};
use shared::endpoints::{Nothing, PageQuery};

const LAST_RANK: u64 = 1000;

pub fn mount(routes: &mut Routes) {
    routes.query::<GetProfile>(get_profile);
    routes.query::<GetLeaderboard>(get_leaderboard);
}

pub async fn strike_off(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    Ok(Entity::delete_by_id(hero.0).exec(transaction.db()).await.map(drop)?)
}

fn ranked(class: Option<&ClassId>) -> Select<Entity> {
    Entity::find().apply_if(class, |standings, class| {
        let own = hero::Entity::find().filter(hero::Column::Id.into_expr().equals((Entity, Column::HeroId)));
        standings.filter(Expr::exists(own.filter(hero::Column::Class.eq(class.as_ref())).into_query()))
    })
}

/// Counting stops at the last rank, so a profile costs no more on a larger server.
async fn rank(transaction: &Transaction, hero: HeroId) -> Result<Option<u64>, Failure> {
    let Some(own) = Entity::find_by_id(hero.0).one(transaction.db()).await? else { return Ok(None) };
    let is_ahead = Column::Rating.gte(own.rating).and(Column::Rating.gt(own.rating).or(Column::HeroId.lt(hero.0)));
    let ahead = Entity::find().select_only().column(Column::HeroId).filter(is_ahead).limit(LAST_RANK);
    Ok(Some(count_rows(transaction.db(), ahead.into_query()).await? + 1).filter(|&rank| rank <= LAST_RANK))
}

async fn get_profile(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<HeroProfile, Failure> {
    let play = heroes::look(transaction, id).await?;
    Ok(HeroProfile {
        hero: heroes::card(transaction, id).await?,
        stats: play.stats(),
        worn: play.outfit(),
        standing: ratings::standing(transaction, id).await?,
        rank: rank(transaction, id).await?,
        online: chat::online(transaction).filter(hero::Column::Id.eq(id.0)).count(transaction.db()).await? > 0,
        titles: conquest::titles_of(transaction, id).await?,
    })
}

async fn get_leaderboard(transaction: &Transaction, (): (), query: LeaderboardQuery) -> Result<Leaderboard, Failure> {
    let (size, passed) = (PageQuery { cursor: None, limit: query.limit }.size()?, query.cursor.unwrap_or(0));
    if query.class.as_ref().is_some_and(|class| !is_slug(class.as_ref())) {
        return Ok(Leaderboard { leaders: Vec::new(), next: None });
    }
    let best_first = ranked(query.class.as_ref()).order_by_desc(Column::Rating).order_by_asc(Column::HeroId);
    let rows = best_first.offset(u64::from(passed)).limit(u64::from(size) + 1).all(transaction.db()).await?;
    let mut leaders = Vec::new();
    for (rank, row) in (u64::from(passed) + 1..).zip(rows.iter().take(size as usize)) {
        let hero = heroes::card(transaction, HeroId(row.hero_id)).await?;
        leaders.push(Leader { rank, hero, standing: ratings::view(row, transaction.now) });
    }
    Ok(Leaderboard { next: (rows.len() > leaders.len()).then(|| passed + size), leaders })
}
