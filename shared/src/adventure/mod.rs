//! A hero's life in the kingdom: where walking leads to duels, and duels to marbles and levels.

mod career;
mod roaming;
mod spoils;

pub use career::{NewHeroRejection, Recruit, enlist, retire, welcome};
pub use roaming::{ChallengeRejection, challenge, meet, practice, walk};
pub use spoils::{Ending, Opening, Spoils, Wager, settle};

use crate::basics::{DuelId, MonsterId, Position};
use crate::duel::Side;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The side on which a hero meets a monster.
pub const HERO_SIDE: Side = Side::Left;

/// Something that happened to a hero.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum HeroEvent {
    Walked {
        steps: u32,
        to: Position,
        healed: u32,
    },
    #[serde(rename_all = "camelCase")]
    DuelBegan {
        duel_id: DuelId,
        monster: MonsterId,
    },
    #[serde(rename_all = "camelCase")]
    DuelEnded {
        duel_id: DuelId,
        spoils: Spoils,
    },
}
