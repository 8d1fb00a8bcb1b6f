//! Hashing passwords with argon2id, away from the threads that answer requests.

use crate::failure::Failure;
use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use shared::endpoints::accounts::{MAX_PASSWORD_CHARACTERS, MIN_PASSWORD_CHARACTERS, PasswordRejection};
use shared::endpoints::refusals::ServerRejection;
use std::sync::Arc;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

/// Past this many hashes that run or wait, the server answers that it is busy.
const QUEUE_LENGTH: usize = 128;

pub struct Passwords {
    queue: Semaphore,
    /// A hash takes a core and 19 MiB.
    cores: Arc<Semaphore>,
}

impl Passwords {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { queue: Semaphore::new(QUEUE_LENGTH), cores: Arc::new(Semaphore::new(cores)) }
    }

    /// Hashes a password that someone has chosen.
    pub async fn hash(&self, password: &str) -> Result<String, Failure> {
        let password = normalise(password);
        let (min, max) = (MIN_PASSWORD_CHARACTERS, MAX_PASSWORD_CHARACTERS);
        if !(min as usize..=max as usize).contains(&password.chars().count()) {
            return Err(PasswordRejection::Length { min, max }.into());
        }
        let hashed = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hashed.map_err(Failure::fault)?.to_string())
    }

    /// No password opens an account that has none.
    pub async fn verify(&self, password: &str, hash: &str) -> Result<bool, Failure> {
        if hash.is_empty() {
            return Ok(false);
        }
        let (password, hash) = (normalise(password), PasswordHash::new(hash).map_err(Failure::fault)?);
        self.run(move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Failure> {
        let _place = self.queue.try_acquire().map_err(|_| ServerRejection::Busy)?;
        let core = self.cores.clone().acquire_owned().await.map_err(Failure::fault)?;
        // The work holds the core, since it goes on even if the request is dropped.
        tokio::task::spawn_blocking(move || (work(), core).0).await.map_err(Failure::fault)
    }
}

/// Keyboards differ in how they spell an accented letter.
fn normalise(password: &str) -> String {
    password.nfkc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[actix_web::test]
    async fn a_full_queue_answers_that_the_server_is_busy() {
        let passwords = Passwords::new();
        let places = passwords.queue.acquire_many(QUEUE_LENGTH as u32).await.unwrap();
        assert_eq!(passwords.hash("long enough").await.unwrap_err().into_problem().status, 503);
        drop(places);
        assert!(passwords.hash("long enough").await.unwrap().starts_with("$argon2id$"));
    }
}
