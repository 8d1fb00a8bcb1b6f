//! The one catalogue: goods, potions and the smiths' pieces by their slugs, and generated pieces by their codes.

use super::{Gear, GearTables, Outfit, Ware};
use crate::basics::{Faults, GearSlot, Grade, ItemId, Stat, Stats, Table};
use crate::ledger::Pocket;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Item {
    pub id: ItemId,
    pub icon: String,
    /// The material whose colour the icon takes.
    pub tint: String,
    #[serde(default)]
    pub grade: Grade,
    /// The marbles that any vendor pays for it. None buys what is worth 0.
    #[serde(default)]
    pub worth: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gear: Option<Gear>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub potion: Option<Potion>,
    /// Whether it is carried in the pouch, where it takes no room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pouch: bool,
    /// Only the frontier's goods have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ware: Option<Ware>,
}
row!(Item, ItemId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Potion {
    /// Restores a share of maximum health.
    Mend { percent: u32 },
    /// Raises a stat by a share of itself, for some rounds of a duel.
    Boost { stat: Stat, percent: u32, rounds: u8 },
}

rejections! {
    pub enum ItemRejection {
        Unknown = (422, "unknown-item", "There is no such item."),
    }
}

impl Item {
    /// Where a hero carries it.
    pub fn pocket(&self) -> Pocket {
        match self.potion {
            Some(_) => Pocket::Kit,
            None if self.pouch => Pocket::Pouch,
            None => Pocket::Bag,
        }
    }

    pub fn stats(&self) -> Stats {
        self.gear.as_ref().map(|gear| gear.stats).unwrap_or_default()
    }

    /// Where it can be worn.
    pub fn slots(&self) -> &[GearSlot] {
        self.gear.as_ref().map_or(&[], |gear| &gear.slots)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Catalogue<'a> {
    pub items: &'a Table<Item>,
    pub gear: &'a GearTables,
}

impl<'a> Catalogue<'a> {
    pub fn find(self, id: &ItemId) -> Result<Cow<'a, Item>, ItemRejection> {
        match id.as_ref().contains('.') {
            true => self.gear.decode(id).map(Cow::Owned),
            false => self.items.get(id).map(Cow::Borrowed),
        }
        .ok_or(ItemRejection::Unknown)
    }

    /// What the frontier knows of an item, if it is one of its goods.
    pub fn ware(self, id: &ItemId) -> Option<&'a Ware> {
        self.items.get(id)?.ware.as_ref()
    }

    /// The rung of `tier` on one of the frontier's ladders, such as `sword`.
    pub fn rung(self, ladder: &str, tier: u32) -> Option<&'a ItemId> {
        let is_it = |ware: &Ware| ware.tier == tier && ware.kind() == Some(ladder);
        self.items.iter().find(|item| item.ware.as_ref().is_some_and(is_it)).map(|item| &item.id)
    }

    /// What the pieces add to their wearer.
    pub fn stats_of<'b>(self, pieces: impl IntoIterator<Item = &'b ItemId>) -> Stats {
        pieces.into_iter().filter_map(|id| self.find(id).ok()).map(|piece| piece.stats()).sum()
    }

    /// The part of an outfit that must come off for `piece` to go into `slot`.
    pub fn displaced(self, piece: &ItemId, slot: GearSlot, mut outfit: Outfit) -> Outfit {
        let takes_both = |id: &ItemId| self.ware(id).is_some_and(|ware| ware.two_handed);
        outfit.retain(|&other, old| match (slot, other) {
            (GearSlot::MainHand, GearSlot::OffHand) => takes_both(piece),
            (GearSlot::OffHand, GearSlot::MainHand) => takes_both(old),
            _ => other == slot,
        });
        outfit
    }

    pub fn check(self, faults: &mut Faults) {
        for Item { id, potion, worth, .. } in self.items.iter() {
            faults.within(format_args!("item {id}: worth"), *worth, 0..=1_000_000);
            let (percent, rounds) = match *potion {
                None => continue,
                Some(Potion::Mend { percent }) => (percent, 1),
                Some(Potion::Boost { stat, percent, rounds }) => {
                    faults.require(stat != Stat::Health, format_args!("item {id}: health cannot be boosted"));
                    (percent, rounds)
                }
            };
            faults.within(format_args!("item {id}: percent"), percent, 1..=100);
            faults.within(format_args!("item {id}: rounds"), rounds.into(), 1..=25);
        }
    }
}
