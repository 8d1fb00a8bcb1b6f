//! What fighters do beside their swings. An ally's ability is a knack, and an enemy's an onslaught.

use super::{is_default, percent_of};
use crate::basics::{Faults, Hasher, KnackId, is_slug};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

pub(super) const MAX_TICKS: u32 = 20_000;
pub(super) const MAX_PERCENT: u32 = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum DamageKind {
    Slashing,
    Blunt,
    Piercing,
    Magic,
}

/// What lies on a fighter for a while. The rules say how much each does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Sway {
    /// It does nothing, and loses its cast. No boss can be.
    Stunned,
    Slowed,
    Bleeding,
    Marked,
    /// Its resistance does not count.
    Seamed,
    Barricaded,
    Walled,
    /// They take far less, and do not swing.
    Braced,
    Mending,
    Frenzied,
}

/// Whom a knack is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
#[schema(as = PartyReach)]
pub enum Reach {
    Enemy,
    Enemies,
    Own,
    /// The one who is tended, or else the most hurt.
    Ally,
    Party,
    /// The user, and the hired townsfolk, who follow their lead.
    Retinue,
}

/// When a knack that is left to auto is used.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum AutoRule {
    #[default]
    Always,
    /// One of those whom it is for is hurt.
    Hurt,
    /// The target resists someone of the party.
    Resisted,
    /// An enemy is after someone else.
    Loose,
    /// It is only ever pressed.
    Never,
}

/// Its percentages are of one swing of its user's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Knack {
    pub id: KnackId,
    pub icon: String,
    /// Of Combat.
    pub level: u32,
    pub cooldown_ticks: u32,
    pub reach: Reach,
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto: AutoRule,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_percent: u32,
    /// At each pulse, while the target is bleeding.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bleed_percent: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub heal_percent: u32,
    /// The damage that it will absorb.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absorb_percent: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sway: Option<Sway>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sway_ticks: u32,
    /// It breaks a cast. A boss's is broken only by a press.
    #[serde(default, skip_serializing_if = "is_default")]
    pub interrupts: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub taunts: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs_shield: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arrows: u32,
}

/// Whom an onslaught is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Victim {
    /// The one with the most threat.
    Tank,
    /// Any other, if there is one.
    Other,
    All,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Onslaught {
    pub id: KnackId,
    pub victim: Victim,
    /// In a setup, that of each hit. In a role, the percent of the tier's damage.
    pub damage: u32,
    /// From the enemy's arrival to its first use.
    pub first_ticks: u32,
    pub every_ticks: u32,
    /// How long it is seen coming.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cast_ticks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_magic: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_interruptible: bool,
}

impl DamageKind {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Sway {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl From<Sway> for u32 {
    fn from(sway: Sway) -> Self {
        sway as Self
    }
}

impl Reach {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::Enemies)
    }
}

impl Knack {
    /// For one whose swing does `swing`, before the dice and the enemy's weaknesses.
    pub fn damage(&self, swing: u32) -> u32 {
        percent_of(swing, self.damage_percent)
    }

    /// In each pulse.
    pub fn bleeds(&self, swing: u32) -> u32 {
        percent_of(swing, self.bleed_percent)
    }

    pub fn heals(&self, swing: u32) -> u32 {
        percent_of(swing, self.heal_percent)
    }

    pub fn absorbs(&self, swing: u32) -> u32 {
        percent_of(swing, self.absorb_percent)
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        faults.require(is_slug(self.id.as_ref()) && is_slug(&self.icon), "an ability's id or icon is not a slug");
        let highest = self.damage_percent.max(self.bleed_percent).max(self.heal_percent).max(self.absorb_percent);
        faults.within(format_args!("ability {}: the highest percentage", self.id), highest, 0..=MAX_PERCENT);
        faults.within(format_args!("ability {}: cooldownTicks", self.id), self.cooldown_ticks, 20..=MAX_TICKS);
        faults.within(format_args!("ability {}: swayTicks", self.id), self.sway_ticks, 0..=MAX_TICKS);
    }

    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let &Self {
            ref id,
            ref icon,
            level,
            cooldown_ticks,
            reach,
            auto,
            damage_percent,
            bleed_percent,
            heal_percent,
            absorb_percent,
            sway,
            sway_ticks,
            interrupts,
            taunts,
            needs_shield,
            arrows,
        } = self;
        hasher.text(id).text(icon).text(sway.map_or("", Sway::id));
        hasher.numbers([level, cooldown_ticks, reach as u32, auto as u32, sway_ticks, arrows]);
        hasher.numbers([damage_percent, bleed_percent, heal_percent, absorb_percent]);
        hasher.numbers([interrupts, taunts, needs_shield].map(u32::from));
    }
}

impl Onslaught {
    pub(super) fn check(&self, most_damage: u32, faults: &mut Faults) {
        faults.require(is_slug(self.id.as_ref()), "an onslaught's id is not a slug");
        faults.within(format_args!("onslaught {}: damage", self.id), self.damage, 0..=most_damage);
        faults.within(format_args!("onslaught {}: everyTicks", self.id), self.every_ticks, 20..=MAX_TICKS);
        let longest = self.first_ticks.max(self.cast_ticks);
        faults.within(format_args!("onslaught {}: firstTicks or castTicks", self.id), longest, 0..=MAX_TICKS);
    }

    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let &Self { ref id, victim, damage, first_ticks, every_ticks, cast_ticks, is_magic, is_interruptible } = self;
        hasher.text(id).numbers([victim as u32, damage, first_ticks, every_ticks, cast_ticks]);
        hasher.numbers([is_magic, is_interruptible].map(u32::from));
    }
}
