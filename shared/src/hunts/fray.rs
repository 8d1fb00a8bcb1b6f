//! How a hunt stands at one tick. A player may see all of it.

use super::{HuntElement, HuntOutcome, HuntSetup, SKILLS, Who};
use crate::basics::Hasher;
use crate::skirmish::{Body, Effect, Effects, Missile, Point, Zone};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Affliction {
    Stunned,
    Guarded,
    /// Its defence is cut.
    Shattered,
}

impl Affliction {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl From<Affliction> for u32 {
    fn from(affliction: Affliction) -> Self {
        affliction as u32
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HunterState {
    pub health: u32,
    pub stamina: u32,
    /// The tick from which each skill can be used again.
    #[schema(value_type = Vec<u32>)]
    pub ready_at: [u32; SKILLS],
    pub busy_until: u32,
    #[schema(value_type = Vec<Effect<Affliction>>, inline)]
    pub effects: Effects<Affliction>,
}

/// An element that has stuck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Aura {
    pub element: HuntElement,
    pub until: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Foe {
    /// 0 for the boss. No other is used twice.
    pub number: u32,
    pub position: Point,
    pub health: u32,
    pub stuck: Option<Aura>,
    #[schema(value_type = Vec<Effect<Affliction>>, inline)]
    pub effects: Effects<Affliction>,
    pub busy_until: u32,
    /// The slot of its next attack. That is rolled during the one before, so a client can show it on time.
    pub next: u8,
    /// How often it has cast that attack in a row already.
    pub repeated: u32,
}

/// A blow that is marked on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Strike {
    pub by: Who,
    pub slot: u8,
    pub zone: Zone,
    pub cast_at: u32,
    /// It hits whoever stands there once this tick's walking is done.
    pub lands_at: u32,
}

/// A hunter's shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Bolt {
    pub hunter: u8,
    pub slot: u8,
    pub cast_at: u32,
    pub missile: Missile,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Fray {
    /// The next to be played.
    pub tick: u32,
    #[schema(value_type = Vec<HunterState>)]
    pub hunters: [HunterState; 2],
    /// The hunter on the field. The two share one place.
    pub active: u8,
    pub position: Point,
    /// The way they walk, in degrees from north.
    pub heading: Option<u32>,
    /// The tick from which they may swap again.
    pub swap_at: u32,
    /// The boss is first, and stays when it has fallen.
    pub foes: Vec<Foe>,
    /// How many of the brood have hatched in all.
    pub hatched: u32,
    pub strikes: Vec<Strike>,
    pub bolts: Vec<Bolt>,
    /// The commands that have been taken in this second.
    pub commands: u32,
    pub outcome: Option<HuntOutcome>,
}

impl Foe {
    pub(super) fn new(number: u32, position: Point, setup: &HuntSetup, tick: u32) -> Self {
        let (health, busy_until) = (setup.creature(number).health, tick + setup.rules.opening_ticks);
        Self { number, position, health, stuck: None, effects: Effects::default(), busy_until, next: 0, repeated: 0 }
    }

    pub fn body(&self, setup: &HuntSetup) -> Body {
        Body { centre: self.position, radius: setup.creature(self.number).radius }
    }

    /// Its own, or else one that has stuck.
    pub fn aura(&self, setup: &HuntSetup, tick: u32) -> Option<HuntElement> {
        let stuck = self.stuck.filter(|aura| tick < aura.until).map(|aura| aura.element);
        setup.creature(self.number).own_aura(tick).or(stuck)
    }
}

impl Fray {
    /// The hunters stand in the south, and the boss in the north.
    pub fn new(setup: &HuntSetup) -> Self {
        let (rules, radius) = (setup.rules, setup.rules.ground_radius);
        let hunters = setup.hunters.each_ref().map(|hunter| {
            let (ready_at, busy_until, effects) = Default::default();
            HunterState { health: hunter.health, stamina: rules.stamina, ready_at, busy_until, effects }
        });
        let foes = vec![Foe::new(0, Point::heading(0, radius / 3), setup, 0)];
        let (tick, active, heading, swap_at, hatched, strikes, bolts, commands, outcome) = Default::default();
        let position = Point::heading(180, radius / 2);
        Self { tick, hunters, active, position, heading, swap_at, foes, hatched, strikes, bolts, commands, outcome }
    }

    pub fn hunter(&self) -> &HunterState {
        &self.hunters[usize::from(self.active)]
    }

    pub fn reserve(&self) -> u8 {
        1 - self.active
    }

    pub fn body(&self, setup: &HuntSetup) -> Body {
        Body { centre: self.position, radius: setup.rules.hunter_radius }
    }

    pub fn boss(&self) -> &Foe {
        &self.foes[0]
    }

    /// Skills aim at the foe whose edge is nearest. A tie goes to the older.
    pub fn target(&self, setup: &HuntSetup) -> &Foe {
        let gap = |foe: &&Foe| (foe.position - self.position).length().saturating_sub(foe.body(setup).radius);
        if self.foes.len() == 1 { self.boss() } else { self.foes.iter().min_by_key(gap).unwrap_or(self.boss()) }
    }

    /// Whether the boss is shielded by its brood.
    pub fn is_warded(&self) -> bool {
        self.foes[1..].iter().any(|foe| foe.health > 0)
    }

    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let Self {
            tick,
            hunters,
            active,
            position,
            heading,
            swap_at,
            foes,
            hatched,
            strikes,
            bolts,
            commands,
            outcome,
        } = self;
        position.add_to(hasher).text(outcome.map_or("", HuntOutcome::id));
        hasher.numbers([*tick, (*active).into(), heading.unwrap_or(360), *swap_at, *hatched, *commands]);
        hasher.numbers([foes.len(), strikes.len(), bolts.len()].map(|count| count as u32));
        for HunterState { health, stamina, ready_at, busy_until, effects } in hunters {
            effects.add_to(hasher.numbers([*health, *stamina, *busy_until]).numbers(*ready_at));
        }
        for Foe { number, position, health, stuck, effects, busy_until, next, repeated } in foes {
            position.add_to(hasher).numbers([*number, *health, *busy_until, (*next).into(), *repeated]);
            effects.add_to(hasher.numbers(stuck.map_or([0, 0], |aura| [aura.element as u32, aura.until])));
        }
        for &Strike { by, slot, zone, cast_at, lands_at } in strikes {
            let by = match by {
                Who::Hunter(hunter) => hunter.into(),
                Who::Foe(foe) => 2 + foe,
            };
            zone.add_to(hasher.numbers([by, slot.into(), cast_at, lands_at]));
        }
        for &Bolt { hunter, slot, cast_at, missile } in bolts {
            missile.add_to(hasher.numbers([hunter.into(), slot.into(), cast_at]));
        }
    }
}
