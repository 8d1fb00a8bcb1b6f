//! What a citizen does with their goods: selling them, and giving them to another.

use super::Worker;
use crate::basics::{AccountId, ItemId, Lot, Refusal};
use crate::city::Boon;
use crate::ledger::{Hoard, Holder, Sink, Source, Store, Transfer, TransferRejection};
use crate::trades::MILLI;

rejections! {
    pub enum DealRejection {
        UnknownTrade = (422, "unknown-trade", "There is no such trade."),
        Bound { days: u32 } = (409, "trade-bound", "A trade can be changed once in {days} days."),
        WrongPotion = (422, "wrong-potion", "That is not a potion for this skill."),
        NotSold { item: ItemId } = (409, "not-at-market", "The market buys only what is gathered, and not {item}."),
        ToSelf = (422, "gift-to-own-bank", "An account's heroes share one bank."),
        TakerFull = (409, "taker-bank-full", "The other citizen's bank has no room for that."),
    }
}

impl Worker<'_, '_> {
    /// What the market pays for a lot, in thousandths of a marble.
    pub fn quote(&self, lot: &Lot) -> Result<u64, DealRejection> {
        let price = self.tables.catalogue.ware(&lot.item).map(|ware| ware.price).filter(|&price| price > 0);
        let price = u64::from(price.ok_or_else(|| DealRejection::NotSold { item: lot.item.clone() })?);
        Ok(lot.count.saturating_mul(price * self.conditions.effects.percent(Boon::Prices)) / 100)
    }

    /// What is less than a marble is kept for the next sale.
    pub fn sell(&mut self, lots: Vec<Lot>) -> Result<(), Refusal> {
        let takings =
            lots.iter().try_fold(self.citizen.change, |sum, lot| self.quote(lot).map(|it| sum.saturating_add(it)))?;
        let mut transfers = Hoard { marbles: 0, lots }.moved(self.own(), Sink::City);
        transfers.push(Transfer::marbles(Source::City, self.own(), takings / MILLI));
        self.books.transfer(transfers)?;
        self.citizen.change = takings % MILLI;
        Ok(())
    }

    pub fn give(&mut self, taker: AccountId, goods: &Hoard) -> Result<(), Refusal> {
        self.books.transfer(goods.moved(self.own(), Holder::Citizen(taker, Store::Bank))).map_err(|fault| match fault {
            TransferRejection::ToSelf => DealRejection::ToSelf.into(),
            TransferRejection::BankFull => DealRejection::TakerFull.into(),
            other => other.into(),
        })
    }
}
