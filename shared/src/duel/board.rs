//! What changes during a duel, and which actions it allows.

use super::{Fighter, MAX_ACTIONS, MAX_FLASKS, Setup, Side, Slot, Slots, Stack, Status, Statuses};
use crate::basics::Stat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Outcome {
    Won {
        side: Side,
    },
    Fled {
        side: Side,
    },
    /// Both fell.
    Draw,
    /// A hero gave up against another.
    Conceded {
        side: Side,
    },
    /// A hero missed too many rounds in a row.
    Forfeited {
        side: Side,
    },
    /// Both did.
    Abandoned,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won { side } => Some(side),
            Self::Conceded { side } | Self::Forfeited { side } => Some(side.other()),
            Self::Fled { .. } | Self::Draw | Self::Abandoned => None,
        }
    }

    /// Two for a win, none for a loss, and otherwise one.
    pub fn half_wins(self, side: Side) -> u32 {
        self.winner().map_or(1, |winner| if winner == side { 2 } else { 0 })
    }
}

/// How one fighter is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    /// Never below 0 between rounds.
    pub health: i32,
    pub armour: u32,
    #[schema(value_type = Vec<Stack>)]
    pub statuses: Statuses,
    /// For each slot, the last round of its rest.
    #[schema(value_type = Vec<u32>)]
    pub rests_until: [u8; MAX_ACTIONS],
    /// For each flask, the doses that are left.
    #[schema(value_type = Vec<u32>)]
    pub doses: [u8; MAX_FLASKS],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Board {
    /// The round that is being chosen for, from 1; in a finished duel, the last one played.
    pub round: u32,
    /// The left fighter, then the right.
    pub sides: [Condition; 2],
    pub outcome: Option<Outcome>,
}

rejections! {
    pub enum CommandRejection {
        Finished = (409, "duel-finished", "The duel is over."),
        StaleRound { current: u32 } = (409, "stale-round", "The duel is in round {current}."),
        OutOfTurn = (409, "out-of-turn", "That side has nothing to choose in this round."),
        NotInKit = (422, "action-not-in-kit", "The fighter does not have that action."),
        Resting { rounds: u32 } = (409, "action-resting", "That action is resting. Rounds left: {rounds}."),
        FlaskEmpty = (409, "flask-empty", "None of that potion is left."),
    }
}

impl Condition {
    /// A stat as the statuses leave it: buffs are added, then chill or sunder takes its share, rounded down.
    #[inline(always)]
    pub fn stat(&self, fighter: &Fighter, stat: Stat) -> u32 {
        let buffed = |buff| fighter.stats[stat] + self.statuses.strength(buff);
        let sapped = |points: u32, sap| match self.statuses.strength(sap) {
            0 => points,
            percent => points * (100 - percent) / 100,
        };
        match stat {
            Stat::Health => fighter.stats.health,
            Stat::Damage => buffed(Status::DamageBuff),
            Stat::Spell => buffed(Status::SpellBuff),
            Stat::Defence => sapped(buffed(Status::DefenceBuff), Status::Sunder),
            Stat::Agility => sapped(buffed(Status::AgilityBuff), Status::Chill),
        }
    }

    pub fn is_down(&self) -> bool {
        self.health <= 0
    }

    pub fn missing_health(&self, fighter: &Fighter) -> u32 {
        fighter.stats.health.saturating_add_signed(-self.health)
    }

    pub(super) fn hurt(&mut self, amount: u32) {
        self.health = self.health.saturating_sub_unsigned(amount);
    }

    pub(super) fn heal(&mut self, amount: u32) {
        self.health = self.health.saturating_add_unsigned(amount);
    }
}

impl Board {
    pub fn new(setup: &Setup) -> Self {
        let sides = setup.fighters.each_ref().map(|fighter| Condition {
            health: fighter.health.cast_signed(),
            armour: 0,
            statuses: Statuses::default(),
            rests_until: [0; MAX_ACTIONS],
            doses: std::array::from_fn(|flask| fighter.flasks.get(flask).map_or(0, |flask| flask.doses)),
        });
        Self { round: 1, sides, outcome: None }
    }

    /// The rounds that the action must still rest, counting this one.
    pub fn rest_left(&self, side: Side, slot: Slot) -> u32 {
        let rests_until = self.sides[side].rests_until.get(usize::from(slot.0));
        rests_until.map_or(0, |&last| (u32::from(last) + 1).saturating_sub(self.round))
    }

    /// The doses that are left, if the slot is a flask's.
    pub fn doses_left(&self, side: Side, slot: Slot) -> Option<u8> {
        slot.flask().map(|flask| self.sides[side].doses[flask])
    }

    /// Starts a skill's rest, or takes a dose from a flask.
    pub(super) fn spend(&mut self, side: Side, slot: Slot, cooldown: u8) {
        let own = &mut self.sides[side];
        match slot.flask() {
            Some(flask) => own.doses[flask] = own.doses[flask].saturating_sub(1),
            None => own.rests_until[usize::from(slot.0)] = self.round as u8 + cooldown,
        }
    }

    /// Whether the action in `slot` may be chosen now. The server, the buttons and the bots all ask this.
    pub fn allows(&self, side: Side, slot: Slot) -> Result<(), CommandRejection> {
        match (self.outcome, self.rest_left(side, slot)) {
            (Some(_), _) => Err(CommandRejection::Finished),
            _ if self.doses_left(side, slot) == Some(0) => Err(CommandRejection::FlaskEmpty),
            (None, 0) => Ok(()),
            (None, rounds) => Err(CommandRejection::Resting { rounds }),
        }
    }

    /// Those of `slots` that are not resting.
    #[inline]
    pub fn rested(&self, side: Side, slots: Slots) -> Slots {
        slots.below(self.sides[side].rests_until, self.round as u8)
    }

    /// The outcome, if anyone is down.
    pub(super) fn verdict(&self) -> Option<Outcome> {
        match self.sides.each_ref().map(Condition::is_down) {
            [false, false] => None,
            [false, true] => Some(Outcome::Won { side: Side::Left }),
            [true, false] => Some(Outcome::Won { side: Side::Right }),
            [true, true] => Some(Outcome::Draw),
        }
    }
}
