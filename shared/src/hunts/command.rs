//! What the hunters can be told. No command rolls dice, so a client knows at once what its own will do.

use super::{
    Affliction, Bolt, COMMANDS_A_SECOND, Delivery, Fray, HuntEvent, HuntOutcome, HuntSetup, SKILLS, Strike, Who,
};
use crate::basics::Fraction;
use crate::skirmish::{Missile, Point};
use serde::{Deserialize, Serialize};
use std::fmt;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum HuntCommand {
    /// Until told otherwise. 0 degrees is north, and 90 east.
    Walk {
        #[schema(maximum = 359)]
        heading: u32,
    },
    Stop,
    /// It names its hunter, so that a press which arrives after a swap does not use the other's skill.
    Skill {
        #[schema(maximum = 1)]
        hunter: u8,
        #[schema(maximum = 3)]
        slot: u8,
    },
    Swap,
    /// Gives the hunt up.
    Leave,
}

/// As a scenario has it, and as it is hashed.
impl fmt::Display for HuntCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Walk { heading } => write!(formatter, "walk {heading}"),
            Self::Stop => formatter.write_str("stop"),
            Self::Skill { hunter, slot } => write!(formatter, "skill {hunter} {slot}"),
            Self::Swap => formatter.write_str("swap"),
            Self::Leave => formatter.write_str("leave"),
        }
    }
}

rejections! {
    pub enum HuntRejection {
        Over = (409, "hunt-over", "The hunt is over."),
        Unknown = (422, "hunt-command-unknown", "There is no such heading, hunter or skill."),
        Flood { max: u32 } = (409, "hunt-flood", "A hunt takes at most {max} commands a second."),
        Fallen = (409, "hunter-fallen", "That hunter has fallen."),
        InReserve = (409, "hunter-in-reserve", "That hunter is in reserve."),
        Stunned = (409, "hunter-stunned", "The hunter is stunned."),
        Busy = (409, "hunter-busy", "The hunter has not finished the last skill."),
        Cooling { ticks: u32 } = (409, "hunt-cooldown", "That skill is ready in {ticks} ticks."),
        Tired { stamina: u32 } = (409, "hunter-tired", "That skill takes {stamina} stamina."),
        OutOfRange = (409, "hunt-out-of-range", "No foe is within range."),
        SwapWait { ticks: u32 } = (409, "hunt-swap-wait", "The hunters can swap again in {ticks} ticks."),
    }
}

impl Fray {
    pub fn allows(&self, setup: &HuntSetup, command: HuntCommand) -> Result<(), HuntRejection> {
        let has_fallen = |hunter: u8| self.hunters[usize::from(hunter)].health == 0;
        Err(match command {
            _ if self.outcome.is_some() => HuntRejection::Over,
            HuntCommand::Leave => return Ok(()),
            HuntCommand::Walk { heading: 360.. } | HuntCommand::Skill { hunter: 2.., .. } => HuntRejection::Unknown,
            HuntCommand::Skill { slot, .. } if usize::from(slot) >= SKILLS => HuntRejection::Unknown,
            _ if self.commands >= COMMANDS_A_SECOND => HuntRejection::Flood { max: COMMANDS_A_SECOND },
            HuntCommand::Stop => return Ok(()),
            HuntCommand::Skill { hunter, .. } if has_fallen(hunter) => HuntRejection::Fallen,
            HuntCommand::Skill { hunter, .. } if hunter != self.active => HuntRejection::InReserve,
            HuntCommand::Swap if has_fallen(self.reserve()) => HuntRejection::Fallen,
            _ if self.hunter().effects.has(Affliction::Stunned, self.tick) => HuntRejection::Stunned,
            HuntCommand::Swap if self.tick < self.swap_at => {
                HuntRejection::SwapWait { ticks: self.swap_at - self.tick }
            }
            HuntCommand::Walk { .. } | HuntCommand::Swap => return Ok(()),
            HuntCommand::Skill { slot, .. } => return self.allows_skill(setup, slot),
        })
    }

    fn allows_skill(&self, setup: &HuntSetup, slot: u8) -> Result<(), HuntRejection> {
        let (hunter, skill) = (self.hunter(), setup.ability(Who::Hunter(self.active), slot));
        Err(match hunter.ready_at[usize::from(slot)].saturating_sub(self.tick) {
            ticks @ 1.. => HuntRejection::Cooling { ticks },
            _ if hunter.stamina < skill.stamina => HuntRejection::Tired { stamina: skill.stamina },
            _ if skill.delivery.is_some() && !self.target(setup).body(setup).is_near(self.position, skill.range) => {
                HuntRejection::OutOfRange
            }
            _ if self.tick < hunter.busy_until => HuntRejection::Busy,
            _ => return Ok(()),
        })
    }

    /// Carries a command out before the tick is played, or changes nothing.
    pub fn obey(
        &mut self,
        setup: &HuntSetup,
        command: HuntCommand,
        events: &mut Vec<HuntEvent>,
    ) -> Result<(), HuntRejection> {
        self.allows(setup, command)?;
        self.commands += 1;
        match command {
            HuntCommand::Walk { heading } => self.heading = Some(heading),
            HuntCommand::Stop => self.heading = None,
            HuntCommand::Skill { slot, .. } => self.cast(setup, slot, events),
            HuntCommand::Swap => {
                (self.active, self.swap_at) = (self.reserve(), self.tick + setup.rules.swap_ticks);
                events.push(HuntEvent::Swapped { hunter: self.active, forced: false });
            }
            HuntCommand::Leave => self.end(HuntOutcome::Left, events),
        }
        Ok(())
    }

    fn cast(&mut self, setup: &HuntSetup, slot: u8, events: &mut Vec<HuntEvent>) {
        let (tick, hunter, target) = (self.tick, self.active, self.target(setup).position);
        let (by, full_health) = (Who::Hunter(hunter), setup.hunters[usize::from(hunter)].health);
        let (skill, own) = (setup.ability(by, slot), &mut self.hunters[usize::from(hunter)]);
        own.stamina -= skill.stamina;
        (own.ready_at[usize::from(slot)], own.busy_until) = (tick + skill.cooldown_ticks, tick + skill.busy_ticks);
        events.push(HuntEvent::Cast { by, slot });

        let healed = (Fraction::whole(full_health) * Fraction::percent(skill.heal_percent)).round();
        if let health @ 1.. = healed.min(full_health - own.health) {
            own.health += health;
            events.push(HuntEvent::Healed { hunter, health });
        }
        if skill.guard_ticks > 0 {
            own.effects.apply(Affliction::Guarded, tick + skill.guard_ticks);
        }
        if let Some(Delivery::Shot { speed, .. }) = skill.delivery {
            let missile = Missile::launch(self.position, target, speed, skill.range);
            self.bolts.push(Bolt { hunter, slot, cast_at: tick, missile });
        } else if let Some(zone) = skill.delivery.and_then(|it| it.zone(self.position, target, skill.range)) {
            self.strikes.push(Strike { by, slot, zone, cast_at: tick, lands_at: tick + skill.warning_ticks });
        }
        if skill.dash > 0 {
            let away = (self.position - target).resized(skill.dash);
            self.place(setup, self.position + self.heading.map_or(away, |way| Point::heading(way, skill.dash)));
        }
    }
}
