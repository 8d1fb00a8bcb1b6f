//! What players do in a party fight. A command comes after all else of its slice.

use super::melee::Clash;
use super::{Melee, PartyEvent, PartySetup, Unit};
use crate::basics::{Dice, Hasher};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum PartyCommand {
    /// For so many ticks, the slots whose bits are set are not left to auto.
    Watch {
        ally: u8,
        slots: u8,
        ticks: u32,
    },
    Press {
        ally: u8,
        slot: u8,
    },
    /// Picks the enemy to strike or the ally to heal. Picking one again lets go of it.
    Aim {
        ally: u8,
        at: Unit,
    },
    Leave {
        ally: u8,
    },
}

rejections! {
    pub enum PressRejection {
        Late = (409, "press-late", "That came too late."),
        Down = (409, "ally-down", "The hero is out of this fight."),
        Unlearned = (422, "ability-not-learned", "The hero does not have that ability in this fight."),
        Cooling { ticks: u32 } = (409, "ability-cooling", "That is ready in {ticks} ticks."),
        NoArrows { needs: u32 } = (409, "no-arrows", "That takes {needs} arrows from the bank."),
        NoTarget = (409, "no-such-target", "Nobody stands there."),
    }
}

impl PartyCommand {
    pub fn ally(self) -> u8 {
        let (Self::Watch { ally, .. } | Self::Press { ally, .. } | Self::Aim { ally, .. } | Self::Leave { ally }) =
            self;
        ally
    }

    pub(super) fn add_to(self, hasher: &mut Hasher) {
        let figures = match self {
            Self::Watch { slots, ticks, .. } => [0, slots.into(), ticks],
            Self::Press { slot, .. } => [1, slot.into(), 0],
            Self::Aim { at: Unit::Ally(place), .. } => [2, place.into(), 0],
            Self::Aim { at: Unit::Enemy(place), .. } => [3, place.into(), 0],
            Self::Leave { .. } => [4, 0, 0],
        };
        hasher.number(self.ally()).numbers(figures);
    }
}

impl Melee {
    /// Whether the command could be given now.
    pub fn allows(&self, setup: &PartySetup, command: PartyCommand) -> Result<(), PressRejection> {
        self.outcome.map_or(Ok(()), |_| Err(PressRejection::Late))?;
        let state =
            self.allies.get(usize::from(command.ally())).filter(|it| !it.has_left).ok_or(PressRejection::Down)?;
        match command {
            PartyCommand::Leave { .. } => Ok(()),
            _ if state.health == 0 => Err(PressRejection::Down),
            PartyCommand::Watch { ticks, .. } if ticks > setup.rules.watch_ticks => Err(PressRejection::Late),
            PartyCommand::Watch { .. } => Ok(()),
            PartyCommand::Press { ally, slot } => {
                let knack = setup.ally(ally).knacks.get(usize::from(slot)).ok_or(PressRejection::Unlearned)?;
                match state.ready_at[usize::from(slot)].saturating_sub(self.tick) {
                    0 if state.arrows < knack.arrows => Err(PressRejection::NoArrows { needs: knack.arrows }),
                    0 => Ok(()),
                    ticks => Err(PressRejection::Cooling { ticks }),
                }
            }
            PartyCommand::Aim { at, .. } => {
                let mut standing =
                    self.standing_allies().map(Unit::Ally).chain(self.standing_enemies().map(Unit::Enemy));
                if standing.any(|unit| unit == at) { Ok(()) } else { Err(PressRejection::NoTarget) }
            }
        }
    }

    pub fn obey(
        &mut self,
        setup: &PartySetup,
        command: PartyCommand,
        dice: &mut impl Dice,
        events: &mut Vec<PartyEvent>,
    ) -> Result<(), PressRejection> {
        self.allows(setup, command)?;
        let (tick, mut clash) = (self.tick, Clash { setup, melee: self, dice, events });
        let (state, toggle) = (clash.ally(command.ally()), |old, new| Some(new).filter(|_| old != Some(new)));
        match command {
            PartyCommand::Watch { slots, ticks, .. } => {
                (state.by_hand, state.watched_until, state.wakes_at) = (slots, tick + ticks, 0)
            }
            PartyCommand::Press { ally, slot } => clash.use_knack(ally, slot, true),
            PartyCommand::Aim { at: Unit::Enemy(enemy), .. } => state.target = toggle(state.target, enemy),
            PartyCommand::Aim { at: Unit::Ally(other), .. } => state.tended = toggle(state.tended, other),
            PartyCommand::Leave { ally } => {
                state.has_left = true;
                clash.events.push(PartyEvent::Left { ally });
                clash.count_the_standing();
            }
        }
        Ok(())
    }
}
