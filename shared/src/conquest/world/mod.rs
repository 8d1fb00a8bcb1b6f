//! The world of a match, which follows from its settings and its secret.

mod globe;
mod land;
mod rivers;
mod starts;

pub use globe::{Globe, Tile, WorldSize};

use crate::basics::{Hasher, Secret, SeededDice};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

pub const SEA_PERCENTS: RangeInclusive<u32> = 20..=70;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct WorldSettings {
    pub size: WorldSize,
    /// How much of the world is sea, before the homelands and the ways between them are raised.
    #[schema(minimum = 20, maximum = 70, example = 45)]
    pub sea_percent: u32,
    pub climate: Climate,
}

impl Default for WorldSettings {
    fn default() -> Self {
        Self { size: WorldSize::Small, sea_percent: 45, climate: Climate::Temperate }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Climate {
    Cold,
    Temperate,
    Dry,
    Lush,
}

impl Climate {
    pub const ALL: [Self; 4] = [Self::Cold, Self::Temperate, Self::Dry, Self::Lush];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Biome {
    #[default]
    Sea,
    Snow,
    Tundra,
    Grassland,
    Steppe,
    Desert,
    Jungle,
}

impl Biome {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_fertile(self) -> bool {
        !matches!(self, Self::Sea | Self::Snow | Self::Desert)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Relief {
    #[default]
    Flat,
    Hills,
    Mountains,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestTerrain)]
pub struct Terrain {
    pub biome: Biome,
    pub relief: Relief,
    pub forest: bool,
    /// Whether it has a rich deposit of crystal.
    pub rich: bool,
    /// Bit N is set if a river runs between the tile and its neighbour N.
    pub rivers: u8,
}

impl Terrain {
    pub fn is_sea(self) -> bool {
        self.biome == Biome::Sea
    }

    pub fn has_river(self, side: usize) -> bool {
        self.rivers >> side & 1 == 1
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    /// By the tile's number.
    pub terrain: Vec<Terrain>,
    /// By seat.
    pub starts: Vec<Tile>,
}

impl World {
    pub fn new(settings: WorldSettings, seats: usize, secret: Secret) -> Self {
        let (globe, dice) =
            (settings.size.globe(), &mut SeededDice::new(Hasher::new("world").digest(secret.0).finish()));
        let (mut terrain, heights) = land::raise(settings, dice);
        let starts = starts::choose(globe, &terrain, seats, dice);
        starts::make_fair(globe, &mut terrain, &starts, dice);
        rivers::carve(globe, &mut terrain, &heights, dice);
        Self { terrain, starts }
    }
}
