//! Time as the rules see it. They are told what time it is, and never look.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// In seconds.
pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
const SECONDS_A_DAY: i64 = 24 * HOUR;

/// Seconds since 1970-01-01 00:00 UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Timestamp(pub i64);

/// Milliseconds since 1970-01-01 00:00 UTC.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Instant(pub i64);

/// A game day, counted from 1970-01-01. It starts at 00:00 UTC for everyone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Day(pub i64);

impl Timestamp {
    pub fn day(self) -> Day {
        Day(self.0.div_euclid(SECONDS_A_DAY))
    }

    pub fn plus_seconds(self, seconds: i64) -> Self {
        Self(self.0 + seconds)
    }

    /// The start of its minute.
    pub fn minute(self) -> Self {
        Self(self.0 - self.0.rem_euclid(MINUTE))
    }

    pub fn plus_hours(self, hours: u32) -> Self {
        self.plus_seconds(i64::from(hours) * HOUR)
    }

    pub fn plus_days(self, days: i64) -> Self {
        self.plus_seconds(days * SECONDS_A_DAY)
    }
}

impl From<Timestamp> for Instant {
    fn from(time: Timestamp) -> Self {
        Self(time.0 * 1000)
    }
}

impl Instant {
    /// The start of its second.
    pub fn second(self) -> Timestamp {
        Timestamp(self.0.div_euclid(1000))
    }
}
