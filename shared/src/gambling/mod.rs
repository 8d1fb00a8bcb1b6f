//! The gambling house. A Gambling level raises what may be staked, and never the odds.

mod high_low;
mod slots;

pub use high_low::{Call, Card, Guessed, Hand, HandRejection, HighLow};
pub use slots::{Reels, Slots, Stop};

use crate::basics::Faults;
use crate::training::Stairs;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// No content may allow more. The economy's laws try every stake up to the limit.
const MAX_STAKE: u32 = 100_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Gambling {
    /// The most that may be staked on one spin or one hand, by Gambling level.
    pub stake_limits: Stairs,
    /// A play pays a point of Gambling for so many marbles staked, rounded down.
    pub marbles_per_xp: u32,
    /// The most that one play pays.
    pub max_xp: u32,
    pub slots: Slots,
    pub high_low: HighLow,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Slots,
    HighLow,
}

rejections! {
    pub enum StakeRejection {
        OverLimit { max: u32 } = (409, "stake-over-limit", "At this Gambling level, a stake is at most {max}."),
    }
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Slots, Self::HighLow];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Gambling {
    pub fn allows(&self, stake: u64, level: u32) -> Result<u64, StakeRejection> {
        let max = self.stake_limits.at(level);
        if stake <= max.into() { Ok(stake) } else { Err(StakeRejection::OverLimit { max }) }
    }

    pub fn xp(&self, stake: u64) -> u32 {
        u32::try_from(stake / u64::from(self.marbles_per_xp)).unwrap_or(u32::MAX).min(self.max_xp)
    }

    /// Every stake that some level allows.
    pub fn stakes(&self) -> impl Iterator<Item = u64> + use<> {
        1..=u64::from(self.stake_limits.top())
    }

    pub fn check(&self, faults: &mut Faults) {
        self.stake_limits.check("gambling.stakeLimits", MAX_STAKE, faults);
        faults.require(self.stake_limits.at(1) > 0, "gambling.stakeLimits: level 1 needs a limit");
        faults.within("gambling.marblesPerXp", self.marbles_per_xp, 1..=MAX_STAKE);
        self.slots.check(faults);
        self.high_low.check(faults);
    }
}
