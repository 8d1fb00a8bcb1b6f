//! What the tables of finds, recipes, vendors and quests must say about the items and each other.

use super::Content;
use crate::basics::{Faults, Find, Grade, ItemId};
use crate::belongings::LadderKind;
use crate::duel::MAX_FLASKS;
use crate::gambling::Game;
use crate::gathering::{FieldAction, FindTable};
use crate::quests::{Feat, Goal};
use std::collections::BTreeMap;

impl Content {
    pub(super) fn check_goods(&self, faults: &mut Faults) {
        self.commerce.check(faults);
        self.ladders.check(faults);
        self.wages.check(faults);
        self.check_items(faults);
        self.check_sources(faults);
        self.check_towns(faults);
        self.check_quests(faults);
    }

    fn check_items(&self, faults: &mut Faults) {
        let pieces = self.items.iter().filter(|item| item.gear.is_some());
        faults.require(pieces.count() == self.gear.smith_pieces.len(), "items: gear belongs in gear.toml");
        faults.require(
            self.items.iter().all(|item| item.ware.is_none()),
            "items: the frontier's goods belong in wares.toml",
        );
        let potions = || self.items.iter().filter(|item| item.potion.is_some());
        faults.within("the number of potions", potions().count() as u32, 0..=MAX_FLASKS as u32);
        for potion in potions() {
            // A duel's command names either by its id.
            let is_own = self.skills.get(&potion.id.as_ref().into()).is_none();
            faults.require(is_own, format_args!("item {}: a skill has the same id", potion.id));
        }
    }

    fn check_sources(&self, faults: &mut Faults) {
        FindTable::check(&self.find_tables, faults);
        for FindTable { field, finds, .. } in &self.find_tables {
            faults.known("a find table", &self.field_types, field);
            self.check_finds(&format!("field type {field}"), finds, faults);
        }
        for monster in self.monsters.iter() {
            self.check_finds(&format!("monster {}", monster.id), &monster.drops, faults);
        }
        for recipe in self.recipes.iter() {
            let who = format!("recipe {}", recipe.id);
            faults.known(&who, &self.items, &recipe.id);
            faults.known(&who, &self.crafts, &recipe.craft);
            faults.within(format_args!("{who}: the number of inputs"), recipe.inputs.len() as u32, 1..=12);
            self.check_counts(&who, &recipe.inputs, faults);
        }
    }

    pub(super) fn check_finds(&self, who: &str, finds: &[Find], faults: &mut Faults) {
        for Find { item, percent } in finds {
            faults.known(who, &self.items, item);
            faults.within(format_args!("{who}: the percent of {item}"), *percent, 1..=100);
            faults.require(self.recipes.get(item).is_none(), format_args!("{who}: {item} is crafted, and never found"));
        }
    }

    pub(super) fn check_counts(&self, who: &str, counts: &BTreeMap<ItemId, u32>, faults: &mut Faults) {
        for (item, &count) in counts {
            faults.known(who, &self.items, item);
            faults.within(format_args!("{who}: the number of {item}"), count, 1..=1000);
        }
    }

    fn check_towns(&self, faults: &mut Faults) {
        for town in self.towns.iter() {
            town.vendors.iter().for_each(|id| faults.known(format_args!("town {}", town.id), &self.vendors, id));
        }
        for vendor in self.vendors.iter() {
            vendor.stock.iter().for_each(|id| faults.known(format_args!("vendor {}", vendor.id), &self.items, id));
        }
        for kind in LadderKind::ALL {
            for rung in &self.ladders[kind].rungs {
                self.check_counts(&format!("ladder {}", kind.id()), &rung.goods, faults);
            }
        }
    }

    fn check_quests(&self, faults: &mut Faults) {
        for quest in self.quests.iter() {
            let who = format!("quest {}", quest.id);
            faults.require(!quest.goals.is_empty(), format_args!("{who}: it has no goal"));
            quest.goals.iter().for_each(|goal| self.check_goal(&who, goal, faults));
            quest.reward.item.iter().for_each(|item| faults.known(&who, &self.items, item));
        }
        for achievement in self.achievements.iter() {
            self.check_goal(&format!("achievement {}", achievement.id), &achievement.goal, faults);
        }
    }

    fn check_goal(&self, who: &str, Goal { feat, of, count }: &Goal, faults: &mut Faults) {
        faults.require(*count > 0, format_args!("{who}: a goal's count must be at least 1"));
        let Some(of) = of.as_deref() else { return };
        let choices: Vec<_> = match feat {
            Feat::Gather => FieldAction::ALL.map(FieldAction::id).into(),
            Feat::Find | Feat::Sell => self.items.ids().collect(),
            Feat::Win => self.monsters.ids().collect(),
            Feat::Craft => self.recipes.ids().collect(),
            Feat::Visit => self.towns.ids().collect(),
            Feat::Upgrade => LadderKind::ALL.map(LadderKind::id).into(),
            Feat::Build => self.homestead.buildings.ids().collect(),
            Feat::Dig => self.mine.shafts.ids().collect(),
            Feat::Gamble => Game::ALL.map(Game::id).into(),
            Feat::Hunt => self.hunts.lairs.ids().collect(),
            Feat::Forge => Grade::ALL.map(Grade::letter).into(),
            Feat::Salvage
            | Feat::Join
            | Feat::Settle
            | Feat::Plant
            | Feat::Harvest
            | Feat::Give
            | Feat::Wear
            | Feat::Bank
            | Feat::Level => Vec::new(),
        };
        faults.require(choices.contains(&of), format_args!("{who}: the feat {} cannot be of {of:?}", feat.id()));
    }
}
