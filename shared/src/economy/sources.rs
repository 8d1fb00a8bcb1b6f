//! Where things come from, and how many visits it takes to find them there.

use super::{Economy, VISIT};
use crate::basics::{Find, ItemId, MonsterId, Position};
use crate::crafting::Recipe;
use crate::duel::Monster;
use crate::gathering::FindTable;
use crate::homestead::Crop;
use crate::hunts::Lair;
use crate::mine::Shaft;
use crate::parties::Breed;
use crate::towns::Vendor;
use crate::trades::JobRecipe;
use crate::world::Field;
use std::collections::BTreeMap;

/// A win's visits are shared by its marbles, its chance of gear, and each of its drops.
const SHARES_BESIDE_DROPS: u64 = 2;

/// One way to come by an item. A number is the chance in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin<'a> {
    Field(&'a FindTable, u32),
    Monster(&'a Monster, u32),
    Shaft(&'a Shaft, u32),
    Tree(&'a Crop),
    Lair(&'a Lair),
    Vendor(&'a Vendor),
    Recipe(&'a Recipe),
    Job(&'a JobRecipe),
    Enemy(&'a Breed, u32),
}

impl<'a> Economy<'a> {
    pub fn origins(self, item: &ItemId) -> Vec<Origin<'a>> {
        let percent = |finds: &[Find]| finds.iter().find(|find| find.item == *item).map(|find| find.percent);
        let fields = self.find_tables.iter().filter_map(|table| Some(Origin::Field(table, percent(&table.finds)?)));
        let monsters = self.monsters.iter().filter_map(|foe| Some(Origin::Monster(foe, percent(&foe.drops)?)));
        let shafts = self.mine.shafts.iter().filter_map(|shaft| Some(Origin::Shaft(shaft, percent(&shaft.finds)?)));
        let trees = self.homestead.orchard.crops.iter().filter(|crop| crop.gives == *item).map(Origin::Tree);
        let recipe = self.recipes.get(item).map(Origin::Recipe);
        let spoils = self.frontier.parties.expedition_drops().filter(|(_, drop)| drop.item == item);
        fields
            .chain(monsters)
            .chain(shafts)
            .chain(trees)
            .chain(self.lairs.iter().filter(|lair| lair.bounty.trophy == *item).map(Origin::Lair))
            .chain(self.sellers(item).map(Origin::Vendor))
            .chain(recipe)
            .chain(self.frontier.trades.recipes.get(item).map(Origin::Job))
            .chain(spoils.map(|(breed, drop)| Origin::Enemy(breed, drop.percent)))
            .collect()
    }

    /// The vendors who stock `item` and are in some town.
    pub(super) fn sellers(self, item: &ItemId) -> impl Iterator<Item = &'a Vendor> {
        let is_open = move |vendor: &Vendor| self.kingdom.towns.iter().any(|town| town.vendors.contains(&vendor.id));
        self.vendors.iter().filter(move |vendor| vendor.stock.contains(item) && is_open(vendor))
    }

    /// For each thing that can be found, the visits that one takes where it is easiest. A visit is shared equally by
    /// all that its table can give, so a field pays the same wage however long its table is. The mine, the
    /// orchard and the hunts set a price only for what nothing else gives.
    pub(super) fn visits_to_find(self) -> BTreeMap<&'a ItemId, u64> {
        let fields = self.find_tables.iter().map(|table| (&table.finds, VISIT, 0));
        let wins = self.visits_to_win();
        let monsters =
            self.monsters.iter().filter_map(|foe| Some((&foe.drops, *wins.get(&foe.id)?, SHARES_BESIDE_DROPS)));
        let mut fewest = BTreeMap::new();
        for (finds, visits, other_shares) in fields.chain(monsters) {
            for find in finds {
                let each = visits * 100 / ((finds.len() as u64 + other_shares) * u64::from(find.percent));
                keep_least(&mut fewest, &find.item, each.max(1));
            }
        }
        let mut rationed = BTreeMap::new();
        for crop in self.homestead.orchard.crops.iter() {
            keep_least(&mut rationed, &crop.gives, VISIT * u64::from(self.wages.tree_visits) / u64::from(crop.count));
        }
        for find in self.mine.shafts.iter().flat_map(|shaft| &shaft.finds) {
            keep_least(&mut rationed, &find.item, VISIT * 100 / u64::from(find.percent));
        }
        for Lair { position, bounty, .. } in self.lairs {
            let visits = self.visits_there_and_back(*position) + VISIT * u64::from(self.wages.duel_visits);
            keep_least(&mut rationed, &bounty.trophy, visits.max(VISIT));
        }
        rationed.extend(fewest);
        rationed
    }

    /// For each monster on the map, the visits that one win takes where it is easiest: the steps until it attacks, or
    /// for a lair the walk from the nearest town and back, and then the duel.
    pub(super) fn visits_to_win(self) -> BTreeMap<&'a MonsterId, u64> {
        let mut fewest = BTreeMap::new();
        for Field { position, kind, monster, .. } in self.kingdom.fields() {
            let Some(monster) = monster else { continue };
            let steps = match kind.lair {
                true => self.visits_there_and_back(position),
                false => 1000 * VISIT / u64::from(kind.encounter_permille),
            };
            keep_least(&mut fewest, monster, steps + VISIT * u64::from(self.wages.duel_visits));
        }
        fewest
    }

    /// From the nearest town.
    fn visits_there_and_back(self, place: Position) -> u64 {
        2 * VISIT * u64::from(self.kingdom.towns.iter().map(|town| town.position.distance(place)).min().unwrap_or(0))
    }
}

fn keep_least<K: Ord>(least: &mut BTreeMap<K, u64>, key: K, value: u64) {
    least.entry(key).and_modify(|old| *old = value.min(*old)).or_insert(value);
}
