//! What a party fight pays. Each ally rolls for their own.

use super::{Breed, EnemyRank, Haunt, Melee, PartyOutcome, PartySetup, PartyTables};
use crate::basics::{Dice, ItemId, Lot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One thing that an enemy may leave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drop<'t> {
    pub item: &'t ItemId,
    pub pieces: u32,
    pub percent: u32,
}

/// What one ally got from one fight.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Gains {
    /// Of Combat, in thousandths.
    pub xp: u64,
    pub marbles: u64,
    pub lots: Vec<Lot>,
}

impl PartyTables {
    /// Only an area's enemies have trophies, and its boss has the reagents of all of them.
    pub fn drops<'t>(&'t self, breed: &'t Breed, tier: u32, rank: EnemyRank) -> impl Iterator<Item = Drop<'t>> {
        let (rules, area) = (&self.spoils, &self.areas[tier as usize - 1]);
        let (pieces, trophy_percent) = match rank {
            EnemyRank::Common => (1, rules.trophy_percent),
            EnemyRank::Elite => (rules.elite_pieces, rules.trophy_percent),
            EnemyRank::Boss => (rules.boss_pieces, rules.boss_trophy_percent),
        };
        let is_boss = rank == EnemyRank::Boss;
        let is_dragon = is_boss && self.roles[&breed.role].is_dragon;
        let reagent_percent = if is_dragon { rules.dragon_reagent_percent } else { rules.reagent_percent };
        let kin = if is_boss { self.enemies.as_slice() } else { std::slice::from_ref(breed) };
        let reagents = kin.iter().filter(move |it| !is_boss || it.area.as_ref() == Some(&area.id));
        let reagents = reagents.filter_map(move |it| Some((it.reagent.as_ref()?, reagent_percent)));
        let trophy = (is_boss || breed.area.is_some()).then_some((&area.trophy, trophy_percent));
        [(&area.bones, 100)].into_iter().chain(trophy).chain(reagents).map(move |(item, percent)| Drop {
            item,
            pieces,
            percent,
        })
    }

    /// All that the races and the bosses of the areas leave.
    pub fn expedition_drops(&self) -> impl Iterator<Item = (&Breed, Drop<'_>)> {
        self.enemies.iter().flat_map(move |breed| {
            let tier = if let Some(Haunt::Area(tier)) = self.haunt(breed) { Some(tier) } else { None };
            let rank = if self.is_boss(&breed.id) { EnemyRank::Boss } else { EnemyRank::Common };
            tier.into_iter().flat_map(move |tier| self.drops(breed, tier, rank)).map(move |drop| (breed, drop))
        })
    }

    /// What is left to the players of each piece, in percent.
    pub fn kept_percent(&self, hirelings: u32) -> u32 {
        100 - self.spoils.hireling_percent * hirelings
    }

    /// In thousandths: for their share of the health that was brought down. None if the ally has not won. One who is
    /// knocked out loses, unless the others go on to fell a boss.
    pub fn xp_for(&self, setup: &PartySetup, melee: &Melee, ally: u8) -> Option<u64> {
        let kinds = || melee.enemies.iter().map(|enemy| setup.kind(enemy.kind));
        let has_share = melee.ally(ally).is_standing() || kinds().any(|kind| kind.rank == EnemyRank::Boss);
        let has_won = melee.outcome == Some(PartyOutcome::Won) && has_share;
        let tier = self.tier(self.tier_of(&setup.encounter).filter(|_| has_won)?);
        let felled: u64 = kinds().map(|kind| u64::from(kind.health)).sum();
        Some(u64::from(tier.xp) * felled / (u64::from(tier.enemy_health) * setup.allies.len() as u64))
    }

    /// For an ally who has won. A pack's enemies are dealt round, from another ally in each fight, and everyone rolls
    /// for an elite or a boss.
    pub fn loot(&self, setup: &PartySetup, melee: &Melee, (ally, fight): (u8, u64), dice: &mut impl Dice) -> Vec<Lot> {
        let (mut lots, kept) = (Vec::new(), self.kept_percent(setup.hirelings()));
        let Some(tier) = self.tier_of(&setup.encounter) else { return lots };
        for (turn, enemy) in (fight..).zip(&melee.enemies) {
            let kind = setup.kind(enemy.kind);
            let is_theirs = kind.rank != EnemyRank::Common || turn % setup.allies.len() as u64 == u64::from(ally);
            let breed = is_theirs.then(|| self.enemies.get(&kind.id)).flatten();
            for Drop { item, pieces, percent } in breed.into_iter().flat_map(|breed| self.drops(breed, tier, kind.rank))
            {
                if dice.chance(percent * kept, 10_000) {
                    Lot::add_to(&mut lots, item, pieces.into());
                }
            }
        }
        lots
    }
}
