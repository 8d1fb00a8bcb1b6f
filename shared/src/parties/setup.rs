//! All that a party fight starts from. One setup serves for fight after fight, since each rolls its own pack.

use super::knack::{MAX_PERCENT, MAX_TICKS};
use super::{
    DamageKind, Encounter, Knack, Loadout, MAX_ALLIES, MAX_KNACKS, MAX_ONSLAUGHTS, Onslaught, PartyRules, SLICE_TICKS,
};
use crate::basics::{Digest, EnemyId, Faults, Hasher, HeroId, Name, is_slug};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Of a pack, and again of the adds.
const MAX_PACK: u32 = 8;
const MAX_KINDS: u32 = 16;
/// Within these, no sum in a fight can overflow.
const MAX_HEALTH: u32 = 1_000_000;
const MAX_DAMAGE: u32 = 100_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ally {
    /// A hireling has none. No name is stored, or changes a roll.
    pub name: Option<String>,
    /// What the figures follow from.
    pub loadout: Loadout,
    pub health: u32,
    pub kind: DamageKind,
    /// Of one swing.
    pub damage: u32,
    pub swing_ticks: u32,
    pub strikes_first: bool,
    pub accuracy_percent: u32,
    pub critical_percent: u32,
    pub threat_percent: u32,
    /// The chance of stopping a swing.
    pub block_percent: u32,
    /// What is taken off a blow.
    pub armour_percent: u32,
    /// What is taken off magic.
    pub ward_percent: u32,
    /// The health that comes back at each pulse.
    pub regeneration: u32,
    /// What their potion restores, or 0 without one.
    pub potion: u32,
    pub knacks: Vec<Knack>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum EnemyRank {
    #[default]
    Common,
    Elite,
    Boss,
}

/// It begins with whichever comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Enrage {
    /// More damage.
    pub percent: u32,
    /// Of its health.
    #[serde(default)]
    pub under_percent: u32,
    pub after_seconds: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Enemy {
    pub id: EnemyId,
    pub rank: EnemyRank,
    pub health: u32,
    /// Of one swing.
    pub damage: u32,
    pub swing_ticks: u32,
    pub is_magic: bool,
    pub weak: DamageKind,
    pub resists: DamageKind,
    pub enrage: Option<Enrage>,
    pub onslaughts: Vec<Onslaught>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Pack {
    /// How often it is met, against the others.
    pub weight: u32,
    /// Places among the setup's enemies.
    #[schema(value_type = Vec<u32>)]
    pub kinds: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PartySetup {
    /// What the enemies follow from.
    pub encounter: Encounter,
    pub rules: PartyRules,
    pub allies: Vec<Ally>,
    /// Each kind that may turn up.
    pub enemies: Vec<Enemy>,
    pub packs: Vec<Pack>,
    /// The kinds that come once the first enemy is down to half of its health.
    #[schema(value_type = Vec<u32>)]
    pub adds: Vec<u8>,
}

impl Ally {
    pub fn is_hired(&self) -> bool {
        self.loadout.hero.is_none()
    }

    fn check(&self, faults: &mut Faults) {
        faults.require(self.name.as_deref().is_none_or(Name::is_exact), "an ally's name is not a name");
        faults.require(self.loadout.race.as_ref().is_none_or(|race| is_slug(race.as_ref())), "a race is not a slug");
        let chances = [self.accuracy_percent, self.critical_percent, self.block_percent];
        let highest = chances.into_iter().fold(self.armour_percent.max(self.ward_percent), u32::max);
        faults.within("an ally's health", self.health, 1..=MAX_HEALTH);
        faults.within("an ally's damage", self.damage, 1..=MAX_DAMAGE);
        faults.within("an ally's swingTicks", self.swing_ticks, SLICE_TICKS..=MAX_TICKS);
        faults.within("an ally's chance, armour or ward", highest, 0..=100);
        faults.within("an ally's threatPercent", self.threat_percent, 0..=MAX_PERCENT);
        faults.within("an ally's regeneration or potion", self.regeneration.max(self.potion), 0..=MAX_HEALTH);
        faults.within("the number of an ally's abilities", self.knacks.len() as u32, 0..=MAX_KNACKS as u32);
        self.knacks.iter().for_each(|knack| knack.check(faults));
    }

    fn add_to(&self, hasher: &mut Hasher) {
        let &Self {
            ref name,
            ref loadout,
            health,
            kind,
            damage,
            swing_ticks,
            strikes_first,
            accuracy_percent,
            critical_percent,
            threat_percent,
            block_percent,
            armour_percent,
            ward_percent,
            regeneration,
            potion,
            ref knacks,
        } = self;
        loadout.add_to(hasher.text(name.as_deref().unwrap_or_default()));
        hasher.numbers([health, kind as u32, damage, swing_ticks, strikes_first.into(), regeneration, potion]);
        hasher.numbers([
            accuracy_percent,
            critical_percent,
            threat_percent,
            block_percent,
            armour_percent,
            ward_percent,
        ]);
        hasher.number(knacks.len() as u64);
        knacks.iter().for_each(|knack| knack.add_to(hasher));
    }
}

impl Enemy {
    fn check(&self, faults: &mut Faults) {
        let id = &self.id;
        faults.require(is_slug(id.as_ref()), "an enemy's id is not a slug");
        faults.within(format_args!("enemy {id}: health"), self.health, 1..=MAX_HEALTH);
        faults.within(format_args!("enemy {id}: damage"), self.damage, 0..=MAX_DAMAGE);
        faults.within(format_args!("enemy {id}: swingTicks"), self.swing_ticks, SLICE_TICKS..=MAX_TICKS);
        let count = self.onslaughts.len() as u32;
        faults.within(format_args!("enemy {id}: the number of onslaughts"), count, 0..=MAX_ONSLAUGHTS as u32);
        self.onslaughts.iter().for_each(|onslaught| onslaught.check(MAX_DAMAGE, faults));
        if let Some(Enrage { percent, under_percent, after_seconds }) = self.enrage {
            let highest = percent.max(under_percent).max(after_seconds.unwrap_or(0));
            faults.within(format_args!("enemy {id}: a figure of its enrage"), highest, 0..=MAX_PERCENT);
        }
    }

    fn add_to(&self, hasher: &mut Hasher) {
        let &Self { ref id, rank, health, damage, swing_ticks, is_magic, weak, resists, enrage, ref onslaughts } = self;
        hasher.text(id).numbers([
            rank as u32,
            health,
            damage,
            swing_ticks,
            is_magic.into(),
            weak as u32,
            resists as u32,
        ]);
        hasher.number(enrage.is_some()).number(onslaughts.len() as u64);
        if let Some(Enrage { percent, under_percent, after_seconds }) = enrage {
            hasher.numbers([percent, under_percent, after_seconds.map_or(0, |seconds| seconds + 1)]);
        }
        onslaughts.iter().for_each(|onslaught| onslaught.add_to(hasher));
    }
}

impl PartySetup {
    pub fn hirelings(&self) -> u32 {
        self.allies.iter().filter(|ally| ally.is_hired()).count() as u32
    }

    pub fn ally(&self, place: u8) -> &Ally {
        &self.allies[usize::from(place)]
    }

    pub fn kind(&self, kind: u8) -> &Enemy {
        &self.enemies[usize::from(kind)]
    }

    pub fn heroes(&self) -> impl Iterator<Item = HeroId> {
        self.allies.iter().filter_map(|ally| ally.loadout.hero)
    }

    /// Whether it can be played, wherever it came from.
    pub fn check(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        self.rules.check(&mut faults);
        faults.require(is_slug(self.encounter.id()), "the encounter's id is not a slug");
        faults.within("the number of allies", self.allies.len() as u32, 1..=MAX_ALLIES as u32);
        faults.within("the number of kinds or packs", self.enemies.len().max(self.packs.len()) as u32, 1..=MAX_KINDS);
        faults.require(!self.packs.is_empty(), "there is no pack");
        faults.within("the number of adds", self.adds.len() as u32, 0..=MAX_PACK);
        for Pack { weight, kinds } in &self.packs {
            faults.within("a pack's weight", *weight, 1..=10_000);
            faults.within("a pack's size", kinds.len() as u32, 1..=MAX_PACK);
        }
        let mut kinds = self.packs.iter().flat_map(|pack| &pack.kinds).chain(&self.adds);
        faults.require(kinds.all(|&kind| usize::from(kind) < self.enemies.len()), "a pack names no kind of enemy");
        self.allies.iter().for_each(|ally| ally.check(&mut faults));
        self.enemies.iter().for_each(|enemy| enemy.check(&mut faults));
        faults.into_result()
    }

    /// Structs are taken apart in full, so that a new field cannot be left out unnoticed.
    pub(super) fn hash(&self, commitment: Digest) -> Digest {
        let Self { encounter, rules, allies, enemies, packs, adds } = self;
        let mut hasher = Hasher::of_fight("party", commitment);
        encounter.add_to(hasher.numbers(rules.constants()));
        hasher.numbers([allies.len(), enemies.len(), packs.len()].map(|count| count as u32));
        allies.iter().for_each(|ally| ally.add_to(&mut hasher));
        enemies.iter().for_each(|enemy| enemy.add_to(&mut hasher));
        for (weight, kinds) in packs.iter().map(|Pack { weight, kinds }| (*weight, kinds)).chain([(0, adds)]) {
            hasher.numbers([weight, kinds.len() as u32]).numbers(kinds.iter().map(|&kind| kind.into()));
        }
        hasher.finish()
    }
}
