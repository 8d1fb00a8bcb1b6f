//! A match's chat, for the whole table or for one team.

use super::store::{self, seconds_left, stage_of};
use super::views::brief_row;
use crate::chat::muted_heroes;
use crate::failure::Failure;
use crate::storage::from_json;
use crate::storage::tables::match_message::{Column, Entity, Model};
use crate::transaction::events::latest_number;
use crate::transaction::paging::newest_first;
use crate::transaction::{Transaction, put};
use crate::{accounts, heroes};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Select};
use shared::basics::{HeroId, MatchId, Timestamp};
use shared::chat::tidy;
use shared::conquest::{Lobby, Seat};
use shared::endpoints::PageQuery;
use shared::endpoints::conquest::{
    MatchMessage, MatchMessages, MatchRejection, MatchStage, NewMatchMessage, SeatChange, SeatChanges,
};
use shared::endpoints::events::Topic;

fn heard_by(id: MatchId, seat: Seat) -> Select<Entity> {
    Entity::find().filter(Column::MatchId.eq(id.0)).filter(Column::Seat.eq(i64::from(seat.0)))
}

pub async fn say_in_match(
    transaction: &mut Transaction,
    id: MatchId,
    new: NewMatchMessage,
) -> Result<SeatChanges, Failure> {
    let ((speaker, hero), row) = (store::seat_of_caller(transaction, id).await?, brief_row(transaction, id).await?);
    let (text, to_team, lobby) = (tidy(&new.text)?, new.to_team, from_json::<Lobby>(&row.lobby)?);
    // Until then a seat can change hands, and a team its seats.
    if to_team && stage_of(&row) == MatchStage::Lobby {
        return Err(MatchRejection::NotBegun.into());
    }
    accounts::may_speak(transaction).await?;
    let after = latest_number(transaction.db(), Topic::Seat(id, hero)).await?;
    for (seat, hearer) in lobby.audience(speaker, to_team) {
        let latest = heard_by(id, seat).order_by_desc(Column::Number).one(transaction.db()).await?;
        let (number, at, text) = (latest.map_or(1, |row| row.number + 1), transaction.now.0, text.clone());
        put(transaction, Model { match_id: id.0, seat: seat.0.into(), number, hero_id: hero.0, at, to_team, text })
            .await?;
        transaction.publish(Topic::Seat(id, hearer), &[SeatChange::Said {}])?;
    }
    Ok(SeatChanges { after, changes: vec![SeatChange::Said {}], seconds_left: seconds_left(&row, transaction.now) })
}

pub async fn read_match_chat(
    transaction: &Transaction,
    id: MatchId,
    query: PageQuery,
) -> Result<MatchMessages, Failure> {
    let (seat, _) = store::seat_of_caller(transaction, id).await?;
    let unheard = muted_heroes(transaction.db(), transaction.account()?).await?;
    let heard = heard_by(id, seat).filter(Column::HeroId.is_not_in(unheard.into_iter().map(|hero| hero.0)));
    let (rows, next) = newest_first(transaction, heard, Column::Number, query).await?;
    let names = heroes::names(transaction, rows.iter().map(|row| HeroId(row.hero_id))).await?;
    let message = |Model { hero_id, at, to_team, text, .. }| {
        let name = names.get(&HeroId(hero_id)).cloned().unwrap_or_default();
        MatchMessage { at: Timestamp(at), hero_id: HeroId(hero_id), name, text, to_team }
    };
    Ok(MatchMessages { messages: rows.into_iter().map(message).collect(), next })
}
