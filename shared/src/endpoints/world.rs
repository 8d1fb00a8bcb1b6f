//! Walking the kingdom, gathering on its fields, and seeing who else is there.

use super::heroes::Progress;
use super::{Access, Nothing, Scope};
use crate::adventure::{ChallengeRejection, Gather};
use crate::basics::{ClassId, Direction, HeroId, Position, RaceId};
use crate::gathering::GatherRejection;
use crate::hero::Busy;
use crate::ledger::TransferRejection;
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

/// Another hero, as anyone may see them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Neighbour {
    pub id: HeroId,
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    pub level: u32,
    pub position: Position,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Neighbours {
    pub heroes: Vec<Neighbour>,
}

endpoint! {
    /// Walk a step or a whole path.
    /// The walk stops where a monster attacks. If any step is impossible, none is taken.
    MoveHero: Post "/api/heroes/{id}/moves" in "world" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Moves,
        reply: 200 Progress,
        rejections: [Busy, WalkRejection, TransferRejection],
    }
}

endpoint! {
    /// Challenge the monster in whose lair the hero stands.
    ChallengeLair: Post "/api/heroes/{id}/lair/challenge" in "world" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Nothing,
        reply: 200 Progress,
        rejections: [Busy, ChallengeRejection],
    }
}

deed! {
    /// Search or chop the field where the hero stands.
    /// A field takes one action a day. The bag must have room for whatever its table can give.
    GatherHere: "/api/heroes/{id}/gather" in "world" {
        scope: Play,
        input: Gather,
        rule: |play, input| play.gather(input),
        rejections: [GatherRejection],
    }
}

endpoint! {
    /// List the other heroes on the map.
    /// Of the 300 who last did something, within seven days, it gives the nearest 100, the nearest first.
    ListNeighbours: Get "/api/heroes/{id}/neighbours" in "world" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 Neighbours,
        rejections: [],
    }
}
