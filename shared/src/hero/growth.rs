//! How experience becomes levels, and a build and a level become stats. Every step rounds down.

use super::{Class, Race};
use crate::basics::{Faults, Stat, Stats};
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
    /// The total experience at which each level begins, from level 1.
    pub level_xp: Vec<u32>,
}

impl Growth {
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
        faults.within("the number of levels", self.top_level(), 1..=99);
        let rises = self.level_xp.first() == Some(&0) && self.level_xp.is_sorted_by(|low, high| low < high);
        faults.require(rises, "growth.levelXp must start at 0 and rise");
    }
}

fn off_points(race: &Race, class: &Class) -> u32 {
    race.stats[class.off_stat()] + class.stats[class.off_stat()]
}
