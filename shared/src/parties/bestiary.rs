//! Enemies as the tables have them, where they are met, and how they are sized to a party.

use super::knack::MAX_PERCENT;
use super::{DamageKind, Enemy, EnemyRank, Enrage, Onslaught, Pack, PartyTables, Victim, percent_of};
use crate::basics::{AreaId, DungeonId, EnemyId, Faults, FieldTypeId, HappeningId, Hasher, ItemId, RoleId};
use crate::belongings::Goods;
use crate::skirmish::TICKS_A_SECOND;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use utoipa::ToSchema;

/// A tier's power is the damage of so many ticks of swings.
pub(super) const POWER_TICKS: u32 = 10 * TICKS_A_SECOND;

/// How a kind of enemy fights. Its percentages are of its tier's health and power.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PartyRole)]
pub struct Role {
    pub id: RoleId,
    /// A boss has this for each ally.
    pub health_percent: u32,
    pub power_percent: u32,
    pub swing_ticks: u32,
    #[serde(default)]
    pub is_magic: bool,
    #[serde(default)]
    pub is_boss: bool,
    #[serde(default)]
    pub is_dragon: bool,
    pub enrage: Option<Enrage>,
    pub onslaughts: Vec<Onslaught>,
}
row!(Role, RoleId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Breed {
    pub id: EnemyId,
    pub icon: String,
    pub tint: String,
    pub role: RoleId,
    pub weak: DamageKind,
    pub resists: DamageKind,
    /// The expedition on which it is met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub area: Option<AreaId>,
    /// The minor threat that brings it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threat: Option<HappeningId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reagent: Option<ItemId>,
}
row!(Breed, EnemyId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Area {
    pub id: AreaId,
    pub scenery: FieldTypeId,
    pub trophy: ItemId,
    /// Those of every enemy of its tier.
    pub bones: ItemId,
}
row!(Area, AreaId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Dungeon {
    pub id: DungeonId,
    pub scenery: FieldTypeId,
    /// Of Combat.
    pub level: u32,
    pub tier: u32,
    pub pulls: Vec<Pull>,
    /// What each is paid for clearing it, with the `goods`.
    pub marbles: u32,
    #[schema(value_type = std::collections::BTreeMap<String, u32>)]
    pub goods: Goods,
}
row!(Dungeon, DungeonId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Pull {
    /// A boss, or those who take turns to make up a pack of one more than the party.
    pub enemies: Vec<EnemyId>,
    /// A boss calls one fewer of these than the party has.
    pub adds: Option<EnemyId>,
}

/// Where an enemy can be sought out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Haunt<'t> {
    /// With its tier.
    Area(u32),
    Roads,
    Camp,
    Threat(&'t HappeningId),
}

/// What a party meets.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Encounter {
    Pack {
        enemy: EnemyId,
        tier: u32,
    },
    /// The first is 0.
    Pull {
        dungeon: DungeonId,
        pull: u32,
    },
}

/// The enemies' side of a setup.
pub(super) struct Opposition {
    pub enemies: Vec<Enemy>,
    pub packs: Vec<Pack>,
    pub adds: Vec<u8>,
}

impl Encounter {
    /// That of its enemy or its dungeon.
    pub fn id(&self) -> &str {
        match self {
            Self::Pack { enemy, .. } => enemy.as_ref(),
            Self::Pull { dungeon, .. } => dungeon.as_ref(),
        }
    }

    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        hasher.text(self.id()).numbers(match *self {
            Self::Pack { tier, .. } => [0, tier],
            Self::Pull { pull, .. } => [1, pull],
        });
    }
}

impl PartyTables {
    /// None for one that is met only in a dungeon.
    pub fn haunt<'t>(&self, breed: &'t Breed) -> Option<Haunt<'t>> {
        let tier = |area: &AreaId| (1..).zip(self.areas.iter()).find(|(_, it)| it.id == *area).map(|(tier, _)| tier);
        let by_name = [(&self.bandits, Haunt::Roads), (&self.raiders, Haunt::Camp)];
        (breed.area.as_ref().and_then(tier).map(Haunt::Area))
            .or(breed.threat.as_ref().map(Haunt::Threat))
            .or(by_name.into_iter().find(|(id, _)| **id == breed.id).map(|(_, haunt)| haunt))
    }

    /// Several roles may have one onslaught, each with figures of its own.
    pub fn onslaught_ids(&self) -> BTreeSet<&str> {
        self.roles.iter().flat_map(|role| &role.onslaughts).map(|onslaught| onslaught.id.as_ref()).collect()
    }

    pub fn is_boss(&self, enemy: &EnemyId) -> bool {
        self.enemies.get(enemy).is_some_and(|breed| self.roles[&breed.role].is_boss)
    }

    /// None if these tables have no such encounter.
    pub fn tier_of(&self, encounter: &Encounter) -> Option<u32> {
        match encounter {
            Encounter::Pack { tier, .. } => Some(*tier).filter(|tier| (1..=self.tiers.len() as u32).contains(tier)),
            Encounter::Pull { dungeon, .. } => self.dungeons.get(dungeon).map(|dungeon| dungeon.tier),
        }
    }

    pub(super) fn opposition(&self, encounter: &Encounter, allies: u32) -> Option<Opposition> {
        let (tier, rules) = (self.tier_of(encounter)?, &self.packs);
        let common = |id, percent| Some(self.enemy(self.enemies.get(id)?, tier, EnemyRank::Common, [percent; 3]));
        let (weaker, growth) =
            ((100 * allies + rules.extra_percent) / (allies + 1), 100 + rules.growth_percent * (allies - 1));
        let lone = |id, rank, health, power| {
            Some(self.enemy(self.enemies.get(id)?, tier, rank, [health * allies, percent_of(power, growth), power]))
        };
        let pack = |weight, kind, count| Pack { weight, kinds: vec![kind; count as usize] };
        let (enemies, packs, adds) = match encounter {
            Encounter::Pack { enemy, .. } if self.is_boss(enemy) => {
                (vec![lone(enemy, EnemyRank::Boss, 100, 100)?], vec![pack(1, 0, 1)], Vec::new())
            }
            Encounter::Pack { enemy, .. } => {
                let elite = lone(enemy, EnemyRank::Elite, rules.elite_health_percent, rules.elite_power_percent)?;
                let packs =
                    [(rules.even_weight, 0, allies), (rules.larger_weight, 1, allies + 1), (rules.elite_weight, 2, 1)];
                let packs = packs.map(|(weight, kind, count)| pack(weight, kind, count));
                (vec![common(enemy, 100)?, common(enemy, weaker)?, elite], packs.into(), Vec::new())
            }
            Encounter::Pull { dungeon, pull } => match self.dungeons.get(dungeon)?.pulls.get(*pull as usize)? {
                Pull { enemies, adds } if self.is_boss(enemies.first()?) => {
                    let add = adds.as_ref().and_then(|add| common(add, rules.add_percent));
                    let adds = if add.is_some() { vec![1; allies as usize - 1] } else { Vec::new() };
                    let boss = lone(&enemies[0], EnemyRank::Boss, 100, 100)?;
                    ([boss].into_iter().chain(add).collect(), vec![pack(1, 0, 1)], adds)
                }
                Pull { enemies, .. } => {
                    let kinds = (0..enemies.len() as u8).cycle().take(allies as usize + 1).collect();
                    let enemies = enemies.iter().map(|enemy| common(enemy, weaker)).collect::<Option<_>>()?;
                    (enemies, vec![Pack { weight: 1, kinds }], Vec::new())
                }
            },
        };
        Some(Opposition { enemies, packs, adds })
    }

    /// Its size is in percent: of its health, of its hits on one ally, and of those on all.
    fn enemy(&self, breed: &Breed, tier: u32, rank: EnemyRank, [health, on_one, on_all]: [u32; 3]) -> Enemy {
        let (role, tier) = (&self.roles[&breed.role], self.tier(tier));
        let onslaught = |it: &Onslaught| {
            let size = if it.victim == Victim::All { on_all } else { on_one };
            Onslaught { damage: percent_of(percent_of(tier.enemy_power, it.damage), size), ..it.clone() }
        };
        Enemy {
            id: breed.id.clone(),
            rank,
            health: percent_of(percent_of(tier.enemy_health, role.health_percent), health).max(1),
            damage: percent_of(percent_of(tier.enemy_power * role.swing_ticks, role.power_percent), on_one)
                .div_ceil(POWER_TICKS),
            swing_ticks: role.swing_ticks,
            is_magic: role.is_magic,
            weak: breed.weak,
            resists: breed.resists,
            enrage: if rank == EnemyRank::Elite { Some(self.elite_enrage) } else { role.enrage },
            onslaughts: role.onslaughts.iter().map(onslaught).collect(),
        }
    }

    pub(super) fn check_bestiary(&self, faults: &mut Faults) {
        for Role { id, health_percent, power_percent, swing_ticks, onslaughts, .. } in self.roles.iter() {
            let highest = *health_percent.max(power_percent).max(swing_ticks);
            faults.within(format_args!("role {id}: its highest figure"), highest, 1..=MAX_PERCENT);
            onslaughts.iter().for_each(|onslaught| onslaught.check(MAX_PERCENT, faults));
        }
        faults.require(self.areas.len() == self.tiers.len(), "parties.areas: there must be one for each tier");
        for Breed { id, role, area, weak, resists, .. } in self.enemies.iter() {
            faults.known(format_args!("enemy {id}"), &self.roles, role);
            area.iter().for_each(|area| faults.known(format_args!("enemy {id}"), &self.areas, area));
            faults.require(weak != resists, format_args!("enemy {id}: it resists what it is weak to"));
        }
        [&self.bandits, &self.raiders].into_iter().for_each(|id| faults.known("parties", &self.enemies, id));
        for Dungeon { id, tier, pulls, marbles, .. } in self.dungeons.iter() {
            faults.within(format_args!("dungeon {id}: tier"), *tier, 1..=self.tiers.len() as u32);
            faults.within(format_args!("dungeon {id}: the number of pulls"), pulls.len() as u32, 1..=100);
            faults.within(format_args!("dungeon {id}: marbles"), *marbles, 0..=10_000);
            for Pull { enemies, adds } in pulls {
                faults.within(format_args!("dungeon {id}: the enemies of a pull"), enemies.len() as u32, 1..=8);
                enemies.iter().chain(adds).for_each(|it| faults.known(format_args!("dungeon {id}"), &self.enemies, it));
            }
        }
    }
}
