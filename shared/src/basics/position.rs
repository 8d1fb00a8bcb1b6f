//! Places on the map, and the four ways to leave one.

use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// A field of the kingdom. `x` runs east and `y` south, both from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// So many quarter turns to the right.
    pub fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarters)) % 4]
    }
}

impl Position {
    pub fn step(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::North => Self { x, y: y - 1 },
            Direction::East => Self { x: x + 1, y },
            Direction::South => Self { x, y: y + 1 },
            Direction::West => Self { x: x - 1, y },
        }
    }

    /// The way to `other`, if it is one step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == other)
    }

    /// The number of steps to `other` if nothing is in the way.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}
