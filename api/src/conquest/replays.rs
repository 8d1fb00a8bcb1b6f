//! The replays of finished matches, put together from the orders of each save.

use super::store::StoredMatch;
use crate::failure::Failure;
use crate::storage::from_json;
use crate::storage::tables::{match_record, match_seat};
use crate::transaction::Transaction;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder};
use shared::basics::{HeroId, MatchId};
use shared::conquest::Record;
use shared::replay::ConquestReplay;

/// A match has none until it is over, since it would lift the fog.
pub async fn replay_of(transaction: &Transaction, id: MatchId) -> Result<Option<ConquestReplay>, Failure> {
    let stored = StoredMatch::load(transaction, id).await?;
    let Some(game) = stored.game.filter(|game| game.board().outcome.is_some()) else { return Ok(None) };
    Ok(Some(ConquestReplay::with(&game, record_of(transaction, id).await?)))
}

pub async fn replays_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<ConquestReplay>, Failure> {
    let seats = match_seat::Entity::find().filter(match_seat::Column::HeroId.eq(hero.0));
    let mut replays = Vec::new();
    for seat in seats.order_by_asc(match_seat::Column::MatchId).all(transaction.db()).await? {
        replays.extend(replay_of(transaction, MatchId(seat.match_id)).await?);
    }
    Ok(replays)
}

async fn record_of(transaction: &Transaction, id: MatchId) -> Result<Record, Failure> {
    let rows = match_record::Entity::find().filter(match_record::Column::MatchId.eq(id.0));
    let mut record = Record::default();
    for row in rows.order_by_asc(match_record::Column::Revision).all(transaction.db()).await? {
        record.append(from_json(&row.document)?);
    }
    Ok(record)
}
