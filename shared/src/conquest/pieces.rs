//! Units and buildings. A [`Unit`] is what anyone who sees it knows; its [`Duty`] is known only to its owner.

use super::{Tile, UnitStats};
use crate::basics::{BuildingId, UnitKindId};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// A place at the table, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(as = ConquestSeat)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// It is drawn at random, so it does not tell how many units there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct UnitId(pub u32);

/// What a promotion adds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[schema(as = UnitPerk)]
#[strum(serialize_all = "kebab-case")]
pub enum Perk {
    Strike,
    Vigour,
    Swift,
}

impl Perk {
    pub const ALL: [Self; 3] = [Self::Strike, Self::Vigour, Self::Swift];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = UnitStance)]
pub enum Stance {
    #[default]
    Ready,
    /// Until its owner's next turn.
    Resting,
    /// Until it gets another order. It strikes back at an attacker in range.
    Fortified,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestUnit)]
pub struct Unit {
    pub id: UnitId,
    pub kind: UnitKindId,
    /// None for a wild unit.
    pub owner: Option<Seat>,
    pub tile: Tile,
    pub health: u32,
    pub shield: u32,
    /// With research and promotions.
    pub stats: UnitStats,
    pub perks: Vec<Perk>,
    pub stance: Stance,
    pub snared: bool,
}

impl Unit {
    /// A small unit is a squad of three, which loses a figure at two thirds of its health and another at one third.
    pub fn figures(&self) -> u32 {
        if self.stats.size == 1 { (3 * self.health).div_ceil(self.stats.health) } else { 1 }
    }

    /// The damage that destroys it.
    pub fn toughness(&self) -> u32 {
        self.health + self.shield
    }
}

/// Why a queued order waits for its owner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PlanPause)]
#[strum(serialize_all = "kebab-case")]
pub enum Pause {
    NewHostile,
    HostileNears,
    AttackSeen,
    NoWay,
    CannotBuild,
}

impl Pause {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A queued order: go there, over as many turns as it takes, and perhaps build.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = UnitPlan)]
pub struct Plan {
    pub to: Tile,
    pub build: Option<BuildingId>,
    pub paused: Option<Pause>,
    /// The hostile units that were in sight when it was given.
    pub known: Vec<UnitId>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = UnitDuty)]
pub struct Duty {
    /// What is left in this turn.
    pub moves: u32,
    /// Whether its turn is over.
    pub spent: bool,
    /// Whether it has moved or fought since its owner's turn began, which keeps it from healing.
    pub stirred: bool,
    pub was_hit: bool,
    /// What a rush adds to its attack in this turn.
    pub fury: u32,
    /// Towards its next promotion.
    pub xp: u32,
    pub cooldown: u32,
    pub plan: Option<Plan>,
}

impl Duty {
    pub(super) fn spend(&mut self) {
        (self.spent, self.moves) = (true, 0);
    }

    pub fn is_under_way(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.paused.is_none())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Troop {
    pub unit: Unit,
    pub duty: Duty,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ConquestBuilding)]
pub struct Building {
    pub tile: Tile,
    pub kind: BuildingId,
    /// None for a wild camp.
    pub owner: Option<Seat>,
    pub health: u32,
    /// The turns of work that it still needs. Until then it does nothing.
    pub turns_left: u32,
    /// How far it sees.
    pub sight: u32,
    pub is_capital: bool,
}

impl Building {
    pub fn is_finished(&self) -> bool {
        self.turns_left == 0
    }
}
