//! The city's ranks, buildings and fittings, and what each level costs.

use super::CityEffect;
use crate::basics::{BuildingId, Faults, ItemId, Lot, Position, RankId, Table};
use crate::belongings::Goods;
use crate::ledger::{Hoard, Holder};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CityTables {
    /// Its field on the kingdom's map.
    pub position: Position,
    /// The people that it begins with, and never has fewer than.
    pub founders: u32,
    /// The building whose level gives the homes.
    pub housing: BuildingId,
    /// From level 0.
    pub homes: Vec<u32>,
    /// The building whose level opens the metals.
    pub smithy: BuildingId,
    /// The building at which bones are offered.
    pub temple: BuildingId,
    pub meals_a_day: u32,
    /// For each person, in hundredths of a marble.
    pub tax_a_day: u32,
    /// For each person.
    pub labour_a_day: u32,
    /// A go at the site gives one labour, and one more for each so many levels of Construction.
    pub levels_a_labour: u32,
    /// In millionths of the empty homes.
    pub settlers_an_hour: u32,
    /// In millionths of the people.
    pub births_an_hour: u32,
    /// In millionths of the people, while they go hungry.
    pub leavers_an_hour: u32,
    /// From the lowest.
    #[schema(value_type = Vec<Rank>)]
    pub ranks: Table<Rank>,
    #[schema(value_type = Vec<CityBuilding>)]
    pub buildings: Table<CityBuilding>,
    #[schema(value_type = Vec<Fitting>)]
    pub fittings: Table<Fitting>,
    /// From level 1, for a building of full size.
    pub levels: Vec<LevelCost>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rank {
    pub id: RankId,
    pub people: u32,
    /// The highest level that a building may have.
    pub cap: u32,
    /// What it adds to every bank.
    pub bank_slots: u32,
}
row!(Rank, RankId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CityBuilding {
    pub id: BuildingId,
    /// Its place in the town, and the name of its fund in the ledger.
    pub plot: u32,
    pub size_percent: u32,
    /// The kingdom's good that it needs.
    pub import: ItemId,
    /// For each level.
    #[serde(default)]
    pub effects: Vec<CityEffect>,
}
row!(CityBuilding, BuildingId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Fitting {
    pub id: ItemId,
    pub building: BuildingId,
    /// The level from which the building takes it.
    pub level: u32,
    #[serde(default)]
    pub effects: Vec<CityEffect>,
}
row!(Fitting, ItemId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct LevelCost {
    pub marbles: u32,
    pub labour: u32,
    /// How many of the kingdom's good, whatever the building's size.
    pub imports: u32,
    #[schema(value_type = std::collections::BTreeMap<String, u32>)]
    pub goods: Goods,
}

impl CityBuilding {
    pub fn fund(&self) -> Holder {
        Holder::Fund(self.plot)
    }

    /// Rounded up.
    fn scaled(&self, full: u32) -> u64 {
        (u64::from(full) * u64::from(self.size_percent)).div_ceil(100)
    }
}

impl CityTables {
    pub fn top_level(&self) -> u32 {
        self.levels.len() as u32
    }

    /// What the building's fund needs for `level`, if there is such a level.
    pub fn cost(&self, building: &CityBuilding, level: u32) -> Option<Hoard> {
        let LevelCost { marbles, imports, goods, .. } = self.levels.get(level.checked_sub(1)? as usize)?;
        let lots = goods.iter().map(|(item, &count)| Lot::new(item, building.scaled(count)));
        let lots = lots.chain([Lot::new(&building.import, (*imports).into())]).collect();
        Some(Hoard { marbles: building.scaled(*marbles), lots })
    }

    pub fn labour(&self, building: &CityBuilding, level: u32) -> u64 {
        self.levels.get(level.saturating_sub(1) as usize).map_or(1, |cost| building.scaled(cost.labour))
    }

    /// The place of a rank among all, from 0.
    pub fn standing(&self, rank: &RankId) -> usize {
        self.ranks.iter().position(|other| other.id == *rank).unwrap_or(0)
    }

    /// Every holder of the city's.
    pub fn holders(&self) -> impl Iterator<Item = Holder> {
        self.buildings.iter().map(CityBuilding::fund).chain([Holder::Stockpile])
    }

    pub fn check(&self, faults: &mut Faults) {
        faults.within("city.founders", self.founders, 1..=1000);
        faults.within("city.mealsADay", self.meals_a_day, 0..=100);
        faults.within("city.taxADay", self.tax_a_day, 0..=10_000);
        faults.within("city.labourADay", self.labour_a_day, 1..=1000);
        faults.within("city.levelsALabour", self.levels_a_labour, 1..=100);
        for rate in [self.settlers_an_hour, self.births_an_hour, self.leavers_an_hour] {
            faults.within("city: a rate of people", rate, 0..=100_000);
        }
        let are_homes_sound = self.homes.len() == self.levels.len() + 1 && self.homes.is_sorted();
        faults.require(are_homes_sound, "city.homes needs a rising figure for level 0 and for each level");
        self.homes.iter().for_each(|&homes| faults.within("city.homes", homes, self.founders..=100_000));
        faults.require(self.ranks.is_sorted_by(|low, high| low.people < high.people), "city.ranks must rise");
        for Rank { id, cap, bank_slots, .. } in self.ranks.iter() {
            faults.within(format_args!("rank {id}: cap"), *cap, 1..=self.top_level());
            faults.within(format_args!("rank {id}: bankSlots"), *bank_slots, 0..=100);
        }
        [&self.housing, &self.smithy, &self.temple]
            .into_iter()
            .for_each(|id| faults.known("the city", &self.buildings, id));
        for building in self.buildings.iter() {
            let who = format!("building {}", building.id);
            let is_alone = self.buildings.iter().filter(|other| other.plot == building.plot).count() == 1;
            faults.require(is_alone, format_args!("{who}: another has the same plot"));
            faults.within(format_args!("{who}: sizePercent"), building.size_percent, 1..=1000);
            building.effects.iter().for_each(|effect| effect.check(&who, faults));
        }
        for Fitting { id, building, level, effects } in self.fittings.iter() {
            faults.known(format_args!("fitting {id}"), &self.buildings, building);
            faults.within(format_args!("fitting {id}: level"), *level, 1..=self.top_level());
            effects.iter().for_each(|effect| effect.check(&format!("fitting {id}"), faults));
        }
        for cost in &self.levels {
            faults.within("city.levels: labour", cost.labour, 1..=10_000_000);
            faults.within("city.levels: imports", cost.imports, 1..=1000);
        }
    }
}
