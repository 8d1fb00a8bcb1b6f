//! The tables of what can befall the city: weather, fortunes, minor threats and hardships, and the seasons.

use super::{City, CityEffect, CityTables};
use crate::basics::{Faults, HOUR, HappeningId, RankId, SeasonId, Table, Timestamp};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

const SEASON_SECONDS: i64 = 7 * 24 * HOUR;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HappeningTables {
    pub most_threats: u32,
    pub most_shelter_percent: u32,
    #[schema(value_type = BTreeMap<String, Cooldown>)]
    pub tracks: BTreeMap<Track, Cooldown>,
    /// A week each, from the city's founding.
    #[schema(value_type = Vec<Season>)]
    pub seasons: Table<Season>,
    /// By track.
    #[schema(value_type = BTreeMap<String, Vec<Happening>>)]
    pub tables: BTreeMap<Track, Table<Happening>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Track {
    Weather,
    Fortune,
    Threat,
    Hardship,
}

/// In hours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Cooldown {
    /// From the founding to the first happening.
    pub first: u32,
    pub least: u32,
    pub most: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Season {
    pub id: SeasonId,
    pub icon: String,
    pub effects: Vec<CityEffect>,
}
row!(Season, SeasonId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Happening {
    pub id: HappeningId,
    pub icon: String,
    /// With none, it comes in any.
    #[serde(default)]
    pub seasons: Vec<SeasonId>,
    pub from_rank: Option<RankId>,
    /// How long the effects of a fortune or a hardship last.
    #[serde(default)]
    pub hours: u32,
    #[serde(default)]
    pub effects: Vec<CityEffect>,
    pub quell: Option<Quell>,
    #[serde(default)]
    pub toll: Toll,
    /// The percent by which each level of a building, or a fitting, softens it.
    #[serde(default)]
    pub shelter: BTreeMap<String, u32>,
    /// A gift to the treasury, for each person.
    #[serde(default)]
    pub marbles: u32,
}
row!(Happening, HappeningId);

/// The work that ends a threat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Quell {
    pub discipline: Discipline,
    pub goes: u32,
}

/// What a hardship takes, in percent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Toll {
    pub food: u32,
    /// Logs and planks.
    pub wood: u32,
    /// Everything in the stockpile.
    pub goods: u32,
    pub treasury: u32,
    pub people: u32,
    /// The chance that a building is damaged.
    pub damaged: u32,
}

/// A happening that is under way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ongoing {
    pub id: HappeningId,
    /// Weather and threats have no set end.
    pub until: Option<Timestamp>,
    /// The share of its effects that is felt.
    pub percent: u32,
    /// What it still takes to end a threat.
    pub goes_left: u32,
}

impl Track {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Happening {
    /// By how much the city's buildings and fittings soften it.
    pub fn shelter_in(&self, city: &City, tables: &HappeningTables) -> u32 {
        let count = |id: &str| city.working_level(&id.into()) + u32::from(city.fittings.contains(&id.into()));
        self.shelter.iter().map(|(id, percent)| count(id) * percent).sum::<u32>().min(tables.most_shelter_percent)
    }
}

impl HappeningTables {
    pub fn all(&self) -> impl Iterator<Item = (Track, &Happening)> {
        self.tables.iter().flat_map(|(&track, table)| table.iter().map(move |happening| (track, happening)))
    }

    pub fn get(&self, id: &HappeningId) -> Option<(Track, &Happening)> {
        self.all().find(|(_, happening)| happening.id == *id)
    }

    pub fn season(&self, city: &City) -> &Season {
        let weeks = (city.now.0 - city.founded_at.0) / SEASON_SECONDS;
        &self.seasons[weeks as usize % self.seasons.len()]
    }

    pub fn season_ends(&self, city: &City) -> Timestamp {
        city.now.plus_seconds(SEASON_SECONDS - (city.now.0 - city.founded_at.0) % SEASON_SECONDS)
    }

    pub fn check(&self, city: &CityTables, faults: &mut Faults) {
        faults.within("happenings.mostShelterPercent", self.most_shelter_percent, 0..=100);
        for (track, &Cooldown { first, least, most }) in &self.tracks {
            faults.within(format_args!("track {}: first", track.id()), first, 0..=10_000);
            faults.within(format_args!("track {}: least", track.id()), least, 1..=most);
            faults.within(format_args!("track {}: most", track.id()), most, 1..=10_000);
        }
        for Season { id, effects, .. } in self.seasons.iter() {
            effects.iter().for_each(|effect| effect.check(&format!("season {id}"), faults));
        }
        for (track, happening) in self.all() {
            let (who, Toll { food, wood, goods, treasury, people, damaged }) =
                (format!("happening {}", happening.id), happening.toll);
            let is_quelled = happening.quell.is_some_and(|quell| quell.goes > 0);
            faults.require(
                is_quelled == (track == Track::Threat),
                format_args!("{who}: only a threat is quelled, and each is"),
            );
            faults.within(format_args!("{who}: hours"), happening.hours, 0..=1000);
            faults.within(format_args!("{who}: marbles"), happening.marbles, 0..=1000);
            for percent in [food, wood, goods, treasury, people, damaged].iter().chain(happening.shelter.values()) {
                faults.within(format_args!("{who}: a percentage"), *percent, 0..=100);
            }
            happening.effects.iter().for_each(|effect| effect.check(&who, faults));
            happening.seasons.iter().for_each(|season| faults.known(&who, &self.seasons, season));
            happening.from_rank.iter().for_each(|rank| faults.known(&who, &city.ranks, rank));
            for id in happening.shelter.keys() {
                let is_known = city.buildings.ids().chain(city.fittings.ids()).any(|known| known == id);
                faults.require(is_known, format_args!("{who}: {id} is no building or fitting"));
            }
        }
    }
}
