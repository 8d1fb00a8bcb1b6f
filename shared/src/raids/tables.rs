//! The tables of raids.

use crate::basics::{CampId, Faults};
use crate::training::Stairs;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RaidTables {
    pub battle: RaidRules,
    pub threat: ThreatRules,
    pub readiness: ReadinessRules,
    pub losses: LossRules,
    pub favour: FavourRules,
    /// By the city's people, a band's strength in percent of them.
    pub strength_percent: Stairs,
    /// The goes of scouting for each level of intel, before the band's size.
    #[schema(value_type = Vec<u32>)]
    pub intel_goes: [u32; super::INTEL_LEVELS as usize],
    /// The ladders of what is handed out, one piece of each to a person.
    pub arms: Vec<String>,
    /// By tier, the defence that one such piece adds, in hundredths.
    pub arm_percent: Vec<u32>,
    pub camps: Vec<CampId>,
}

constants! {
    pub struct RaidRules of "the raid" {
        /// Between one side's stroke and the other's.
        stroke_ticks: 5..=40,
        /// A stroke takes so many thousandths of its side's whole strength off the other.
        stroke_permille: 20..=1000,
        /// How far one stroke may be from that.
        spread_percent: 0..=60,
        /// How far the day's luck, which is rolled once for each side, may take all of its strokes.
        fortune_percent: 0..=40,
    }
}

constants! {
    pub struct ThreatRules of "the threat of a raid" {
        every_hours: 12..=1_000_000,
        give_or_take_hours: 0..=6,
        /// How far a band may be from its rumoured size.
        spread_percent: 0..=50,
        dragon_percent: 0..=100,
        /// No dragon comes to fewer.
        dragon_from_people: 0..=100_000,
        dragon_strength_percent: 100..=300,
        /// What each defeat in a row takes off the next band.
        mercy_percent: 0..=25,
        most_mercies: 0..=3,
        /// So long before the raid the second level of intel opens, and the third.
        second_intel_hours: 0..=1000,
        third_intel_hours: 0..=1000,
        alarm_minutes: 1..=60,
    }
}

constants! {
    pub struct ReadinessRules of "the city's readiness" {
        /// So much of a band's size adds one percent to all the work against it.
        size_a_percent: 1..=1000,
        /// What each level past the first adds to a go of scouting or drilling.
        level_percent: 0..=100,
        /// The wins at the camp for all the sabotage that there can be, before the band's size.
        sabotage_wins: 1..=10_000,
        /// What each tier past the first adds to such a win.
        tier_percent: 0..=100,
        /// What all of that takes off the band.
        sabotage_percent: 0..=90,
        /// The most that are shot for each person.
        arrows_a_person: 0..=1000,
        arrows_a_defence: 1..=1000,
        devotion_a_defence: 1..=100_000,
        /// The most defence that devotion gives, in percent of the people.
        most_devotion_percent: 0..=1000,
    }
}

constants! {
    /// All in percent.
    pub struct LossRules of "the cost of a raid" {
        /// Of the arrows that were handed out, in the easiest battle. The closest takes them all.
        arrows_percent: 0..=100,
        /// Of the arms, in the easiest victory, in the closest, and in a defeat.
        arms_percent: 0..=100,
        close_arms_percent: 0..=100,
        defeat_arms_percent: 0..=100,
        people_percent: 0..=100,
        stockpile_percent: 0..=100,
        treasury_percent: 0..=100,
        /// The chance that a building is damaged.
        damage_percent: 0..=100,
        /// The marbles that a victory wins, of the band's strength.
        plunder_percent: 0..=100,
    }
}

constants! {
    pub struct FavourRules of "favour" {
        /// The goods, marbles or labour that earn one.
        gifts_a_favour: 1..=10_000,
        helper_price: 1..=100_000,
        helper_hours: 1..=1000,
    }
}

/// Each doubles what players put into one kind of work, and its XP.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Helper {
    MasterBuilder,
    Informant,
    DrillSergeant,
}

impl Helper {
    pub const ALL: [Self; 3] = [Self::MasterBuilder, Self::Informant, Self::DrillSergeant];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl RaidTables {
    pub fn check(&self, faults: &mut Faults) {
        self.battle.check(faults);
        self.threat.check(faults);
        self.readiness.check(faults);
        self.losses.check(faults);
        self.favour.check(faults);
        self.strength_percent.check("raids.strengthPercent", 1000, faults);
        self.intel_goes.into_iter().for_each(|goes| faults.within("raids.intelGoes", goes, 1..=10_000));
        self.arm_percent.iter().for_each(|&percent| faults.within("raids.armPercent", percent, 0..=1000));
        faults.require(!self.camps.is_empty(), "raids.camps: the table is empty");
    }
}
