//! The orders that a seat can give, and why one is refused.

use super::{Perk, Tile, UnitId};
use crate::basics::{BuildingId, ResearchId, UnitKindId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// In one turn, and again between two.
pub const MAX_ORDERS_A_TURN: u32 = 300;
/// A match that has taken so many ends with its round, as at the round limit.
pub const MAX_ORDERS: u32 = 100_000;
/// The units that can wait to be trained at one building.
pub const MAX_QUEUED: u32 = 5;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(as = ConquestOrder, example = json!({"kind": "end-turn"}))]
pub enum Order {
    /// Goes to a tile within this turn's reach. It stops short at a hostile that the fog hid.
    Move {
        unit: UnitId,
        to: Tile,
    },
    Attack {
        unit: UnitId,
        foe: UnitId,
    },
    /// Attacks a building that no unit guards.
    Raze {
        unit: UnitId,
        tile: Tile,
    },
    /// Uses the unit's ability on a tile.
    Use {
        unit: UnitId,
        tile: Tile,
    },
    /// Begins a building where the worker stands. It grows in each turn that a worker is there.
    Build {
        unit: UnitId,
        building: BuildingId,
    },
    Rest {
        unit: UnitId,
    },
    Fortify {
        unit: UnitId,
    },
    Promote {
        unit: UnitId,
        perk: Perk,
    },
    Disband {
        unit: UnitId,
    },
    Train {
        tile: Tile,
        recruit: UnitKindId,
    },
    /// Stops a building's training, and gives back its price.
    Cancel {
        tile: Tile,
    },
    Research {
        research: ResearchId,
    },
    /// Sends a unit to any tile, and perhaps has it build there. Can be given out of turn.
    Queue {
        unit: UnitId,
        to: Tile,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        build: Option<BuildingId>,
    },
    /// Sets the units that a building trains as soon as it can. Can be given out of turn.
    QueueTraining {
        tile: Tile,
        recruits: Vec<UnitKindId>,
    },
    /// Drops a unit's queued order, and has it stand ready. Can be given out of turn.
    Wake {
        unit: UnitId,
    },
    EndTurn {},
    /// Can be given out of turn.
    Resign {},
}

impl Order {
    /// The unit whose queued order this takes the place of.
    pub(super) fn relieves(&self) -> Option<UnitId> {
        match *self {
            Self::Move { unit, .. } | Self::Attack { unit, .. } | Self::Raze { unit, .. } => Some(unit),
            Self::Use { unit, .. } | Self::Build { unit, .. } => Some(unit),
            Self::Rest { unit } | Self::Fortify { unit } | Self::Wake { unit } => Some(unit),
            _ => None,
        }
    }

    pub fn needs_the_turn(&self) -> bool {
        !matches!(self, Self::Queue { .. } | Self::QueueTraining { .. } | Self::Wake { .. } | Self::Resign {})
    }
}

rejections! {
    pub enum OrderRejection {
        Over = (409, "match-over", "The match is over."),
        Out = (409, "seat-out", "This seat is out of the match."),
        NotYourTurn = (409, "not-your-turn", "It is not your turn. Orders can only be queued."),
        Stale { version: u32 } = (409, "stale-version", "The seat has moved on to version {version}."),
        TooMany { max: u32 } = (409, "turn-too-long", "A turn has at most {max} orders."),
        NoSuchUnit = (422, "no-such-unit", "You have no such unit."),
        NoSuchTile = (422, "no-such-tile", "The world has no such tile."),
        NotOffered = (422, "not-of-faction", "Your faction has no such thing."),
        Unable = (422, "unit-unable", "This unit cannot do that."),
        Spent = (409, "unit-spent", "This unit's turn is over."),
        Stirred = (409, "unit-stirred", "A unit that has moved cannot rest."),
        OutOfReach = (409, "tile-out-of-reach", "The unit cannot get there."),
        Full = (409, "tile-full", "There is no room on that tile."),
        NoTarget = (409, "no-target-seen", "You see no such target."),
        OutOfRange = (409, "target-too-far", "That is out of the unit's range."),
        Guarded = (409, "building-guarded", "The units on that building must fall first."),
        Locked = (409, "ability-unresearched", "That ability must be researched first."),
        Cooling { turns: u32 } = (409, "ability-resting", "Turns until the ability is ready: {turns}."),
        NoPromotion = (409, "no-promotion", "The unit has not earned a promotion."),
        Tier { tier: u32 } = (409, "tier-too-low", "That needs tier {tier}."),
        Metal { missing: u32 } = (409, "too-little-metal", "You need {missing} more metal."),
        Crystal { missing: u32 } = (409, "too-little-crystal", "You need {missing} more crystal."),
        Supply { missing: u32 } = (409, "too-little-supply", "You need {missing} more supply."),
        Built = (409, "tile-built", "A building stands here already."),
        Ground = (409, "wrong-ground", "That cannot be built on this ground."),
        Outside { tiles: u32 } = (409, "outside-territory", "That must be within {tiles} tiles of a settlement of yours."),
        Crowded { tiles: u32 } = (409, "settlement-too-near", "There is a settlement within {tiles} tiles."),
        CannotTrain = (409, "cannot-train-here", "You have no finished settlement or barracks there."),
        NoShore = (409, "no-shore", "A boat is built beside the sea."),
        Training = (409, "already-training", "A unit is being trained there already."),
        NotTraining = (409, "not-training", "Nothing is being trained there."),
        QueueFull { max: u32 } = (422, "training-queue-full", "At most {max} units can wait at a building."),
        Researching = (409, "already-researching", "Other research is under way."),
        Researched = (409, "already-researched", "That has been researched already."),
    }
}
