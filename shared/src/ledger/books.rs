//! Balances, and the one function that changes them.

use super::{Asset, Hoard, Holder, MAX_HOLDING, Pocket, Room, Store, Totals, Transfer, TransferRejection};
use crate::basics::{AccountId, ItemId, Lot};
use std::collections::BTreeMap;

/// The balances that one command may touch, and the transfers that it has made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Books {
    balances: BTreeMap<Holder, Holdings>,
    rooms: BTreeMap<Holder, Room>,
    transfers: Vec<Transfer>,
    totals: Totals,
}

/// Nothing is listed with a count of 0.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Holdings {
    marbles: u64,
    items: BTreeMap<ItemId, u64>,
}

/// A holder, with its balance before and after.
type Change = (Holder, u64, u64);

impl Books {
    /// Brings a stored balance into the books.
    pub fn open(&mut self, holder: Holder, asset: Asset, balance: u64) {
        self.set(holder, &asset, balance);
    }

    pub fn open_hoard(&mut self, holder: Holder, hoard: &Hoard) {
        self.open(holder, Asset::Marbles, hoard.marbles);
        hoard.lots.iter().for_each(|lot| self.open(holder, Asset::Item(lot.item.clone()), lot.count));
    }

    /// A holder that is given no limit has room for everything.
    pub fn limit(&mut self, holder: Holder, room: Room) {
        self.rooms.insert(holder, room);
    }

    pub fn room(&self, holder: Holder) -> Option<Room> {
        self.rooms.get(&holder).copied()
    }

    pub fn balance(&self, holder: Holder, asset: &Asset) -> u64 {
        asset.item().map_or_else(|| self.marbles(holder), |item| self.count(holder, item))
    }

    pub fn marbles(&self, holder: Holder) -> u64 {
        self.balances.get(&holder).map_or(0, |holdings| holdings.marbles)
    }

    pub fn count(&self, holder: Holder, item: &ItemId) -> u64 {
        self.balances.get(&holder).and_then(|holdings| holdings.items.get(item)).copied().unwrap_or(0)
    }

    /// The holder's items, in the order of their ids.
    pub fn lots(&self, holder: Holder) -> Vec<Lot> {
        let items = self.balances.get(&holder).into_iter().flat_map(|holdings| &holdings.items);
        items.map(|(item, &count)| Lot::new(item, count)).collect()
    }

    pub fn hoard(&self, holder: Holder) -> Hoard {
        Hoard { marbles: self.marbles(holder), lots: self.lots(holder) }
    }

    /// How many more of `item` the holder can take.
    pub fn room_for(&self, holder: Holder, item: &ItemId) -> u64 {
        let held = self.count(holder, item);
        let Some((room, free_slots)) = self.room(holder).zip(self.free_slots(holder)) else {
            return MAX_HOLDING - held;
        };
        let stack = u64::from(room.stack);
        free_slots * stack + (held.next_multiple_of(stack) - held)
    }

    /// None for a holder that has no limit.
    pub fn free_slots(&self, holder: Holder) -> Option<u64> {
        self.room(holder).map(|room| u64::from(room.slots).saturating_sub(self.slots_in(holder, room)))
    }

    pub fn slots_used(&self, holder: Holder) -> u64 {
        self.room(holder).map_or(0, |room| self.slots_in(holder, room))
    }

    /// The slots that the holder's items would take in `room`.
    pub fn slots_in(&self, holder: Holder, room: Room) -> u64 {
        let counts = self.balances.get(&holder).into_iter().flat_map(|holdings| holdings.items.values());
        counts.map(|count| count.div_ceil(room.stack.into())).sum()
    }

    /// Makes all of the transfers or none. Room is judged at the end, so one may free the slot that another fills.
    /// Moving nothing records nothing.
    pub fn transfer(&mut self, transfers: impl IntoIterator<Item = Transfer>) -> Result<(), TransferRejection> {
        let mut made = std::mem::take(&mut self.transfers);
        let first = made.len();
        let result = self.make_all(transfers, &mut made);
        if result.is_err() {
            made.drain(first..).rev().for_each(|transfer| self.undo(&transfer));
        }
        self.transfers = made;
        result
    }

    /// Hands a citizen something that they cannot refuse. What has no room in their bank becomes a parcel.
    pub fn deliver(&mut self, from: Holder, to: AccountId, hoard: &Hoard) -> Result<(), TransferRejection> {
        let [bank, _, parcels] = Holder::stores_of(to);
        self.transfer([Transfer::marbles(from, bank, hoard.marbles)])?;
        for Lot { item, count } in &hoard.lots {
            let fits = self.room_for(bank, item).min(*count);
            self.transfer([
                Transfer::items(from, bank, item, fits),
                Transfer::items(from, parcels, item, count - fits),
            ])?;
        }
        Ok(())
    }

    /// Whether [`Self::transfer`] would make this one.
    pub fn allows(&self, transfer: Transfer) -> Result<(), TransferRejection> {
        let mut trial = Self::default();
        for holder in [transfer.from, transfer.to] {
            trial.balances.extend(self.balances.get(&holder).map(|holdings| (holder, holdings.clone())));
            trial.rooms.extend(self.room(holder).map(|room| (holder, room)));
        }
        trial.transfer([transfer])
    }

    /// Adds each transfer to `made` once it is made, so that the caller can undo them.
    fn make_all(
        &mut self,
        transfers: impl IntoIterator<Item = Transfer>,
        made: &mut Vec<Transfer>,
    ) -> Result<(), TransferRejection> {
        // The slots that each holder with a limit has gained or freed.
        let mut growth: BTreeMap<Holder, i64> = BTreeMap::new();
        for transfer in transfers.into_iter().filter(|transfer| transfer.amount > 0) {
            for (holder, before, after) in self.outcome(&transfer)?.into_iter().flatten() {
                self.set(holder, &transfer.asset, after);
                let stack = transfer.asset.item().and(self.room(holder)).map(|room| u64::from(room.stack));
                let slots =
                    stack.map(|stack| after.div_ceil(stack).cast_signed() - before.div_ceil(stack).cast_signed());
                if let Some(slots) = slots.filter(|&slots| slots != 0) {
                    *growth.entry(holder).or_default() += slots;
                }
            }
            made.push(transfer);
        }
        // A holder whose room has shrunk may stay as full as it was.
        let is_over = |holder| self.room(holder).is_some_and(|room| self.slots_in(holder, room) > room.slots.into());
        let overflowing = growth.into_iter().find(|&(holder, slots)| slots > 0 && is_over(holder));
        overflowing.map_or(Ok(()), |(holder, _)| Err(too_full(holder)))
    }

    /// Of each end that has a balance.
    fn outcome(&self, transfer: &Transfer) -> Result<[Option<Change>; 2], TransferRejection> {
        let &Transfer { from, to, ref asset, amount } = transfer;
        if from == to {
            return Err(TransferRejection::ToSelf);
        }
        let giver = (!matches!(from, Holder::Source(_))).then(|| {
            let has = self.balance(from, asset);
            has.checked_sub(amount).map(|left| (from, has, left)).ok_or_else(|| lacks(asset, has, amount))
        });
        let taker = to.has_balance().then(|| {
            let has = self.balance(to, asset);
            let sum = has.checked_add(amount).filter(|&sum| sum <= MAX_HOLDING);
            sum.map(|sum| (to, has, sum)).ok_or(TransferRejection::NoRoom)
        });
        Ok([giver.transpose()?, taker.transpose()?])
    }

    fn undo(&mut self, &Transfer { from, to, ref asset, amount }: &Transfer) {
        if to.has_balance() {
            self.set(to, asset, self.balance(to, asset) - amount);
        }
        if from.has_balance() {
            self.set(from, asset, self.balance(from, asset) + amount);
        }
    }

    fn set(&mut self, holder: Holder, asset: &Asset, balance: u64) {
        let holdings = self.balances.entry(holder).or_default();
        match asset.item().map(|item| (item, holdings.items.get_mut(item))) {
            None => holdings.marbles = balance,
            Some((item, _)) if balance == 0 => _ = holdings.items.remove(item),
            Some((_, Some(count))) => *count = balance,
            Some((item, None)) => _ = holdings.items.insert(item.clone(), balance),
        }
        if holdings.marbles == 0 && holdings.items.is_empty() {
            self.balances.remove(&holder);
        }
    }

    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// Hands over the transfers that have been made, and forgets them.
    pub fn take_transfers(&mut self) -> Vec<Transfer> {
        std::mem::take(&mut self.transfers)
    }

    /// Keeps only the sums of the transfers so far. Idle work is recorded like that.
    pub fn sum_up(&mut self) {
        for Transfer { from, to, asset, amount } in self.transfers.drain(..) {
            *self.totals.entry((from, to, asset)).or_default() += amount;
        }
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The balances that a transfer has touched, as they stand now.
    pub fn changed_balances(&self) -> BTreeMap<(Holder, &Asset), u64> {
        let single = self.transfers.iter().map(|moved| (moved.from, moved.to, &moved.asset));
        let summed = self.totals.keys().map(|(from, to, asset)| (*from, *to, asset));
        let ends = single.chain(summed).flat_map(|(from, to, asset)| [(from, asset), (to, asset)]);
        ends.filter(|(holder, _)| holder.has_balance()).map(|end| (end, self.balance(end.0, end.1))).collect()
    }
}

fn lacks(asset: &Asset, has: u64, needs: u64) -> TransferRejection {
    match asset {
        Asset::Marbles => TransferRejection::LacksMarbles { has, needs },
        Asset::Item(item) => TransferRejection::LacksGoods { item: item.clone(), has, needs },
    }
}

fn too_full(holder: Holder) -> TransferRejection {
    match holder {
        Holder::Hero(_, Pocket::Bag) => TransferRejection::BagFull,
        Holder::Hero(_, Pocket::Kit) => TransferRejection::KitFull,
        Holder::Hero(_, Pocket::Bank) => TransferRejection::BoxFull,
        Holder::Hero(_, Pocket::Storehouse) => TransferRejection::StorehouseFull,
        Holder::Citizen(_, Store::Bank) => TransferRejection::BankFull,
        _ => TransferRejection::NoRoom,
    }
}
