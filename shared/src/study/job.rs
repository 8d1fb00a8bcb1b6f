//! A short piece of a long computation, as the browser hands it to its worker.

use super::{Review, review_round};
use crate::basics::{Hasher, SeededDice};
use crate::duel::Setup;
use crate::duel::policy::Policy;
use crate::lab::{Series, Tournament};
use crate::solo::{BotTurns, Reopened};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Job {
    /// Gives a [`crate::lab::Hosting`].
    Host { tournament: Tournament, host: usize },
    /// Gives a [`Series`] of competent play.
    Series { setup: Box<Setup>, duels: u32, seed: u32 },
    /// Gives a [`super::RoundReview`].
    Review(Box<Review>),
    /// Gives a [`crate::solo::Played`].
    Bots(Box<BotTurns>),
    /// Takes the text of a save, and gives a [`Reopened`] or its problem.
    Reopen(String),
}

impl Job {
    /// Takes a job in JSON, and gives its result in JSON.
    pub fn answer(job: &str) -> serde_json::Result<String> {
        match serde_json::from_str(job)? {
            Self::Host { tournament, host } => serde_json::to_string(&tournament.play_host(host)),
            Self::Series { setup, duels, seed } => {
                let mut dice = SeededDice::new(Hasher::new("series").number(seed).finish());
                serde_json::to_string(&Series::play(&setup, [Policy::Competent; 2], duels, &mut dice))
            }
            Self::Review(review) => serde_json::to_string(&review_round(&review)),
            Self::Bots(turns) => serde_json::to_string(&turns.play()),
            Self::Reopen(save) => serde_json::to_string(&Reopened::read(save.as_bytes())),
        }
    }
}
