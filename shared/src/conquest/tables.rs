//! The tables of Conquest: factions, units, buildings, research and abilities.

use super::{Relief, Terrain, Tile};
use crate::basics::{AbilityId, BuildingId, FactionId, ResearchId, Table, UnitKindId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

constants! {
    pub struct ConquestRules of "conquest" {
        starting_metal: 0..=1000,
        starting_workers: 1..=6,
        max_supply: 1..=60,
        /// The points of units that a tile holds on the ground, and again in the air.
        room: 3..=6,
        /// How far from a settlement its people build.
        territory: 1..=2,
        /// What a harvester yields on an ordinary tile.
        plain_crystal: 0..=100,
        rich_crystal: 0..=100,
        vent_crystal: 0..=100,
        tended_crystal: 0..=100,
        /// Percent of its health that a unit heals on a building of its own.
        heal_at_home: 0..=100,
        heal_near_home: 0..=100,
        heal_elsewhere: 0..=100,
        /// How near a building must be to count for healing, or against it.
        heal_reach: 0..=2,
        /// A building trains nothing while a hostile player's fighter is so near.
        siege_reach: 0..=2,
        /// The most that a target's advantages take from a hit.
        max_cover: 0..=3,
        /// The experience for a first promotion. The second needs twice as much more, the third three times.
        promotion_xp: 1..=100,
        max_promotions: 0..=5,
        vigour_percent: 0..=100,
        /// Tiles of land for each wild camp.
        land_a_camp: 20..=10_000,
        bounty_metal: 0..=1000,
        bounty_crystal: 0..=1000,
        vents_to_win: 1..=12,
        /// How many turns in a row may play themselves.
        max_idle_turns: 0..=20,
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = ConquestPrice)]
pub struct Price {
    pub metal: u32,
    pub crystal: u32,
}

impl Price {
    /// What it adds to a score. Crystal counts double.
    pub fn worth(self) -> u32 {
        self.metal + 2 * self.crystal
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Faction {
    pub id: FactionId,
    pub icon: String,
    /// Its units heal even after they have moved or attacked.
    #[serde(default)]
    pub regenerates: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    #[default]
    Land,
    Sea,
    Air,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = UnitRole)]
pub enum Role {
    /// Builds, and tends harvesters. A work boat is a worker of the sea.
    Worker,
    #[default]
    Fighter,
    Supplier,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct UnitStats {
    /// The room that it takes on a tile.
    pub size: u32,
    pub medium: Medium,
    pub health: u32,
    /// Takes hits before health does, and fills again after a round without one.
    pub shield: u32,
    pub attack: u32,
    pub range: u32,
    pub moves: u32,
    pub sight: u32,
}

impl UnitStats {
    pub fn flies(self) -> bool {
        self.medium == Medium::Air
    }

    /// The moves that it takes to enter `terrain`, if it can.
    pub fn cost(self, terrain: Terrain) -> Option<u32> {
        match self.medium {
            Medium::Air => Some(1),
            Medium::Sea => terrain.is_sea().then_some(1),
            Medium::Land => (!terrain.is_sea()).then_some(1 + (terrain.relief as u32).max(terrain.forest.into())),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct UnitKind {
    pub id: UnitKindId,
    pub faction: FactionId,
    pub icon: String,
    #[serde(default)]
    pub role: Role,
    pub tier: u32,
    pub price: Price,
    pub turns: u32,
    /// So many more come with each that is trained.
    #[serde(default)]
    pub twins: u32,
    /// The supply that one uses.
    pub supply: u32,
    /// The supply that one gives.
    #[serde(default)]
    pub feeds: u32,
    pub stats: UnitStats,
    #[serde(default)]
    pub ability: Option<AbilityId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = BuildingGround)]
pub enum Ground {
    Land,
    /// Flat, and neither snow nor desert.
    Fertile,
    /// Hills or mountains.
    Heights,
    SeaVent,
}

impl Ground {
    pub fn is(self, tile: Tile, terrain: Terrain) -> bool {
        let is_flat = terrain.relief == Relief::Flat;
        match self {
            Self::Land => !terrain.is_sea(),
            Self::Fertile => terrain.biome.is_fertile() && is_flat,
            Self::Heights => !is_flat,
            Self::SeaVent => terrain.is_sea() && tile.is_pentagon(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = BuildingPurpose)]
pub enum Purpose {
    /// Trains units, and lets others be built around it.
    Settlement,
    /// Trains units.
    Barracks,
    /// Only gives its metal or supply.
    Improvement,
    /// Yields the crystal under it.
    Harvester,
    /// Belongs to the wild.
    Camp,
}

impl Purpose {
    pub fn trains(self) -> bool {
        matches!(self, Self::Settlement | Self::Barracks)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestBuildingKind)]
pub struct BuildingKind {
    pub id: BuildingId,
    pub icon: String,
    /// None if every faction builds it.
    #[serde(default)]
    pub faction: Option<FactionId>,
    pub purpose: Purpose,
    pub ground: Ground,
    pub price: Price,
    pub turns: u32,
    pub health: u32,
    pub sight: u32,
    /// What it gives each turn.
    #[serde(default)]
    pub yields: Price,
    #[serde(default)]
    pub feeds: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Research {
    pub id: ResearchId,
    pub icon: String,
    /// None if it is open to every faction.
    #[serde(default)]
    pub faction: Option<FactionId>,
    /// The tier that it needs.
    pub tier: u32,
    pub price: Price,
    pub turns: u32,
    #[serde(default)]
    pub raises_tier: bool,
    /// What it adds to every fighter.
    #[serde(default)]
    pub attack: u32,
    #[serde(default)]
    pub health_percent: u32,
    /// An ability that cannot be used without it.
    #[serde(default)]
    pub unlocks: Option<AbilityId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[schema(as = ConquestEffect)]
pub enum Effect {
    /// More moves and a harder hit in this turn, for some health. The unit may still attack.
    Rush { moves: u32, attack: u32, health: u32 },
    /// Jumps to a tile, over anything. The unit may still attack.
    Leap,
    /// Heals friends.
    Mend { health: u32 },
    /// Hits every hostile unit.
    Blast { attack: u32 },
    /// Hostile units cannot move in their next turn.
    Snare,
    /// Brings new units at once, as far as there are supply and room.
    Hatch { unit: UnitKindId, count: u32 },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestAbility)]
pub struct Ability {
    pub id: AbilityId,
    pub icon: String,
    pub effect: Effect,
    /// How far away its tile may be.
    #[serde(default)]
    pub range: u32,
    /// How far around that tile it works.
    #[serde(default)]
    pub radius: u32,
    /// The turns until it can be used again.
    pub cooldown: u32,
}

row!(Faction, FactionId);
row!(UnitKind, UnitKindId);
row!(BuildingKind, BuildingId);
row!(Research, ResearchId);
row!(Ability, AbilityId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ConquestTables {
    pub rules: ConquestRules,
    #[schema(value_type = Vec<Faction>)]
    pub factions: Table<Faction>,
    #[schema(value_type = Vec<UnitKind>)]
    pub units: Table<UnitKind>,
    #[schema(value_type = Vec<BuildingKind>)]
    pub buildings: Table<BuildingKind>,
    #[schema(value_type = Vec<Research>)]
    pub research: Table<Research>,
    #[schema(value_type = Vec<Ability>)]
    pub abilities: Table<Ability>,
}

impl ConquestTables {
    pub fn units_of<'a>(&'a self, faction: &'a FactionId) -> impl Iterator<Item = &'a UnitKind> + Clone {
        self.units.iter().filter(move |kind| kind.faction == *faction)
    }

    /// A faction's first unit on land with that role.
    pub fn first_unit<'a>(&'a self, faction: &'a FactionId, role: Role) -> Option<&'a UnitKind> {
        self.units_of(faction).find(|kind| kind.role == role && kind.stats.medium == Medium::Land)
    }

    pub fn buildings_of<'a>(&'a self, faction: &'a FactionId) -> impl Iterator<Item = &'a BuildingKind> + Clone {
        let is_theirs = move |kind: &&BuildingKind| kind.faction.as_ref().is_none_or(|only| only == faction);
        self.buildings.iter().filter(is_theirs).filter(|kind| kind.purpose != Purpose::Camp)
    }

    pub fn first_building(&self, purpose: Purpose) -> Option<&BuildingKind> {
        self.buildings.iter().find(|kind| kind.purpose == purpose)
    }

    pub fn research_of<'a>(&'a self, faction: &'a FactionId) -> impl Iterator<Item = &'a Research> + Clone {
        self.research.iter().filter(move |it| it.faction.as_ref().is_none_or(|only| only == faction))
    }

    pub fn ability_of(&self, kind: &UnitKindId) -> Option<&Ability> {
        self.units[kind].ability.as_ref().map(|id| &self.abilities[id])
    }
}
