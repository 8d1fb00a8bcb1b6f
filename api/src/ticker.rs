//! What a server does by itself. Any number of servers may do it at once.

use crate::app::App;
use crate::failure::{Failure, contain};
use crate::sweep::sweep;
use crate::{arena, chat, deadlines, frontier};
use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::sleep;

pub use crate::conquest::play_due_turns;

const TICK: Duration = Duration::from_millis(500);
/// The longest that an event takes to reach the streams of another server.
const RELAY: Duration = Duration::from_millis(250);
const PRESENCE: Duration = Duration::from_secs(20);
const SWEEP: Duration = Duration::from_secs(60 * 60);
const BACKUPS: Duration = Duration::from_secs(60);
/// Each try may fill the disk that the database is on.
const AFTER_A_FAILED_BACKUP: Duration = Duration::from_secs(60 * 60);

pub async fn keep_ticking(app: Arc<App>) {
    let has_failed = Cell::new(false);
    let back_up = async || {
        if has_failed.take() {
            sleep(AFTER_A_FAILED_BACKUP).await;
        }
        app.hosting.backups.take_if_due(&app.database, app.clock.now()).await.inspect_err(|_| has_failed.set(true))
    };
    tokio::join!(
        // A long tick must not look like an outage.
        repeat(&app, "heartbeat", async || deadlines::beat(&app).await, TICK),
        repeat(&app, "arena", async || tick(&app).await, TICK),
        repeat(&app, "frontier", async || frontier::catch_up(&app).await, TICK),
        repeat(&app, "conquest", async || play_due_turns(&app).await, TICK),
        repeat(&app, "relay", async || app.hub.relay(&app.database).await, RELAY),
        repeat(&app, "presence", async || chat::note_listeners(&app).await, PRESENCE),
        repeat(&app, "sweep", async || sweep(&app).await, SWEEP),
        repeat(&app, "backup", back_up, BACKUPS),
    );
}

/// Fires the deadlines that are due, and matches the heroes in the queue.
pub async fn tick(app: &Arc<App>) -> Result<(), Failure> {
    deadlines::beat(app).await?;
    deadlines::fire_due(app, arena::time_out).await?;
    arena::match_queue(app).await
}

/// A chore that keeps failing is logged when it begins to, and when it works again.
async fn repeat(app: &App, chore: &'static str, work: impl AsyncFn() -> Result<(), Failure>, pause: Duration) {
    let mut last_cause = None;
    loop {
        let cause = contain(work()).await.err().map(|failure| failure.to_string());
        match &cause {
            Some(cause) if last_cause.as_ref() != Some(cause) => tracing::error!(chore, ?cause, "a chore failed"),
            None if last_cause.is_some() => tracing::warn!(chore, "a chore works again"),
            _ => {}
        }
        cause.iter().for_each(|_| app.metrics.count_failed_chore(chore));
        last_cause = cause;
        sleep(pause).await;
    }
}
