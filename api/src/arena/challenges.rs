//! Challenges. One changes only under its challenger's lock.

use super::{bouts, lobby};
use crate::app::App;
use crate::failure::Failure;
use crate::http::Routes;
use crate::storage::tables::challenge::{Column, Entity, Model};
use crate::transaction::{Lock, Transaction, put};
use crate::{accounts, chat, heroes};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Select};
use shared::adventure::HeroEvent;
use shared::arena::{ArenaRejection, Challenge, Mode, Terms};
use shared::basics::{ChallengeId, DuelId, HeroId, Timestamp};
use shared::endpoints::Nothing;
use shared::endpoints::arena::{
    AnswerChallenge, ChallengeAnswer, ChallengeView, GetChallenge, IssueChallenge, Lobby, NewChallenge,
};
use shared::endpoints::events::Topic;
use shared::endpoints::refusals::RecordRejection;
use std::sync::Arc;

pub fn mount(routes: &mut Routes) {
    routes.command_locking::<IssueChallenge>(lock_opponent, issue_challenge);
    routes.command_locking::<AnswerChallenge>(lock_challenger, answer_challenge);
    routes.query::<GetChallenge>(get_challenge);
}

async fn lock_opponent(app: &Arc<App>, new: &NewChallenge) -> Result<Option<Lock>, Failure> {
    Ok(heroes::named(app.database.reader(), new.opponent.as_deref().unwrap_or_default()).await?.map(Lock::Hero))
}

async fn lock_challenger(app: &Arc<App>, answer: &ChallengeAnswer) -> Result<Option<Lock>, Failure> {
    Ok(Entity::find_by_id(answer.challenge_id.0)
        .one(app.database.reader())
        .await?
        .map(|row| Lock::Hero(HeroId(row.from_hero_id))))
}

async fn issue_challenge(transaction: &mut Transaction, hero: HeroId, new: NewChallenge) -> Result<Lobby, Failure> {
    let (app, challenger) = (transaction.app.clone(), heroes::load(transaction, hero).await?);
    let mut to = None;
    if let Some(name) = &new.opponent {
        let found = heroes::named(transaction.db(), name).await?.filter(|&found| transaction.has_locked(found));
        to = Some(stranger(transaction, found.ok_or(ArenaRejection::UnknownHero)?).await?);
    }
    let challenge =
        Challenge { from: hero, to, terms: Terms { equalised: new.equalised, correspondence: new.correspondence } };
    let open = open_rows(transaction, hero).all(transaction.db()).await?;
    if let Some(mirror) = open.iter().find(|row| challenge.answers(&of_row(row))) {
        return accept(transaction, hero, mirror.clone()).await;
    }
    challenge.may_join(open.iter().map(of_row), &app.content.arena)?;
    accounts::may_speak(transaction).await?;

    let (id, Terms { equalised, correspondence }) = (app.entropy.draw_id()?, challenge.terms);
    let expires_at = transaction.now.plus_seconds(app.content.arena.challenge_seconds(challenge.terms).into()).0;
    let to_hero_id = to.map(|to| to.0);
    put(
        transaction,
        Model { id, from_hero_id: hero.0, to_hero_id, equalised, correspondence, expires_at, duel_id: None },
    )
    .await?;
    tell(transaction, hero, to, HeroEvent::Challenged { challenge_id: ChallengeId(id), name: challenger.name }).await?;
    Ok(Lobby { challenge_id: Some(ChallengeId(id)), ..lobby(transaction, hero).await? })
}

async fn answer_challenge(
    transaction: &mut Transaction,
    hero: HeroId,
    answer: ChallengeAnswer,
) -> Result<Lobby, Failure> {
    let name = heroes::load(transaction, hero).await?.name;
    let row = still_open(transaction).filter(Column::Id.eq(answer.challenge_id.0)).one(transaction.db()).await?;
    let row =
        row.filter(|row| transaction.has_locked(HeroId(row.from_hero_id))).ok_or(ArenaRejection::ChallengeGone)?;
    if answer.accept {
        return accept(transaction, hero, row).await;
    }
    let other = of_row(&row).dropped_by(hero)?;
    Entity::delete_by_id(row.id).exec(transaction.db()).await?;
    tell(transaction, hero, other, HeroEvent::ChallengeDropped { challenge_id: answer.challenge_id, name }).await?;
    lobby(transaction, hero).await
}

async fn accept(transaction: &mut Transaction, hero: HeroId, row: Model) -> Result<Lobby, Failure> {
    let challenge = of_row(&row);
    let challenger = heroes::look(transaction, stranger(transaction, challenge.from).await?).await?.own.hero;
    challenge.may_accept(&heroes::look(transaction, hero).await?.own.hero, &challenger)?;
    let duel =
        bouts::begin(transaction, Mode::Challenge { terms: challenge.terms }, challenge.from, Some(hero)).await?;
    put(transaction, Model { to_hero_id: Some(hero.0), duel_id: Some(duel.0), ..row }).await?;
    Ok(Lobby { duel_id: Some(duel), ..lobby(transaction, hero).await? })
}

/// The hero, unless they are the caller's own.
async fn stranger(transaction: &Transaction, hero: HeroId) -> Result<HeroId, Failure> {
    let is_own = heroes::owner(transaction, hero).await? == transaction.account()?;
    if is_own { Err(ArenaRejection::SameAccount.into()) } else { Ok(hero) }
}

/// Tells the other hero, if there is one, unless their player has muted `speaker`.
async fn tell(
    transaction: &mut Transaction,
    speaker: HeroId,
    other: Option<HeroId>,
    event: HeroEvent,
) -> Result<(), Failure> {
    let Some(other) = other else { return Ok(()) };
    let unheard = chat::muted_heroes(transaction.db(), heroes::owner(transaction, other).await?).await?;
    if unheard.contains(&speaker) { Ok(()) } else { transaction.publish(Topic::Hero(other), &[event]) }
}

async fn get_challenge(transaction: &Transaction, id: ChallengeId, _: Nothing) -> Result<ChallengeView, Failure> {
    let row = Entity::find_by_id(id.0).one(transaction.db()).await?;
    let row = row.filter(|row| row.duel_id.is_some() || row.expires_at > transaction.now.0);
    view(transaction, row.ok_or(RecordRejection::NotFound)?).await
}

pub async fn open_for(transaction: &Transaction, hero: HeroId) -> Result<Vec<ChallengeView>, Failure> {
    let unheard = chat::muted_heroes(transaction.db(), transaction.account()?).await?;
    let mut views = Vec::new();
    for row in open_rows(transaction, hero).all(transaction.db()).await? {
        if !unheard.contains(&HeroId(row.from_hero_id)) {
            views.push(view(transaction, row).await?);
        }
    }
    Ok(views)
}

pub async fn drop_all(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    let involved = Column::FromHeroId.eq(hero.0).or(Column::ToHeroId.eq(hero.0));
    Ok(Entity::delete_many().filter(involved).exec(transaction.db()).await.map(drop)?)
}

fn still_open(transaction: &Transaction) -> Select<Entity> {
    Entity::find().filter(Column::DuelId.is_null()).filter(Column::ExpiresAt.gt(transaction.now.0))
}

fn open_rows(transaction: &Transaction, hero: HeroId) -> Select<Entity> {
    let involved = Column::FromHeroId.eq(hero.0).or(Column::ToHeroId.eq(hero.0));
    still_open(transaction).filter(involved).order_by_asc(Column::ExpiresAt).order_by_asc(Column::Id)
}

fn of_row(row: &Model) -> Challenge {
    let terms = Terms { equalised: row.equalised, correspondence: row.correspondence };
    Challenge { from: HeroId(row.from_hero_id), to: row.to_hero_id.map(HeroId), terms }
}

async fn view(transaction: &Transaction, row: Model) -> Result<ChallengeView, Failure> {
    let Challenge { from, to, terms } = of_row(&row);
    Ok(ChallengeView {
        id: ChallengeId(row.id),
        from: heroes::card(transaction, from).await?,
        to: if let Some(to) = to { Some(heroes::card(transaction, to).await?) } else { None },
        terms,
        expires_at: Timestamp(row.expires_at),
        duel_id: row.duel_id.map(DuelId),
    })
}
