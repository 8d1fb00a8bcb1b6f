//! Bringing the frontier up to the present. Any server may, and each minute is played once.

use super::store::{self, Whom};
use crate::app::App;
use crate::failure::Failure;
use crate::transaction::{Lock, Transaction};
use shared::basics::Timestamp;
use shared::ledger::Books;
use std::sync::Arc;

/// The most that is played and saved in one go, so that a long catch-up which is cut off keeps its progress.
const SLICE_HOURS: u32 = 6;
/// An hour of a party costs far more than one of other work, so a slice is cut down to so many of those.
const PARTY_HOURS: u32 = 2000;
/// A slice while nobody is busy, when an hour costs next to nothing.
const EMPTY_SLICE_HOURS: u32 = 30 * 24;

pub async fn catch_up(app: &Arc<App>) -> Result<(), Failure> {
    let present = app.clock.now().minute();
    let is_behind =
        async || Ok::<_, Failure>(store::clock(app.database.reader()).await?.is_some_and(|at| at < present));
    while is_behind().await? {
        let _turn = app.advancing.lock().await;
        if is_behind().await? {
            play_slice(app, present).await?;
        }
    }
    Ok(())
}

/// It plays on a snapshot, so that no write waits for that, and is thrown away if the frontier has changed meanwhile.
async fn play_slice(app: &Arc<App>, present: Timestamp) -> Result<(), Failure> {
    let mut books = Books::default();
    let loaded = app.read(None, async |snapshot| store::load(snapshot, Whom::TheBusy, &mut books).await).await?;
    let (mut frontier, player) = (loaded.frontier.clone(), app.clone());
    let hours = match frontier.citizens.is_empty() {
        true => EMPTY_SLICE_HOURS,
        false => (PARTY_HOURS / frontier.parties.len().max(1) as u32).clamp(1, SLICE_HOURS),
    };
    let until = frontier.commons.city.now.plus_hours(hours).min(present);
    // Off the server's own threads, which go on answering whatever does not need the frontier.
    let play = move || frontier.advance(until, player.content.frontier(), &mut books).map(|()| (frontier, books));
    let played = tokio::task::spawn_blocking(play).await.map_err(Failure::fault)?;
    let (frontier, books) = played.map_err(|refusal| Failure::fault(refusal.0.detail))?;
    let changes = loaded.changes(&frontier, app.content.frontier())?;
    let save = async |transaction: &mut Transaction| {
        if loaded.is_current(transaction).await? {
            transaction.books = books.clone();
            changes.save(transaction).await?;
        }
        Ok(())
    };
    app.write(None, &[Lock::City], save).await
}
