//! Where to go next: the nearest place that brings a goal, or an item, closer.

use super::Play;
use crate::basics::{Direction, ItemId, Lot, MonsterId, Position};
use crate::belongings::{Goods, LadderKind};
use crate::crafting::{Chain, Stock};
use crate::gathering::FindTable;
use crate::homestead::Plot;
use crate::ledger::{Holder, Pocket};
use crate::quests::{Feat, Goal};
use crate::towns::{Service, Vendor};
use crate::world::Field;

/// At one ambush in ten steps, nine prowls in ten meet something.
const PROWL_ROUNDS: usize = 22;

impl Play<'_> {
    /// What the hero carries to craft with.
    pub fn stock(&self) -> Stock {
        let carried = [Pocket::Bag, Pocket::Kit].map(|pocket| self.books.lots(Holder::Hero(self.own.hero.id, pocket)));
        carried.into_iter().flatten().map(|lot| (lot.item, lot.count)).collect()
    }

    /// The nearest field where something can be done for `goal` today.
    pub fn pointer(&self, goal: &Goal) -> Option<Position> {
        let is_meant = |id: &str| goal.of.as_deref().is_none_or(|of| of == id);
        let is_fit = |monster: &MonsterId| goal.of.is_some() || self.content.monsters[monster].level <= self.level();
        if let Some(place) = self.nearest_find(&Vec::from_iter(self.shortfall(goal).into_keys())) {
            return Some(place);
        }
        match goal.feat {
            Feat::Gather => self.nearest(|field| self.offers(field, |table| is_meant(table.action.id()))),
            Feat::Find => self.nearest_source(&goal.of.as_deref()?.into()),
            Feat::Forge if self.orbs() == 0 => self.pointer(&Goal { feat: Feat::Win, of: None, count: 1 }),
            Feat::Win | Feat::Level => self.nearest(|field| {
                field.threat(&self.own.quiet).is_some_and(|monster| is_meant(monster.as_ref()) && is_fit(monster))
            }),
            Feat::Visit => self.nearest(|field| field.town.is_some_and(|town| is_meant(town.as_ref()))),
            Feat::Craft | Feat::Sell | Feat::Gamble | Feat::Forge | Feat::Salvage => {
                self.nearest(|field| field.town.is_some())
            }
            Feat::Bank | Feat::Upgrade | Feat::Wear => self.nearest_vendor(|vendor| self.serves(vendor, goal)),
            Feat::Dig => self.nearest(|field| {
                self.content.mine.entrance_at(field.position).is_ok_and(|entrance| self.digs_left(entrance) > 0)
            }),
            Feat::Settle | Feat::Build | Feat::Plant | Feat::Harvest => self.homestead_pointer(goal),
            Feat::Hunt => self.nearest(|field| {
                self.content.hunts.lair_at(field.position).is_ok_and(|lair| is_meant(lair.id.as_ref()))
            }),
            Feat::Join => Some(self.content.city.position),
            Feat::Give => None,
        }
    }

    /// A path that paces between here and the mildest field beside it, if `goal` needs an ambush by what lives here.
    pub fn prowl(&self, goal: &Goal) -> Option<Vec<Direction>> {
        let (kingdom, here, quiet) = (self.content.kingdom(), self.own.hero.position, &self.own.quiet);
        let field = kingdom.field(here).filter(|field| !field.kind.lair && self.pointer(goal) == Some(here))?;
        let quarry = &self.content.monsters[field.threat(quiet)?];
        let wanted = self.sought(goal);
        let is_gathered = self.offers(&field, |table| wanted.iter().any(|item| table.gives(item)));
        let is_dropped = quarry.drops.iter().any(|find| wanted.contains(&find.item));
        if !(matches!(goal.feat, Feat::Win | Feat::Level | Feat::Forge) || (is_dropped && !is_gathered)) {
            return None;
        }
        let danger = |beside: Field| match beside.threat(quiet) {
            Some(monster) if *monster == quarry.id => 0,
            other => 1 + other.map_or(0, |monster| self.content.monsters[monster].level),
        };
        let ways = Direction::ALL.into_iter().filter_map(|way| Some((way, kingdom.enter(here.step(way)).ok()?)));
        let (out, beside) = ways.min_by_key(|&(_, beside)| danger(beside))?;
        let back = Direction::ALL.into_iter().find(|&way| beside.position.step(way) == here)?;
        Some([out, back].repeat(PROWL_ROUNDS))
    }

    /// Leads to a deed and then a field, to a town for the goods of a building, to seeds, and otherwise home. While
    /// there is nothing to do but wait for a planting, any walk will do.
    fn homestead_pointer(&self, goal: &Goal) -> Option<Position> {
        let (tables, stock) = (&self.content.homestead, self.stock());
        let Some(grounds) = self.own.grounds() else {
            return match stock.contains_key(&tables.deed) {
                true => self.nearest(|field| self.is_free_to_settle(field)),
                false => self.nearest_source(&tables.deed),
            };
        };
        match goal.feat {
            _ if self.has_work_at_home(goal) => Some(grounds.position),
            Feat::Build => self.nearest(|field| field.town.is_some()),
            Feat::Harvest if !grounds.plots.iter().all(Plot::is_free) => None,
            _ => self.nearest_find(&tables.orchard.crops.iter().map(|crop| crop.id.clone()).collect::<Vec<_>>()),
        }
    }

    /// Whether the hero has what it takes to get on with `goal` at home.
    pub fn has_work_at_home(&self, goal: &Goal) -> bool {
        let (orchard, stock) = (&self.content.homestead.orchard, self.stock());
        let mut plots = self.own.grounds().into_iter().flat_map(|grounds| &grounds.plots);
        match goal.feat {
            Feat::Build => self.chains(goal, &mut self.stock()).iter().all(|chain| chain.missing() == 0),
            Feat::Harvest if plots.clone().any(|plot| !plot.is_free()) => {
                plots.any(|plot| orchard.ripe(plot, self.today).is_ok())
            }
            Feat::Plant | Feat::Harvest => orchard.crops.iter().any(|crop| stock.contains_key(&crop.id)),
            _ => false,
        }
    }

    /// Whether `vendor` has what `goal` asks for.
    pub fn serves(&self, vendor: &Vendor, goal: &Goal) -> bool {
        match goal.feat {
            Feat::Bank => vendor.service == Some(Service::Bank),
            Feat::Upgrade => vendor.ladders.iter().any(|kind| goal.of.as_deref().is_none_or(|of| of == kind.id())),
            Feat::Settle => vendor.stock.contains(&self.content.homestead.deed),
            Feat::Wear => {
                let (outfit, items) = (self.outfit(), &self.content.items);
                vendor.stock.iter().flat_map(|id| items[id].slots()).any(|slot| !outfit.contains_key(slot))
            }
            _ => false,
        }
    }

    /// The goods that must be made for `goal`, laid out against `stock`.
    pub fn chains(&self, goal: &Goal, stock: &mut Stock) -> Vec<Chain> {
        let recipes = &self.content.recipes;
        let towards = |goods: &Goods, stock: &mut Stock| {
            goods.iter().map(|(item, &count)| Chain::towards(&Lot::new(item, count.into()), recipes, stock)).collect()
        };
        match (goal.feat, goal.of.as_deref()) {
            (Feat::Craft, Some(item)) => vec![Chain::of(&Lot::new(&item.into(), 1), recipes, stock)],
            (Feat::Sell, Some(item)) => vec![Chain::towards(&Lot::new(&item.into(), 1), recipes, stock)],
            (Feat::Upgrade, Some(ladder)) => {
                let kind = LadderKind::ALL.into_iter().find(|kind| kind.id() == ladder);
                let rung = kind.and_then(|kind| self.content.ladders.next(kind, &self.own.rungs));
                rung.map_or_else(Vec::new, |rung| towards(&rung.goods, stock))
            }
            (Feat::Build, Some(building)) => towards(&self.content.homestead.buildings[&building.into()].goods, stock),
            _ => Vec::new(),
        }
    }

    /// What must still be found or bought for `goal`.
    pub fn shortfall(&self, goal: &Goal) -> Stock {
        Chain::shortfall_of(&self.chains(goal, &mut self.stock()))
    }

    /// What a field could give for `goal`: what is missing, and what it asks to have found.
    pub fn sought(&self, goal: &Goal) -> Vec<ItemId> {
        let asked = goal.of.as_deref().filter(|_| goal.feat == Feat::Find).map(ItemId::from);
        self.shortfall(goal).into_keys().chain(asked).collect()
    }

    /// The nearest field that can give `item` today, or else its lair, or the nearest town that sells it.
    pub fn nearest_source(&self, item: &ItemId) -> Option<Position> {
        let found = self.nearest_find(std::slice::from_ref(item));
        let lair =
            || self.content.hunts.lairs.iter().find(|lair| lair.bounty.trophy == *item).map(|lair| lair.position);
        found.or_else(lair).or_else(|| self.nearest_vendor(|vendor| vendor.stock.contains(item)))
    }

    /// The nearest field whose table, or whose monster, can give one of `items` today. A monster is hunted only for
    /// what no table gives.
    fn nearest_find(&self, items: &[ItemId]) -> Option<Position> {
        let (content, is_gathered) = (self.content, |item| self.content.find_tables.iter().any(|it| it.gives(item)));
        let drops =
            || content.monsters.iter().flat_map(|monster| monster.drops.iter().map(move |find| (monster, find)));
        let quarry: Vec<_> =
            drops().filter(|(_, find)| items.contains(&find.item) && !is_gathered(&find.item)).collect();
        if quarry.is_empty() && !items.iter().any(is_gathered) {
            return None;
        }
        self.nearest(|field| {
            self.offers(field, |table| items.iter().any(|item| table.gives(item)))
                || field.threat(&self.own.quiet).is_some_and(|id| quarry.iter().any(|(monster, _)| monster.id == *id))
        })
    }

    /// Whether the field is unused today, and has a table that suits.
    pub fn offers(&self, field: &Field, suits: impl Fn(&FindTable) -> bool) -> bool {
        let mut tables = self.content.find_tables.iter().filter(|table| table.field == field.kind.id);
        !self.own.used.contains(&field.position) && tables.any(suits)
    }

    fn nearest_vendor(&self, suits: impl Fn(&Vendor) -> bool) -> Option<Position> {
        self.nearest(|field| self.content.market(field.position).is_ok_and(|market| market.vendor(&suits).is_ok()))
    }

    pub fn nearest(&self, suits: impl Fn(&Field) -> bool) -> Option<Position> {
        self.content.kingdom().nearest(self.own.hero.position, suits).map(|field| field.position)
    }
}
