//! Who has sent a request: the holder of an access token, or of a personal one.

use crate::app::{App, Token};
use crate::failure::Failure;
use crate::storage::tables::personal_token::{Column, Entity, Model};
use crate::storage::tables::session;
use crate::storage::{by_key, from_json};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::basics::{AccountId, Hasher, MatchId};
use shared::endpoints::Scope;
use shared::endpoints::refusals::AccessRejection;
use std::sync::Arc;

/// Tells a personal token from an access token, and lets a scanner find one that has leaked.
pub const PERSONAL_PREFIX: &str = "sandglass_";
/// Its use is noted at most this often, so that reading seldom writes.
const NOTED_SECONDS: i64 = 60 * 60;

/// Whoever sent a good token.
pub struct Caller {
    pub account: AccountId,
    /// None with a personal token.
    pub session: Option<i64>,
    pub scopes: Vec<Scope>,
    /// The key of a seat link opens no other.
    pub only_match: Option<MatchId>,
}

impl Caller {
    /// The key of a seat link has its scopes only for what is `about` its match and nothing else.
    pub fn may(&self, scope: Scope, about: Option<MatchId>) -> Result<(), AccessRejection> {
        let may = self.scopes.contains(&scope) && self.only_match.is_none_or(|only| about == Some(only));
        if may { Ok(()) } else { Err(AccessRejection::ScopeTooSmall { scope }) }
    }
}

/// Looks the session up each time, so that signing out takes effect at once and on every server.
pub async fn authenticate(app: &Arc<App>, token: &str) -> Result<Caller, Failure> {
    if token.starts_with(PERSONAL_PREFIX) {
        return authenticate_personal(app, token).await;
    }
    let session = match app.tokens.verify(token) {
        Some(Token::Access { session, exp }) if app.clock.without_jumps() < exp => session,
        _ => return Err(AccessRejection::BadToken.into()),
    };
    let row =
        by_key(app.database.reader(), session::Entity::find_by_id(session)).await?.ok_or(AccessRejection::BadToken)?;
    Ok(Caller {
        account: AccountId(row.account_id),
        session: Some(session),
        scopes: from_json(&row.scopes)?,
        only_match: None,
    })
}

/// Whether a token is still good. This notes no use, so it never waits for a writer.
pub async fn still_holds(app: &Arc<App>, token: &str) -> bool {
    if token.starts_with(PERSONAL_PREFIX) {
        find_personal(app, token).await.is_ok()
    } else {
        authenticate(app, token).await.is_ok()
    }
}

async fn authenticate_personal(app: &Arc<App>, secret: &str) -> Result<Caller, Failure> {
    let (token, now) = (find_personal(app, secret).await?, app.clock.now().0);
    if token.used_at.is_none_or(|used_at| now - used_at >= NOTED_SECONDS) {
        let note = Entity::update_many().filter(Column::Id.eq(token.id)).col_expr(Column::UsedAt, Expr::val(now));
        // A token still reads while nothing can be written.
        _ = app.write(None, &[], async |transaction| Ok(note.clone().exec(transaction.db()).await?)).await;
    }
    let (scopes, only_match) = (from_json(&token.scopes)?, token.match_id.map(MatchId));
    Ok(Caller { account: AccountId(token.account_id), session: None, scopes, only_match })
}

async fn find_personal(app: &App, secret: &str) -> Result<Model, Failure> {
    let found = by_key(app.database.reader(), Entity::find().filter(Column::Hash.eq(hash_personal(secret)))).await?;
    Ok(found.ok_or(AccessRejection::BadToken)?)
}

pub fn hash_personal(secret: &str) -> String {
    Hasher::new("personal token").text(secret).finish().to_string()
}
