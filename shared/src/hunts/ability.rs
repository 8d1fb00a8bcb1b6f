//! What a hunter or a creature can do, as data; and the elements, with what they make of each other.

use crate::basics::{AbilityId, Faults, Fraction, Hasher, is_slug};
use crate::skirmish::{PACE, Point, Zone};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

pub(super) const MAX_LENGTH: u32 = 60 * PACE;
pub(super) const MAX_TICKS: u32 = 6000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum HuntElement {
    Fire,
    Frost,
    Lightning,
}

/// What an element does on meeting an aura.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    /// Frost on fire.
    Quench,
    /// Fire on frost.
    Melt,
    /// Lightning on frost, which cuts defence.
    Shatter,
    /// Lightning on fire, which also hits all that stand near.
    Explosion,
}

impl HuntElement {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn on(self, aura: Self) -> Option<Reaction> {
        Reaction::ALL.into_iter().find(|reaction| reaction.elements() == [aura, self])
    }
}

impl Reaction {
    pub const ALL: [Self; 4] = [Self::Quench, Self::Melt, Self::Shatter, Self::Explosion];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The aura, and then what strikes it.
    pub fn elements(self) -> [HuntElement; 2] {
        use HuntElement::{Fire, Frost, Lightning};
        [[Fire, Frost], [Frost, Fire], [Frost, Lightning], [Fire, Lightning]][self as usize]
    }
}

/// How an ability reaches what it is aimed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Delivery {
    /// It flies at `speed` a tick, and hits the first in its way and all within `burst` of there.
    Shot {
        speed: u32,
        burst: u32,
    },
    /// From the caster, as far as the range.
    Cone {
        degrees: u32,
    },
    Lane {
        width: u32,
    },
    /// Where the target stands.
    Circle {
        radius: u32,
    },
    /// The same, and the caster comes down there.
    Leap {
        radius: u32,
    },
    /// Around the caster.
    Ring {
        inner: u32,
        outer: u32,
    },
}

/// Lengths are in thousandths of a pace.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ability {
    pub id: AbilityId,
    #[serde(default)]
    pub icon: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub element: Option<HuntElement>,
    /// Without one, it needs no target and harms nobody.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delivery: Option<Delivery>,
    /// Of the caster's attack.
    #[serde(default)]
    pub power_percent: u32,
    /// From the middle of the caster to the edge of the target.
    #[serde(default)]
    pub range: u32,
    #[serde(default)]
    pub stamina: u32,
    #[serde(default)]
    pub cooldown_ticks: u32,
    /// How long its ground is marked before it lands.
    #[serde(default)]
    pub warning_ticks: u32,
    /// How long the caster can use nothing else: a hunter from the cast, and a creature from the landing.
    pub busy_ticks: u32,
    #[serde(default)]
    pub stun_ticks: u32,
    /// Of a hunter's own full health.
    #[serde(default)]
    pub heal_percent: u32,
    #[serde(default)]
    pub guard_ticks: u32,
    /// How far a hunter darts: the way they walk, or else away from the nearest foe.
    #[serde(default)]
    pub dash: u32,
    /// How often a creature casts it again, each time after half of the warning.
    #[serde(default)]
    pub repeats: u32,
    /// How often a creature picks it, against its others.
    #[serde(default)]
    pub weight: u32,
}

impl Delivery {
    /// The ground that it covers. A shot has none until it stops.
    pub fn zone(self, from: Point, target: Point, range: u32) -> Option<Zone> {
        let to = from + (target - from).resized(range);
        Some(match self {
            Self::Shot { .. } => return None,
            Self::Cone { degrees } => Zone::Cone { from, to, degrees },
            Self::Lane { width } => Zone::Lane { from, to, width },
            Self::Circle { radius } | Self::Leap { radius } => Zone::circle(target, radius),
            Self::Ring { inner, outer } => Zone::Ring { centre: from, inner, outer },
        })
    }

    pub fn id(self) -> &'static str {
        self.parts().0
    }

    fn parts(self) -> (&'static str, [u32; 2]) {
        match self {
            Self::Shot { speed, burst } => ("shot", [speed, burst]),
            Self::Cone { degrees } => ("cone", [degrees, 0]),
            Self::Lane { width } => ("lane", [width, 0]),
            Self::Circle { radius } => ("circle", [radius, 0]),
            Self::Leap { radius } => ("leap", [radius, 0]),
            Self::Ring { inner, outer } => ("ring", [outer, inner]),
        }
    }
}

impl Ability {
    /// Its damage, before defence, reactions and the dice.
    pub fn force(&self, attack: u32) -> Fraction {
        Fraction::whole(attack) * Fraction::percent(self.power_percent)
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        let has_names = is_slug(self.id.as_ref()) && (self.icon.is_empty() || is_slug(&self.icon));
        faults.require(has_names, "an ability's id and icon must be slugs");
        let (_, [size, other_size]) = self.delivery.map_or(("", [1, 0]), Delivery::parts);
        let largest = if matches!(self.delivery, Some(Delivery::Cone { .. })) { 360 } else { MAX_LENGTH };
        let longest = [self.cooldown_ticks, self.warning_ticks, self.stun_ticks, self.guard_ticks].into_iter().max();
        let figures = [
            ("the size of its delivery", size, 1..=largest),
            ("its longest length", self.range.max(self.dash).max(other_size), 0..=MAX_LENGTH),
            ("its longest time", longest.unwrap_or(0), 0..=MAX_TICKS),
            ("busyTicks", self.busy_ticks, 1..=MAX_TICKS),
            ("powerPercent", self.power_percent, 0..=5000),
            ("healPercent", self.heal_percent, 0..=100),
            ("repeats", self.repeats, 0..=10),
            ("the stamina or the weight", self.stamina.max(self.weight), 0..=1000),
        ];
        for (name, figure, range) in figures {
            faults.within(format_args!("ability {}: {name}", self.id), figure, range);
        }
    }

    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let Self {
            id,
            icon,
            element,
            delivery,
            power_percent,
            range,
            stamina,
            cooldown_ticks,
            warning_ticks,
            busy_ticks,
            stun_ticks,
            heal_percent,
            guard_ticks,
            dash,
            repeats,
            weight,
        } = self;
        let (by, sizes) = delivery.map_or(("", [0, 0]), Delivery::parts);
        hasher.text(id).text(icon).text(element.map_or("", HuntElement::id)).text(by).numbers(sizes);
        hasher.numbers([*power_percent, *range, *stamina, *cooldown_ticks, *warning_ticks, *busy_ticks]);
        hasher.numbers([*stun_ticks, *heal_percent, *guard_ticks, *dash, *repeats, *weight]);
    }
}
