//! What an ally brings to a fight, and the figures that follow from it.

use super::bestiary::{Opposition, POWER_TICKS};
use super::{Ally, Encounter, FightingStyle, MAX_ALLIES, PartyBonus, PartySetup, PartyTables, SLICE_TICKS, percent_of};
use crate::basics::{Hasher, HeroId, ItemId, PrayerId, RaceId, TradeId};
use crate::belongings::{Catalogue, Virtue, Ware};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Regeneration is in percent for so many pulses.
const REGENERATION_PULSES: u32 = 10;
/// No level counts for more, and no loadout for more pieces.
const MAX_LEVEL: u32 = 1000;
const MAX_PIECES: usize = 16;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Loadout {
    /// A hireling is none, and has no race and no trade.
    pub hero: Option<HeroId>,
    pub race: Option<RaceId>,
    pub trade: Option<TradeId>,
    /// Of Combat.
    pub level: u32,
    /// What they wear of the frontier's gear, and the potions that they have with them.
    pub gear: Vec<ItemId>,
    pub prayers: Vec<PrayerId>,
    pub arrows: u32,
}

/// Makes setups.
#[derive(Debug, Clone, Copy)]
pub struct Quartermaster<'t> {
    pub tables: &'t PartyTables,
    pub catalogue: Catalogue<'t>,
}

impl Loadout {
    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let Self { hero, race, trade, level, gear, prayers, arrows } = self;
        hasher.text(hero.map(|hero| hero.to_string()).unwrap_or_default());
        hasher.text(race.as_ref().map_or("", AsRef::as_ref)).text(trade.as_ref().map_or("", AsRef::as_ref));
        hasher.numbers([*level, *arrows, gear.len() as u32, prayers.len() as u32]);
        gear.iter()
            .map(AsRef::as_ref)
            .chain(prayers.iter().map(AsRef::as_ref))
            .for_each(|id: &str| _ = hasher.text(id));
    }
}

impl PartyTables {
    /// The armour and the ward of a piece of armour, in hundredths of a point.
    pub fn protection(&self, ware: &Ware) -> Option<[u32; 2]> {
        let kind = ware.kind()?;
        let (weight, share) = self.armours.iter().find_map(|weight| Some((weight, weight.pieces.get(kind)?)))?;
        let piece = self.tier(ware.tier).armour * share;
        Some([weight.armour_percent, weight.ward_percent].map(|percent| percent_of(piece, percent)))
    }
}

impl<'t> Quartermaster<'t> {
    /// Townsfolk take the styles that the party lacks, at its lowest level and in the encounter's tier of gear. None if
    /// the tables lack something that is named, or the party is of no legal size.
    pub fn setup(self, encounter: Encounter, mut loadouts: Vec<Loadout>, hirelings: u32) -> Option<PartySetup> {
        let (tier, level) = (self.tables.tier_of(&encounter)?, loadouts.iter().map(|it| it.level).min()?);
        for _ in 0..hirelings.min(MAX_ALLIES as u32) {
            let users = |style: &&FightingStyle| loadouts.iter().filter(|it| self.style_of(it) == Some(style)).count();
            loadouts.push(Loadout { level, ..self.kit(self.tables.styles.iter().min_by_key(users)?, tier) });
        }
        let size = Some(loadouts.len()).filter(|&size| size <= MAX_ALLIES)? as u32;
        let Opposition { enemies, packs, adds } = self.tables.opposition(&encounter, size)?;
        let allies = loadouts.into_iter().map(|loadout| self.ally(loadout, tier)).collect::<Option<_>>()?;
        Some(PartySetup { encounter, rules: self.tables.rules, allies, enemies, packs, adds })
    }

    /// A style's weapon and armour of one tier, and nothing else.
    pub fn kit(self, style: &FightingStyle, tier: u32) -> Loadout {
        let ladders = [&style.weapon].into_iter().chain(&style.shield).chain(&style.armour);
        let gear = ladders.filter_map(|ladder| self.catalogue.rung(ladder, tier)).cloned().collect();
        Loadout { gear, ..Loadout::default() }
    }

    /// That of their weapon, or else of the one that their trade is lent.
    pub fn style_of(self, loadout: &Loadout) -> Option<&'t FightingStyle> {
        let styles = &self.tables.styles;
        let held = styles.iter().find(|style| self.tier_held(loadout, &style.weapon).is_some());
        held.or_else(|| styles.iter().find(|style| Some(&style.trade) == loadout.trade.as_ref())).or(styles.first())
    }

    /// None for a lent one.
    pub fn weapon_tier(self, loadout: &Loadout) -> Option<u32> {
        self.tier_held(loadout, &self.style_of(loadout)?.weapon)
    }

    fn wares(self, loadout: &Loadout) -> impl Iterator<Item = &'t Ware> {
        loadout.gear.iter().take(MAX_PIECES).filter_map(move |id| self.catalogue.ware(id))
    }

    fn tier_held(self, loadout: &Loadout, ladder: &str) -> Option<u32> {
        self.wares(loadout).find(|ware| ware.kind() == Some(ladder)).map(|ware| ware.tier)
    }

    /// The sum of what their jewellery, prayers and potions give.
    fn bonuses(self, loadout: &Loadout) -> impl Fn(PartyBonus) -> u32 + use<> {
        let prayers = self.tables.prayers.iter().filter(|prayer| loadout.prayers.contains(&prayer.id));
        let mut all: Vec<_> = prayers.map(|prayer| (prayer.bonus, prayer.percent)).collect();
        for ware in self.wares(loadout) {
            let jewel = ware.kind().and_then(|kind| self.tables.jewels.get(kind));
            all.extend(jewel.map(|&bonus| (bonus, self.tables.tier(ware.tier).jewel_percent)));
            all.push((PartyBonus::Power, ware.power_as(Virtue::Strength)));
            all.extend([PartyBonus::Armour, PartyBonus::Ward].map(|bonus| (bonus, ware.power_as(Virtue::Defence))));
        }
        move |wanted| all.iter().filter(|(bonus, _)| *bonus == wanted).map(|(_, percent)| percent).sum()
    }

    /// The percent that their armour, and their ward, takes off what an enemy of `tier` does.
    fn mitigation(self, loadout: &Loadout, tier: u32) -> [u32; 2] {
        let mut points = [0; 2];
        for [armour, ward] in self.wares(loadout).filter_map(|ware| self.tables.protection(ware)) {
            points = [points[0] + u64::from(armour), points[1] + u64::from(ward)];
        }
        points
            .map(|hundredths| (100 * hundredths / (hundredths + 100 * u64::from(self.tables.tier(tier).armour))) as u32)
    }

    /// Against enemies of `tier`.
    pub fn ally(self, loadout: Loadout, tier: u32) -> Option<Ally> {
        let (tables, style, bonus) = (self.tables, self.style_of(&loadout)?, self.bonuses(&loadout));
        let (growth, level, weapon) = (&tables.growth, loadout.level.min(MAX_LEVEL), self.weapon_tier(&loadout));
        let power_of = |tier: Option<u32>| tier.map_or(0, |tier| tables.tier(tier).weapon_power);
        let shield = style.shield.as_ref().map(|shield| self.tier_held(&loadout, shield));
        let has_shield = shield.is_some_and(|held| held.is_some() || weapon.is_none());
        let of_weapon = match (weapon, shield) {
            (None, _) => growth.lent_power,
            (_, None) => power_of(weapon),
            (_, Some(shield)) => {
                percent_of(power_of(weapon), 100 - growth.shield_percent)
                    + percent_of(power_of(shield), growth.shield_percent)
            }
        };
        let own_style = tables.styles.iter().find(|it| Some(&it.trade) == loadout.trade.as_ref());
        let of_trade = if own_style == Some(style) { growth.trade_percent } else { 0 };
        let power = growth.power + level * growth.power_a_level + of_weapon;
        let factors = [style.power_percent, 100 + of_trade, 100 + bonus(PartyBonus::Power)];
        let health = percent_of(growth.health + level * growth.health_a_level, 100 + bonus(PartyBonus::Health));
        let [armour, ward] = self.mitigation(&loadout, tier);
        let knacks = style.knacks.iter().chain(own_style.map(|it| &it.trade_knack)).chain(&tables.common_knacks);
        let knacks = knacks.filter(|it| it.level <= level && (has_shield || !it.needs_shield));
        Some(Ally {
            name: None,
            health,
            kind: style.kind,
            damage: factors.into_iter().fold(power * style.swing_ticks, percent_of).div_ceil(POWER_TICKS),
            swing_ticks: (100 * style.swing_ticks / (100 + bonus(PartyBonus::Haste))).max(SLICE_TICKS),
            strikes_first: style.strikes_first,
            accuracy_percent: (style.accuracy_percent + bonus(PartyBonus::Accuracy)).min(100),
            critical_percent: (style.critical_percent + bonus(PartyBonus::Critical)).min(100),
            threat_percent: style.threat_percent,
            block_percent: if has_shield { growth.block_percent } else { 0 },
            armour_percent: (armour + bonus(PartyBonus::Armour)).min(growth.most_mitigation_percent),
            ward_percent: (ward + bonus(PartyBonus::Ward)).min(growth.most_mitigation_percent),
            regeneration: percent_of(health, bonus(PartyBonus::Regeneration)).div_ceil(REGENERATION_PULSES),
            potion: percent_of(health, self.wares(&loadout).map(|ware| ware.power_as(Virtue::Healing)).sum()),
            knacks: knacks.cloned().collect(),
            loadout,
        })
    }
}
