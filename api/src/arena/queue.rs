//! The queue, and the champion who stands in when it is empty. A ticket changes only under its hero's lock.

use super::{bouts, lobby, ratings};
use crate::app::App;
use crate::failure::Failure;
use crate::heroes;
use crate::http::Routes;
use crate::storage::tables::{hero, ticket};
use crate::transaction::{Lock, Transaction, put};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QuerySelect, QueryTrait};
use shared::adventure::HeroEvent;
use shared::arena::{Mode, Ticket, pair_off};
use shared::basics::{HeroId, Timestamp};
use shared::endpoints::Nothing;
use shared::endpoints::arena::{FightChampion, JoinQueue, LeaveQueue, Lobby};
use shared::endpoints::events::Topic;
use std::sync::Arc;

pub fn mount(routes: &mut Routes) {
    routes.command::<JoinQueue>(join_queue);
    routes.command::<LeaveQueue>(leave_queue);
    routes.command::<FightChampion>(fight_champion);
}

async fn join_queue(transaction: &mut Transaction, hero: HeroId, _: Nothing) -> Result<Lobby, Failure> {
    heroes::look(transaction, hero).await?.is_at_arena()?;
    if valid_ticket(transaction, hero).await?.is_none() {
        put(transaction, ticket::Model { hero_id: hero.0, joined_at: transaction.now.0 }).await?;
        transaction.publish(Topic::Hero(hero), &[HeroEvent::Queued { waiting: true }])?;
    }
    lobby(transaction, hero).await
}

async fn leave_queue(transaction: &mut Transaction, hero: HeroId, _: Nothing) -> Result<Lobby, Failure> {
    leave(transaction, hero).await?;
    lobby(transaction, hero).await
}

async fn fight_champion(transaction: &mut Transaction, hero: HeroId, _: Nothing) -> Result<Lobby, Failure> {
    heroes::look(transaction, hero).await?.is_at_arena()?;
    let duel = bouts::begin(transaction, Mode::Champion, hero, None).await?;
    Ok(Lobby { duel_id: Some(duel), ..lobby(transaction, hero).await? })
}

/// Says whether the hero had one.
pub async fn take_ticket(transaction: &Transaction, hero: HeroId) -> Result<bool, Failure> {
    Ok(ticket::Entity::delete_by_id(hero.0).exec(transaction.db()).await?.rows_affected > 0)
}

async fn leave(transaction: &mut Transaction, hero: HeroId) -> Result<(), Failure> {
    let left = take_ticket(transaction, hero).await?.then_some(HeroEvent::Queued { waiting: false });
    transaction.publish(Topic::Hero(hero), left.as_slice())
}

/// The hero's ticket, unless they have walked off, begun a duel or waited too long.
async fn valid_ticket(transaction: &Transaction, id: HeroId) -> Result<Option<Ticket>, Failure> {
    let Some(row) = ticket::Entity::find_by_id(id.0).one(transaction.db()).await? else { return Ok(None) };
    let play = heroes::look(transaction, id).await?;
    let (account, rating) = (heroes::owner(transaction, id).await?, ratings::standing(transaction, id).await?.rating);
    let ticket = Ticket { hero: id, account, level: play.level(), rating, joined_at: Timestamp(row.joined_at) };
    let has_run_out = transaction.app.content.arena.window.has_run_out(&ticket, transaction.now);
    Ok((play.is_at_arena().is_ok() && !has_run_out).then_some(ticket))
}

pub async fn waited_seconds(transaction: &Transaction, hero: HeroId) -> Result<Option<u32>, Failure> {
    let waited = |ticket: Ticket| u32::try_from(transaction.now.0 - ticket.joined_at.0).unwrap_or(0);
    Ok(valid_ticket(transaction, hero).await?.map(waited))
}

pub async fn others_waiting(transaction: &Transaction) -> Result<u64, Failure> {
    let own = hero::Entity::find()
        .select_only()
        .column(hero::Column::Id)
        .filter(hero::Column::AccountId.eq(transaction.account()?.0));
    Ok(ticket::Entity::find()
        .filter(ticket::Column::HeroId.not_in_subquery(own.into_query()))
        .count(transaction.db())
        .await?)
}

/// Pairs off the queue as one snapshot shows it. Each pair is then looked at again under its heroes' locks.
pub async fn match_queue(app: &Arc<App>) -> Result<(), Failure> {
    let survey = async |transaction: &Transaction| {
        let (mut waiting, mut gone) = (Vec::new(), Vec::new());
        for hero in ticket::Entity::find().all(transaction.db()).await?.into_iter().map(|row| HeroId(row.hero_id)) {
            sound_ticket(transaction, hero).await.map_or_else(|| gone.push(hero), |ticket| waiting.push(ticket));
        }
        Ok((pair_off(waiting, app.content.arena.window, transaction.now), gone))
    };
    let (pairs, gone) = app.read(None, survey).await?;
    for hero in gone {
        let drop_out = async |transaction: &mut Transaction| match sound_ticket(transaction, hero).await {
            None => leave(transaction, hero).await,
            Some(_) => Ok(()),
        };
        app.write(None, &[Lock::Hero(hero)], drop_out).await?;
    }
    for [left, right] in pairs {
        let meet = async |transaction: &mut Transaction| {
            for seen in [left, right] {
                if valid_ticket(transaction, seen.hero).await?.is_none_or(|now| now.joined_at != seen.joined_at) {
                    return Ok(());
                }
            }
            bouts::begin(transaction, Mode::Queue, left.hero, Some(right.hero)).await.map(drop)
        };
        if let Err(failure) = app.write(None, &[Lock::Hero(left.hero), Lock::Hero(right.hero)], meet).await {
            tracing::error!(left = left.hero.0, right = right.hero.0, cause = ?failure.to_string(), "a pairing failed");
        }
    }
    Ok(())
}

/// A hero who cannot be read has no ticket, and so holds up nobody else.
async fn sound_ticket(transaction: &Transaction, hero: HeroId) -> Option<Ticket> {
    let report = |failure: &Failure| tracing::error!(hero = hero.0, cause = ?failure.to_string(), "a ticket failed");
    valid_ticket(transaction, hero).await.inspect_err(report).ok()?
}
