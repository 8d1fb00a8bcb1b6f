//! What is won and lost in the kingdom.

use crate::basics::Faults;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Stakes {
    pub starting_marbles: u32,
    /// The share of a win's experience that an escape from an ambush pays, rounded to nearest.
    pub escape_xp_percent: u32,
    /// The share of the marbles carried that a defeat costs, rounded down.
    pub defeat_marbles_percent: u32,
}

impl Stakes {
    pub fn check(self, faults: &mut Faults) {
        faults.within("stakes.escapeXpPercent", self.escape_xp_percent, 0..=100);
        faults.within("stakes.defeatMarblesPercent", self.defeat_marbles_percent, 0..=100);
    }
}
