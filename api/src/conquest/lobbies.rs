//! A match before it begins.

use super::store::{self, StoredMatch};
use super::views;
use crate::app::App;
use crate::failure::Failure;
use crate::heroes;
use crate::storage::tables::conquest_match::{ActiveModel, Column, Entity};
use crate::storage::tables::match_seat;
use crate::storage::to_json;
use crate::transaction::{Lock, Transaction};
use sea_orm::{
    ActiveModelTrait, ColumnTrait, ConnectionTrait, EntityTrait, PaginatorTrait, QueryFilter, QuerySelect, QueryTrait,
    Set,
};
use shared::basics::{HeroId, MatchId, is_slug};
use shared::conquest::{Conquest, Lobby, LobbyChange, Seat, Sitter};
use shared::endpoints::Nothing;
use shared::endpoints::conquest::{MAX_MATCHES, MatchInvitation, MatchRejection, MatchView, NewMatch, SeatChanges};
use std::sync::Arc;

const INVITATION_DIGITS: usize = 32;

pub async fn create_match(transaction: &mut Transaction, hero: HeroId, new: NewMatch) -> Result<MatchView, Failure> {
    let app = transaction.app.clone();
    let row = ActiveModel {
        lobby: Set(to_json(&Lobby::new(&app.content.conquest, new.world, new.seats)?)?),
        invitation: Set(Some(app.entropy.draw()?.to_string()[..INVITATION_DIGITS].into())),
        secret: Set(app.entropy.draw()?.to_string()),
        changed_at: Set(transaction.now.0),
        revision: Set(0),
        round: Set(0),
        seconds: Set(0),
        failures: Set(0),
        ..Default::default()
    };
    let id = MatchId(row.insert(transaction.db()).await?.id);
    sit_down(transaction, id, hero).await
}

async fn invited_to(database: &impl ConnectionTrait, code: &str) -> Result<Option<MatchId>, Failure> {
    let Some(code) = Some(code.trim().to_ascii_lowercase()).filter(|code| is_slug(code)) else { return Ok(None) };
    let found = Entity::find().filter(Column::Invitation.eq(code)).select_only().column(Column::Id);
    Ok(found.into_tuple().one(database).await?.map(MatchId))
}

pub async fn lock_of_invitation(app: &Arc<App>, asked: &MatchInvitation) -> Result<Option<Lock>, Failure> {
    Ok(invited_to(app.database.reader(), &asked.invitation).await?.map(Lock::Match))
}

pub async fn join_match(
    transaction: &mut Transaction,
    hero: HeroId,
    asked: MatchInvitation,
) -> Result<MatchView, Failure> {
    let id = invited_to(transaction.db(), &asked.invitation).await?.ok_or(MatchRejection::NoSuchInvitation)?;
    match store::seat_of_caller(transaction, id).await {
        Ok((_, seated)) if seated == hero => views::get_match(transaction, id, Nothing {}).await,
        Ok(_) => Err(MatchRejection::Seated.into()),
        Err(Failure::Refused(_)) => sit_down(transaction, id, hero).await,
        Err(failure) => Err(failure),
    }
}

async fn sit_down(transaction: &mut Transaction, id: MatchId, hero: HeroId) -> Result<MatchView, Failure> {
    // A retired hero sits down nowhere.
    heroes::load(transaction, hero).await?;
    let own = heroes::ever_of(transaction.db(), transaction.account()?).await?.into_iter().map(|hero| hero.0);
    let seats = match_seat::Entity::find().filter(match_seat::Column::HeroId.is_in(own));
    let seated = Column::Id.in_subquery(seats.select_only().column(match_seat::Column::MatchId).into_query());
    if Entity::find().filter(seated).filter(Column::FinishedAt.is_null()).count(transaction.db()).await?
        >= MAX_MATCHES.into()
    {
        return Err(MatchRejection::TooMany { max: MAX_MATCHES }.into());
    }
    let mut stored = StoredMatch::load(transaction, id).await?;
    stored.lobby.join(hero)?;
    let SeatChanges { after, changes, .. } = stored.save_for(transaction, hero).await?;
    // The changes get their numbers only at the commit.
    Ok(MatchView { number: after + changes.len() as i64, ..views::get_match(transaction, id, Nothing {}).await? })
}

async fn load_lobby(transaction: &Transaction, id: MatchId) -> Result<(StoredMatch, (Seat, HeroId)), Failure> {
    let loaded = StoredMatch::load_seated(transaction, id).await?;
    if loaded.0.game.is_some() { Err(MatchRejection::Begun.into()) } else { Ok(loaded) }
}

pub async fn change_lobby(
    transaction: &mut Transaction,
    id: MatchId,
    change: LobbyChange,
) -> Result<SeatChanges, Failure> {
    let (mut stored, (seat, hero)) = load_lobby(transaction, id).await?;
    stored.lobby.change(&transaction.app.content.conquest, seat, change)?;
    stored.save_for(transaction, hero).await
}

pub async fn leave_match(transaction: &mut Transaction, id: MatchId, _: Nothing) -> Result<Nothing, Failure> {
    let (mut stored, (seat, _)) = load_lobby(transaction, id).await?;
    stored.lobby.vacate(seat, Sitter::Open);
    match stored.lobby.host() {
        Some(_) => drop(stored.save(transaction).await?),
        None => _ = Entity::delete_by_id(id.0).exec(transaction.db()).await?,
    }
    Ok(Nothing {})
}

pub async fn begin_match(transaction: &mut Transaction, id: MatchId, _: Nothing) -> Result<SeatChanges, Failure> {
    let (mut stored, (seat, hero)) = load_lobby(transaction, id).await?;
    let setup = stored.lobby.setup(&transaction.app.content.conquest, seat)?;
    stored.game = Some(Conquest::new(setup, stored.secret()?));
    stored.save_for(transaction, hero).await
}
