//! The city's chronicle.

use crate::basics::{BuildingId, HappeningId, HeroId, ItemId, Lot, OrderId, RankId, Timestamp, TradeId};
use crate::ledger::Hoard;
use crate::raids::{Helper, RaidReport};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One entry, with the minute in which it happened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tidings {
    pub at: Timestamp,
    pub tidings: CityEvent,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum CityEvent {
    Joined {
        hero: HeroId,
        name: String,
        trade: TradeId,
    },
    /// From a citizen's bank, to a building's fund or else to the stockpile.
    Gave {
        hero: HeroId,
        name: String,
        goods: Hoard,
        building: Option<BuildingId>,
    },
    /// From the stockpile and the treasury to a building's fund.
    Allotted {
        hero: HeroId,
        name: String,
        goods: Hoard,
        building: BuildingId,
    },
    /// It has joined the queue.
    Funded {
        building: BuildingId,
        level: u32,
    },
    Raised {
        building: BuildingId,
        level: u32,
    },
    Repaired {
        building: BuildingId,
    },
    Fitted {
        hero: HeroId,
        name: String,
        fitting: ItemId,
    },
    Promoted {
        rank: RankId,
    },
    /// The food has run out.
    Hungry {},
    /// A threat, a hardship or a fortune has begun.
    Happened {
        happening: HappeningId,
        /// By how much the city's buildings softened it.
        #[serde(rename = "shelterPercent")]
        shelter_percent: u32,
        lost: Hoard,
        /// The people who were lost.
        people: u32,
        damaged: Option<BuildingId>,
    },
    Quelled {
        happening: HappeningId,
    },
    Posted {
        hero: HeroId,
        name: String,
        order: OrderId,
        lot: Lot,
    },
    /// The last piece of an order has been delivered.
    Filled {
        requester: HeroId,
        lot: Lot,
    },
    /// Intel on the next raid has reached this level.
    Scouted {
        level: u32,
    },
    Hired {
        hero: HeroId,
        name: String,
        helper: Helper,
    },
    /// The sentries have seen a raid coming.
    Alarm {
        #[serde(rename = "landsAt")]
        lands_at: Timestamp,
    },
    Raided {
        report: Box<RaidReport>,
    },
}
