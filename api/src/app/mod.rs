//! What every request shares.

mod hub;
mod owners;
mod passwords;
mod tokens;

pub(crate) use owners::stored_owner;
pub(crate) use tokens::Token;

use crate::clock::Clock;
use crate::entropy::Entropy;
use crate::failure::Failure;
use crate::limits::{Limits, Rates};
use crate::metrics::Metrics;
use crate::storage::Database;
use crate::storage::backup::Backups;
use hub::Hub;
use ipnet::IpNet;
use owners::Owners;
use passwords::Passwords;
use shared::content::Content;
use shared::endpoints::server::Registration;
use std::sync::Arc;
use tokens::Tokens;
use tokio::sync::Mutex;

pub const DEFAULT_HISTORY_DAYS: u32 = 30;

/// What a server is made from.
#[derive(Debug, Clone)]
pub struct Settings {
    pub content: Content,
    pub clock: Clock,
    pub entropy: Entropy,
    pub hosting: Hosting,
}

/// What a host decides.
#[derive(Debug, Clone)]
pub struct Hosting {
    /// Without any, nothing is limited.
    pub rates: Option<Rates>,
    /// How long finished duels, events and the ledger's entries are kept.
    pub history_days: u32,
    pub registration: Registration,
    /// Those whose forwarding headers are believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Whether a trusted proxy may say who is signing in.
    pub remote_user: bool,
    pub backups: Backups,
    /// Whether it has the testers' shortcuts.
    pub dev: bool,
}

pub struct App {
    pub database: Database,
    pub content: Content,
    pub clock: Clock,
    pub entropy: Entropy,
    pub hosting: Hosting,
    pub hub: Hub,
    /// Changes with anything that a page holds on to: the client, the words and the content.
    pub(crate) build: String,
    pub(crate) tokens: Tokens,
    pub(crate) owners: Owners,
    pub(crate) passwords: Passwords,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    /// Held while the day's puzzle is searched for, so that a crowd at midnight starts one search.
    pub(crate) devising: Mutex<()>,
    /// Held while the frontier is advanced, so that those who wait for it do not each queue for the database.
    pub(crate) advancing: Mutex<()>,
}

impl Default for Hosting {
    fn default() -> Self {
        Self {
            rates: None,
            history_days: DEFAULT_HISTORY_DAYS,
            registration: Registration::Open,
            trusted_proxies: Vec::new(),
            remote_user: false,
            backups: Backups::default(),
            dev: false,
        }
    }
}

impl App {
    /// Makes the signing key if this is the database's first use.
    pub(crate) async fn new(database: Database, settings: Settings, build: String) -> Result<Arc<Self>, Failure> {
        let Settings { content, clock, entropy, hosting } = settings;
        let signing_key = database.setting_or("signing-key", entropy.draw()?.to_string()).await?;
        Ok(Arc::new(Self {
            hub: Hub::default(),
            tokens: Tokens::new(&signing_key)?,
            owners: Owners::default(),
            passwords: Passwords::new(),
            limits: Limits::new(hosting.rates),
            metrics: Metrics::new(),
            devising: Mutex::default(),
            advancing: Mutex::default(),
            build,
            database,
            content,
            clock,
            entropy,
            hosting,
        }))
    }
}
