//! Idempotency keys: a command that is sent again gets its first reply, and does nothing.

use super::Transaction;
use crate::failure::Failure;
use crate::storage::by_key;
use crate::storage::tables::idempotency_key;
use sea_orm::{EntityTrait, IntoActiveModel};
use shared::basics::Digest;
use shared::endpoints::refusals::KeyRejection;

pub const KEY_LIFETIME_DAYS: i64 = 7;

/// A client's key, with a hash of the request that came with it.
pub struct IdempotencyKey {
    pub key: String,
    pub fingerprint: Digest,
}

impl Transaction {
    /// Runs `command` unless it has been run with this key. The account's lock keeps two copies from both running.
    /// A refused command changed nothing, so it is not remembered.
    pub async fn once(
        &mut self,
        key: Option<&IdempotencyKey>,
        command: impl AsyncFnOnce(&mut Self) -> Result<String, Failure>,
    ) -> Result<String, Failure> {
        let Some(IdempotencyKey { key, fingerprint }) = key else { return command(self).await };
        let (account_id, key, fingerprint) = (self.account()?.0, key.clone(), fingerprint.to_string());
        if let Some(earlier) = by_key(self.db(), idempotency_key::Entity::find_by_id((account_id, key.clone()))).await?
        {
            return if earlier.fingerprint == fingerprint {
                Ok(earlier.reply)
            } else {
                Err(KeyRejection::Reused.into())
            };
        }
        let reply = command(self).await?;
        let row = idempotency_key::Model { account_id, key, fingerprint, reply: reply.clone(), created_at: self.now.0 };
        idempotency_key::Entity::insert(row.into_active_model()).exec_without_returning(self.db()).await?;
        Ok(reply)
    }
}
