//! A hero's disciplines: earning experience in them, and what their levels buy.

use super::{HeroEvent, Play};
use crate::basics::{AreaId, DungeonId, PrayerId, ShaftId};
use crate::content::Content;
use crate::training::{Discipline, Stairs};

/// What a level buys. A figure is the new total.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Perk {
    Shaft(ShaftId),
    ExtraDigs(u32),
    GreenThumb(u32),
    StakeLimit(u32),
    /// The frontier's jobs of a tier open.
    Tier(u32),
    /// The frontier's gear of a tier can be worn.
    GearTier(u32),
    Area(AreaId),
    Dungeon(DungeonId),
    Prayer(PrayerId),
}

impl Perk {
    /// Each with its level, the lowest first.
    pub fn all_of(discipline: Discipline, content: &Content) -> Vec<(u32, Self)> {
        let climb = |stairs: &Stairs, perk: fn(u32) -> Self| -> Vec<_> {
            stairs.0.iter().map(|stair| (stair.level, perk(stair.value))).collect()
        };
        let tiers =
            |perk: fn(u32) -> Self| (1..).zip(&content.trades.tiers).map(move |(it, tier)| (tier.level, perk(it)));
        let mut perks = match discipline {
            Discipline::Farming => climb(&content.homestead.orchard.green_thumb, Self::GreenThumb),
            Discipline::Gambling => climb(&content.gambling.stake_limits, Self::StakeLimit),
            Discipline::Mining => {
                let mut perks = climb(&content.mine.extra_digs, Self::ExtraDigs);
                perks.extend(content.mine.shafts.iter().map(|shaft| (shaft.level, Self::Shaft(shaft.id.clone()))));
                perks
            }
            Discipline::Combat => {
                let areas = content.trades.tiers.iter().zip(content.parties.areas.iter());
                let areas = areas.map(|(tier, area)| (tier.level, Self::Area(area.id.clone())));
                let dungeons = content.parties.dungeons.iter().map(|it| (it.level, Self::Dungeon(it.id.clone())));
                areas.chain(dungeons).chain(tiers(Self::GearTier)).collect()
            }
            Discipline::Prayer => {
                content.parties.prayers.iter().map(|it| (it.level, Self::Prayer(it.id.clone()))).collect()
            }
            _ => Vec::new(),
        };
        if content.trades.disciplines().any(|it| it == discipline) {
            perks.extend(tiers(Self::Tier));
        }
        perks.sort_by_key(|&(level, _)| level);
        perks
    }
}

impl Play<'_> {
    /// From the kingdom and the frontier together.
    pub fn xp_in(&self, discipline: Discipline) -> u32 {
        self.own.experience.get(&discipline).map_or(0, |&xp| xp).saturating_add(self.frontier_xp_in(discipline))
    }

    pub(super) fn frontier_xp_in(&self, discipline: Discipline) -> u32 {
        self.own.frontier_xp.as_ref().and_then(|earned| earned.get(&discipline)).map_or(0, |&xp| xp)
    }

    pub fn level_in(&self, discipline: Discipline) -> u32 {
        self.content.training.level(self.xp_in(discipline))
    }

    pub(super) fn train(&mut self, discipline: Discipline, xp: u32) {
        let before = self.level_in(discipline);
        let earned = self.own.experience.entry(discipline).or_default();
        *earned = earned.saturating_add(xp);
        let level = self.level_in(discipline);
        self.events.extend((level > before).then_some(HeroEvent::Trained { discipline, level }));
    }
}
