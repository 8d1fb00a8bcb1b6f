//! What happens in a round, in the order in which it happens. Others turn these into prose.

use super::{Side, Slot, Stack, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// `side` is always the fighter to whom it happens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum DuelEvent {
    /// The fighter's action takes effect. One who is felled first never acts.
    Acted {
        side: Side,
        slot: Slot,
    },
    Escaped {
        side: Side,
    },
    FailedToEscape {
        side: Side,
    },
    /// A blow lands. `damage` may be more than the health that was left.
    Struck {
        side: Side,
        damage: u32,
        absorbed: u32,
        critical: bool,
    },
    /// Thorns return a part of the fighter's own blow.
    Pricked {
        side: Side,
        damage: u32,
    },
    Recoiled {
        side: Side,
        damage: u32,
    },
    Healed {
        side: Side,
        health: u32,
    },
    Cleansed {
        side: Side,
        statuses: u32,
    },
    Guarded {
        side: Side,
        armour: u32,
    },
    /// A status lands. `stack` is how it stands afterwards.
    Gained {
        side: Side,
        stack: Stack,
    },
    /// A harmful status does its damage.
    Ticked {
        side: Side,
        status: Status,
        damage: u32,
        absorbed: u32,
    },
    Regenerated {
        side: Side,
        health: u32,
    },
    Fatigued {
        side: Side,
        damage: u32,
    },
    Fell {
        side: Side,
    },
}
