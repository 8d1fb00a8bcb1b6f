//! Sessions: short-lived access tokens, renewed with a cookie that changes as it is used.

use crate::app::{App, Token};
use crate::failure::{Failure, refuses_with};
use crate::http::Visit;
use crate::storage::tables::{account, session};
use crate::storage::to_json;
use crate::transaction::Transaction;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryTrait, Set};
use shared::basics::AccountId;
use shared::endpoints::accounts::{BanRejection, Grant, SessionRejection};
use shared::endpoints::{Nothing, Scope};

const ACCESS_SECONDS: u32 = 15 * 60;
/// A session ends when its cookie has not been used for this long.
const IDLE_DAYS: i64 = 30;
/// For this long after a rotation the old cookie still works and the new one stays, so racing tabs all get the same.
const GRACE_SECONDS: i64 = 30;
const COOKIE: &str = "sandglass_refresh";

refuses_with!(BanRejection);

pub async fn begin(
    transaction: &Transaction,
    account: &account::Model,
    scopes: &[Scope],
) -> Result<session::Model, Failure> {
    if account.banned {
        return Err(BanRejection::Banned.into());
    }
    let scopes: Vec<_> = Scope::ALL.into_iter().filter(|scope| scopes.contains(scope)).collect();
    let row = session::ActiveModel {
        id: Set(transaction.app.entropy.draw_id()?),
        account_id: Set(account.id),
        scopes: Set(to_json(&scopes)?),
        generation: Set(0),
        rotated_at: Set(None),
        expires_at: Set(idle_until(transaction)),
    };
    Ok(row.insert(transaction.db()).await?)
}

fn idle_until(transaction: &Transaction) -> i64 {
    transaction.now.0 + transaction.app.clock.span_of(Duration::days(IDLE_DAYS).whole_seconds())
}

/// Signs in, with every scope, someone for whom the server needs no password.
pub async fn open_session(visit: &mut Visit, id: AccountId) -> Result<Grant, Failure> {
    let open = async |transaction: &mut Transaction| {
        let account = super::load(transaction.db(), id).await?;
        Ok((begin(transaction, &account, &Scope::ALL).await?, account))
    };
    let (session, account) = visit.app.write(Some(id), &[], open).await?;
    grant(visit, &account, &session)
}

/// Ends every session of the transaction's account but the one that is kept.
pub async fn end_others(transaction: &Transaction, kept: Option<i64>) -> Result<(), Failure> {
    let own = session::Entity::delete_many().filter(session::Column::AccountId.eq(transaction.account()?.0));
    own.apply_if(kept, |own, kept| own.filter(session::Column::Id.ne(kept))).exec(transaction.db()).await?;
    Ok(())
}

/// Issues an access token, and sets the session's current cookie.
pub fn grant(visit: &mut Visit, account: &account::Model, session: &session::Model) -> Result<Grant, Failure> {
    let App { tokens, clock, .. } = &*visit.app;
    let exp = clock.without_jumps().plus_seconds(clock.span_of(ACCESS_SECONDS.into()));
    let access_token = tokens.sign(&Token::Access { session: session.id, exp })?;
    let refresh_token = tokens.sign(&Token::Refresh { session: session.id, generation: session.generation })?;
    set_cookie(visit, refresh_token, Duration::days(IDLE_DAYS));
    Ok(Grant { access_token, expires_in: ACCESS_SECONDS, account: super::view(account), recovery_code: None })
}

pub async fn refresh(visit: &mut Visit, _: Nothing) -> Result<Grant, Failure> {
    let Some(Token::Refresh { session, generation }) = cookie_token(visit) else {
        return Err(SessionRejection::Ended.into());
    };
    let found = session::Entity::find_by_id(session).one(visit.app.database.reader()).await?;
    let owner = AccountId(found.ok_or(SessionRejection::Ended)?.account_id);
    let rotation = async |transaction: &mut Transaction| rotate(transaction, session, generation).await;
    let session = visit.app.write(Some(owner), &[], rotation).await?.ok_or(SessionRejection::Ended)?;
    let account = super::load(visit.app.database.reader(), owner).await?;
    grant(visit, &account, &session)
}

/// The session after a cookie of `generation` has been used, unless that ends it.
async fn rotate(transaction: &Transaction, id: i64, generation: i64) -> Result<Option<session::Model>, Failure> {
    let Some(session) = session::Entity::find_by_id(id).one(transaction.db()).await? else { return Ok(None) };
    let now = transaction.now;
    let in_grace =
        session.rotated_at.is_some_and(|rotated_at| now.0 - rotated_at <= transaction.app.clock.span_of(GRACE_SECONDS));
    match session.generation - generation {
        0 | 1 if in_grace => Ok(Some(session)),
        0 if now.0 < session.expires_at => {
            let mut row = session.into_active_model();
            (row.generation, row.rotated_at) = (Set(generation + 1), Set(Some(now.0)));
            row.expires_at = Set(idle_until(transaction));
            Ok(Some(row.update(transaction.db()).await?))
        }
        _ => end(transaction, id).await.map(|()| None),
    }
}

pub async fn sign_out(visit: &mut Visit, _: Nothing) -> Result<Nothing, Failure> {
    let bearer = visit.bearer_token().and_then(|token| visit.app.tokens.verify(token));
    for token in cookie_token(visit).into_iter().chain(bearer) {
        visit.app.write(None, &[], async |transaction| end(transaction, token.session()).await).await?;
    }
    clear_cookie(visit);
    Ok(Nothing {})
}

pub fn clear_cookie(visit: &mut Visit) {
    set_cookie(visit, String::new(), Duration::ZERO);
}

async fn end(transaction: &Transaction, id: i64) -> Result<(), Failure> {
    session::Entity::delete_by_id(id).exec(transaction.db()).await?;
    Ok(())
}

fn cookie_token(visit: &Visit) -> Option<Token> {
    visit.app.tokens.verify(visit.request.cookie(COOKIE)?.value())
}

/// The cookie is `Secure` only behind HTTPS, so that a game on a home network works too.
fn set_cookie(visit: &mut Visit, value: String, lifetime: Duration) {
    let is_https = visit.request.connection_info().scheme() == "https";
    let cookie = Cookie::build(COOKIE, value).path("/api/auth").http_only(true).same_site(SameSite::Strict);
    visit.cookie = Some(cookie.secure(is_https).max_age(lifetime).finish());
}
