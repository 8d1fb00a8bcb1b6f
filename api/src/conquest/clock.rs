//! The turns that the server plays: those of bots, of players who are away, and those whose time has run out.

use super::store::StoredMatch;
use super::views::brief_row;
use crate::app::App;
use crate::deadlines::{attempt, overdue};
use crate::failure::Failure;
use crate::storage::tables::conquest_match::{Column, Entity};
use crate::transaction::{Lock, Transaction};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};
use shared::basics::MatchId;
use std::sync::Arc;
use tracing::{Instrument, error_span};

/// One match is played at a time.
pub async fn play_due_turns(app: &Arc<App>) -> Result<(), Failure> {
    let ids = overdue::<Entity>(app).select_only().column(Column::Id);
    for id in ids.into_tuple().all(app.database.reader()).await?.into_iter().map(MatchId) {
        let playing = attempt(app, Entity::update_many().filter(Column::Id.eq(id.0)), play(app, id));
        playing.instrument(error_span!("turn", r#match = id.0)).await?;
    }
    Ok(())
}

/// It plays on a snapshot, so that no write waits for the bot, and is thrown away if the match has changed meanwhile.
async fn play(app: &Arc<App>, id: MatchId) -> Result<(), Failure> {
    let load = async |snapshot: &Transaction| {
        let stored = StoredMatch::load(snapshot, id).await?;
        Ok(stored.is_due(snapshot).await?.then_some(stored))
    };
    let Some(mut stored) = app.read(None, load).await? else { return Ok(()) };
    let play = move || {
        if let Some(game) = &mut stored.game {
            stored.lobby.play_due_turns(game);
        }
        stored
    };
    let played = tokio::task::spawn_blocking(play).await.map_err(Failure::fault)?;
    let save = async |transaction: &mut Transaction| {
        if brief_row(transaction, id).await?.revision == played.row.revision {
            played.save(transaction).await?;
        }
        Ok(())
    };
    app.write(None, &[Lock::Match(id)], save).await
}
