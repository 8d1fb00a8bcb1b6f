//! What can happen in a battle, and how one ends.

use crate::skirmish::Point;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BattleOutcome {
    FirstWon,
    SecondWon,
    /// The last of both armies fell in the same tick.
    Draw,
}

impl BattleOutcome {
    pub const ALL: [Self; 3] = [Self::FirstWon, Self::SecondWon, Self::Draw];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Soldiers go by their places in the setup.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BattleEvent {
    /// A ring has filled, or a shot has burst.
    Flared {
        by: u8,
        arm: u8,
        centre: Point,
        radius: u32,
    },
    Hit {
        by: u8,
        arm: u8,
        target: u8,
        damage: u32,
    },
    Blocked {
        by: u8,
        target: u8,
    },
    KnockedDown {
        target: u8,
    },
    Healed {
        by: u8,
        target: u8,
        health: u32,
    },
    Fell {
        target: u8,
    },
    /// Fatigue has set in.
    Tired,
    Ended {
        outcome: BattleOutcome,
    },
}
