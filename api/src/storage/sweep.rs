//! Forgetting what has had its time.

use super::Transaction;
use super::idempotency::KEY_LIFETIME_DAYS;
use super::tables::{duel, event, idempotency_key, session};
use crate::app::App;
use crate::failure::Failure;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::basics::Timestamp;
use std::sync::Arc;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_secs(60 * 60);

/// Sweeps now and then every hour. Any number of servers may do so at once.
pub async fn keep_sweeping(app: Arc<App>) {
    let mut hours = tokio::time::interval(INTERVAL);
    loop {
        hours.tick().await;
        if let Err(failure) = sweep(&app).await {
            tracing::error!(cause = ?failure.to_string(), "the sweep failed");
        }
    }
}

pub async fn sweep(app: &Arc<App>) -> Result<(), Failure> {
    app.attempts.forget_idle_addresses();
    let now = app.clock.now();
    let history = now.plus_days(-i64::from(app.history_days));
    let keys = now.plus_days(-KEY_LIFETIME_DAYS);
    delete_before::<session::Entity>(app, session::Column::ExpiresAt, now).await?;
    delete_before::<idempotency_key::Entity>(app, idempotency_key::Column::CreatedAt, keys).await?;
    delete_before::<event::Entity>(app, event::Column::At, history).await?;
    delete_before::<duel::Entity>(app, duel::Column::FinishedAt, history).await
}

async fn delete_before<E: EntityTrait>(app: &Arc<App>, column: E::Column, time: Timestamp) -> Result<(), Failure> {
    let delete = async |transaction: &mut Transaction| {
        E::delete_many().filter(column.lt(time.0)).exec(&transaction.db).await?;
        Ok(())
    };
    app.write(None, &[], delete).await
}
