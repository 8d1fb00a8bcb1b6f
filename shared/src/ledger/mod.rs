//! The books: whatever has worth moves only by a transfer, and every transfer is recorded.

mod books;
mod holders;

pub use books::Books;
pub use holders::{Asset, Holder, Pocket, Sink, Source, Store};

use crate::basics::{ItemId, Lot};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// The most that one holder can have of one asset: the largest whole number that JavaScript holds exactly.
pub const MAX_HOLDING: u64 = (1 << 53) - 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transfer {
    pub from: Holder,
    pub to: Holder,
    pub asset: Asset,
    pub amount: u64,
}

impl Transfer {
    pub fn marbles(from: impl Into<Holder>, to: impl Into<Holder>, amount: u64) -> Self {
        Self { from: from.into(), to: to.into(), asset: Asset::Marbles, amount }
    }

    pub fn items(from: impl Into<Holder>, to: impl Into<Holder>, item: &ItemId, amount: u64) -> Self {
        Self { from: from.into(), to: to.into(), asset: Asset::Item(item.clone()), amount }
    }
}

/// All that one holder has.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Hoard {
    pub marbles: u64,
    pub lots: Vec<Lot>,
}

impl Hoard {
    pub fn is_empty(&self) -> bool {
        self.marbles == 0 && self.lots.is_empty()
    }

    pub fn count(&self, item: &ItemId) -> u64 {
        self.lots.iter().filter(|lot| lot.item == *item).map(|lot| lot.count).sum()
    }

    /// Its goods and its marbles together.
    pub fn pieces(&self) -> u64 {
        self.lots.iter().fold(self.marbles, |sum, lot| sum.saturating_add(lot.count))
    }

    /// As much of it as `other` has too.
    pub fn within(&self, other: &Self) -> Self {
        let least = |lot: &Lot| Lot::new(&lot.item, lot.count.min(other.count(&lot.item)));
        Self {
            marbles: self.marbles.min(other.marbles),
            lots: self.lots.iter().map(least).filter(|it| it.count > 0).collect(),
        }
    }

    /// The transfers that move all of it.
    pub fn moved(&self, from: impl Into<Holder>, to: impl Into<Holder>) -> Vec<Transfer> {
        let (from, to) = (from.into(), to.into());
        let lots = self.lots.iter().map(|lot| Transfer::items(from, to, &lot.item, lot.count));
        [Transfer::marbles(from, to, self.marbles)].into_iter().chain(lots).collect()
    }
}

/// How many items a holder can take. Marbles need no room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Room {
    pub slots: u32,
    /// The most of one item in one slot.
    pub stack: u32,
}

rejections! {
    pub enum TransferRejection {
        LacksMarbles { has: u64, needs: u64 } =
            (409, "not-enough-marbles", "That takes {needs} marbles, and there are only {has}."),
        LacksGoods { item: ItemId, has: u64, needs: u64 } =
            (409, "not-enough-goods", "That takes {needs} of {item}, and there are only {has}."),
        BagFull = (409, "bag-full", "The bag has no room for that."),
        KitFull = (409, "kit-full", "The potion kit has no room for that."),
        BoxFull = (409, "box-full", "The deposit box has no room for that."),
        StorehouseFull = (409, "storehouse-full", "The storehouse has no room for that."),
        BankFull = (409, "bank-full", "The frontier bank has no room for that."),
        NoRoom = (409, "no-room", "There is no room for that much."),
        ToSelf = (422, "transfer-to-self", "Nothing can be handed to its own holder."),
    }
}

/// The sum of the transfers of one asset from one holder to another.
pub type Totals = BTreeMap<(Holder, Holder, Asset), u64>;
