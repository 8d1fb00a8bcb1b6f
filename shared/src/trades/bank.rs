//! A citizen's bank, the rack of what they have in use, and the parcels that had no room.

use crate::basics::{AccountId, ItemId, Lot, Refusal};
use crate::belongings::{BelongingsRejection, Catalogue, Virtue, Ware};
use crate::ledger::{Books, Holder, Room, Store, Transfer, TransferRejection};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a job does when its goods have no room in the bank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Overflow {
    /// They go to the city, and the job goes on.
    #[default]
    Stockpile,
    Stop,
}

rejections! {
    pub enum BankRejection {
        NotForTheRack = (422, "not-for-the-rack", "That is not a tool, station, strongbox or bag."),
        Outgrown { needs: u64, slots: u32 } =
            (409, "bank-too-full", "The bank's goods would then take {needs} slots, and it would have {slots}."),
    }
}

pub struct Bank<'a, 't> {
    pub account: AccountId,
    pub books: &'a mut Books,
    pub catalogue: Catalogue<'t>,
    /// With what the city adds, but with nothing on the rack.
    pub bare: Room,
}

impl<'t> Bank<'_, 't> {
    pub fn store(&self, store: Store) -> Holder {
        Holder::Citizen(self.account, store)
    }

    /// Tells the books how much the bank holds.
    pub fn limit(&mut self) {
        self.books.limit(self.store(Store::Bank), self.room_with(self.racked().map(|(_, ware)| ware)));
    }

    fn racked(&self) -> impl Iterator<Item = (ItemId, &'t Ware)> + use<'t> {
        let catalogue = self.catalogue;
        let lots = self.books.lots(self.store(Store::Rack)).into_iter();
        lots.filter_map(move |lot| catalogue.ware(&lot.item).map(|ware| (lot.item, ware)))
    }

    fn room_with(&self, wares: impl Iterator<Item = &'t Ware>) -> Room {
        wares.fold(self.bare, |Room { slots, stack }, ware| Room {
            slots: slots + ware.power_as(Virtue::Strongbox),
            stack: stack + ware.power_as(Virtue::Sack),
        })
    }

    /// The racked thing that has `virtue` for `skill`, if there is one.
    pub fn racked_for(&self, virtue: Virtue, discipline: Discipline) -> Option<&'t Ware> {
        let mut wares = self.racked().map(|(_, ware)| ware);
        wares.find(|ware| (ware.virtue, ware.serves) == (Some(virtue), Some(discipline)))
    }

    /// Puts something from the bank to use, in place of the one of its kind.
    pub fn rack(&mut self, item: &ItemId) -> Result<(), Refusal> {
        let new = self.rackable(item)?;
        let old = self.racked().find(|(_, old)| (old.virtue, old.serves) == (new.virtue, new.serves));
        let (bank, rack) = (self.store(Store::Bank), self.store(Store::Rack));
        let off = old.map(|(old, _)| Transfer::items(rack, bank, &old, 1));
        self.refit([Transfer::items(bank, rack, item, 1)].into_iter().chain(off).collect())
    }

    pub fn unrack(&mut self, item: &ItemId) -> Result<(), Refusal> {
        self.rackable(item)?;
        self.refit(vec![Transfer::items(self.store(Store::Rack), self.store(Store::Bank), item, 1)])
    }

    fn rackable(&self, item: &ItemId) -> Result<&'t Ware, Refusal> {
        self.catalogue.find(item)?;
        let ware = self.catalogue.ware(item).filter(|ware| ware.virtue.is_some_and(Virtue::is_racked));
        Ok(ware.ok_or(BankRejection::NotForTheRack)?)
    }

    /// Changes the rack, unless the bank would then lack room, or more of it than before.
    fn refit(&mut self, transfers: Vec<Transfer>) -> Result<(), Refusal> {
        let (bank, mut books) = (self.store(Store::Bank), Books::default());
        for store in [bank, self.store(Store::Rack)] {
            books.open_hoard(store, &self.books.hoard(store));
        }
        books.transfer(transfers.clone())?;
        let mut trial = Bank { books: &mut books, ..*self };
        trial.limit();
        let room = books.room(bank).unwrap_or(self.bare);
        let (needs, slots) = (books.slots_used(bank), room.slots);
        let excess =
            self.books.room(bank).map_or(0, |old| self.books.slots_used(bank).saturating_sub(old.slots.into()));
        if needs > u64::from(slots) + excess {
            let has_shrunk = self.books.room(bank).is_some_and(|old| slots < old.slots || room.stack < old.stack);
            Err(if has_shrunk {
                Refusal::from(BankRejection::Outgrown { needs, slots })
            } else {
                TransferRejection::BankFull.into()
            })?;
        }
        // The trial has judged the room.
        self.books.limit(bank, Room { slots: u32::MAX, ..room });
        let result = self.books.transfer(transfers);
        self.books.limit(bank, room);
        Ok(result?)
    }

    /// Takes in as much of the parcels as there is room for.
    pub fn collect(&mut self) -> Result<(), Refusal> {
        let (bank, parcels) = (self.store(Store::Bank), self.store(Store::Parcels));
        let waiting = self.books.lots(parcels);
        waiting.first().ok_or(BelongingsRejection::NothingWaiting)?;
        for Lot { item, count } in &waiting {
            self.books.transfer([Transfer::items(parcels, bank, item, self.books.room_for(bank, item).min(*count))])?;
        }
        if self.books.lots(parcels) == waiting { Err(TransferRejection::BankFull.into()) } else { Ok(()) }
    }
}
