//! The tables of party fights: what levels, gear and prayers give an ally. The bestiary has the other side.

use super::knack::{MAX_PERCENT, MAX_TICKS};
use super::{Area, Breed, DamageKind, Dungeon, Enrage, Knack, MAX_KNACKS, PartyRules, Role, SLICE_TICKS};
use crate::basics::{EnemyId, Faults, ItemId, KnackId, PrayerId, Table, TradeId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartyTables {
    pub rules: PartyRules,
    pub growth: PartyGrowth,
    pub packs: PackRules,
    pub camp: CampRules,
    pub spoils: SpoilsRules,
    /// From tier 1.
    pub tiers: Vec<PartyTier>,
    /// In the order in which townsfolk take them up.
    pub styles: Vec<FightingStyle>,
    /// Everyone has these.
    pub common_knacks: Vec<Knack>,
    pub armours: Vec<ArmourWeight>,
    /// By ladder. Each gives its tier's `jewelPercent`.
    pub jewels: BTreeMap<String, PartyBonus>,
    #[schema(value_type = Vec<Prayer>)]
    pub prayers: Table<Prayer>,
    pub arrows: ItemId,
    #[schema(value_type = Vec<Role>)]
    pub roles: Table<Role>,
    pub elite_enrage: Enrage,
    /// One for each tier.
    #[schema(value_type = Vec<Area>)]
    pub areas: Table<Area>,
    #[schema(value_type = Vec<Breed>)]
    pub enemies: Table<Breed>,
    /// Those who are always to be found on the roads.
    pub bandits: EnemyId,
    /// Those at the camp of the next raid.
    pub raiders: EnemyId,
    #[schema(value_type = Vec<Dungeon>)]
    pub dungeons: Table<Dungeon>,
}

constants! {
    /// Power is the damage of ten seconds of swings.
    pub struct PartyGrowth of "the growth of an ally" {
        health: 1..=10_000,
        health_a_level: 0..=100,
        power: 1..=1000,
        power_a_level: 0..=100,
        /// Of the weapon that the city lends to whoever has none.
        lent_power: 0..=1000,
        /// What a trade adds with its own weapon.
        trade_percent: 0..=100,
        /// A shield's part of its tier's power.
        shield_percent: 0..=100,
        block_percent: 0..=100,
        /// The most that armour or ward takes off.
        most_mitigation_percent: 0..=100,
        /// The most arrows that are taken into a fight.
        quiver: 0..=1000,
    }
}

constants! {
    /// How enemies are sized to a party.
    pub struct PackRules of "the pack" {
        even_weight: 1..=1000,
        /// One more than the party.
        larger_weight: 1..=1000,
        elite_weight: 1..=1000,
        /// What the one more adds to a pack's health and damage in all, in percent of one enemy's.
        extra_percent: 0..=100,
        /// For each ally.
        elite_health_percent: 1..=1000,
        elite_power_percent: 1..=1000,
        /// What each ally past the first adds to the hits of an elite or a boss on one of them.
        growth_percent: 0..=200,
        /// Of an add's health and damage.
        add_percent: 1..=200,
    }
}

constants! {
    /// Between fights.
    pub struct CampRules of "the party's camp" {
        /// After everyone has rested.
        pause_ticks: 5..=1200,
        /// From no health to all of it, without food.
        rest_seconds: 1..=3600,
        /// More speed for each meal that the food is worth.
        food_percent: 0..=1000,
        /// Away from fights.
        recovery_percent_an_hour: 0..=100,
        /// The health with which one comes round.
        revival_percent: 1..=100,
        /// So many in a row end the job.
        knockouts: 1..=100,
        /// So many on one pull end a run.
        wipes: 1..=100,
        /// Whoever looks away from a dungeon for so long leaves it.
        absence_minutes: 1..=1000,
        /// How far behind the fight a press may be.
        late_ticks: 0..=1200,
        most_prayers: 1..=8,
        /// What a win counts for against a minor threat.
        goes_a_win: 1..=100,
        /// Of one go at burying or offering bones.
        bone_seconds: 10..=3600,
        /// That go pays the XP of so many seconds of work of the bones' tier.
        bone_xp_seconds: 1..=3600,
        /// In thousandths.
        xp_a_prayer_point: 0..=100_000,
    }
}

constants! {
    /// The chances of a drop, and how many pieces it has.
    pub struct SpoilsRules of "the spoils of a party" {
        trophy_percent: 0..=100,
        boss_trophy_percent: 0..=100,
        reagent_percent: 0..=100,
        dragon_reagent_percent: 0..=100,
        elite_pieces: 1..=100,
        boss_pieces: 1..=100,
        /// What each hireling keeps.
        hireling_percent: 0..=33,
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartyTier {
    pub weapon_power: u32,
    /// The points of a full set before its weight. As many points halve what this tier's enemies do.
    pub armour: u32,
    pub jewel_percent: u32,
    pub enemy_health: u32,
    pub enemy_power: u32,
    /// In thousandths, for each `enemyHealth` that falls to an ally's share.
    pub xp: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FightingStyle {
    /// The ladder of its weapon.
    pub weapon: String,
    /// The ladder of its shield, if it has one.
    pub shield: Option<String>,
    /// The ladders of what a hireling of this style wears.
    pub armour: Vec<String>,
    /// Whose own weapon it is.
    pub trade: TradeId,
    pub kind: DamageKind,
    pub swing_ticks: u32,
    #[serde(default)]
    pub strikes_first: bool,
    pub power_percent: u32,
    pub accuracy_percent: u32,
    pub critical_percent: u32,
    pub threat_percent: u32,
    pub knacks: Vec<Knack>,
    /// That trade has it with any weapon.
    pub trade_knack: Knack,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ArmourWeight {
    /// By ladder, its percent of a set.
    pub pieces: BTreeMap<String, u32>,
    pub armour_percent: u32,
    pub ward_percent: u32,
}

/// What jewellery, prayers and potions add, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum PartyBonus {
    Power,
    Haste,
    Accuracy,
    Critical,
    Health,
    Armour,
    Ward,
    /// Of the health, in ten pulses.
    Regeneration,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Prayer {
    pub id: PrayerId,
    pub icon: String,
    pub level: u32,
    /// For each fight.
    pub points: u32,
    pub bonus: PartyBonus,
    pub percent: u32,
}
row!(Prayer, PrayerId);

impl PartyBonus {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl PartyTables {
    /// By its number, which has been checked.
    pub fn tier(&self, number: u32) -> &PartyTier {
        &self.tiers[number as usize - 1]
    }

    pub fn knacks(&self) -> impl Iterator<Item = &Knack> {
        self.styles.iter().flat_map(|style| style.knacks.iter().chain([&style.trade_knack])).chain(&self.common_knacks)
    }

    pub fn knack(&self, id: &KnackId) -> Option<&Knack> {
        self.knacks().find(|knack| knack.id == *id)
    }

    /// What they say of goods, trades and threats is checked where those are known.
    pub fn check(&self, faults: &mut Faults) {
        self.rules.check(faults);
        self.growth.check(faults);
        self.packs.check(faults);
        self.camp.check(faults);
        self.spoils.check(faults);
        for PartyTier { weapon_power, armour, jewel_percent, enemy_health, enemy_power, xp } in &self.tiers {
            let powers = [weapon_power, armour, enemy_health, enemy_power];
            powers.into_iter().for_each(|&figure| faults.within("a figure of parties.tiers", figure, 1..=10_000));
            faults.within("a tier's jewelPercent", *jewel_percent, 0..=100);
            faults.within("a tier's xp", *xp, 0..=1_000_000);
        }
        faults.require(!self.styles.is_empty(), "parties.styles: the table is empty");
        for style in &self.styles {
            let (who, knacks) = (format!("style {}", style.weapon), style.knacks.len() + 1 + self.common_knacks.len());
            faults.within(format_args!("{who}: all its abilities"), knacks as u32, 0..=MAX_KNACKS as u32);
            faults.within(format_args!("{who}: swingTicks"), style.swing_ticks, SLICE_TICKS..=MAX_TICKS / 100);
            faults.within(format_args!("{who}: a chance"), style.accuracy_percent.max(style.critical_percent), 0..=100);
            faults.within(
                format_args!("{who}: a percentage"),
                style.power_percent.max(style.threat_percent),
                1..=MAX_PERCENT,
            );
        }
        self.knacks().for_each(|knack| knack.check(faults));
        for ArmourWeight { pieces, armour_percent, ward_percent } in &self.armours {
            let highest = pieces.values().chain([armour_percent, ward_percent]).fold(0, |most, &it| it.max(most));
            faults.within("a percentage of parties.armours", highest, 0..=1000);
        }
        for Prayer { id, points, percent, .. } in self.prayers.iter() {
            faults.within(format_args!("prayer {id}: points"), *points, 1..=10_000);
            faults.within(format_args!("prayer {id}: percent"), *percent, 1..=100);
        }
        self.check_bestiary(faults);
    }
}
