//! The bank, and the upgrades of bag, kit and box.

use super::{Market, Service, VendorRejection};
use crate::basics::{Lot, Refusal};
use crate::belongings::{Belongings, LadderKind, Ladders, Rung, Rungs};
use crate::ledger::{Pocket, Sink, Transfer};

/// All towns share one bank. What lies there is safe from a defeat.
pub fn deposit(market: Market, marbles: u64, lots: &[Lot], belongings: &mut Belongings) -> Result<(), Refusal> {
    market.offers(Service::Bank)?;
    let bank = belongings.pocket(Pocket::Bank);
    let mut transfers = vec![Transfer::marbles(belongings.purse(), bank, marbles)];
    transfers.extend(lots.iter().map(|lot| belongings.outward(bank, lot)));
    Ok(belongings.books.transfer(transfers)?)
}

pub fn withdraw(market: Market, marbles: u64, lots: &[Lot], belongings: &mut Belongings) -> Result<(), Refusal> {
    market.offers(Service::Bank)?;
    let bank = belongings.pocket(Pocket::Bank);
    let mut transfers = vec![Transfer::marbles(bank, belongings.purse(), marbles)];
    transfers.extend(lots.iter().map(|lot| belongings.inward(bank, lot)));
    Ok(belongings.books.transfer(transfers)?)
}

/// Buys the next rung of a ladder, which costs the same in every town.
pub fn upgrade<'a>(
    market: Market,
    kind: LadderKind,
    ladders: &'a Ladders,
    rungs: &mut Rungs,
    belongings: &mut Belongings,
) -> Result<&'a Rung, Refusal> {
    market.vendor(|vendor| vendor.ladders.contains(&kind))?;
    let rung = ladders.next(kind, rungs).ok_or(VendorRejection::TopRung)?;
    let mut transfers = vec![Transfer::marbles(belongings.purse(), Sink::Vendors, rung.marbles.into())];
    let goods = rung.goods.iter().map(|(item, &count)| Lot::new(item, count.into()));
    transfers.extend(goods.map(|lot| belongings.outward(Sink::Vendors, &lot)));
    belongings.books.transfer(transfers)?;
    rungs.insert(kind, rung.slots);
    ladders.limit(belongings.hero, rungs, belongings.books);
    Ok(rung)
}
