//! The skills that rise with work, all on one curve. They are called disciplines here, since a skill is a duel's button.

use crate::basics::Faults;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Discipline {
    Mining,
    Farming,
    Gambling,
    Woodcutting,
    Hunting,
    Fishing,
    Smithing,
    Jewelcrafting,
    Construction,
    Cooking,
    Leatherworking,
    Tailoring,
    Herblore,
    Firekeeping,
    Combat,
    Prayer,
    Reconnaissance,
}

/// A hero's experience in each discipline that they have worked at.
pub type Experience = BTreeMap<Discipline, u32>;

/// A figure that grows with a discipline's level, from the lowest level up.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Stairs(pub Vec<Stair>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stair {
    pub level: u32,
    /// The figure in all, from this level on.
    pub value: u32,
}

impl Discipline {
    pub const ALL: [Self; 17] = [
        Self::Mining,
        Self::Farming,
        Self::Gambling,
        Self::Woodcutting,
        Self::Hunting,
        Self::Fishing,
        Self::Smithing,
        Self::Jewelcrafting,
        Self::Construction,
        Self::Cooking,
        Self::Leatherworking,
        Self::Tailoring,
        Self::Herblore,
        Self::Firekeeping,
        Self::Combat,
        Self::Prayer,
        Self::Reconnaissance,
    ];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl std::fmt::Display for Discipline {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id())
    }
}

impl Stairs {
    /// Below the first stair it is 0.
    pub fn at(&self, level: u32) -> u32 {
        self.0.iter().rfind(|stair| stair.level <= level).map_or(0, |stair| stair.value)
    }

    pub fn top(&self) -> u32 {
        self.at(u32::MAX)
    }

    pub fn check(&self, what: &str, most: u32, faults: &mut Faults) {
        let rises = self.0.is_sorted_by(|low, high| low.level < high.level && low.value < high.value);
        faults.require(rises, format_args!("{what}: the levels and the values must rise"));
        faults.within(format_args!("{what}: the last value"), self.top(), 0..=most);
    }
}
