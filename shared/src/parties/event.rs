//! What happens in a party fight.

use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// A fighter, by their place on their side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PartyUnit)]
pub enum Unit {
    Ally(u8),
    Enemy(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PartyOutcome {
    Won,
    Fallen,
    TimedOut,
}

/// A `slot` is the place of one of the fighter's knacks or onslaughts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum PartyEvent {
    /// Without a slot, it is a swing.
    Hit {
        by: Unit,
        slot: Option<u8>,
        target: Unit,
        damage: u32,
        critical: bool,
    },
    Missed {
        by: Unit,
        target: Unit,
    },
    Blocked {
        by: Unit,
        target: Unit,
    },
    Used {
        ally: u8,
        slot: u8,
        pressed: bool,
    },
    /// An onslaught is seen coming.
    Began {
        enemy: u8,
        slot: u8,
    },
    Interrupted {
        ally: u8,
        enemy: u8,
        slot: u8,
    },
    Bled {
        enemy: u8,
        damage: u32,
    },
    Healed {
        ally: u8,
        health: u32,
    },
    Drank {
        ally: u8,
        health: u32,
    },
    Enraged {
        enemy: u8,
    },
    /// The adds have come.
    Reinforced {
        count: u32,
    },
    Fell {
        unit: Unit,
    },
    Left {
        ally: u8,
    },
    Ended {
        outcome: PartyOutcome,
    },
}

impl PartyOutcome {
    pub fn id(self) -> &'static str {
        self.into()
    }
}
