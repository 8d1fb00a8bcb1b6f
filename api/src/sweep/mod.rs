//! Forgetting what has had its time.

mod folding;

use crate::app::App;
use crate::failure::Failure;
use crate::storage::tables::{
    challenge, conquest_match, duel, event, fight_record, hunt, idempotency_key, invite, match_seat, personal_token,
    presence, puzzle, session, topic,
};
use crate::transaction::Transaction;
use crate::transaction::idempotency::KEY_LIFETIME_DAYS;
use folding::fold_before;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, Iterable, PrimaryKeyToColumn, QueryFilter, QuerySelect, QueryTrait};
use std::sync::Arc;

/// Few enough that no command waits long behind them, and that their pages take little memory.
const ROWS_AT_ONCE: u64 = 500;

/// Any number of servers may sweep at once.
pub async fn sweep(app: &Arc<App>) -> Result<(), Failure> {
    app.limits.forget_the_idle();
    let now = app.clock.now();
    let history = now.plus_days(-i64::from(app.hosting.history_days));
    let keys = now.plus_days(-KEY_LIFETIME_DAYS);
    delete::<session::Entity>(app, session::Column::ExpiresAt.lt(now.0)).await?;
    delete::<idempotency_key::Entity>(app, idempotency_key::Column::CreatedAt.lt(keys.0)).await?;
    delete::<invite::Entity>(app, invite::Column::ExpiresAt.lt(now.0)).await?;
    fold_before(app, history).await?;
    delete::<event::Entity>(app, event::Column::At.lt(history.0)).await?;
    delete::<challenge::Entity>(app, challenge::Column::ExpiresAt.lt(history.0)).await?;
    delete::<presence::Entity>(app, presence::Column::At.lt(history.0)).await?;
    delete::<puzzle::Entity>(app, puzzle::Column::Day.lt(history.day().0)).await?;
    delete::<fight_record::Entity>(app, fight_record::Column::At.lt(history.0)).await?;
    // A match under way always has a turn that is due. The other rows of a match go with it.
    let is_at_rest = conquest_match::Column::ChangedAt.lt(history.0).and(conquest_match::Column::DueAt.is_null());
    delete::<conquest_match::Entity>(app, is_at_rest).await?;
    let matches = conquest_match::Entity::find().select_only().column(conquest_match::Column::Id).into_query();
    let seat_of = personal_token::Column::MatchId;
    delete::<personal_token::Entity>(app, seat_of.is_not_null().and(seat_of.not_in_subquery(matches))).await?;
    delete::<topic::Entity>(app, is_of_a_vacated_seat()).await?;
    delete::<hunt::Entity>(app, hunt::Column::FinishedAt.lt(history.0).and(hunt::Column::Best.eq(false))).await?;
    delete::<duel::Entity>(app, duel::Column::FinishedAt.lt(history.0).and(duel::Column::Kept.eq(false))).await
}

/// Selects the topics that have neither a seat nor any event left. Those of bouts are kept, as the bouts are.
fn is_of_a_vacated_seat() -> Expr {
    let name = || Expr::col((topic::Entity, topic::Column::Name));
    let seat = match_seat::Entity::find().filter(name().eq(Expr::cust("'seat:' || match_id || ':' || hero_id")));
    let events = event::Entity::find().filter(name().equals((event::Entity, event::Column::Topic)));
    let is_unused = Expr::not_exists(events.into_query()).and(Expr::not_exists(seat.into_query()));
    topic::Column::Name.starts_with("seat:").and(is_unused)
}

async fn delete<E: EntityTrait>(app: &Arc<App>, condition: Expr) -> Result<(), Failure> {
    let key = || E::PrimaryKey::iter().map(PrimaryKeyToColumn::into_column);
    let some = E::find().select_only().columns(key()).filter(condition.clone()).limit(ROWS_AT_ONCE).into_query();
    // The condition is checked twice, since a row may change while PostgreSQL waits for its lock.
    let rows = E::delete_many().filter(Expr::tuple(key().map(Expr::col)).in_subquery(some)).filter(condition);
    let delete = async |transaction: &mut Transaction| Ok(rows.clone().exec(transaction.db()).await?.rows_affected);
    while app.write(None, &[], delete).await? > 0 {}
    Ok(())
}
