//! A bout from its beginning to its last round.

use super::{queue, settlement};
use crate::app::App;
use crate::deadlines;
use crate::duels::{StoredDuel, Venue};
use crate::failure::Failure;
use crate::heroes::{self, Sitting};
use crate::http::PathRecord;
use crate::transaction::Transaction;
use shared::adventure::HeroEvent;
use shared::arena::{Bout, Mode};
use shared::basics::{DuelId, HeroId};
use shared::duel::Side;
use shared::endpoints::duels::Choice;
use shared::endpoints::events::{BoutEvent, Topic};
use shared::endpoints::heroes::{HeroView, Progress};
use std::sync::Arc;

/// Begins a bout between two heroes who are locked and free for it. Without a `right`, the left meets a champion.
pub async fn begin(
    transaction: &mut Transaction,
    mode: Mode,
    left: HeroId,
    right: Option<HeroId>,
) -> Result<DuelId, Failure> {
    let app = transaction.app.clone();
    let mut first = Sitting::open(transaction, &app, left).await?.play;
    let opponent = match right {
        Some(hero) => heroes::look(transaction, hero).await?.contender(mode),
        None => first.champion(),
    };
    let (setup, rules) = (app.content.setup([first.contender(mode), opponent]), &app.content.arena);
    let round_seconds = rules.seconds_a_round(mode);
    let venue = Venue::Arena { bout: Bout { mode, round_seconds, purse: rules.purse.clone() }, prizes: None };
    let stored = StoredDuel::insert(transaction, left, right, setup, venue).await?;
    deadlines::set(transaction, stored.id, 1, round_seconds).await?;
    for (_, hero) in stored.seats() {
        let mut sitting = Sitting::open(transaction, &app, hero).await?;
        sitting.play.enter_bout(stored.id, mode);
        sitting.close(transaction, None).await?;
        if mode.is_live() {
            queue::take_ticket(transaction, hero).await?;
        }
    }
    Ok(stored.id)
}

pub async fn command(
    transaction: &mut Transaction,
    mut stored: StoredDuel,
    seat @ (side, hero): (Side, HeroId),
    Choice { round, action }: Choice,
) -> Result<Progress, Failure> {
    Bout::command(&mut stored.duel, round, side, action)?;
    let mut events = Vec::new();
    if stored.duel.rounds().len() < round as usize {
        stored.save(transaction).await?;
        transaction.publish(Topic::Duel(stored.id), &[BoutEvent::Chose { round, side }])?;
    } else {
        events = std::mem::take(&mut close_round(transaction, &mut stored).await?[side]);
    }
    let duel = Some(stored.view(transaction, seat).await?);
    Ok(Progress { events, hero: HeroView::new(&heroes::look(transaction, hero).await?), duel })
}

/// Plays a round whose time has run out, unless a command has got there first.
pub async fn time_out(app: &Arc<App>, id: DuelId, round: u32) -> Result<(), Failure> {
    let work = async |transaction: &mut Transaction| {
        if !deadlines::is_due(transaction, id, round).await? {
            return Ok(());
        }
        let mut stored = StoredDuel::load(transaction, id).await?;
        match Bout::time_out(&mut stored.duel, round)? {
            true => close_round(transaction, &mut stored).await.map(drop),
            false => reset_clock(transaction, &stored).await,
        }
    };
    app.write(None, &id.claim(app).await?.locks, work).await
}

/// Stores a round that has just been played, and tells everyone. Gives what happened to each side's hero.
async fn close_round(transaction: &mut Transaction, stored: &mut StoredDuel) -> Result<[Vec<HeroEvent>; 2], Failure> {
    let (board, mut events) = (*stored.duel.board(), [Vec::new(), Vec::new()]);
    if board.outcome.is_some() {
        events = settlement::settle(transaction, stored).await?;
    } else if matches!(&stored.venue, Venue::Arena { bout, .. } if !bout.mode.is_live()) {
        for (side, hero) in stored.seats() {
            events[side] = vec![HeroEvent::TurnCame { duel_id: stored.id, round: board.round }];
            transaction.publish(Topic::Hero(hero), &events[side])?;
        }
    }
    stored.save(transaction).await?;
    reset_clock(transaction, stored).await?;
    let played = stored
        .duel
        .rounds()
        .last()
        .map(|record| BoutEvent::Played { record: record.clone(), finished: board.outcome.is_some() });
    transaction.publish(Topic::Duel(stored.id), played.as_slice()).map(|()| events)
}

async fn reset_clock(transaction: &Transaction, stored: &StoredDuel) -> Result<(), Failure> {
    match (&stored.venue, stored.duel.board()) {
        (Venue::Arena { bout, .. }, board) if board.outcome.is_none() => {
            deadlines::set(transaction, stored.id, board.round, bout.round_seconds).await
        }
        _ => deadlines::clear(transaction, stored.id).await,
    }
}
