//! The turns that the server plays: those of bots, of players who are away, and those whose time has run out.

use super::store::StoredMatch;
use super::views::brief_row;
use crate::app::App;
use crate::deadlines::MAX_FAILURES;
use crate::failure::{Failure, contain};
use crate::storage::tables::conquest_match::{Column, Entity};
use crate::storage::{Lock, Transaction};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use shared::basics::MatchId;
use std::sync::Arc;

const MATCHES_AT_ONCE: u64 = 50;

/// One match is played at a time. One that fails holds up no other.
pub async fn play_due_turns(app: &Arc<App>) -> Result<(), Failure> {
    let due = Entity::find().filter(Column::DueAt.lte(app.clock.now().0)).filter(Column::Failures.lt(MAX_FAILURES));
    let ids = due.order_by_asc(Column::DueAt).limit(MATCHES_AT_ONCE).select_only().column(Column::Id);
    for id in ids.into_tuple().all(app.database.reader()).await?.into_iter().map(MatchId) {
        let Err(failure) = contain(play(app, id)).await else { continue };
        tracing::error!(r#match = id.0, cause = ?failure.to_string(), "a turn failed");
        let count = async |transaction: &mut Transaction| {
            let same = Entity::update_many().filter(Column::Id.eq(id.0));
            Ok(same.col_expr(Column::Failures, Expr::col(Column::Failures).add(1)).exec(transaction.db()).await?)
        };
        app.write(None, &[], count).await?;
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
