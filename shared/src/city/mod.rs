//! The frontier's one city: its buildings, its people, and what befalls them.

mod effects;
mod event;
mod happenings;
mod people;
mod tables;
mod turns;
mod works;

pub use effects::{Boon, CityEffect, Effects};
pub use event::{CityEvent, Tidings};
pub use happenings::{Happening, HappeningTables, Ongoing, Quell, Season, Toll, Track};
pub use tables::{CityBuilding, CityTables, Fitting, Rank};
pub use turns::{Fate, Losses};
pub use works::{Site, WorksRejection};

use crate::basics::{BuildingId, ItemId, RankId, Timestamp};
use crate::belongings::Catalogue;
use crate::ledger::Books;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use utoipa::ToSchema;

/// People are counted in millionths, so that slow growth adds up.
const A_PERSON: u64 = 1_000_000;

/// What the city has is in the books: the stockpile with the treasury, and a fund for each building.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct City {
    pub founded_at: Timestamp,
    /// The frontier's own clock: the latest whole minute that has been played.
    pub now: Timestamp,
    pub rank: RankId,
    /// In millionths.
    pub population: u64,
    pub is_hungry: bool,
    /// By building. One that is missing has not been built.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub levels: BTreeMap<BuildingId, u32>,
    /// They do nothing until they are repaired.
    #[schema(value_type = Vec<BuildingId>)]
    pub damaged: BTreeSet<BuildingId>,
    #[schema(value_type = Vec<ItemId>)]
    pub fittings: BTreeSet<ItemId>,
    /// The first is being worked on.
    pub queue: Vec<Site>,
    /// The weather, and whatever else is under way.
    pub happenings: Vec<Ongoing>,
    pub remainders: Remainders,
}

/// What each hour's division has left over for the next.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Remainders {
    /// In 24ths of a meal.
    pub meals: u64,
    /// In 240,000ths of a marble.
    pub taxes: u64,
    /// In 2,400ths.
    pub labour: u64,
}

/// The city with its tables and its books, for a rule to work on.
pub struct Council<'a> {
    pub tables: &'a CityTables,
    pub happenings: &'a HappeningTables,
    pub catalogue: Catalogue<'a>,
    pub city: &'a mut City,
    pub fate: &'a mut Fate,
    pub books: &'a mut Books,
    /// For the chronicle.
    pub news: &'a mut Vec<Tidings>,
}

impl City {
    pub fn found(tables: &CityTables, now: Timestamp) -> Self {
        let (is_hungry, levels, damaged, fittings, queue, happenings, remainders) = Default::default();
        let (now, rank, population) = (now.minute(), tables.ranks[0].id.clone(), u64::from(tables.founders) * A_PERSON);
        Self {
            founded_at: now,
            now,
            rank,
            population,
            is_hungry,
            levels,
            damaged,
            fittings,
            queue,
            happenings,
            remainders,
        }
    }

    pub fn people(&self) -> u32 {
        (self.population / A_PERSON) as u32
    }

    pub fn level(&self, building: &BuildingId) -> u32 {
        self.levels.get(building).copied().unwrap_or(0)
    }

    /// Its level, or 0 while it is damaged.
    pub fn working_level(&self, building: &BuildingId) -> u32 {
        if self.damaged.contains(building) { 0 } else { self.level(building) }
    }
}

impl Council<'_> {
    pub fn tell(&mut self, event: CityEvent) {
        self.news.push(Tidings { at: self.city.now, tidings: event });
    }

    fn effects(&self) -> Effects {
        Effects::on(self.city, self.tables, self.happenings)
    }
}
