//! What a seat is shown.

use super::chat;
use super::store::{self, StoredMatch, seconds_left, stage_of};
use super::titles::titles_of;
use crate::failure::Failure;
use crate::heroes;
use crate::storage::from_json;
use crate::storage::tables::conquest_match::{Column, Entity, Model};
use crate::storage::tables::{event, hero, match_seat};
use crate::transaction::Transaction;
use crate::transaction::events::latest_number;
use sea_orm::{ColumnTrait, EntityTrait, Iterable, QueryFilter, QueryOrder, QuerySelect, Select};
use shared::adventure::Matter;
use shared::basics::{HeroId, MatchId};
use shared::conquest::{Lobby, Seat};
use shared::endpoints::conquest::{
    ChangesQuery, MAX_MATCHES, MatchList, MatchRejection, MatchSummary, MatchTable, MatchView, SeatChanges,
};
use shared::endpoints::events::Topic;
use shared::endpoints::refusals::RecordRejection;
use shared::endpoints::{MAX_PAGE, Nothing, PageQuery};
use std::collections::BTreeMap;

/// Leaves out the document, which is by far the largest part.
fn in_brief(matches: Select<Entity>) -> Select<Entity> {
    matches.select_only().columns(Column::iter().filter(|column| !matches!(column, Column::Document)))
}

pub async fn brief_row(transaction: &Transaction, id: MatchId) -> Result<Model, Failure> {
    Ok(in_brief(Entity::find_by_id(id.0)).one(transaction.db()).await?.ok_or(RecordRejection::NotFound)?)
}

pub async fn table(transaction: &Transaction, row: &Model) -> Result<MatchTable, Failure> {
    table_with(transaction, row, from_json(&row.lobby)?).await
}

async fn table_with(transaction: &Transaction, row: &Model, lobby: Lobby) -> Result<MatchTable, Failure> {
    let seated = hero::Entity::find().filter(hero::Column::Id.is_in(lobby.players().map(|(_, hero)| hero.0)));
    let heroes = heroes::cards(transaction, seated.order_by_asc(hero::Column::Id)).await?;
    Ok(MatchTable { stage: stage_of(row), lobby, heroes })
}

pub async fn get_match(transaction: &Transaction, id: MatchId, _: Nothing) -> Result<MatchView, Failure> {
    let (stored, (seat, hero_id)) = StoredMatch::load_seated(transaction, id).await?;
    Ok(MatchView {
        id,
        hero_id,
        seat,
        number: latest_number(transaction.db(), Topic::Seat(id, hero_id)).await?,
        commitment: stored.secret()?.commitment(),
        play: stored.game.map(|game| game.view(seat)),
        seconds_left: seconds_left(&stored.row, transaction.now),
        messages: chat::read_match_chat(transaction, id, PageQuery::default()).await?.messages,
        table: table_with(transaction, &stored.row, stored.lobby).await?,
        invitation: stored.row.invitation,
    })
}

pub async fn list_seat_changes(
    transaction: &Transaction,
    id: MatchId,
    ChangesQuery { after }: ChangesQuery,
) -> Result<SeatChanges, Failure> {
    let topic = Topic::Seat(id, store::seat_of_caller(transaction, id).await?.1);
    let newer = event::Entity::find()
        .filter(event::Column::Topic.eq(topic.to_string()))
        .filter(event::Column::Number.gt(after));
    let rows = newer.order_by_asc(event::Column::Number).limit(u64::from(MAX_PAGE)).all(transaction.db()).await?;
    // A number from the future is from before a backup was restored.
    if rows.first().map_or(latest_number(transaction.db(), topic).await?, |first| first.number - 1) != after {
        return Err(MatchRejection::ChangesGone.into());
    }
    let changes = rows.iter().map(|row| from_json(&row.document)).collect::<Result<_, _>>()?;
    Ok(SeatChanges { after, changes, seconds_left: seconds_left(&brief_row(transaction, id).await?, transaction.now) })
}

/// The matches in which it is the hero's turn.
pub async fn turns_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<Matter>, Failure> {
    let seats = seats_of(transaction, hero).await?;
    let running = Entity::find().filter(Column::Id.is_in(seats.keys().copied())).filter(Column::FinishedAt.is_null());
    let rows = in_brief(running).order_by_asc(Column::Id).all(transaction.db()).await?;
    let own = rows.into_iter().filter(|row| row.acting == Some(seats[&row.id]));
    Ok(own.map(|row| Matter::MatchTurn { match_id: MatchId(row.id), round: row.round as u32 }).collect())
}

/// By match.
async fn seats_of(transaction: &Transaction, hero: HeroId) -> Result<BTreeMap<i64, i64>, Failure> {
    let seats = match_seat::Entity::find().filter(match_seat::Column::HeroId.eq(hero.0)).all(transaction.db()).await?;
    Ok(seats.into_iter().map(|seat| (seat.match_id, seat.seat)).collect())
}

pub async fn list_matches(transaction: &Transaction, hero: HeroId, _: Nothing) -> Result<MatchList, Failure> {
    let seats = seats_of(transaction, hero).await?;
    let mut matches = Vec::new();
    for stage in [Column::FinishedAt.is_null(), Column::FinishedAt.is_not_null()] {
        let own = Entity::find().filter(Column::Id.is_in(seats.keys().copied())).filter(stage);
        for row in in_brief(own).order_by_desc(Column::Id).limit(u64::from(MAX_MATCHES)).all(transaction.db()).await? {
            let seat = seats[&row.id];
            matches.push(MatchSummary {
                id: MatchId(row.id),
                seat: Seat(seat as u8),
                table: table(transaction, &row).await?,
                round: row.round as u32,
                is_your_turn: row.acting == Some(seat),
            });
        }
    }
    Ok(MatchList { matches, titles: titles_of(transaction, hero).await? })
}
