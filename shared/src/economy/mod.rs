//! What things are worth. The game rations field visits, so every price follows from the visits that a thing takes.
//! docs/economy.md has the reasoning.

mod laws;
mod orbs;
mod places;
mod report;
mod sources;

pub use orbs::{GradeFigures, LoopFigures, OrbFigures};
pub use places::{CropFigures, FRUIT_DAYS, PlaceFigures, ShaftFigures, StorehouseFigures, TableFigures};
pub use report::{GoodFigures, MonsterFigures, Report};
pub use sources::Origin;

use crate::basics::{Faults, ItemId, Table};
use crate::belongings::{GearTables, Goods, Item, Ladders};
use crate::crafting::Recipe;
use crate::duel::Monster;
use crate::forge::Forge;
use crate::frontier;
use crate::gambling::Gambling;
use crate::gathering::FindTable;
use crate::homestead::HomesteadTables;
use crate::hunts::Lair;
use crate::mine::Mine;
use crate::towns::{CommerceRules, Vendor};
use crate::world::Kingdom;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// Visits are counted in thousandths.
const VISIT: u64 = 1000;
/// No good takes more than a million visits, which keeps every sum here far from overflowing.
const MAX_VISITS: u64 = 1_000_000 * VISIT;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Wages {
    /// What one field visit earns, in hundredths of a marble: sold raw, and then for each step of crafting above that.
    pub by_depth: Vec<u32>,
    /// The visits that the rounds of one duel are counted as.
    pub duel_visits: u32,
    /// The visits that one harvest of one tree is counted as.
    pub tree_visits: u32,
    /// The wins in a day of play.
    pub wins_a_day: u32,
    /// The field visits in an hour of play.
    pub visits_an_hour: u32,
}

/// The tables that prices follow from.
#[derive(Debug, Clone, Copy)]
pub struct Economy<'a> {
    pub items: &'a Table<Item>,
    pub gear: &'a GearTables,
    pub recipes: &'a Table<Recipe>,
    pub find_tables: &'a [FindTable],
    pub monsters: &'a Table<Monster>,
    pub vendors: &'a Table<Vendor>,
    pub ladders: &'a Ladders,
    pub kingdom: Kingdom<'a>,
    pub commerce: CommerceRules,
    pub wages: &'a Wages,
    pub homestead: &'a HomesteadTables,
    pub mine: &'a Mine,
    pub gambling: &'a Gambling,
    pub forge: &'a Forge,
    pub lairs: &'a [Lair],
    pub frontier: frontier::Tables<'a>,
}

/// What it takes to come by one of a good.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Effort {
    /// In thousandths.
    pub visits: u64,
    /// The marbles paid for supplies, at a town's ordinary prices.
    pub outlay: u64,
    /// 0 for what is found or bought, and one more than its deepest part for what is crafted.
    pub depth: u32,
}

impl Wages {
    /// The visits at their depth's wage, to the nearest marble, and the outlay back.
    fn worth(&self, effort: Effort) -> u64 {
        let wage = self.by_depth.get(effort.depth as usize).or(self.by_depth.last()).copied().unwrap_or(0);
        ((effort.visits * u64::from(wage) + 50 * VISIT) / (100 * VISIT)).max(1) + effort.outlay
    }

    pub fn check(&self, faults: &mut Faults) {
        faults.require(!self.by_depth.is_empty(), "wages.byDepth is empty");
        self.by_depth.iter().for_each(|&wage| faults.within("a wage", wage, 1..=100_000));
        faults.within("wages.duelVisits", self.duel_visits, 0..=1000);
        faults.within("wages.treeVisits", self.tree_visits, 1..=1000);
        faults.within("wages.winsADay", self.wins_a_day, 1..=1000);
        faults.within("wages.visitsAnHour", self.visits_an_hour, 1..=10_000);
    }
}

impl Economy<'_> {
    /// The effort of every good that can be had. One that is missing has no source, or a recipe that needs itself.
    pub fn efforts(self) -> BTreeMap<ItemId, Effort> {
        let found = self.visits_to_find();
        let mut efforts = BTreeMap::new();
        for item in self.items.iter().filter(|item| self.recipes.get(&item.id).is_none()) {
            let outlay = (u64::from(item.worth) * u64::from(self.commerce.markup_percent)).div_ceil(100);
            let bought = self.sellers(&item.id).next().map(|_| Effort { outlay, ..Effort::default() });
            let effort = found.get(&item.id).map(|&visits| Effort { visits, ..Effort::default() }).or(bought);
            efforts.extend(effort.map(|effort| (item.id.clone(), effort)));
        }
        self.settle_recipes(&mut efforts, |recipe, known| {
            recipe.parts(1).try_fold(Effort::default(), |sum, part| {
                let each = known.get(&part.item)?;
                Some(Effort {
                    visits: (sum.visits + each.visits * part.count).min(MAX_VISITS),
                    outlay: (sum.outlay + each.outlay * part.count).min(MAX_VISITS),
                    depth: sum.depth.max(each.depth + 1),
                })
            })
        });
        efforts
    }

    /// What the goods would sell for.
    pub fn worth_of(self, goods: &Goods) -> u64 {
        goods.iter().map(|(item, &count)| u64::from(self.items[item].worth) * u64::from(count)).sum()
    }

    /// Gives each recipe the figure that follows from its parts', until no more of them can be given one.
    fn settle_recipes<T>(
        self,
        known: &mut BTreeMap<ItemId, T>,
        figure: impl Fn(&Recipe, &BTreeMap<ItemId, T>) -> Option<T>,
    ) {
        let next = |known: &BTreeMap<ItemId, T>| {
            let mut open = self.recipes.iter().filter(|recipe| !known.contains_key(&recipe.id));
            open.find_map(|recipe| Some((recipe.id.clone(), figure(recipe, known)?)))
        };
        while let Some((item, settled)) = next(known) {
            known.insert(item, settled);
        }
    }

    /// The items with their worth and grade. Only what no field, monster, tree or recipe gives keeps a worth of its own.
    pub fn appraise(self, faults: &mut Faults) -> Table<Item> {
        let efforts = self.efforts();
        let appraise = |item: &Item| {
            let (id, mut item) = (&item.id, item.clone());
            match efforts.get(id) {
                _ if item.gear.is_some() && self.recipes.get(id).is_none() => return item,
                _ if item.pouch => faults.require(item.worth == 0, format_args!("item {id}: no vendor buys it")),
                None => faults.require(false, format_args!("item {id}: there is no way to come by it")),
                Some(effort) if effort.visits == 0 && effort.depth == 0 => {
                    faults.require(item.worth > 0, format_args!("item {id}: it is only sold, so it needs a worth"));
                }
                Some(&effort) => {
                    faults.require(item.worth == 0, format_args!("item {id}: its worth is worked out, not given"));
                    item.worth = self.wages.worth(effort).try_into().unwrap_or(u32::MAX);
                }
            }
            Item { grade: self.gear.grade_of_good(item.worth), ..item }
        };
        self.items.iter().map(appraise).collect::<Vec<_>>().into()
    }
}
