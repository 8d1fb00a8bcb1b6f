//! What can happen in a hunt, and how one ends.

use super::Reaction;
use crate::skirmish::{Point, Zone};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// Hunter 0 or 1; or a foe by its number, where 0 is the boss.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Hunter(u8),
    Foe(u32),
}

impl Who {
    pub const BOSS: Self = Self::Foe(0);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HuntOutcome {
    Won,
    Fallen,
    TimedOut,
    Left,
}

impl HuntOutcome {
    pub const ALL: [Self; 4] = [Self::Won, Self::Fallen, Self::TimedOut, Self::Left];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A slot counts a fighter's abilities from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum HuntEvent {
    Cast {
        by: Who,
        slot: u8,
    },
    /// A blow has come down on its ground, or a shot has burst.
    Landed {
        by: Who,
        slot: u8,
        zone: Zone,
    },
    Hit {
        by: Who,
        slot: u8,
        target: Who,
        at: Point,
        damage: u32,
        critical: bool,
        reaction: Option<Reaction>,
    },
    /// Each foe in it is then `blasted`.
    Exploded {
        zone: Zone,
    },
    Blasted {
        target: Who,
        at: Point,
        damage: u32,
    },
    Immune {
        target: Who,
        at: Point,
    },
    Healed {
        hunter: u8,
        health: u32,
    },
    Stunned {
        target: Who,
    },
    Fell {
        target: Who,
    },
    Swapped {
        hunter: u8,
        forced: bool,
    },
    /// The boss has lost its own aura, or has it again.
    Window {
        open: bool,
    },
    Hatched {
        count: u32,
    },
    Ended {
        outcome: HuntOutcome,
    },
}
