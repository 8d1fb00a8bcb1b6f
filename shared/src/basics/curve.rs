//! How experience becomes levels.

use super::Faults;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Curve {
    /// The total experience at which each level begins, from level 1.
    pub level_xp: Vec<u32>,
}

impl Curve {
    pub fn top_level(&self) -> u32 {
        self.level_xp.len() as u32
    }

    pub fn level(&self, xp: u32) -> u32 {
        self.level_xp.partition_point(|&needed| needed <= xp) as u32
    }

    /// The experience at which `level` begins, if there is such a level.
    pub fn xp_for(&self, level: u32) -> Option<u32> {
        self.level_xp.get(level.checked_sub(1)? as usize).copied()
    }

    pub fn check(&self, what: &str, faults: &mut Faults) {
        let rises = self.level_xp.first() == Some(&0) && self.level_xp.is_sorted_by(|low, high| low < high);
        faults.require(rises, format_args!("{what}.levelXp must start at 0 and rise"));
    }
}
