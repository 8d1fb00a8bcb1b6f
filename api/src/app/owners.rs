//! Whose each hero is. A hero never changes hands and an id is never used again, so a server need ask only once.
//! That holds for SQLite alone: PostgreSQL may fail over to a standby that lags, and then gives an id out again.

use crate::failure::Failure;
use crate::storage::tables::hero;
use crate::storage::{Database, by_key};
use sea_orm::{ConnectionTrait, EntityTrait};
use shared::basics::{AccountId, HeroId};
use shared::endpoints::refusals::RecordRejection;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Owners(Mutex<BTreeMap<HeroId, AccountId>>);

impl Owners {
    pub async fn of(&self, database: &Database, hero: HeroId) -> Result<AccountId, Failure> {
        if let Some(&owner) = self.known().get(&hero) {
            return Ok(owner);
        }
        let owner = stored_owner(database.reader(), hero).await?;
        if database.file().is_some() {
            self.known().insert(hero, owner);
        }
        Ok(owner)
    }

    fn known(&self) -> MutexGuard<'_, BTreeMap<HeroId, AccountId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub async fn stored_owner(database: &impl ConnectionTrait, hero: HeroId) -> Result<AccountId, Failure> {
    let row = by_key(database, hero::Entity::find_by_id(hero.0)).await?;
    Ok(AccountId(row.ok_or(RecordRejection::NotFound)?.account_id))
}
