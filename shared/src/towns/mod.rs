//! The vendors of the towns: trading with them, the bank, the inn, and the upgrades that they sell.

mod bank;
mod trade;

pub use bank::{deposit, withdraw};
pub use trade::{Receipt, Receipts, buy, buy_back, sell};

use crate::basics::{Faults, ItemId, Table, VendorId};
use crate::belongings::{Item, LadderKind};
use crate::world::Town;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Vendor {
    pub id: VendorId,
    pub icon: String,
    #[serde(default)]
    pub stock: Vec<ItemId>,
    #[serde(default)]
    pub ladders: Vec<LadderKind>,
    pub service: Option<Service>,
}
row!(Vendor, VendorId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Service {
    Bank,
    Inn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CommerceRules {
    /// The share of a thing's worth that a vendor asks, before the town's own share.
    pub markup_percent: u32,
    /// The health that one marble buys at an inn, before the town's own share.
    pub inn_health_per_marble: u32,
    /// The latest sales that can be bought back.
    pub buy_backs: u32,
}

rejections! {
    pub enum TownRejection {
        NotInTown = (409, "not-in-town", "That can only be done in a town."),
        VendorElsewhere = (409, "vendor-elsewhere", "This town has no such vendor."),
    }
}

rejections! {
    pub enum VendorRejection {
        NotStocked = (422, "not-stocked", "This vendor does not sell that."),
        Worthless { item: ItemId } = (422, "not-bought", "No vendor buys {item}."),
        NotSold = (409, "not-just-sold", "Only what has just been sold here can be bought back."),
    }
}

/// A town's vendors and prices.
#[derive(Debug, Clone, Copy)]
pub struct Market<'a> {
    pub town: &'a Town,
    pub vendors: &'a Table<Vendor>,
    pub rules: CommerceRules,
}

impl<'a> Market<'a> {
    pub fn present(self) -> impl Iterator<Item = &'a Vendor> {
        self.town.vendors.iter().map(move |id| &self.vendors[id])
    }

    /// The first of the town's vendors who suits.
    pub fn vendor(self, suits: impl Fn(&Vendor) -> bool) -> Result<&'a Vendor, TownRejection> {
        self.present().find(|vendor| suits(vendor)).ok_or(TownRejection::VendorElsewhere)
    }

    pub fn offers(self, service: Service) -> Result<(), TownRejection> {
        self.vendor(|vendor| vendor.service == Some(service)).map(drop)
    }

    pub fn seller_of(self, item: &ItemId) -> Option<&'a Vendor> {
        self.vendor(|vendor| vendor.stock.contains(item)).ok()
    }

    /// What one of `item` costs here, rounded up.
    pub fn price(self, item: &Item) -> u64 {
        (u64::from(item.worth) * u64::from(self.rules.markup_percent * self.town.price_percent)).div_ceil(100 * 100)
    }

    /// What the inn asks for healing fully, rounded up.
    pub fn inn_fee(self, missing_health: u32) -> u64 {
        (u64::from(missing_health) * u64::from(self.town.price_percent))
            .div_ceil(100 * u64::from(self.rules.inn_health_per_marble))
    }
}

impl CommerceRules {
    pub fn check(self, faults: &mut Faults) {
        faults.within("trade.markupPercent", self.markup_percent, 1..=1000);
        faults.within("trade.innHealthPerMarble", self.inn_health_per_marble, 1..=10_000);
        faults.within("trade.buyBacks", self.buy_backs, 0..=100);
    }
}
