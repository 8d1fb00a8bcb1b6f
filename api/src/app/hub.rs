//! Waking this server's streams. The events themselves stay in the database, so a lost wake-up loses none.

use crate::failure::Failure;
use crate::storage::Database;
use crate::storage::tables::topic;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::endpoints::events::Topic;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokio::sync::{Semaphore, SemaphorePermit, watch};

const TOPICS_A_QUERY: usize = 500;
const READS_AT_ONCE: usize = 3;

pub struct Hub {
    /// The latest number known of each topic that is being followed.
    latest: Mutex<BTreeMap<Topic, watch::Sender<i64>>>,
    is_closed: watch::Sender<bool>,
    reads: Semaphore,
}

impl Default for Hub {
    fn default() -> Self {
        Self { latest: Mutex::default(), is_closed: watch::Sender::default(), reads: Semaphore::new(READS_AT_ONCE) }
    }
}

impl Hub {
    /// One chat message wakes every stream. They read it a few at a time, so that no request waits behind them all.
    /// None once the hub is closed.
    pub(crate) async fn turn_to_read(&self) -> Option<SemaphorePermit<'_>> {
        self.reads.acquire().await.ok()
    }

    fn latest(&self) -> MutexGuard<'_, BTreeMap<Topic, watch::Sender<i64>>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn follow(&self, topic: Topic) -> watch::Receiver<i64> {
        self.latest().entry(topic).or_default().subscribe()
    }

    pub(crate) fn announce(&self, topic: Topic, latest: i64) {
        if let Some(known) = self.latest().get(&topic) {
            known.send_if_modified(|known| latest > std::mem::replace(known, latest.max(*known)));
        }
    }

    /// Forgets the topics that nobody follows any more, and lists the others.
    pub(crate) fn followed(&self) -> Vec<Topic> {
        let mut latest = self.latest();
        latest.retain(|_, known| !known.is_closed());
        latest.keys().copied().collect()
    }

    /// Announces what other servers have written.
    pub async fn relay(&self, database: &Database) -> Result<(), Failure> {
        for topics in self.followed().chunks(TOPICS_A_QUERY) {
            let named = topic::Entity::find().filter(topic::Column::Name.is_in(topics.iter().map(Topic::to_string)));
            for row in named.all(database.reader()).await? {
                row.name.parse().into_iter().for_each(|topic| self.announce(topic, row.latest));
            }
        }
        Ok(())
    }

    /// Ends every stream, so that the server can stop.
    pub fn close(&self) {
        self.is_closed.send_replace(true);
        self.reads.close();
    }

    pub(crate) fn is_closed(&self) -> bool {
        *self.is_closed.borrow()
    }

    /// How many streams wait for events, and sockets for the next tick.
    pub(crate) fn streams(&self) -> usize {
        self.is_closed.receiver_count()
    }

    pub(crate) async fn closing(&self) {
        _ = self.is_closed.subscribe().wait_for(|&is_closed| is_closed).await;
    }
}
