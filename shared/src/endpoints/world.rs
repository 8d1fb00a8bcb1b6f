//! Walking the kingdom.

use super::duels::DuelView;
use super::heroes::HeroView;
use super::{Access, Nothing, Scope};
use crate::adventure::{ChallengeRejection, HeroEvent};
use crate::basics::{Direction, HeroId, Position};
use crate::hero::Busy;
use crate::world::{MAX_STEPS, WalkRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Either one step or a path.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "direction": "north" }))]
pub struct Moves {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_items = 1, max_items = 256)]
    pub path: Option<Vec<Direction>>,
    /// Where the sender takes the hero to be. If the hero is elsewhere, nothing happens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Position>,
}

impl Moves {
    pub fn steps(&self) -> Result<&[Direction], WalkRejection> {
        match (&self.direction, &self.path) {
            (Some(direction), None) => Ok(std::slice::from_ref(direction)),
            (None, Some(path)) => Ok(path),
            _ => Err(WalkRejection::PathLength { max: MAX_STEPS }),
        }
    }
}

/// What a command did, and how it left the hero.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Progress {
    pub events: Vec<HeroEvent>,
    pub hero: HeroView,
    /// The duel that the command began, played or ended.
    pub duel: Option<DuelView>,
}

endpoint! {
    /// Walk a step or a whole path.
    /// The walk stops where a monster attacks. If any step is impossible, none is taken.
    MoveHero: Post "/api/heroes/{id}/moves" in "world" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Moves,
        reply: 200 Progress,
        rejections: [Busy, WalkRejection],
    }
}

endpoint! {
    /// Challenge the monster in whose lair the hero stands.
    ChallengeLair: Post "/api/heroes/{id}/challenges" in "world" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Nothing,
        reply: 200 Progress,
        rejections: [Busy, ChallengeRejection],
    }
}
