//! What a hero can do in a town.

use super::{HeroEvent, Play};
use crate::basics::{Amount, GearSlot, ItemId, Refusal, VendorId};
use crate::belongings::{ItemAmount, LadderKind, LadderRejection, Parcel, checked_lots};
use crate::crafting::{self, CraftRejection};
use crate::homestead::BuildingKind;
use crate::ledger::{Sink, Transfer};
use crate::towns::{self, Market, Service, TownRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    pub vendor: VendorId,
    pub item: ItemId,
    pub amount: Amount,
    /// Where to put the piece on at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wear: Option<GearSlot>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Sale {
    #[schema(min_items = 1, max_items = 100)]
    pub items: Vec<ItemAmount>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub ladder: LadderKind,
    /// The slots that the sender takes the hero to have now. If the hero has more or fewer, nothing is bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 12)]
    pub from: Option<u32>,
}

impl<'a> Play<'a> {
    /// The market of the town where the hero stands.
    pub fn market(&self) -> Result<Market<'a>, TownRejection> {
        self.content.market(self.own.hero.position)
    }

    pub fn buy(&mut self, Purchase { vendor, item, amount, wear }: Purchase) -> Result<(), Refusal> {
        let lot = ItemAmount { item, amount }.checked(self.content.catalogue())?;
        let marbles = towns::buy(self.market()?, &vendor, &lot, wear, &mut self.belongings())?;
        self.cap_health();
        let equipped = wear.map(|slot| HeroEvent::Equipped { item: lot.item.clone(), slot });
        self.events.extend([HeroEvent::Bought { lot, marbles }].into_iter().chain(equipped));
        Ok(())
    }

    pub fn sell(&mut self, Sale { items }: Sale) -> Result<(), Refusal> {
        let (lots, market) = (checked_lots(&items, self.content.catalogue())?, self.market()?);
        let (own, mut belongings, _) = self.with_belongings();
        let marbles = towns::sell(market, &lots, &mut own.receipts, &mut belongings)?;
        self.events.push(HeroEvent::Sold { lots, marbles });
        Ok(())
    }

    pub fn buy_back(&mut self, named: ItemAmount) -> Result<(), Refusal> {
        let lot = named.checked(self.content.catalogue())?;
        self.market()?;
        let (own, mut belongings, _) = self.with_belongings();
        let marbles = towns::buy_back(&lot, &mut own.receipts, &mut belongings)?;
        self.events.push(HeroEvent::BoughtBack { lot, marbles });
        Ok(())
    }

    pub fn deposit(&mut self, parcel: Parcel) -> Result<(), Refusal> {
        let (marbles, lots) = parcel.checked(self.content.catalogue())?;
        towns::deposit(self.market()?, marbles, &lots, &mut self.belongings())?;
        self.events.push(HeroEvent::Deposited { lots, marbles });
        Ok(())
    }

    pub fn withdraw(&mut self, parcel: Parcel) -> Result<(), Refusal> {
        let (marbles, lots) = parcel.checked(self.content.catalogue())?;
        towns::withdraw(self.market()?, marbles, &lots, &mut self.belongings())?;
        self.events.push(HeroEvent::Withdrew { lots, marbles });
        Ok(())
    }

    /// A night at the inn.
    pub fn rest(&mut self) -> Result<(), Refusal> {
        let market = self.market()?;
        market.offers(Service::Inn)?;
        let (healed, purse) = (self.hurt()?, self.belongings().purse());
        let marbles = market.inn_fee(healed);
        self.books.transfer([Transfer::marbles(purse, Sink::Vendors, marbles)])?;
        self.own.hero.health += healed;
        self.events.push(HeroEvent::Rested { healed, marbles });
        Ok(())
    }

    /// From a vendor, or at the homestead.
    pub fn upgrade(&mut self, Upgrade { ladder, from }: Upgrade) -> Result<(), Refusal> {
        let (at_home, ladders) = (self.home().is_ok(), &self.content.ladders);
        if !at_home {
            self.market()?.vendor(|vendor| vendor.ladders.contains(&ladder))?;
        }
        let slots = ladders.slots(ladder, &self.own.rungs);
        if from.is_some_and(|from| from != slots) {
            return Err(LadderRejection::Outgrown { slots }.into());
        }
        let (own, mut belongings, _) = self.with_belongings();
        let rung = ladders.climb(ladder, at_home, &mut own.rungs, &mut belongings)?;
        self.events.push(HeroEvent::Upgraded { ladder, slots: rung.slots, marbles: rung.marbles.into() });
        Ok(())
    }

    /// Whether the hero can craft where they stand.
    pub fn has_bench(&self) -> bool {
        self.market().is_ok() || self.home().is_ok_and(|grounds| grounds.has(BuildingKind::Workshop))
    }

    pub fn craft(&mut self, named: ItemAmount) -> Result<(), Refusal> {
        let (lot, recipes) = (named.checked(self.content.catalogue())?, &self.content.recipes);
        if !self.has_bench() {
            return Err(CraftRejection::NoBench.into());
        }
        crafting::craft(&lot, recipes, &mut self.belongings())?;
        self.events.push(HeroEvent::Crafted { lot });
        Ok(())
    }
}
