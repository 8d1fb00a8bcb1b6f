//! All that changes in a match.

use super::fog::Lore;
use super::{Building, Price, Seat, Tile, Troop, Unit, UnitId};
use crate::basics::{Digest, ResearchId, UnitKindId};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// What a building trains.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = UnitTraining)]
pub struct Training {
    pub tile: Tile,
    pub kind: UnitKindId,
    /// At 0 it waits for room.
    pub turns_left: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ResearchUnderWay)]
pub struct Study {
    pub research: ResearchId,
    pub turns_left: u32,
}

/// What only one seat knows about itself.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Realm {
    /// An order must name it. It rises with each of the seat's orders, and when its turn begins.
    pub version: u32,
    pub stock: Price,
    pub researched: Vec<ResearchId>,
    pub study: Option<Study>,
    /// Paid for and under way.
    pub training: Vec<Training>,
    /// Not yet paid for, in order.
    pub queued: Vec<Training>,
    /// The orders since its turn began or ended.
    pub orders: u32,
    /// Whether it has given an order since its turn began.
    pub has_acted: bool,
    /// Whether it has been hit since its last turn ended.
    pub is_alarmed: bool,
    /// How many turns in a row have played themselves.
    pub idle_turns: u32,
    /// The number of the log's latest entry when it last ended a turn itself.
    pub heard: u32,
    /// How many units it has had.
    pub raised: u32,
}

impl Realm {
    pub fn training_at(&self, tile: Tile) -> Option<&Training> {
        self.training.iter().find(|it| it.tile == tile)
    }

    pub fn queued_at(&self, tile: Tile) -> impl Iterator<Item = &UnitKindId> {
        self.queued.iter().filter(move |it| it.tile == tile).map(|it| &it.kind)
    }

    pub(super) fn pay(&mut self, price: Price) {
        self.stock.metal -= price.metal;
        self.stock.crystal -= price.crystal;
    }

    pub(super) fn earn(&mut self, income: Price) {
        self.stock.metal += income.metal;
        self.stock.crystal += income.crystal;
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[schema(as = ConquestEnding)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// One team is left.
    Conquest,
    Vents,
    /// The round limit was reached.
    Score,
}

impl Ending {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestOutcome)]
pub struct Outcome {
    pub ending: Ending,
    /// The team that won, or none in a draw.
    pub winner: Option<u8>,
    pub round: u32,
    /// By seat: the worth of its units, buildings and research.
    pub scores: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// From 1. Every seat has one turn in it, and then the wild has.
    pub round: u32,
    pub acting: Seat,
    /// By seat.
    pub realms: Vec<Realm>,
    /// In the order in which they went out.
    pub out: Vec<Seat>,
    /// In the order of their ids.
    pub troops: Vec<Troop>,
    /// In the order of their tiles.
    pub buildings: Vec<Building>,
    /// By team.
    pub lores: Vec<Lore>,
    pub orders: u32,
    /// Covers the setup, the secret, every order, and the board after every turn.
    pub hash: Digest,
    pub outcome: Option<Outcome>,
}

impl Board {
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.troops.iter().map(|troop| &troop.unit)
    }

    pub fn troop(&self, id: UnitId) -> Option<&Troop> {
        self.troops.binary_search_by_key(&id, |it| it.unit.id).ok().map(|at| &self.troops[at])
    }

    pub fn troop_mut(&mut self, id: UnitId) -> Option<&mut Troop> {
        self.troops.binary_search_by_key(&id, |it| it.unit.id).ok().map(|at| &mut self.troops[at])
    }

    pub fn troops_of(&mut self, owner: Option<Seat>) -> impl Iterator<Item = &mut Troop> {
        self.troops.iter_mut().filter(move |troop| troop.unit.owner == owner)
    }

    pub fn ids_of(&self, owner: Option<Seat>) -> Vec<UnitId> {
        self.units().filter(|unit| unit.owner == owner).map(|unit| unit.id).collect()
    }

    pub fn building(&self, tile: Tile) -> Option<&Building> {
        self.buildings.binary_search_by_key(&tile, |it| it.tile).ok().map(|at| &self.buildings[at])
    }

    pub fn building_mut(&mut self, tile: Tile) -> Option<&mut Building> {
        self.buildings.binary_search_by_key(&tile, |it| it.tile).ok().map(|at| &mut self.buildings[at])
    }

    pub fn realm(&mut self, seat: Seat) -> &mut Realm {
        &mut self.realms[seat.index()]
    }
}

/// Puts `building` among others that are in the order of their tiles, in the place of what stood on `tile`.
pub(super) fn replace_on(buildings: &mut Vec<Building>, tile: Tile, building: Option<Building>) {
    let at = buildings.partition_point(|it| it.tile < tile);
    let old = usize::from(buildings.get(at).is_some_and(|it| it.tile == tile));
    buildings.splice(at..at + old, building);
}
