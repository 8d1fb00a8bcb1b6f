//! Personal tokens. Each is 256 random bits, too many to guess, so a quick hash is all that is stored.

use crate::failure::{Failure, refuses_with};
use crate::http::caller::{Caller, PERSONAL_PREFIX, hash_personal};
use crate::http::{Routes, Visit};
use crate::storage::tables::personal_token::{ActiveModel, Column, Entity, Model};
use crate::storage::tables::session;
use crate::storage::{from_json, to_json};
use crate::transaction::Transaction;
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, NotSet, QueryFilter, QueryOrder, Set};
use shared::basics::{MatchId, Name, Timestamp, TokenId};
use shared::endpoints::refusals::AccessRejection;
use shared::endpoints::tokens::{
    CreateToken, IssuedToken, ListTokens, MAX_TOKENS, NewToken, RevokeToken, TokenList, TokenRejection, TokenView,
};
use shared::endpoints::{Nothing, Scope};

refuses_with!(TokenRejection);

pub fn mount(routes: &mut Routes) {
    routes.direct::<CreateToken>(create_token);
    routes.query::<ListTokens>(list_tokens);
    routes.command::<RevokeToken>(revoke_token);
}

async fn create_token(visit: &mut Visit, new: NewToken) -> Result<IssuedToken, Failure> {
    let (name, scopes, caller) = (Name::parse(&new.name)?, new.checked_scopes()?, visit.signed_in()?);
    let create = async |transaction: &mut Transaction| {
        if list_tokens(transaction, (), Nothing {}).await?.tokens.len() >= MAX_TOKENS as usize {
            return Err(TokenRejection::TooMany { max: MAX_TOKENS }.into());
        }
        issue(transaction, caller, name.as_str(), &scopes, None).await
    };
    visit.app.write(Some(caller.account), &[], create).await
}

/// Makes a token for one match, in the place of the caller's earlier one.
pub async fn issue_seat_key(transaction: &Transaction, caller: &Caller, id: MatchId) -> Result<String, Failure> {
    let earlier = Entity::delete_many().filter(Column::AccountId.eq(caller.account.0)).filter(Column::MatchId.eq(id.0));
    earlier.exec(transaction.db()).await?;
    Ok(issue(transaction, caller, "", &[Scope::Read, Scope::Play], Some(id)).await?.secret)
}

async fn issue(
    transaction: &Transaction,
    caller: &Caller,
    name: &str,
    scopes: &[Scope],
    only_match: Option<MatchId>,
) -> Result<IssuedToken, Failure> {
    // A ban or a new password may have ended the session since it was checked.
    let session = session::Entity::find().filter(session::Column::Id.eq(caller.session));
    session.one(transaction.db()).await?.ok_or(AccessRejection::BadToken)?;
    let secret = format!("{PERSONAL_PREFIX}{}", transaction.app.entropy.draw()?);
    let row = ActiveModel {
        id: NotSet,
        account_id: Set(caller.account.0),
        name: Set(name.into()),
        hash: Set(hash_personal(&secret)),
        scopes: Set(to_json(&scopes)?),
        created_at: Set(transaction.now.0),
        used_at: Set(None),
        match_id: Set(only_match.map(|id| id.0)),
    };
    Ok(IssuedToken { secret, token: view(row.insert(transaction.db()).await?)? })
}

async fn list_tokens(transaction: &Transaction, (): (), _: Nothing) -> Result<TokenList, Failure> {
    let own = Entity::find().filter(Column::AccountId.eq(transaction.account()?.0));
    let own = own.filter(Column::MatchId.is_null()).order_by_desc(Column::Id);
    Ok(TokenList { tokens: own.all(transaction.db()).await?.into_iter().map(view).collect::<Result<_, _>>()? })
}

async fn revoke_token(transaction: &mut Transaction, id: TokenId, _: Nothing) -> Result<TokenList, Failure> {
    Entity::delete_by_id(id.0).exec(transaction.db()).await?;
    list_tokens(transaction, (), Nothing {}).await
}

pub async fn revoke_all(transaction: &Transaction) -> Result<(), Failure> {
    let own = Entity::delete_many().filter(Column::AccountId.eq(transaction.account()?.0));
    Ok(own.exec(transaction.db()).await.map(drop)?)
}

fn view(Model { id, name, scopes, created_at, used_at, .. }: Model) -> Result<TokenView, Failure> {
    let (created_at, used_at) = (Timestamp(created_at), used_at.map(Timestamp));
    Ok(TokenView { id: TokenId(id), name, scopes: from_json(&scopes)?, created_at, used_at })
}
