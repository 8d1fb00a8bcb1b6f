//! The map and its tables, and what they say about any one field.

use crate::basics::{FieldTypeId, MonsterId, Position, Table, TownId, VendorId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FieldType {
    pub id: FieldTypeId,
    /// Stands for the type in the map's rows.
    pub symbol: char,
    pub walkable: bool,
    /// The chance in a thousand that stepping on a field with a monster starts a duel.
    #[serde(default)]
    pub encounter_permille: u32,
    /// A field's monster is the last of these that lives so near to the start.
    #[serde(default)]
    pub dwellers: Vec<Dweller>,
    /// Whether the monster can be challenged outright.
    #[serde(default)]
    pub lair: bool,
}
row!(FieldType, FieldTypeId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Dweller {
    pub monster: MonsterId,
    /// The fewest steps from the start, if nothing is in the way, at which it lives.
    pub from_distance: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Town {
    pub id: TownId,
    pub position: Position,
    /// Scales what its vendors ask, and never what they pay.
    pub price_percent: u32,
    pub vendors: Vec<VendorId>,
}
row!(Town, TownId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Map {
    /// Where new heroes appear.
    pub start: Position,
    /// From the start outwards.
    pub homeland: Vec<HomelandRing>,
    /// From north to south, with one field type's symbol for each field.
    pub rows: Vec<String>,
}

/// A stretch of land near the start in which monsters are weak.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HomelandRing {
    /// The most steps from the start, if nothing is in the way.
    pub within: u32,
    /// The share of its health, damage and spell that a monster has here.
    pub strength_percent: u32,
}

/// The tables that describe the land.
#[derive(Debug, Clone, Copy)]
pub struct Kingdom<'a> {
    pub map: &'a Map,
    pub field_types: &'a Table<FieldType>,
    pub towns: &'a Table<Town>,
}

/// All that there is to know about one field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field<'a> {
    pub position: Position,
    pub kind: &'a FieldType,
    pub town: Option<&'a TownId>,
    pub monster: Option<&'a MonsterId>,
}

impl<'a> Kingdom<'a> {
    pub fn width(self) -> i32 {
        self.map.rows.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(self) -> i32 {
        self.map.rows.len() as i32
    }

    /// The field at `position`, unless that is off the map.
    pub fn field(self, position: Position) -> Option<Field<'a>> {
        let row = self.map.rows.get(usize::try_from(position.y).ok()?)?;
        let symbol = char::from(*row.as_bytes().get(usize::try_from(position.x).ok()?)?);
        let kind = self.field_types.iter().find(|kind| kind.symbol == symbol)?;
        let distance = position.distance(self.map.start);
        let dweller = kind.dwellers.iter().rfind(|dweller| dweller.from_distance <= distance);
        let town = self.town_at(position);
        Some(Field { position, kind, town: town.map(|town| &town.id), monster: dweller.map(|found| &found.monster) })
    }

    pub fn town_at(self, position: Position) -> Option<&'a Town> {
        self.towns.iter().find(|town| town.position == position)
    }

    /// The share of its health, damage and spell that a monster has at `position`.
    pub fn strength_percent(self, position: Position) -> u32 {
        let distance = position.distance(self.map.start);
        self.map.homeland.iter().find(|ring| distance <= ring.within).map_or(100, |ring| ring.strength_percent)
    }

    /// Every field, row by row.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> {
        (0..self.height()).flat_map(move |y| (0..self.width()).filter_map(move |x| self.field(Position { x, y })))
    }
}
