//! Finding, fetching and keeping replays.

use crate::duels::{StoredDuel, Venue, of_hero};
use crate::failure::{Failure, refuses_with};
use crate::http::{Format, Routes, Visit};
use crate::storage::tables::duel::{Column, Entity};
use crate::storage::tables::former_hash;
use crate::storage::to_json;
use crate::transaction::Transaction;
use futures_util::stream::{self, LocalBoxStream, StreamExt};
use sea_orm::{
    ColumnTrait, Condition, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select,
};
use shared::basics::{Digest, DuelId, HeroId};
use shared::endpoints::arena::ListingPage;
use shared::endpoints::replays::{
    GetDuelReplay, ListReplays, MAX_PINS, Pin, PinRejection, PinReplay, ReplayLine, ReplayQuery, ReplayRejection,
    StreamReplays,
};
use shared::endpoints::{MAX_PAGE, Nothing, PageQuery};
use shared::replay::Replay;

refuses_with!(PinRejection, ReplayRejection);

pub fn mount(routes: &mut Routes) {
    routes.query::<GetDuelReplay>(get_replay);
    routes.query::<ListReplays>(list_replays);
    routes.stream::<StreamReplays>(Format::JsonLines, stream_replays);
    routes.command::<PinReplay>(pin_replay);
}

impl StoredDuel {
    /// The replay so far. That of a running duel gives its dice away.
    pub fn replay_line(&self) -> ReplayLine {
        ReplayLine { id: self.id, finished_at: self.finished_at, replay: Replay::so_far(&self.duel) }
    }
}

async fn get_replay(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<Replay, Failure> {
    Ok(Replay::of(&StoredDuel::load(transaction, id).await?.duel).ok_or(ReplayRejection::Running)?)
}

fn finished(query: &ReplayQuery) -> Select<Entity> {
    (query.hero_id.map_or_else(Entity::find, of_hero).filter(Column::FinishedAt.is_not_null()))
        .apply_if(query.since, |rows, time| rows.filter(Column::FinishedAt.gte(time.0)))
        .apply_if(query.until, |rows, time| rows.filter(Column::FinishedAt.lt(time.0)))
        .apply_if(query.arena, |rows, in_arena| rows.filter(Column::InArena.eq(in_arena)))
        .apply_if(query.final_hash, |rows, hash| rows.filter(ends_in(hash)))
}

fn ends_in(hash: Digest) -> Condition {
    let former = former_hash::Entity::find_by_id(hash.to_string()).select_only().column(former_hash::Column::DuelId);
    Condition::any().add(Column::FinalHash.eq(hash.to_string())).add(Column::Id.in_subquery(former.into_query()))
}

/// Every finished duel of a hero that is still kept.
pub async fn all_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<ReplayLine>, Failure> {
    let duels = finished(&ReplayQuery { hero_id: Some(hero), ..Default::default() }).order_by_asc(Column::Id);
    duels.all(transaction.db()).await?.into_iter().map(|row| Ok(StoredDuel::try_from(row)?.replay_line())).collect()
}

async fn list_replays(transaction: &Transaction, (): (), query: ReplayQuery) -> Result<ListingPage, Failure> {
    let page = PageQuery { cursor: query.cursor, limit: query.limit };
    let (duels, next) = StoredDuel::page(transaction, finished(&query), page).await?;
    Ok(ListingPage { duels: duels.iter().map(StoredDuel::listing).collect(), next })
}

/// Each page is read only when the one before has been sent, so a slow reader holds no connection to the database.
async fn stream_replays(
    visit: &Visit,
    query: ReplayQuery,
) -> Result<LocalBoxStream<'static, Result<String, Failure>>, Failure> {
    let first = PageQuery { cursor: query.cursor, limit: query.limit.or(Some(MAX_PAGE)) };
    first.size()?;
    let pages = stream::try_unfold((visit.app.clone(), query, Some(first)), async |(app, query, page)| {
        let Some(page) = page else { return Ok(None) };
        let (duels, next) =
            app.read(None, async |transaction| StoredDuel::page(transaction, finished(&query), page).await).await?;
        let lines = duels
            .iter()
            .map(|stored| Ok(to_json(&stored.replay_line())? + "\n"))
            .collect::<Result<String, Failure>>()?;
        let next = next.filter(|_| query.limit.is_none()).map(|cursor| PageQuery { cursor: Some(cursor), ..page });
        Ok(Some((lines, (app, query, next))))
    });
    Ok(pages.boxed_local())
}

async fn pin_replay(transaction: &mut Transaction, id: DuelId, pin: Pin) -> Result<Pin, Failure> {
    let mut stored = StoredDuel::load(transaction, id).await?;
    if matches!(stored.venue, Venue::Arena { .. }) {
        return Err(PinRejection::InArena.into());
    }
    let (_, hero) = stored.callers_seat(transaction).await?;
    let others =
        of_hero(hero).filter(Column::Kept.eq(true)).filter(Column::InArena.eq(false)).filter(Column::Id.ne(id.0));
    if pin.pinned && others.count(transaction.db()).await? >= MAX_PINS.into() {
        return Err(PinRejection::TooMany { max: MAX_PINS }.into());
    }
    stored.kept = pin.pinned;
    stored.save(transaction).await.map(|()| pin)
}
