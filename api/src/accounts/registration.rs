//! The ways to a new account: signing up, with an invite if the host asks for one, and a proxy's word.

use super::{recovery, sessions};
use crate::failure::{Failure, refuses_with};
use crate::http::{Visit, remote_user};
use crate::storage::tables::{account, invite};
use crate::transaction::Transaction;
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, NotSet, QueryFilter, Set};
use shared::basics::{AccountId, Name, NameKeys, NameRejection};
use shared::endpoints::accounts::{Grant, NewAccount, ProxyRejection, RegistrationRejection};
use shared::endpoints::server::Registration;
use shared::endpoints::{Nothing, Scope};

refuses_with!(ProxyRejection, RegistrationRejection);

pub async fn sign_up(visit: &mut Visit, new: NewAccount) -> Result<Grant, Failure> {
    let registration = visit.app.hosting.registration;
    if registration == Registration::Closed {
        return Err(RegistrationRejection::Closed.into());
    }
    let name = Name::parse(&new.name)?;
    let password_hash = visit.app.passwords.hash(&new.password).await?;
    let code = recovery::new_code(&visit.app.entropy)?;
    let create = async |transaction: &mut Transaction| {
        if registration == Registration::Invite {
            use_up(transaction, new.invite.as_deref().unwrap_or_default()).await?;
        }
        let mut row = blank(transaction, name.as_str(), name.keys());
        (row.password_hash, row.recovery_hash) = (Set(password_hash.clone()), Set(recovery::hash(&code)));
        let account = row.insert(transaction.db()).await.map_err(Failure::if_duplicate(NameRejection::Taken))?;
        Ok((sessions::begin(transaction, &account, &Scope::ALL).await?, account))
    };
    let (session, account) = visit.app.write(None, &[], create).await?;
    Ok(Grant { recovery_code: Some(code), ..sessions::grant(visit, &account, &session)? })
}

/// A sign-up that fails later on is rolled back, and the invite with it.
async fn use_up(transaction: &Transaction, code: &str) -> Result<(), Failure> {
    let invite = invite::Entity::delete_many().filter(invite::Column::Hash.eq(recovery::hash(code)));
    let used = invite.filter(invite::Column::ExpiresAt.gt(transaction.now.0)).exec(transaction.db()).await?;
    if used.rows_affected > 0 { Ok(()) } else { Err(RegistrationRejection::NoInvite.into()) }
}

/// The proxy decides who gets in, so the kind of registration does not matter here.
pub async fn sign_in_by_proxy(visit: &mut Visit, _: Nothing) -> Result<Grant, Failure> {
    let user = remote_user(&visit.app, &visit.request).ok_or(ProxyRejection::Unvouched)?;
    let key = proxy_key(user);
    let find_or_make = async |transaction: &mut Transaction| {
        let row = blank(transaction, user, NameKeys { spelling: key.clone(), look: key.clone() });
        let insert = account::Entity::insert(row).on_conflict_do_nothing_on([account::Column::SpellingKey]);
        insert.exec_without_returning(transaction.db()).await?;
        let found = account::Entity::find().filter(account::Column::SpellingKey.eq(&key)).one(transaction.db()).await?;
        Ok(AccountId(found.ok_or(ProxyRejection::Unvouched)?.id))
    };
    let account = visit.app.write(None, &[], find_or_make).await?;
    sessions::open_session(visit, account).await
}

/// No name has a colon, so a proxy's user never gets into an account that has a password, whatever it is called.
pub fn proxy_key(user: &str) -> String {
    format!("proxy:{user}")
}

/// An account that has no credentials yet.
fn blank(transaction: &Transaction, name: &str, keys: NameKeys) -> account::ActiveModel {
    account::ActiveModel {
        id: NotSet,
        name: Set(name.into()),
        spelling_key: Set(keys.spelling),
        look_key: Set(keys.look),
        password_hash: Set(String::new()),
        recovery_hash: Set(String::new()),
        created_at: Set(transaction.now.0),
        banned: Set(false),
        muted: Set(false),
        deleted_at: Set(None),
    }
}
