//! One hero's side of the books: what they carry and wear, and how things move between their pockets.

use super::{Catalogue, Item};
use crate::basics::{Dice, Find, GearSlot, HeroId, ItemId, Lot, Refusal};
use crate::ledger::{Books, Holder, Pocket, Sink, Source, Transfer, TransferRejection};
use std::collections::BTreeMap;

/// What is worn in each slot that is not empty.
pub type Outfit = BTreeMap<GearSlot, ItemId>;

/// A price in kind: how many of each item.
pub type Goods = BTreeMap<ItemId, u32>;

rejections! {
    pub enum BelongingsRejection {
        NotGear = (422, "not-gear", "That cannot be worn."),
        WrongSlot = (422, "wrong-slot", "That does not fit there."),
        SlotEmpty = (409, "slot-empty", "Nothing is worn there."),
        NothingWaiting = (409, "nothing-waiting", "Nothing is waiting to be collected."),
    }
}

pub struct Belongings<'a> {
    pub hero: HeroId,
    pub books: &'a mut Books,
    pub catalogue: Catalogue<'a>,
}

impl Books {
    pub fn outfit(&self, hero: HeroId) -> Outfit {
        let worn = |slot| Some((slot, self.lots(Holder::Hero(hero, Pocket::Worn(slot))).pop()?.item));
        GearSlot::ALL.into_iter().filter_map(worn).collect()
    }
}

impl Belongings<'_> {
    pub fn pocket(&self, pocket: Pocket) -> Holder {
        Holder::Hero(self.hero, pocket)
    }

    pub fn purse(&self) -> Holder {
        self.pocket(Pocket::Bag)
    }

    /// Where the hero carries `item`.
    pub fn home(&self, item: &ItemId) -> Holder {
        self.pocket(self.catalogue.find(item).map_or(Pocket::Bag, |item| item.pocket()))
    }

    /// The transfer that puts a lot where the hero carries it.
    pub fn inward(&self, from: impl Into<Holder>, lot: &Lot) -> Transfer {
        Transfer::items(from, self.home(&lot.item), &lot.item, lot.count)
    }

    /// The transfer that takes a lot from where the hero carries it.
    pub fn outward(&self, to: impl Into<Holder>, lot: &Lot) -> Transfer {
        Transfer::items(self.home(&lot.item), to, &lot.item, lot.count)
    }

    /// The transfers that part with a lot: from what the hero carries, and then from what is waiting.
    pub fn parting(&self, sink: Sink, lot: &Lot) -> [Transfer; 2] {
        let (waiting, item) = (self.pocket(Pocket::Waiting), &lot.item);
        let beyond_carried = lot.count.saturating_sub(self.books.count(self.home(item), item));
        let from_waiting = beyond_carried.min(self.books.count(waiting, item));
        [
            self.outward(sink, &Lot::new(item, lot.count - from_waiting)),
            Transfer::items(waiting, sink, item, from_waiting),
        ]
    }

    /// Hands the hero something that they cannot refuse. If it has no room it waits, and the answer is false.
    pub fn receive(&mut self, source: Source, item: &ItemId) -> Result<bool, TransferRejection> {
        let fits = self.books.room_for(self.home(item), item) > 0;
        let to = if fits { self.home(item) } else { self.pocket(Pocket::Waiting) };
        self.books.transfer([Transfer::items(source, to, item, 1)]).map(|()| fits)
    }

    /// Rolls once on a table. Whatever it can give must have room before the dice are cast, so that a full bag neither
    /// loses a find nor earns a second roll.
    pub fn prospect(
        &mut self,
        source: Source,
        table: &[Find],
        dice: &mut impl Dice,
    ) -> Result<Option<ItemId>, TransferRejection> {
        for find in table {
            self.books.allows(self.inward(source, &Lot::new(&find.item, 1)))?;
        }
        let found = Find::roll(table, dice);
        self.books.transfer(found.map(|item| self.inward(source, &Lot::new(item, 1))))?;
        Ok(found.cloned())
    }

    /// Pays a price in marbles and goods, all of it or none.
    pub fn pay(&mut self, sink: Sink, marbles: u64, goods: &Goods) -> Result<(), TransferRejection> {
        let mut transfers = vec![Transfer::marbles(self.purse(), sink, marbles)];
        transfers.extend(goods.iter().map(|(item, &count)| self.outward(sink, &Lot::new(item, count.into()))));
        self.books.transfer(transfers)
    }

    /// Takes in as much of what is waiting as there is room for, the dearest first.
    pub fn collect(&mut self) -> Result<Vec<Lot>, Refusal> {
        let waiting = self.pocket(Pocket::Waiting);
        let mut lots = self.books.lots(waiting);
        lots.sort_by_key(|lot| std::cmp::Reverse(self.catalogue.find(&lot.item).map_or(0, |item| item.worth)));
        let dearest = self.inward(waiting, lots.first().ok_or(BelongingsRejection::NothingWaiting)?);
        for lot in &mut lots {
            lot.count = lot.count.min(self.books.room_for(self.home(&lot.item), &lot.item));
            self.books.transfer([self.inward(waiting, lot)])?;
        }
        lots.retain(|lot| lot.count > 0);
        if lots.is_empty() {
            self.books.allows(dearest)?;
        }
        Ok(lots)
    }

    pub fn discard(&mut self, lot: &Lot) -> Result<(), TransferRejection> {
        self.books.transfer(self.parting(Sink::Discarding, lot))
    }

    /// The slot for a piece: the one asked for, or else the first that is empty, or else its first.
    pub fn slot_for(&self, piece: &Item, asked: Option<GearSlot>) -> Result<GearSlot, BelongingsRejection> {
        let (slots, outfit) = (piece.slots(), self.books.outfit(self.hero));
        let first = slots.first().ok_or(BelongingsRejection::NotGear)?;
        let slot = asked.unwrap_or(*slots.iter().find(|slot| !outfit.contains_key(slot)).unwrap_or(first));
        if slots.contains(&slot) { Ok(slot) } else { Err(BelongingsRejection::WrongSlot) }
    }

    /// The transfers that put a piece from the bag on, and whatever is in its way into the bag.
    pub fn dressing(&self, piece: &ItemId, slot: GearSlot) -> Vec<Transfer> {
        let (bag, worn) = (self.pocket(Pocket::Bag), |slot| self.pocket(Pocket::Worn(slot)));
        let off = self.catalogue.displaced(piece, slot, self.books.outfit(self.hero)).into_iter();
        let off = off.map(|(other, old)| Transfer::items(worn(other), bag, &old, 1));
        [Transfer::items(bag, worn(slot), piece, 1)].into_iter().chain(off).collect()
    }

    pub fn equip(&mut self, piece: &ItemId, asked: Option<GearSlot>) -> Result<GearSlot, Refusal> {
        let slot = self.slot_for(&*self.catalogue.find(piece)?, asked)?;
        self.books.transfer(self.dressing(piece, slot))?;
        Ok(slot)
    }

    pub fn unequip(&mut self, slot: GearSlot) -> Result<ItemId, Refusal> {
        let worn = self.pocket(Pocket::Worn(slot));
        let piece = self.books.lots(worn).pop().ok_or(BelongingsRejection::SlotEmpty)?;
        self.books.transfer([self.inward(worn, &piece)])?;
        Ok(piece.item)
    }
}
