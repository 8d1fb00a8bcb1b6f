//! What a soldier holds in one hand, with the armoury's measures turned into ticks and thousandths of a pace.

use super::ArmyTables;
use crate::armoury::{Family, Handling, Launch, Support};
use crate::basics::{Faults, Fixed, FormId, Hasher, Stats, is_slug};
use crate::skirmish::{PACE, TICKS_A_SECOND};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MAX_LENGTH: u32 = 100 * PACE;
const MAX_TICKS: u32 = 1200;
/// With the time at which fatigue sets in, these bound the work that any battle takes.
const TICKS_A_CONTACT: u32 = 4;
const MAX_FLIGHT_TICKS: u32 = 100;
const PUNCH_STAMINA: u32 = 20;
const PUNCH_TICKS: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Attack {
    Melee,
    /// It flies at `speed` a tick, hits all within `burst` of where it stops, and throws its maker back by `recoil`.
    Shot {
        speed: u32,
        burst: u32,
        recoil: u32,
    },
    /// It spreads at `speed` a tick, and hits each enemy that it passes.
    Wave {
        speed: u32,
        degrees: u32,
    },
    /// All within the reach, at once.
    Ring,
}

/// What an arm does other than damage: so much health or stamina, or so many ticks on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Aid {
    pub kind: Support,
    pub amount: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Arm {
    /// A fist has none.
    pub form: Option<FormId>,
    pub attack: Attack,
    /// From the middle of the soldier to the edge of the target.
    pub reach: u32,
    /// The soldier stands still for the action, and may walk during the recovery.
    pub action_ticks: u32,
    pub recovery_ticks: u32,
    pub stamina: u32,
    /// They are spread over the action.
    pub contacts: u32,
    /// Of one contact, before defence.
    pub damage: u32,
    /// Magic cannot be blocked.
    pub magic: bool,
    /// How far one contact pushes its target.
    pub push: u32,
    pub aid: Option<Aid>,
}

impl Arm {
    pub fn of(held: Handling, tables: &ArmyTables) -> Self {
        let length = |paces: Fixed| (paces * Fixed::whole(PACE)).floor().min(MAX_LENGTH);
        let ticks = |seconds: Fixed| (seconds * Fixed::whole(TICKS_A_SECOND)).floor().min(MAX_TICKS);
        let force = |full: Fixed| (full * Fixed::hundredths(tables.force_percent)).floor().clamp(1, Stats::LIMIT);
        let (action_ticks, reach) =
            (ticks(held.action_time()).max(TICKS_A_CONTACT), held.melee_reach().or(held.range()).map_or(0, length));
        let (style, contacts) = (held.style, held.contacts().min(action_ticks / TICKS_A_CONTACT));
        let speed = held.launch_speed().map_or(0, |speed| length(speed / Fixed::whole(TICKS_A_SECOND)));
        let speed = speed.max(reach / MAX_FLIGHT_TICKS + 1);
        let push = (held.hit_power() * Fixed::ratio(tables.push, contacts)).floor().min(MAX_LENGTH);
        let attack = match style.family {
            Family::Melee => Attack::Melee,
            Family::Thrown | Family::Launched => {
                let kicks = style.flight.is_some_and(|flight| flight.launch == Launch::Powder);
                Attack::Shot { speed, burst: held.radius().map_or(0, length), recoil: if kicks { push } else { 0 } }
            }
            Family::Wave => Attack::Wave { speed, degrees: style.arc_degrees.unwrap_or(360) },
            Family::Aura => Attack::Ring,
        };
        let aid = style.support.zip(held.support()).map(|(kind, measure)| {
            let amount = match kind {
                Support::Heal => force(measure),
                Support::KnockDown => ticks(measure),
                Support::Refresh | Support::Inspire | Support::Drain => measure.floor().min(Stats::LIMIT),
            };
            Aid { kind, amount }
        });
        Self {
            form: Some(held.kind.id.clone()),
            attack,
            reach,
            action_ticks,
            recovery_ticks: ticks(held.recovery()),
            stamina: held.stamina_cost().floor(),
            contacts,
            damage: held.contact_damage().map_or(0, force),
            magic: style.is_magic(),
            push,
            aid,
        }
    }

    /// For whoever holds nothing that harms. It strikes with the higher of damage and spell.
    pub fn fist(stats: Stats, tables: &ArmyTables) -> Self {
        Self {
            form: None,
            attack: Attack::Melee,
            reach: 2 * tables.rules.body_radius,
            action_ticks: PUNCH_TICKS,
            recovery_ticks: 0,
            stamina: PUNCH_STAMINA,
            contacts: 1,
            damage: (stats.damage.max(stats.spell) * tables.force_percent / 100).max(1),
            magic: false,
            push: tables.push,
            aid: None,
        }
    }

    pub fn gives(&self, kind: Support) -> Option<u32> {
        self.aid.filter(|aid| aid.kind == kind).map(|aid| aid.amount)
    }

    /// Its speed, which is never 0, and two more figures.
    fn attack_parts(&self) -> (&'static str, [u32; 3]) {
        match self.attack {
            Attack::Melee => ("melee", [1, 0, 0]),
            Attack::Shot { speed, burst, recoil } => ("shot", [speed, burst, recoil]),
            Attack::Wave { speed, degrees } => ("wave", [speed, degrees, 0]),
            Attack::Ring => ("ring", [1, 0, 0]),
        }
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        let (_, [speed, size, recoil]) = self.attack_parts();
        let largest = if matches!(self.attack, Attack::Wave { .. }) { 360 } else { MAX_LENGTH };
        faults.require(self.form.as_ref().is_none_or(|form| is_slug(form.as_ref())), "an arm's form is not a slug");
        faults.within("an arm's speed", speed, 1..=MAX_LENGTH);
        faults.within("an arm's burst or arc", size, 0..=largest);
        faults.within("an arm's longest length", self.reach.max(self.push).max(recoil), 0..=MAX_LENGTH);
        faults.within("an arm's action ticks", self.action_ticks, 1..=MAX_TICKS);
        faults.within("an arm's recovery ticks or stamina", self.recovery_ticks.max(self.stamina), 0..=MAX_TICKS);
        faults.within("an arm's contacts", self.contacts, 1..=self.action_ticks / TICKS_A_CONTACT);
        faults.within("an arm's damage or aid", self.damage.max(self.aid.map_or(0, |it| it.amount)), 0..=Stats::LIMIT);
        let flies = matches!(self.attack, Attack::Shot { .. } | Attack::Wave { .. });
        faults.within("the ticks of a flight", if flies { self.reach / speed.max(1) } else { 0 }, 0..=MAX_FLIGHT_TICKS);
    }

    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let Self { form, attack: _, reach, action_ticks, recovery_ticks, stamina, contacts, damage, magic, push, aid } =
            self;
        let (by, figures) = self.attack_parts();
        hasher.text(form.as_ref().map_or("", AsRef::as_ref)).text(by).numbers(figures).number(*magic);
        hasher.numbers([*reach, *action_ticks, *recovery_ticks, *stamina, *contacts, *damage, *push]);
        hasher.text(aid.map_or("", |aid| aid.kind.id())).number(aid.map_or(0, |aid| aid.amount));
    }
}
