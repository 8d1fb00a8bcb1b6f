//! Who may do what. Every operation passes through here before its input is even read.

use crate::accounts::{self, Caller};
use crate::app::App;
use crate::failure::Failure;
use crate::storage::Lock;
use crate::storage::tables::{duel, hero};
use actix_web::HttpRequest;
use actix_web::cookie::Cookie;
use actix_web::http::header;
use sea_orm::{DatabaseConnection, EntityTrait, QuerySelect};
use shared::basics::{AccountId, DuelId, HeroId};
use shared::endpoints::refusals::{AccessRejection, RecordRejection};
use shared::endpoints::{Access, Endpoint, PathId};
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
pub trait Record: PathId {
    /// The record's owner, and the locks that a command on it needs. An owner never changes, so this needs none.
    async fn claim(self, database: &DatabaseConnection) -> Result<(Option<AccountId>, Vec<Lock>), Failure>;
}

impl Record for () {
    async fn claim(self, _: &DatabaseConnection) -> Result<(Option<AccountId>, Vec<Lock>), Failure> {
        Ok((None, Vec::new()))
    }
}

impl Record for HeroId {
    async fn claim(self, database: &DatabaseConnection) -> Result<(Option<AccountId>, Vec<Lock>), Failure> {
        let owner = hero::Entity::find_by_id(self.0).select_only().column(hero::Column::AccountId);
        let owner = owner.into_tuple().one(database).await?.ok_or(RecordRejection::NotFound)?;
        Ok((Some(AccountId(owner)), vec![Lock::Hero(self)]))
    }
}

impl Record for DuelId {
    async fn claim(self, database: &DatabaseConnection) -> Result<(Option<AccountId>, Vec<Lock>), Failure> {
        let hero = duel::Entity::find_by_id(self.0).select_only().column(duel::Column::HeroId);
        let hero = hero.into_tuple().one(database).await?.ok_or(RecordRejection::NotFound)?;
        let (owner, mut locks) = HeroId(hero).claim(database).await?;
        locks.push(Lock::Duel(self));
        Ok((owner, locks))
    }
}

impl Visit {
    pub(super) async fn admit<E: Endpoint<Id: Record>>(
        app: Arc<App>,
        request: HttpRequest,
    ) -> Result<(Self, E::Id), Failure> {
        let mut visit = Self { app, request, caller: None, locks: Vec::new(), cookie: None };
        if let Access::Owner(scope) = E::OPERATION.access {
            let caller = visit.authenticate().await?;
            if !caller.scopes.contains(&scope) {
                return Err(AccessRejection::ScopeTooSmall { scope }.into());
            }
            visit.caller = Some(caller);
        }
        let id = E::Id::parse(visit.request.match_info().get("id")).ok_or(RecordRejection::NotFound)?;
        if let Some(account) = visit.account() {
            let (owner, locks) = id.claim(visit.app.database.reader()).await?;
            if owner.is_some_and(|owner| owner != account) {
                return Err(RecordRejection::NotYours.into());
            }
            visit.locks = locks;
        }
        Ok((visit, id))
    }

    pub fn account(&self) -> Option<AccountId> {
        self.caller.as_ref().map(|caller| caller.account)
    }

    pub fn bearer_token(&self) -> Option<&str> {
        let (scheme, token) = self.request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    }

    async fn authenticate(&self) -> Result<Caller, Failure> {
        accounts::authenticate(&self.app, self.bearer_token().ok_or(AccessRejection::NoToken)?).await
    }
}
