//! Deadlines: rows that name their round, and that stand still while no server runs. A match of Conquest keeps its own
//! in columns of the same names.

use crate::app::App;
use crate::failure::{Failure, contain};
use crate::storage::tables::deadline::{Column, Entity, Model};
use crate::storage::tables::{conquest_match, heartbeat};
use crate::transaction::{Transaction, put};
use sea_orm::sea_query::{Expr, ExprTrait, Query};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityName, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
    Select, UpdateMany,
};
use shared::basics::{DuelId, Timestamp};
use std::sync::Arc;
use tracing::{Instrument, error_span};

const BEAT_SECONDS: i64 = 3;
/// A longer silence than this means that no server ran, or that the clock was set.
const GAP_SECONDS: i64 = 10;
/// A deadline that has failed this often is parked, until its round is played or the heartbeat has a gap.
pub const MAX_FAILURES: i64 = 5;
const FIRED_AT_ONCE: u64 = 100;
const ONLY_ROW: i64 = 1;

pub async fn set(transaction: &Transaction, duel: DuelId, round: u32, seconds: u32) -> Result<(), Failure> {
    let (round, seconds) = (round.into(), i64::from(seconds));
    put(transaction, Model { duel_id: duel.0, round, seconds, due_at: transaction.now.0 + seconds, failures: 0 }).await
}

pub async fn clear(transaction: &Transaction, duel: DuelId) -> Result<(), Failure> {
    Ok(Entity::delete_by_id(duel.0).exec(transaction.db()).await.map(drop)?)
}

pub async fn seconds_left(transaction: &Transaction, duel: DuelId) -> Result<Option<u32>, Failure> {
    let row = Entity::find_by_id(duel.0).one(transaction.db()).await?;
    Ok(row.map(|row| (row.due_at - transaction.now.0).clamp(0, row.seconds) as u32))
}

pub async fn last_beat(database: &impl ConnectionTrait) -> Result<Option<Timestamp>, Failure> {
    Ok(heartbeat::Entity::find_by_id(ONLY_ROW).one(database).await?.map(|last| Timestamp(last.at)))
}

/// Whether some server has lately been able to write.
pub async fn is_awake(transaction: &Transaction) -> Result<bool, Failure> {
    let gap = transaction.app.clock.span_of(GAP_SECONDS);
    Ok(last_beat(transaction.db()).await?.is_some_and(|last| transaction.now.0 - last.0 <= gap))
}

/// Notes that a server runs. After a gap, every deadline first moves by that gap, but never past a whole round.
pub async fn beat(app: &Arc<App>) -> Result<(), Failure> {
    let last = last_beat(app.database.reader()).await?;
    if last.is_some_and(|last| (app.clock.now().0 - last.0).abs() < app.clock.span_of(BEAT_SECONDS)) {
        return Ok(());
    }
    let beat = async |transaction: &mut Transaction| {
        let first = heartbeat::Model { id: ONLY_ROW, at: transaction.now.0 }.into_active_model();
        heartbeat::Entity::insert(first).on_conflict_do_nothing().exec_without_returning(transaction.db()).await?;
        let last = heartbeat::Entity::find_by_id(ONLY_ROW).lock_exclusive().one(transaction.db()).await?;
        let now = app.clock.now().0;
        let gap = last.map_or(0, |last| now - last.at);
        if gap.abs() > app.clock.span_of(GAP_SECONDS) {
            let (moved, whole) = (Expr::col(Column::DueAt).add(gap), Expr::col(Column::Seconds).add(now));
            let due_at: Expr = Expr::case(moved.clone().lt(whole.clone()), moved).finally(whole).into();
            for table in [Entity.table_name(), conquest_match::Entity.table_name()] {
                let mut all = Query::update();
                all.table(table).value(Column::DueAt, due_at.clone()).value(Column::Failures, 0_i64);
                transaction.db().execute(all.and_where(Expr::col(Column::DueAt).is_not_null())).await?;
            }
        }
        put(transaction, heartbeat::Model { id: ONLY_ROW, at: now }).await
    };
    app.write(None, &[], beat).await
}

/// Calls `fire` with each duel and round whose time has run out.
pub async fn fire_due(
    app: &Arc<App>,
    fire: impl AsyncFn(&Arc<App>, DuelId, u32) -> Result<(), Failure>,
) -> Result<(), Failure> {
    for row in overdue::<Entity>(app).all(app.database.reader()).await? {
        let same = Entity::update_many().filter(Column::DuelId.eq(row.duel_id)).filter(Column::Round.eq(row.round));
        let firing = attempt(app, same, fire(app, DuelId(row.duel_id), row.round as u32));
        firing.instrument(error_span!("deadline", duel = row.duel_id)).await?;
    }
    Ok(())
}

/// The deadlines or matches whose time has run out and that are not parked, the most overdue first.
pub fn overdue<E: EntityTrait>(app: &App) -> Select<E> {
    let is_due = Expr::col(Column::DueAt).lte(app.clock.now().0).and(Expr::col(Column::Failures).lt(MAX_FAILURES));
    E::find().filter(is_due).order_by_asc(Expr::col(Column::DueAt)).limit(FIRED_AT_ONCE)
}

/// If `work` fails, that is logged and counted against `row`, and holds up nothing else.
pub async fn attempt<E: EntityTrait>(
    app: &Arc<App>,
    row: UpdateMany<E>,
    work: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    let Err(failure) = contain(work).await else { return Ok(()) };
    tracing::error!(cause = ?failure.to_string(), "a deadline failed");
    let count = row.col_expr(Column::Failures, Expr::col(Column::Failures).add(1));
    app.write(None, &[], async |transaction| Ok(count.clone().exec(transaction.db()).await.map(drop)?)).await
}

/// Whether the round's time has run out, asked again under the duel's lock. If the heartbeat has a gap, the deadline
/// has yet to be moved.
pub async fn is_due(transaction: &Transaction, duel: DuelId, round: u32) -> Result<bool, Failure> {
    let is_awake = is_awake(transaction).await?;
    let row = Entity::find_by_id(duel.0).one(transaction.db()).await?;
    Ok(is_awake && row.is_some_and(|row| row.round == i64::from(round) && row.due_at <= transaction.now.0))
}
