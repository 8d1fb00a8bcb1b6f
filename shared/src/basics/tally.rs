//! Counting towards a daily limit.

use super::Day;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How often something was done at each place, on the latest day on which it was done at all.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTally<Place: Ord> {
    pub day: Day,
    pub counts: BTreeMap<Place, u32>,
}

impl<Place: Ord> Default for DailyTally<Place> {
    fn default() -> Self {
        Self { day: Day::default(), counts: BTreeMap::new() }
    }
}

impl<Place: Ord + Clone> DailyTally<Place> {
    /// Those of a later day count too, so a clock that steps back allows nothing a second time.
    pub fn at(&self, place: &Place, today: Day) -> u32 {
        self.counts.get(place).copied().filter(|_| self.day >= today).unwrap_or(0)
    }

    pub fn note(&mut self, place: &Place, today: Day) {
        if today > self.day {
            *self = Self { day: today, counts: BTreeMap::new() };
        }
        *self.counts.entry(place.clone()).or_default() += 1;
    }
}
