//! The replay: one self-contained file from which a fight can be run again and checked.

#[macro_use]
mod skirmish;

mod any;
mod battle;
mod compare;
mod conquest;
mod hunt;
mod maze;
mod party;
mod raid;
mod read;
mod verify;

pub use any::AnyReplay;
pub use battle::BattleReplay;
pub use compare::{Difference, first_difference};
pub use conquest::{ConquestReplay, Solo};
pub use hunt::HuntReplay;
pub use maze::MazeReplay;
pub use party::PartyReplay;
pub use raid::RaidReplay;
pub use read::{MAX_COMMANDS, MAX_MOVES, MAX_REPLAY_BYTES, Unreadable, quote};
pub use verify::{Divergence, Run};

use crate::basics::{Digest, Secret};
use crate::duel::{Command, Duel, ENGINE_VERSION, Outcome, Setup};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Rises when the file changes shape in a way that an older reader would misread.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum FightKind {
    Duel,
    Maze,
    Hunt,
    Armies,
    Party,
    Raid,
    Conquest,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Replay {
    pub format: u32,
    pub engine: u32,
    pub kind: FightKind,
    /// All of the rule data that the fight used.
    pub setup: Setup,
    pub secret: Secret,
    /// The SHA-256 of the secret's bytes. Players saw it from the start.
    pub commitment: Digest,
    pub commands: Vec<Command>,
    /// One for each round, each covering all that came before.
    pub hashes: Vec<Digest>,
    /// Only a file that a host has exported from a running duel has none.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub outcome: Option<Outcome>,
}

impl Replay {
    /// The replay of a finished duel. A running one has none, since it would give away the dice.
    pub fn of(duel: &Duel) -> Option<Self> {
        duel.board().outcome.map(|_| Self::so_far(duel))
    }

    /// The duel as far as it has got, secret and all.
    pub fn so_far(duel: &Duel) -> Self {
        Self {
            outcome: duel.board().outcome,
            format: FORMAT_VERSION,
            engine: ENGINE_VERSION,
            kind: FightKind::Duel,
            setup: duel.setup().clone(),
            secret: duel.secret(),
            commitment: duel.secret().commitment(),
            commands: duel.commands().to_vec(),
            hashes: duel.rounds().iter().map(|round| round.hash).collect(),
        }
    }

    /// It covers the setup, the dice and every round.
    pub fn final_hash(&self) -> Option<Digest> {
        self.hashes.last().copied()
    }
}
