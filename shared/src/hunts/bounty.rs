//! What a won hunt pays, and how often.

use crate::basics::{DailyTally, ItemId, LairId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Bounty {
    pub orbs: u32,
    pub trophy: ItemId,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HuntSpoils {
    /// None after a loss, and past the day's limit.
    pub bounty: Option<Bounty>,
    /// Whether the trophy had no room, and waits to be collected.
    pub waiting: bool,
}

/// The wins that have paid a hero on their latest day of hunting, by lair.
pub type Bounties = DailyTally<LairId>;
