//! What buildings, fittings, the season and the happenings do, all in one currency.

use super::{City, CityTables, HappeningTables};
use crate::basics::Faults;
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

const MAX_VALUE: u32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Boon {
    /// In percent.
    Speed,
    /// The chance of gathering or making two.
    Double,
    /// The skill cannot be worked.
    Halt,
    /// In percent.
    Xp,
    BankSlots,
    Homes,
    /// People who are fed without the stockpile.
    Food,
    /// In percent.
    Taxes,
    /// In percent, at the market.
    Prices,
    /// In percent of the townsfolk's.
    Labour,
    /// In percent.
    Settlers,
    /// In a raid, in percent of the people.
    Defence,
    /// Goes a day, against the next raid.
    Scouting,
    /// In percent of the prayer points or the devotion that bones give.
    Piety,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct CityEffect {
    pub boon: Boon,
    /// Without one, it holds for all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discipline: Option<Discipline>,
    #[serde(default)]
    pub value: i32,
}

/// All that holds at one moment.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Effects(pub Vec<CityEffect>);

impl Boon {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl CityEffect {
    /// Rounded towards 0.
    pub fn scaled(self, percent: u32) -> Self {
        Self { value: self.value * percent.cast_signed() / 100, ..self }
    }

    pub fn applies(&self, boon: Boon, discipline: Discipline) -> bool {
        self.boon == boon && self.discipline.is_none_or(|own| own == discipline)
    }

    pub(super) fn check(&self, who: &str, faults: &mut Faults) {
        faults.within(format_args!("{who}: the size of an effect"), self.value.unsigned_abs(), 0..=MAX_VALUE);
    }
}

impl Effects {
    pub fn on(city: &City, tables: &CityTables, happenings: &HappeningTables) -> Self {
        let buildings = tables.buildings.iter().map(|it| (&it.effects, 100 * city.working_level(&it.id)));
        let fitted = tables.fittings.iter().filter(|it| city.fittings.contains(&it.id));
        let fittings = fitted.filter(|it| city.working_level(&it.building) > 0).map(|it| (&it.effects, 100));
        let ongoing = city.happenings.iter().filter_map(|it| Some((&happenings.get(&it.id)?.1.effects, it.percent)));
        let sources = buildings.chain(fittings).chain(ongoing).chain([(&happenings.season(city).effects, 100)]);
        let felt = sources.filter(|&(_, percent)| percent > 0);
        let mut all: Vec<_> =
            felt.flat_map(|(effects, percent)| effects.iter().map(move |it| it.scaled(percent))).collect();

        // People stay in damaged houses.
        let homes = tables.homes.get(city.level(&tables.housing) as usize).or(tables.homes.last());
        let own = [(Boon::Homes, homes.copied().unwrap_or(0)), (Boon::BankSlots, tables.ranks[&city.rank].bank_slots)];
        all.extend(own.map(|(boon, value)| CityEffect { boon, discipline: None, value: value.cast_signed() }));
        Self(all)
    }

    pub fn for_discipline(&self, boon: Boon, discipline: Discipline) -> i32 {
        self.0.iter().filter(|effect| effect.applies(boon, discipline)).map(|effect| effect.value).sum()
    }

    pub fn halts(&self, discipline: Discipline) -> bool {
        self.0.iter().any(|effect| effect.applies(Boon::Halt, discipline))
    }

    /// The sum of a boon that is a count. It is never below 0.
    pub fn count(&self, boon: Boon) -> u32 {
        self.sum(boon).max(0).cast_unsigned()
    }

    /// 100, and the sum of a boon that is in percent. It is never below 0.
    pub fn percent(&self, boon: Boon) -> u64 {
        (100 + self.sum(boon)).max(0).cast_unsigned().into()
    }

    fn sum(&self, boon: Boon) -> i32 {
        self.0.iter().filter(|effect| effect.boon == boon).map(|effect| effect.value).sum()
    }
}
