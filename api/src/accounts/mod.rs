//! Accounts: signing in and out, and changing credentials.

mod personal_tokens;
pub mod recovery;
mod registration;
mod sessions;

pub use personal_tokens::issue_seat_key;
pub use registration::proxy_key;
pub use sessions::{clear_cookie, open_session};

use crate::failure::{Failure, refuses_with};
use crate::http::{Routes, Visit};
use crate::limits::Pace;
use crate::storage::tables::account;
use crate::transaction::Transaction;
use sea_orm::{ActiveModelTrait, ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter, Select, Set};
use shared::basics::{AccountId, Name, Timestamp};
use shared::endpoints::accounts::{
    AccountRecovery, AccountView, ChangePassword, Credentials, GetAccount, Grant, MuteRejection, PasswordChange,
    PasswordProof, PasswordRejection, ProofRejection, RecoverAccount, RecoveryCode, RecoveryRejection, RefreshSession,
    ReplaceRecoveryCode, SessionRejection, SignIn, SignInByProxy, SignInRejection, SignOut, SignUp,
};
use shared::endpoints::refusals::AccessRejection;
use shared::endpoints::{Nothing, Scope};

refuses_with!(MuteRejection, PasswordRejection, ProofRejection, RecoveryRejection, SessionRejection, SignInRejection);

pub fn mount(routes: &mut Routes) {
    routes.direct::<SignUp>(registration::sign_up).pace = Pace::SignUp;
    routes.direct::<SignIn>(sign_in).pace = Pace::SignIn;
    routes.for_this_site_only(|routes| {
        routes.direct::<SignInByProxy>(registration::sign_in_by_proxy);
        routes.direct::<RefreshSession>(sessions::refresh);
        routes.direct::<SignOut>(sessions::sign_out);
    });
    routes.direct::<RecoverAccount>(recover).pace = Pace::SignIn;
    routes.query::<GetAccount>(get_account);
    routes.direct::<ChangePassword>(change_password).pace = Pace::SignIn;
    routes.direct::<ReplaceRecoveryCode>(replace_recovery_code).pace = Pace::SignIn;
    personal_tokens::mount(routes);
}

async fn sign_in(visit: &mut Visit, credentials: Credentials) -> Result<Grant, Failure> {
    let account = named(visit.app.database.reader(), &credentials.name).await?.ok_or(SignInRejection::Wrong)?;
    if !visit.app.passwords.verify(&credentials.password, &account.password_hash).await? {
        return Err(SignInRejection::Wrong.into());
    }
    let scopes = credentials.scopes.as_deref().unwrap_or(&Scope::ALL);
    let begin = async |transaction: &mut Transaction| sessions::begin(transaction, &account, scopes).await;
    let session = write_as(visit, &account, SignInRejection::Wrong, begin).await?;
    sessions::grant(visit, &account, &session)
}

async fn recover(visit: &mut Visit, claim: AccountRecovery) -> Result<Grant, Failure> {
    let has_code = |account: &account::Model| account.recovery_hash == recovery::hash(&claim.recovery_code);
    let account =
        named(visit.app.database.reader(), &claim.name).await?.filter(has_code).ok_or(RecoveryRejection::Wrong)?;
    let password_hash = visit.app.passwords.hash(&claim.new_password).await?;
    let code = recovery::new_code(&visit.app.entropy)?;
    let reset = async |transaction: &mut Transaction| {
        let mut row = account.clone().into_active_model();
        (row.password_hash, row.recovery_hash) = (Set(password_hash.clone()), Set(recovery::hash(&code)));
        row.update(transaction.db()).await?;
        let session = sessions::begin(transaction, &account, &Scope::ALL).await?;
        shut_out(transaction, Some(session.id)).await.map(|()| session)
    };
    let session = write_as(visit, &account, RecoveryRejection::Wrong, reset).await?;
    Ok(Grant { recovery_code: Some(code), ..sessions::grant(visit, &account, &session)? })
}

pub async fn get_account(transaction: &Transaction, (): (), _: Nothing) -> Result<AccountView, Failure> {
    Ok(view(&load(transaction.db(), transaction.account()?).await?))
}

async fn change_password(visit: &mut Visit, change: PasswordChange) -> Result<Nothing, Failure> {
    let (account, session) = (prove(visit, &change.password).await?, visit.signed_in()?.session);
    let password_hash = visit.app.passwords.hash(&change.new_password).await?;
    let save = async |transaction: &mut Transaction| {
        let row = account::ActiveModel { password_hash: Set(password_hash.clone()), ..account.clone().into() };
        row.update(transaction.db()).await?;
        shut_out(transaction, session).await
    };
    write_as(visit, &account, ProofRejection::Wrong, save).await.map(|()| Nothing {})
}

async fn replace_recovery_code(visit: &mut Visit, proof: PasswordProof) -> Result<RecoveryCode, Failure> {
    let account = prove(visit, &proof.password).await?;
    let recovery_code = recovery::new_code(&visit.app.entropy)?;
    let save = async |transaction: &mut Transaction| {
        let row = account::ActiveModel { recovery_hash: Set(recovery::hash(&recovery_code)), ..account.clone().into() };
        Ok(row.update(transaction.db()).await?)
    };
    write_as(visit, &account, ProofRejection::Wrong, save).await?;
    Ok(RecoveryCode { recovery_code })
}

/// The caller's account, if they know the password. A stolen token alone changes no credential.
pub async fn prove(visit: &Visit, password: &str) -> Result<account::Model, Failure> {
    let account = load(visit.app.database.reader(), visit.signed_in()?.account).await?;
    let is_right = visit.app.passwords.verify(password, &account.password_hash).await?;
    if is_right { Ok(account) } else { Err(ProofRejection::Wrong.into()) }
}

/// Ends every way into the transaction's account but the `kept` session. Whoever had got in may have made a token.
pub async fn shut_out(transaction: &Transaction, kept: Option<i64>) -> Result<(), Failure> {
    sessions::end_others(transaction, kept).await?;
    personal_tokens::revoke_all(transaction).await
}

/// Lets the caller address other players, unless the host has muted them or they are flooding.
pub async fn may_speak(transaction: &Transaction) -> Result<(), Failure> {
    if load(transaction.db(), transaction.account()?).await?.muted {
        return Err(MuteRejection::Muted.into());
    }
    Ok(transaction.app.limits.count_message(transaction.account()?)?)
}

/// Writes for an account whose credential was checked outside the transaction, unless it has changed since.
pub async fn write_as<T>(
    visit: &Visit,
    checked: &account::Model,
    outdated: impl Into<Failure> + Clone,
    work: impl AsyncFn(&mut Transaction) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let id = AccountId(checked.id);
    let if_unchanged = async |transaction: &mut Transaction| {
        if load(transaction.db(), id).await? == *checked {
            work(transaction).await
        } else {
            Err(outdated.clone().into())
        }
    };
    visit.app.write(Some(id), &visit.locks, if_unchanged).await
}

pub async fn named(database: &impl ConnectionTrait, name: &str) -> Result<Option<account::Model>, Failure> {
    let Ok(name) = Name::parse(name) else { return Ok(None) };
    let spelled = account::Entity::find().filter(account::Column::SpellingKey.eq(name.keys().spelling));
    Ok(spelled.one(database).await?)
}

pub async fn load(database: &impl ConnectionTrait, id: AccountId) -> Result<account::Model, Failure> {
    Ok(existing().filter(account::Column::Id.eq(id.0)).one(database).await?.ok_or(AccessRejection::BadToken)?)
}

/// The accounts that have not been deleted.
pub fn existing() -> Select<account::Entity> {
    account::Entity::find().filter(account::Column::DeletedAt.is_null())
}

pub fn view(account: &account::Model) -> AccountView {
    AccountView {
        id: AccountId(account.id),
        name: account.name.clone(),
        created_at: Timestamp(account.created_at),
        has_password: !account.password_hash.is_empty(),
    }
}
