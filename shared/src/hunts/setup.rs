//! All that one hunt starts from.

use super::ability::MAX_TICKS;
use super::{Ability, Delivery, HuntElement, HuntRules, SKILLS, Who};
use crate::basics::{ClassId, CreatureId, Digest, Faults, Hasher, ItemId, LairId, Name, RaceId, Stats, is_slug};
use crate::skirmish::PACE;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MAX_BROOD: u32 = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Hunter {
    /// A hireling has none.
    pub name: Option<String>,
    pub race: RaceId,
    pub class: ClassId,
    pub level: u32,
    pub gear: Vec<ItemId>,
    pub health: u32,
    /// The class's main stat.
    pub attack: u32,
    pub defence: u32,
    pub agility: u32,
    /// Thousandths of a pace a tick.
    pub speed: u32,
    /// As the weapon makes them.
    #[schema(value_type = Vec<Ability>)]
    pub skills: [Ability; SKILLS],
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Creature {
    pub id: CreatureId,
    pub health: u32,
    pub attack: u32,
    pub defence: u32,
    pub radius: u32,
    /// Thousandths of a pace a tick.
    pub speed: u32,
    /// Its own element, which does it no harm. That aura is never used up, and no other sticks while it is there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aura: Option<HuntElement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<AuraWindow>,
    pub abilities: Vec<Ability>,
}

/// When a creature's own aura is gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuraWindow {
    pub every_ticks: u32,
    pub open_ticks: u32,
}

/// The young that shield a boss.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Brood {
    pub creature: Creature,
    /// At the start and after each period, as many hatch as are lacking to this.
    pub count: u32,
    pub every_ticks: u32,
    /// The share of each hit that the boss is spared while any of them lives.
    pub ward_percent: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HuntSetup {
    pub lair: LairId,
    pub rules: HuntRules,
    /// The first starts on the field.
    #[schema(value_type = Vec<Hunter>)]
    pub hunters: [Hunter; 2],
    pub boss: Creature,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brood: Option<Brood>,
}

impl AuraWindow {
    pub fn is_open(self, tick: u32) -> bool {
        tick >= self.every_ticks && tick % self.every_ticks < self.open_ticks
    }

    /// Until it next opens or closes.
    pub fn ticks_left(self, tick: u32) -> u32 {
        (if self.is_open(tick) { self.open_ticks } else { self.every_ticks }) - tick % self.every_ticks
    }
}

impl Creature {
    pub fn own_aura(&self, tick: u32) -> Option<HuntElement> {
        self.aura.filter(|_| !self.window.is_some_and(|window| window.is_open(tick)))
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        let (id, AuraWindow { every_ticks, open_ticks }) =
            (&self.id, self.window.unwrap_or(AuraWindow { every_ticks: 1, open_ticks: 0 }));
        faults.require(is_slug(id.as_ref()), "a creature's id is not a slug");
        let figures = [
            ("health", self.health, 1..=10_000_000),
            ("the attack or the defence", self.attack.max(self.defence), 0..=Stats::LIMIT),
            ("radius", self.radius, 100..=3 * PACE),
            ("speed", self.speed, 0..=PACE),
            ("the window's everyTicks", every_ticks, 1..=MAX_TICKS),
            ("the window's openTicks", open_ticks, 0..=every_ticks.saturating_sub(1)),
            ("the number of abilities", self.abilities.len() as u32, 1..=8),
        ];
        for (name, figure, range) in figures {
            faults.within(format_args!("creature {id}: {name}"), figure, range);
        }
        for ability in &self.abilities {
            ability.check(faults);
            let is_shown = !matches!(ability.delivery, None | Some(Delivery::Shot { .. })) && ability.warning_ticks > 1;
            faults.require(is_shown, format_args!("creature {id}: {} must be shown on the ground first", ability.id));
        }
    }

    fn add_to(&self, hasher: &mut Hasher) {
        let Self { id, health, attack, defence, radius, speed, aura, window, abilities } = self;
        hasher.text(id).numbers([*health, *attack, *defence, *radius, *speed]).text(aura.map_or("", HuntElement::id));
        hasher.numbers(window.map_or([0, 0], |it| [it.every_ticks, it.open_ticks])).number(abilities.len() as u64);
        abilities.iter().for_each(|ability| ability.add_to(hasher));
    }
}

impl Brood {
    pub(super) fn check(&self, faults: &mut Faults) {
        self.creature.check(faults);
        faults.within("a brood's count", self.count, 1..=MAX_BROOD);
        faults.within("a brood's everyTicks", self.every_ticks, 20..=MAX_TICKS);
        faults.within("a brood's wardPercent", self.ward_percent, 0..=100);
    }
}

impl Hunter {
    fn check(&self, faults: &mut Faults) {
        faults.require(self.name.as_deref().is_none_or(Name::is_exact), "a hunter's name is not a name");
        faults.require(is_slug(self.race.as_ref()) && is_slug(self.class.as_ref()), "a race or a class is not a slug");
        faults.within("a hunter's health", self.health, 1..=Stats::LIMIT);
        faults.within("a hunter's highest stat", self.attack.max(self.defence).max(self.agility), 0..=Stats::LIMIT);
        faults.within("a hunter's speed", self.speed, 1..=PACE);
        self.skills.iter().for_each(|skill| skill.check(faults));
    }

    fn add_to(&self, hasher: &mut Hasher) {
        let Self { name, race, class, level, gear, health, attack, defence, agility, speed, skills } = self;
        hasher.text(name.as_deref().unwrap_or_default()).text(race).text(class).number(gear.len() as u64);
        gear.iter().for_each(|piece| _ = hasher.text(piece));
        hasher.numbers([*level, *health, *attack, *defence, *agility, *speed]);
        skills.iter().for_each(|skill| skill.add_to(hasher));
    }
}

impl HuntSetup {
    /// Foe 0 is the boss, and all others are of its brood.
    pub fn creature(&self, foe: u32) -> &Creature {
        self.brood.as_ref().filter(|_| foe > 0).map_or(&self.boss, |brood| &brood.creature)
    }

    pub fn ability(&self, of: Who, slot: u8) -> &Ability {
        match of {
            Who::Hunter(hunter) => &self.hunters[usize::from(hunter)].skills[usize::from(slot)],
            Who::Foe(foe) => &self.creature(foe).abilities[usize::from(slot)],
        }
    }

    /// Whether it can be played, wherever it came from.
    pub fn check(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.require(is_slug(self.lair.as_ref()), "the lair is not a slug");
        self.rules.check(&mut faults);
        self.hunters.iter().for_each(|hunter| hunter.check(&mut faults));
        self.boss.check(&mut faults);
        self.brood.iter().for_each(|brood| brood.check(&mut faults));
        faults.into_result()
    }

    /// Structs are taken apart in full, so that a new field cannot be left out unnoticed.
    pub(super) fn hash(&self, commitment: Digest) -> Digest {
        let Self { lair, rules, hunters, boss, brood } = self;
        let mut hasher = Hasher::of_fight("hunt", commitment);
        hasher.text(lair).numbers(rules.constants());
        hunters.iter().for_each(|hunter| hunter.add_to(&mut hasher));
        boss.add_to(&mut hasher);
        if let Some(Brood { creature, count, every_ticks, ward_percent }) = brood {
            creature.add_to(hasher.numbers([*count, *every_ticks, *ward_percent]));
        }
        hasher.finish()
    }
}
