//! Ids: permanent, readable slugs for content, and numbers for stored records.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;
use utoipa::ToSchema;

/// Whether `text` is one to forty lower-case letters, digits and hyphens.
pub fn is_slug(text: &str) -> bool {
    (1..=40).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'-')
}

// The rules copy ids all the time, and a short `SmolStr` is copied without allocating.
macro_rules! slugs {
    ($($name:ident = $example:literal,)*) => {$(
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[serde(transparent)]
        #[schema(value_type = String, example = $example)]
        pub struct $name(SmolStr);

        impl From<&str> for $name {
            fn from(slug: &str) -> Self {
                Self(slug.into())
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )*};
}

slugs! {
    AbilityId = "frost-lance",
    AchievementId = "forager",
    AreaId = "greenwood",
    BuildingId = "cottage",
    CampId = "old-quarry",
    ClassId = "mage",
    CraftId = "woodwork",
    CreatureId = "salamander",
    DungeonId = "watchtower-depths",
    EnemyId = "goblin-scavenger",
    EntranceId = "highmark-adit",
    FactionId = "marines",
    FieldTypeId = "meadow",
    FormId = "sword",
    HappeningId = "wolves",
    ItemId = "salt",
    KnackId = "shield-bash",
    LairId = "salamander",
    MaterialId = "iron",
    MonsterId = "bunny",
    PrayerId = "thick-skin",
    QuestId = "first-finds",
    RaceId = "elf",
    RankId = "village",
    ResearchId = "tier-2",
    RoleId = "brute",
    SeasonId = "spring",
    ShaftId = "upper-gallery",
    SkillId = "heavy-blow",
    StatusId = "burn",
    StyleId = "slash",
    TownId = "coristar",
    TradeId = "miner",
    TraitId = "sturdy",
    UnitKindId = "marine",
    VendorId = "merchant",
}

macro_rules! record_ids {
    ($($name:ident,)*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        #[serde(transparent)]
        #[schema(example = 1)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

record_ids! {
    AccountId,
    ChallengeId,
    DuelId,
    HeroId,
    HuntId,
    MatchId,
    OrderId,
    PartyId,
    TokenId,
}
