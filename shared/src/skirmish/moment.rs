//! Time in a skirmish.

use crate::basics::Instant;

pub const TICKS_A_SECOND: u32 = 20;
const TICK_MILLISECONDS: i64 = 1000 / TICKS_A_SECOND as i64;
const SECOND: u64 = 1_000_000;
const TICK: u64 = SECOND / TICKS_A_SECOND as u64;

/// Microseconds since the skirmish began. Commands fall on ticks. What the rules schedule may fall between two, so
/// that a fighter who is a little quicker does act a little sooner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub u64);

impl Moment {
    pub fn of_tick(tick: u32) -> Self {
        Self(u64::from(tick) * TICK)
    }

    pub fn of_second(second: u32) -> Self {
        Self(u64::from(second) * SECOND)
    }

    /// The first tick that is not earlier.
    pub fn next_tick(self) -> u32 {
        self.0.div_ceil(TICK) as u32
    }

    /// The whole seconds that have passed.
    pub fn seconds(self) -> u32 {
        (self.0 / SECOND) as u32
    }

    pub fn milliseconds(self) -> u32 {
        (self.0 / 1000) as u32
    }

    /// When beat `number` falls, of a rhythm that starts now and has `permille` thousandths of a beat a second. Each
    /// is counted from the start, so that rounding never adds up and beats that coincide do so exactly.
    pub fn beat(self, number: u32, permille: u32) -> Self {
        Self(self.0 + u64::from(number) * 1000 * SECOND / u64::from(permille))
    }
}

impl Instant {
    pub fn plus_ticks(self, ticks: u32) -> Self {
        Self(self.0 + i64::from(ticks) * TICK_MILLISECONDS)
    }

    /// The whole ticks from here to `later`, or 0 if that is earlier.
    pub fn ticks_until(self, later: Self) -> u32 {
        ((later.0 - self.0).max(0) / TICK_MILLISECONDS).try_into().unwrap_or(u32::MAX)
    }

    /// Back to a whole number of so many ticks.
    pub fn floor(self, ticks: u32) -> Self {
        Self(self.0 - self.0.rem_euclid(i64::from(ticks) * TICK_MILLISECONDS))
    }
}
