//! What a host can do to accounts. Each is one transaction, so servers may go on running.

use crate::accounts::{existing, named, proxy_key, recovery, shut_out};
use crate::app::App;
use crate::failure::Failure;
use crate::storage::tables::{account, hero, invite};
use crate::transaction::{Lock, Transaction, put};
use crate::{arena, heroes};
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, QueryFilter, QueryOrder, Set};
use serde::Serialize;
use shared::basics::{AccountId, Timestamp};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub id: AccountId,
    pub name: String,
    pub created_at: Timestamp,
    pub banned: bool,
    pub muted: bool,
    pub heroes: Vec<String>,
}

pub async fn list(app: &Arc<App>) -> Result<Vec<Listed>, Failure> {
    let mut heroes: BTreeMap<i64, Vec<String>> = BTreeMap::new();
    let living = hero::Entity::find().filter(hero::Column::RetiredAt.is_null()).order_by_asc(hero::Column::Id);
    for hero in living.all(app.database.reader()).await? {
        heroes.entry(hero.account_id).or_default().push(hero.name);
    }
    let listed = |account::Model { id, name, created_at, banned, muted, .. }| Listed {
        id: AccountId(id),
        name,
        created_at: Timestamp(created_at),
        banned,
        muted,
        heroes: heroes.remove(&id).unwrap_or_default(),
    };
    Ok(existing().order_by_asc(account::Column::Id).all(app.database.reader()).await?.into_iter().map(listed).collect())
}

/// The accounts that `name` can mean: one with a password, one of the proxy's, or with `id:` the one of that id.
pub async fn find(app: &App, name: &str) -> Result<Vec<account::Model>, Failure> {
    let database = app.database.reader();
    let other = match name.strip_prefix("id:").and_then(|id| id.parse::<i64>().ok()) {
        Some(id) => account::Column::Id.eq(id),
        None => account::Column::SpellingKey.eq(proxy_key(name)),
    };
    Ok(named(database, name).await?.into_iter().chain(existing().filter(other).one(database).await?).collect())
}

/// Gives the new password. Whoever else had a way in, be it the recovery code, has it no more.
pub async fn reset_password(app: &Arc<App>, id: AccountId) -> Result<String, Failure> {
    let password = recovery::new_code(&app.entropy)?;
    let (password_hash, recovery_hash) = (Set(app.passwords.hash(&password).await?), Set(String::new()));
    let row = account::ActiveModel { password_hash, recovery_hash, ..Default::default() };
    let reset = async |transaction: &mut Transaction| {
        change(transaction, row.clone()).await?;
        shut_out(transaction, None).await
    };
    app.write(Some(id), &[], reset).await.map(|()| password)
}

/// A bout that is on runs out by its clock.
pub async fn ban(app: &Arc<App>, id: AccountId) -> Result<(), Failure> {
    let heroes = heroes::ever_of(app.database.reader(), id).await?;
    let ban = async |transaction: &mut Transaction| {
        change(transaction, account::ActiveModel { banned: Set(true), ..Default::default() }).await?;
        for &hero in &heroes {
            arena::stand_down(transaction, hero).await?;
        }
        shut_out(transaction, None).await
    };
    app.write(Some(id), &heroes.iter().copied().map(Lock::Hero).collect::<Vec<_>>(), ban).await
}

pub async fn unban(app: &Arc<App>, id: AccountId) -> Result<(), Failure> {
    let row = account::ActiveModel { banned: Set(false), ..Default::default() };
    app.write(Some(id), &[], async |transaction| change(transaction, row.clone()).await).await
}

pub async fn set_muted(app: &Arc<App>, id: AccountId, muted: bool) -> Result<(), Failure> {
    let row = account::ActiveModel { muted: Set(muted), ..Default::default() };
    app.write(Some(id), &[], async |transaction| change(transaction, row.clone()).await).await
}

async fn change(transaction: &Transaction, row: account::ActiveModel) -> Result<(), Failure> {
    let row = account::ActiveModel { id: Set(transaction.account()?.0), ..row };
    Ok(row.update(transaction.db()).await.map(drop)?)
}

/// Gives a code with which one account can be made.
pub async fn invite(app: &Arc<App>, days: u32) -> Result<String, Failure> {
    let code = recovery::new_code(&app.entropy)?;
    let row = invite::Model { hash: recovery::hash(&code), expires_at: app.clock.now().plus_days(days.into()).0 };
    app.write(None, &[], async |transaction| put(transaction, row.clone()).await).await.map(|()| code)
}
