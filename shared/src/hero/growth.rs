//! How a build and a level become stats. Every step rounds down.

use super::{Class, Race};
use crate::basics::{Curve, Faults, Stat, Stats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Growth {
    pub base_health: u32,
    /// The share of the off stat that is added to health.
    pub off_stat_health_percent: u32,
    /// What each level after the first adds to every stat.
    pub percent_per_level: u32,
    pub curve: Curve,
}

impl Growth {
    /// What the class's feed adds to its main stat at level 1.
    pub fn feed(&self, race: &Race, class: &Class) -> u32 {
        off_points(race, class) * class.feed_percent / 100
    }

    /// What the off stat adds to health at level 1.
    pub fn off_stat_health(&self, race: &Race, class: &Class) -> u32 {
        off_points(race, class) * self.off_stat_health_percent / 100
    }

    pub fn stats(&self, race: &Race, class: &Class, level: u32) -> Stats {
        Stats::from_fn(|stat| {
            let bonus = match stat {
                Stat::Health => self.base_health + self.off_stat_health(race, class),
                _ if stat == class.main_stat => self.feed(race, class),
                _ => 0,
            };
            (race.stats[stat] + class.stats[stat] + bonus) * (100 + self.percent_per_level * (level - 1)) / 100
        })
    }

    pub fn check(&self, faults: &mut Faults) {
        faults.within("growth.baseHealth", self.base_health, 1..=1000);
        faults.within("growth.offStatHealthPercent", self.off_stat_health_percent, 0..=100);
        faults.within("growth.percentPerLevel", self.percent_per_level, 0..=10);
        faults.within("the number of levels", self.curve.top_level(), 1..=99);
        self.curve.check("growth.curve", faults);
    }
}

fn off_points(race: &Race, class: &Class) -> u32 {
    race.stats[class.off_stat()] + class.stats[class.off_stat()]
}
