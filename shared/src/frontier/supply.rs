//! Whether every good of the frontier can be had and has a use, and what a day of idle work can sell for.

use super::Tables;
use crate::basics::{Decimal, Faults, Fraction, ItemId};
use crate::belongings::{Item, Virtue, Ware};
use crate::city::{Boon, CityEffect};
use crate::trades::{JobRecipe, MILLI, TradeBonus};
use crate::training::Discipline;
use serde::Serialize;
use std::collections::BTreeSet;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SupplyFigures {
    /// How many goods the frontier has.
    pub goods: u32,
    /// Those that neither work nor fighting leads to. Each breaks a law.
    pub pending: Vec<ItemId>,
    /// Each good that the market buys.
    pub days: Vec<IdleFigures>,
    /// What an active hour in the kingdom pays, at the raw wage.
    pub active_hour: Decimal,
}

/// What 24 hours of gathering one good sell for, with their finds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct IdleFigures {
    pub id: ItemId,
    /// With no bonus.
    pub plain: Decimal,
    /// With every bonus that there is, and the best weather and fortune all day long.
    pub best: Decimal,
}

impl<'a> Tables<'a> {
    /// Adds each law that is broken to `broken`.
    pub fn supply(self, active_hour: Decimal, broken: &mut Faults) -> SupplyFigures {
        let spoils = self.parties.expedition_drops().map(|(_, drop)| drop.item).collect();
        let (peaceful, all) = (self.attainable(BTreeSet::new()), self.attainable(spoils));
        let mut pending = Vec::new();
        for (item @ Item { id, .. }, ware) in self.wares() {
            broken.require(all.contains(id), format_args!("{id} cannot be had"));
            broken.require(self.has_a_use(item, ware), format_args!("{id} has no use"));
            pending.extend((!all.contains(id)).then(|| id.clone()));
        }
        self.every_trade_builds(&peaceful, broken);
        let sold = self.trades.recipes.iter().filter(|recipe| self.price(&recipe.id) > 0);
        let days: Vec<_> = sold.map(|recipe| self.idle_figures(recipe)).collect();
        for IdleFigures { id, best, .. } in &days {
            broken.require(
                *best <= active_hour,
                format_args!("a day of {id} sells for {best}, more than an active hour"),
            );
        }
        SupplyFigures { goods: self.wares().count() as u32, pending, days, active_hour }
    }

    fn wares(self) -> impl Iterator<Item = (&'a Item, &'a Ware)> {
        self.catalogue.items.iter().filter_map(|item| Some((item, item.ware.as_ref()?)))
    }

    fn price(self, item: &ItemId) -> u64 {
        self.catalogue.ware(item).map_or(0, |ware| ware.price.into())
    }

    /// What work can make, given `known`.
    fn attainable(self, mut known: BTreeSet<&'a ItemId>) -> BTreeSet<&'a ItemId> {
        loop {
            let is_next =
                |it: &&JobRecipe| !known.contains(&it.id) && it.inputs.keys().all(|input| known.contains(input));
            let next: Vec<_> = self.trades.recipes.iter().filter(is_next).map(|recipe| &recipe.id).collect();
            if next.is_empty() {
                return known;
            }
            known.extend(next);
        }
    }

    /// Being sold is none.
    fn has_a_use(self, Item { id, gear, .. }: &Item, ware: &Ware) -> bool {
        let works = ware.virtue.is_some_and(|virtue| virtue != Virtue::Fitting || self.city.fittings.get(id).is_some());
        works
            || gear.is_some()
            || self.trades.recipes.iter().any(|recipe| recipe.inputs.contains_key(id))
            || self.city.levels.iter().any(|cost| cost.goods.contains_key(id))
    }

    fn every_trade_builds(self, peaceful: &BTreeSet<&ItemId>, broken: &mut Faults) {
        for (level, cost) in (1..).zip(&self.city.levels) {
            let disciplines: Vec<_> =
                cost.goods.keys().filter_map(|it| Some(self.trades.recipes.get(it)?.discipline)).collect();
            for trade in self.trades.trades.iter() {
                let is_needed = trade.disciplines.iter().any(|discipline| disciplines.contains(discipline));
                broken.require(is_needed, format_args!("level {level} of a building needs no {}", trade.id));
            }
            for good in cost.goods.keys() {
                broken.require(
                    peaceful.contains(good),
                    format_args!("level {level} of a building needs {good}, which work cannot make"),
                );
            }
        }
    }

    fn idle_figures(self, recipe: &JobRecipe) -> IdleFigures {
        let best_of = |virtue| {
            let fitting =
                self.wares().filter(|(_, ware)| ware.serves.is_none_or(|discipline| discipline == recipe.discipline));
            u64::from(fitting.map(|(_, ware)| ware.power_as(virtue)).max().unwrap_or(0))
        };
        let (mut of_trade, mut keenness) = (self.trades.speed_percent, 0);
        for trade in self.trades.trades.iter() {
            match trade.bonus {
                TradeBonus::Plots { percent } if recipe.discipline == Discipline::Farming => {
                    of_trade = of_trade.max(percent)
                }
                TradeBonus::Finds { discipline, percent } if discipline == recipe.discipline => {
                    keenness = keenness.max(percent)
                }
                _ => {}
            }
        }
        let of_goods: u64 = [Virtue::Tool, Virtue::Station, Virtue::Haste].map(best_of).iter().sum();
        let speed = u64::from(of_trade) + of_goods + self.most_from_the_city(Boon::Speed, recipe.discipline);
        let double = best_of(Virtue::Plenty) + self.most_from_the_city(Boon::Double, recipe.discipline);
        let day = |[speed, double, keenness, prices]: [u64; 4]| {
            let finds: u64 = recipe.finds.iter().map(|find| u64::from(find.percent) * self.price(&find.item)).sum();
            let a_go = u64::from(recipe.percent) * self.price(&recipe.id) * (100 + double) + finds * (100 + keenness);
            let goes = Fraction::new(SECONDS_A_DAY * (100 + speed), 100 * u64::from(recipe.seconds));
            (goes * Fraction::new(a_go, 10_000 * MILLI) * Fraction::new(100 + prices, 100_u64)).to_decimal()
        };
        let prices = self.most_from_the_city(Boon::Prices, recipe.discipline);
        IdleFigures { id: recipe.id.clone(), plain: day([0; 4]), best: day([speed, double, keenness.into(), prices]) }
    }

    /// With every building at its top, every fitting, and the best season and happening of each track.
    fn most_from_the_city(self, boon: Boon, discipline: Discipline) -> u64 {
        let gain = |effects: &Vec<CityEffect>| -> u64 {
            effects
                .iter()
                .filter(|it| it.applies(boon, discipline))
                .map(|it| u64::from(it.value.max(0).cast_unsigned()))
                .sum()
        };
        let buildings: u64 = self.city.buildings.iter().map(|building| gain(&building.effects)).sum();
        let fittings: u64 = self.city.fittings.iter().map(|fitting| gain(&fitting.effects)).sum();
        let season = self.happenings.seasons.iter().map(|season| gain(&season.effects)).max().unwrap_or(0);
        let tracks = self.happenings.tables.values().filter_map(|table| table.iter().map(|it| gain(&it.effects)).max());
        buildings * u64::from(self.city.top_level()) + fittings + season + tracks.sum::<u64>()
    }
}
