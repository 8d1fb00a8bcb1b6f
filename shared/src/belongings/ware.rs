//! What the catalogue says of the frontier's goods.

use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ware {
    /// From 1.
    pub tier: u32,
    /// Its ladder and its rung, such as `sword` and `iron`, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, min_items = 2, max_items = 2)]
    pub ladder: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub virtue: Option<Virtue>,
    /// The skill that its virtue is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub serves: Option<Discipline>,
    /// The measure of its virtue.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub power: u32,
    /// What the city's market pays, in thousandths of a marble.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub price: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub two_handed: bool,
}

/// What a good does. Each says what its power is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Virtue {
    /// Percent more speed.
    Tool,
    /// Percent more speed.
    Station,
    /// More slots in the bank.
    Strongbox,
    /// More in each slot of the bank.
    Sack,
    /// Meals for the townsfolk.
    Food,
    /// A potion: percent more speed.
    Haste,
    /// A potion: the chance of keeping a craft's materials.
    Thrift,
    /// A trinket: percent more experience.
    Learning,
    /// A trinket: the chance of gathering two.
    Plenty,
    /// A trinket: the chance of crafting two.
    Mastery,
    /// A building takes it.
    Fitting,
    /// A potion: the percent of health that it restores in a party fight.
    Healing,
    /// A potion: percent more damage in party fights.
    Strength,
    /// A potion: percent less damage taken in party fights.
    Defence,
    /// A potion: percent more prayer points from bones.
    Piety,
    /// The prayer points for burying them.
    Bones,
    /// For volleys, and for the city's defence.
    Arrows,
}

impl Virtue {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it works from a citizen's rack, which has one place for each such virtue and skill.
    pub fn is_racked(self) -> bool {
        matches!(self, Self::Tool | Self::Station | Self::Strongbox | Self::Sack)
    }

    /// Whether it is sipped at the work of the skill that it serves.
    pub fn is_potion(self) -> bool {
        matches!(self, Self::Haste | Self::Thrift | Self::Strength | Self::Defence | Self::Piety)
    }
}

impl Ware {
    /// The name of its ladder.
    pub fn kind(&self) -> Option<&str> {
        self.ladder.as_ref().map(|[kind, _]| kind.as_str())
    }

    /// Its power if it has `virtue`, and otherwise 0.
    pub fn power_as(&self, virtue: Virtue) -> u32 {
        if self.virtue == Some(virtue) { self.power } else { 0 }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}
