//! What everyone may know of a hero, and the leaderboards.

use super::conquest::EarnedTitle;
use super::{Access, Nothing};
use crate::basics::{ClassId, GearSlot, HeroId, ItemId, RaceId, Stats};
use crate::belongings::Outfit;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A hero in a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HeroCard {
    pub id: HeroId,
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    pub level: u32,
}

/// A hero's Glicko-2 rating, and the bouts from the queue behind it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub rating: i32,
    /// How unsure the rating is. It shrinks with each bout, and grows with each day without one.
    pub deviation: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HeroProfile {
    pub hero: HeroCard,
    /// With the gear.
    pub stats: Stats,
    #[schema(value_type = BTreeMap<GearSlot, ItemId>)]
    pub worn: Outfit,
    pub standing: Standing,
    /// The place on the leaderboard, for a hero among its first 1,000.
    pub rank: Option<u64>,
    pub online: bool,
    /// Those that were won in Conquest.
    pub titles: Vec<EarnedTitle>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LeaderboardQuery {
    /// Only the heroes of this class.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub class: Option<ClassId>,
    /// The `next` of the page before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, format = Int64, maximum = 4294967295_u32)]
    pub cursor: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1, maximum = 100, default = 20)]
    pub limit: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Leader {
    /// From 1.
    pub rank: u64,
    pub hero: HeroCard,
    pub standing: Standing,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Leaderboard {
    pub leaders: Vec<Leader>,
    /// The cursor of the next page, if there is one.
    pub next: Option<u32>,
}

endpoint! {
    /// Get a hero's public profile.
    GetProfile: Get "/api/heroes/{id}/profile" in "arena" {
        access: Access::Public,
        id: HeroId,
        input: Nothing,
        reply: 200 HeroProfile,
        rejections: [],
    }
}

endpoint! {
    /// List the rated heroes, the highest first.
    GetLeaderboard: Get "/api/arena/leaderboard" in "arena" {
        access: Access::Public,
        id: (),
        input: LeaderboardQuery,
        reply: 200 Leaderboard,
        rejections: [],
    }
}
