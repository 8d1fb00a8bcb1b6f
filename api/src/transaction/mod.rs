//! The one write path: begin, lock, apply, save the books and the events, commit, and only then notify.

mod books;
pub mod events;
pub mod idempotency;
pub mod paging;
mod rows;

pub use books::Balance;
pub use rows::{put, put_all};

use crate::app::App;
use crate::failure::Failure;
use crate::storage::Connection;
use crate::storage::tables::{account, conquest_match, duel, hero, hunt};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, EntityTrait, QuerySelect};
use shared::basics::{AccountId, DuelId, HeroId, HuntId, MatchId, Timestamp};
use shared::endpoints::events::Topic;
use shared::ledger::{Books, Holder};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MAX_ATTEMPTS: u32 = 3;
/// The city has no row until somebody joins. Any number will do that is not the one for setting up.
const CITY_LOCK: &str = "SELECT pg_advisory_xact_lock(5247)";

/// A row that a write holds until it ends. Locks are taken in this order, so no two writes wait for each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lock {
    /// All of the frontier.
    City,
    Match(MatchId),
    Duel(DuelId),
    Hunt(HuntId),
    Account(AccountId),
    Hero(HeroId),
}

/// One unit of work. A query borrows it; a command borrows it mutably, and may then use the books and publish events.
pub struct Transaction {
    pub app: Arc<App>,
    pub now: Timestamp,
    /// The balances of the heroes that are locked.
    pub books: Books,
    locked_heroes: BTreeSet<HeroId>,
    /// The frontier's holders whose balances are in the books. None without the city's lock.
    city_holders: Option<BTreeSet<Holder>>,
    events: BTreeMap<Topic, Vec<String>>,
    connection: Connection,
    caller: Option<AccountId>,
}

impl App {
    /// Runs `work` on one snapshot of the database.
    pub(crate) async fn read<T>(
        self: &Arc<Self>,
        caller: Option<AccountId>,
        work: impl AsyncFnOnce(&Transaction) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let transaction = Transaction::new(self, Connection::Alone(self.database.snapshot().await?), caller);
        let result = work(&transaction).await;
        transaction.connection.roll_back().await?;
        result
    }

    /// Runs `work` under `locks`, and keeps all of what it did or none of it.
    pub(crate) async fn write<T>(
        self: &Arc<Self>,
        caller: Option<AccountId>,
        locks: &[Lock],
        work: impl AsyncFn(&mut Transaction) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let locks: BTreeSet<Lock> = locks.iter().copied().chain(caller.map(Lock::Account)).collect();
        let mut attempts = 1;
        loop {
            let mut transaction = Transaction::new(self, self.database.join_writers().await?, caller);
            let result = async {
                transaction.lock_all(&locks).await?;
                let value = work(&mut transaction).await?;
                transaction.save_books().await?;
                Ok::<_, Failure>((value, transaction.save_events().await?))
            };
            let failure = match result.await {
                Ok((value, latest_numbers)) => {
                    transaction.connection.commit().await?;
                    latest_numbers.into_iter().for_each(|(topic, latest)| self.hub.announce(topic, latest));
                    return Ok(value);
                }
                Err(failure) => failure,
            };
            match transaction.connection.roll_back().await {
                // A refusal may rest on what was lost. The database's own error says why it was.
                Err(loss) if !matches!(failure, Failure::Database(_)) => return Err(loss.into()),
                _ => {}
            }
            if attempts == MAX_ATTEMPTS || !failure.is_worth_retrying() {
                return Err(failure);
            }
            attempts += 1;
        }
    }
}

impl Transaction {
    fn new(app: &Arc<App>, connection: Connection, caller: Option<AccountId>) -> Self {
        let (books, locked_heroes, city_holders, events) = Default::default();
        Self { app: app.clone(), now: app.clock.now(), books, locked_heroes, city_holders, events, connection, caller }
    }

    pub fn db(&self) -> &DatabaseTransaction {
        self.connection.transaction()
    }

    /// The account that is signed in. Only a public operation has none.
    pub fn account(&self) -> Result<AccountId, Failure> {
        self.caller.ok_or_else(|| Failure::fault("a public operation asked who is signed in"))
    }

    pub fn has_locked(&self, hero: HeroId) -> bool {
        self.locked_heroes.contains(&hero)
    }

    /// Takes in a hero that no other transaction can touch: one that is locked, or that this one has made.
    pub fn adopt(&mut self, hero: HeroId) {
        self.locked_heroes.insert(hero);
    }

    /// Says that the books have all balances of these holders of the frontier, so that they may be saved.
    pub fn vouch_for(&mut self, holders: &BTreeSet<Holder>) -> Result<(), Failure> {
        let vouched =
            self.city_holders.as_mut().ok_or_else(|| Failure::fault("the frontier changed without its lock"))?;
        vouched.extend(holders);
        Ok(())
    }

    /// SQLite has no row locks, and with one writer needs none.
    async fn lock_all(&mut self, locks: &BTreeSet<Lock>) -> Result<(), Failure> {
        for &lock in locks {
            match lock {
                _ if self.db().get_database_backend() == DbBackend::Sqlite => {}
                Lock::City => _ = self.db().execute_unprepared(CITY_LOCK).await?,
                Lock::Match(id) => {
                    let row = conquest_match::Entity::find_by_id(id.0).select_only().column(conquest_match::Column::Id);
                    row.lock_exclusive().into_tuple::<i64>().one(self.db()).await?;
                }
                Lock::Duel(id) => drop(duel::Entity::find_by_id(id.0).lock_exclusive().one(self.db()).await?),
                Lock::Hunt(id) => drop(hunt::Entity::find_by_id(id.0).lock_exclusive().one(self.db()).await?),
                Lock::Account(id) => drop(account::Entity::find_by_id(id.0).lock_exclusive().one(self.db()).await?),
                Lock::Hero(id) => drop(hero::Entity::find_by_id(id.0).lock_exclusive().one(self.db()).await?),
            }
            if let Lock::Hero(id) = lock {
                self.books = self.books_with(id, self.balances(id).await?)?;
                self.adopt(id);
            }
        }
        self.city_holders = locks.contains(&Lock::City).then(BTreeSet::new);
        // Waiting for a lock takes time, and work that comes later must not seem to come earlier.
        self.now = self.app.clock.now();
        Ok(())
    }
}
