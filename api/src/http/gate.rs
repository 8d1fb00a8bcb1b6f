//! Who may do what. Every operation passes through here before its input is even read.

use super::caller::{Caller, authenticate};
use crate::app::App;
use crate::failure::Failure;
use crate::storage::tables::{duel, hunt, match_seat, personal_token};
use crate::transaction::Lock;
use actix_web::HttpRequest;
use actix_web::cookie::Cookie;
use actix_web::http::header;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};
use shared::basics::{AccountId, ChallengeId, DuelId, HeroId, HuntId, MatchId, TokenId};
use shared::endpoints::refusals::{AccessRejection, RecordRejection};
use shared::endpoints::{PathId, Scope};
use std::sync::Arc;

/// A request that has been let in.
pub struct Visit {
    pub app: Arc<App>,
    pub request: HttpRequest,
    /// Absent in a public operation.
    pub caller: Option<Caller>,
    /// What a command on the path's record must hold.
    pub locks: Vec<Lock>,
    /// A cookie to send with a successful reply.
    pub cookie: Option<Cookie<'static>>,
}

/// What a path can name.
pub trait PathRecord: PathId {
    /// Owners never change, so this needs no lock. The seats of a lobby do, and are looked up again under its lock.
    async fn claim(self, app: &App) -> Result<Claim, Failure>;
}

/// Who may act on a record, and what a command on it must hold.
#[derive(Default)]
pub struct Claim {
    /// With none, anyone may.
    pub owners: Vec<AccountId>,
    pub locks: Vec<Lock>,
}

impl PathRecord for () {
    async fn claim(self, _: &App) -> Result<Claim, Failure> {
        Ok(Claim::default())
    }
}

impl PathRecord for ChallengeId {
    async fn claim(self, _: &App) -> Result<Claim, Failure> {
        Ok(Claim::default())
    }
}

impl PathRecord for TokenId {
    async fn claim(self, app: &App) -> Result<Claim, Failure> {
        let token = personal_token::Entity::find_by_id(self.0)
            .one(app.database.reader())
            .await?
            .ok_or(RecordRejection::NotFound)?;
        Ok(Claim { owners: vec![AccountId(token.account_id)], locks: Vec::new() })
    }
}

impl PathRecord for HeroId {
    async fn claim(self, app: &App) -> Result<Claim, Failure> {
        let owner = app.owners.of(&app.database, self).await?;
        Ok(Claim { owners: vec![owner], locks: vec![Lock::Account(owner), Lock::Hero(self)] })
    }
}

impl PathRecord for DuelId {
    async fn claim(self, app: &App) -> Result<Claim, Failure> {
        let heroes = duel::Entity::find_by_id(self.0)
            .select_only()
            .columns([duel::Column::LeftHeroId, duel::Column::RightHeroId]);
        let (left, right): (i64, Option<i64>) =
            heroes.into_tuple().one(app.database.reader()).await?.ok_or(RecordRejection::NotFound)?;
        let mut claim = Claim { owners: Vec::new(), locks: vec![Lock::Duel(self)] };
        for hero in [left].into_iter().chain(right) {
            let Claim { owners, locks } = HeroId(hero).claim(app).await?;
            claim.owners.extend(owners);
            claim.locks.extend(locks);
        }
        Ok(claim)
    }
}

impl PathRecord for HuntId {
    async fn claim(self, app: &App) -> Result<Claim, Failure> {
        let hero = hunt::Entity::find_by_id(self.0).select_only().column(hunt::Column::HeroId).into_tuple();
        let hero = HeroId(hero.one(app.database.reader()).await?.ok_or(RecordRejection::NotFound)?);
        let mut claim = hero.claim(app).await?;
        claim.locks.push(Lock::Hunt(self));
        Ok(claim)
    }
}

impl PathRecord for MatchId {
    async fn claim(self, app: &App) -> Result<Claim, Failure> {
        let seats = match_seat::Entity::find().filter(match_seat::Column::MatchId.eq(self.0));
        let mut owners = Vec::new();
        for seat in seats.all(app.database.reader()).await? {
            owners.push(app.owners.of(&app.database, HeroId(seat.hero_id)).await?);
        }
        if owners.is_empty() {
            return Err(RecordRejection::NotFound.into());
        }
        Ok(Claim { owners, locks: vec![Lock::Match(self)] })
    }
}

impl Visit {
    pub(super) fn new(app: Arc<App>, request: HttpRequest) -> Self {
        Self { app, request, caller: None, locks: Vec::new(), cookie: None }
    }

    /// The record that the path names, unless it is another player's.
    pub(super) async fn admit<Id: PathRecord>(&mut self) -> Result<Id, Failure> {
        let id = Id::parse(self.request.match_info().get("id")).ok_or(RecordRejection::NotFound)?;
        if let Some(account) = self.account() {
            let Claim { owners, locks } = id.claim(&self.app).await?;
            if !owners.is_empty() && !owners.contains(&account) {
                return Err(RecordRejection::NotYours.into());
            }
            self.locks = locks;
        }
        Ok(id)
    }

    pub fn signed_in(&self) -> Result<&Caller, Failure> {
        Ok(self.caller.as_ref().ok_or(AccessRejection::NoToken)?)
    }

    pub fn account(&self) -> Option<AccountId> {
        self.caller.as_ref().map(|caller| caller.account)
    }

    pub fn bearer_token(&self) -> Option<&str> {
        let (scheme, token) = self.request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    }

    /// Whoever sent the request's token, if it has `scope`.
    pub async fn authorise(&self, scope: Scope) -> Result<Caller, Failure> {
        let is_of_a_match = self.request.match_pattern().is_some_and(|path| path.starts_with("/api/matches/{id}"));
        self.authorise_for(scope, MatchId::parse(self.request.match_info().get("id")).filter(|_| is_of_a_match)).await
    }

    /// For a request that may be `about` one match and nothing else.
    pub async fn authorise_for(&self, scope: Scope, about: Option<MatchId>) -> Result<Caller, Failure> {
        let caller = authenticate(&self.app, self.bearer_token().ok_or(AccessRejection::NoToken)?).await?;
        caller.may(scope, about)?;
        Ok(caller)
    }
}
