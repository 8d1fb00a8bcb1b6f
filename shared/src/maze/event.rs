//! What a party can be told, what can happen to it, and how its run ends.

use crate::basics::{Direction, Position};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    Forward,
    /// A step, without turning round.
    Back,
    /// A quarter turn.
    Left,
    Right,
}

impl Move {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A fighter, by their place in the party or among the Animas.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Actor {
    Member(u8),
    Anima(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MazeOutcome {
    /// Every Anima has fallen, and the survivors are back at the entrance.
    Cleared,
    Fallen,
    TimedOut,
}

impl MazeOutcome {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum MazeEvent {
    Stepped {
        to: Position,
    },
    Turned {
        facing: Direction,
    },
    /// The party has turned to face it.
    Met {
        anima: Actor,
    },
    Hit {
        attacker: Actor,
        target: Actor,
        damage: u32,
        critical: bool,
    },
    Dodged {
        attacker: Actor,
        target: Actor,
    },
    /// For want of stamina.
    Rested {
        actor: Actor,
    },
    Fell {
        actor: Actor,
    },
    /// No Anima is left, and the party heads for the entrance.
    Homeward,
    Ended {
        outcome: MazeOutcome,
    },
}

impl MazeEvent {
    pub fn is_walking(self) -> bool {
        matches!(self, Self::Stepped { .. } | Self::Turned { .. })
    }
}
