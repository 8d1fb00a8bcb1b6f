//! Races and classes. One of each makes a build.

use crate::basics::{ClassId, Profile, RaceId, SkillId, Stat, Stats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Race {
    pub id: RaceId,
    pub stats: Stats,
    pub profile: Profile,
}
row!(Race, RaceId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    pub id: ClassId,
    pub icon: String,
    pub stats: Stats,
    /// What the class attacks with: damage or spell.
    pub main_stat: Stat,
    /// The share of the off stat that is added to the main stat.
    pub feed_percent: u32,
    /// The basic, signature, control and guard skills, in that order.
    pub skills: Vec<SkillId>,
}
row!(Class, ClassId);

impl Class {
    /// Whichever of damage and spell the class does not attack with.
    pub fn off_stat(&self) -> Stat {
        if self.main_stat == Stat::Damage { Stat::Spell } else { Stat::Damage }
    }
}
