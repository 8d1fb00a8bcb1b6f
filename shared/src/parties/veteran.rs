//! What party fights keep for one account.

use super::{Ally, AutoRule, PartyTables, SLICE_TICKS};
use crate::basics::{HOUR, HeroId, ItemId, KnackId, PartyId, PrayerId, Timestamp};
use crate::skirmish::TICKS_A_SECOND;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use utoipa::ToSchema;

/// Wounds are thousandths of the health, so that they outlast a change of gear.
pub const UNHURT: u32 = 1000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Veteran {
    pub party: Option<PartyId>,
    /// The hero who is in a dungeon.
    pub delver: Option<HeroId>,
    /// How many fights they have seen to their end.
    pub fights: u64,
    /// In a row.
    pub knockouts: u32,
    /// In thousandths of the health, when they last left a party.
    pub wounds: u32,
    pub wounded_at: Option<Timestamp>,
    /// What they eat while they rest.
    pub food: Option<ItemId>,
    /// The wounds that the latest piece of it still mends.
    pub sated: u32,
    /// The health potion that they take into fights.
    pub remedy: Option<ItemId>,
    /// How many townsfolk a party of their own begins with.
    pub hirelings: u32,
    /// The abilities that are not left to auto while the player watches.
    #[schema(value_type = Vec<KnackId>)]
    pub by_hand: BTreeSet<KnackId>,
    pub prayers: Vec<PrayerId>,
    pub prayer_points: u64,
}

rejections! {
    pub enum VeteranRejection {
        NotFood = (422, "not-food", "That cannot be eaten."),
        NotARemedy = (422, "not-a-health-potion", "That is none of the frontier's health potions."),
        UnknownAbility = (422, "unknown-ability", "There is no such ability."),
        UnknownPrayer = (422, "unknown-prayer", "There is no such prayer."),
        TooManyPrayers { max: u32 } = (422, "too-many-prayers", "At most {max} prayers can be said at a time."),
    }
}

impl Veteran {
    /// One bit for each of the ally's knacks that auto is to leave alone.
    pub fn slots_by_hand(&self, ally: &Ally) -> u8 {
        let chosen = ally
            .knacks
            .iter()
            .enumerate()
            .filter(|(_, it)| it.auto != AutoRule::Never && self.by_hand.contains(&it.id));
        chosen.map(|(slot, _)| 1 << slot).sum()
    }

    /// Away from fights they heal by themselves.
    pub fn wounds_at(&self, now: Timestamp, tables: &PartyTables) -> u32 {
        let seconds = self.wounded_at.map_or(0, |then| (now.0 - then.0).max(0));
        let healed = seconds * i64::from(tables.camp.recovery_percent_an_hour * UNHURT / 100) / HOUR;
        self.wounds.saturating_sub(healed.try_into().unwrap_or(u32::MAX))
    }
}

impl PartyTables {
    /// Of an ally who has `health` left of `full`. One who was knocked out has come round.
    pub fn wounds(&self, health: u32, full: u32) -> u32 {
        match health {
            0 => UNHURT - UNHURT * self.camp.revival_percent / 100,
            _ => (u64::from(full - health) * u64::from(UNHURT)).div_ceil(full.into()) as u32,
        }
    }

    /// In whole slices.
    pub fn pause_ticks(&self) -> u32 {
        self.camp.pause_ticks.next_multiple_of(SLICE_TICKS)
    }

    /// With food that is worth `meals`, or 0 without any.
    pub fn rest_ticks(&self, wounds: u32, meals: u32) -> u32 {
        let plain = wounds * self.camp.rest_seconds * TICKS_A_SECOND / UNHURT;
        (100 * plain / (100 + self.camp.food_percent * meals)).next_multiple_of(SLICE_TICKS)
    }
}
