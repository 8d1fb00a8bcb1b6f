//! What changes during a duel, and which actions it allows.

use super::{Fighter, MAX_ACTIONS, MAX_FLASKS, Setup, Stack, Status, Statuses};
use crate::basics::{SkillId, Stat};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// The place of an action among its fighter's skills, from 0, or among their flasks, from 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Slot(pub u8);

impl Slot {
    pub const BASIC: Self = Self(0);

    /// Which of the fighter's flasks it is, if it is one.
    pub fn flask(self) -> Option<usize> {
        usize::from(self.0).checked_sub(MAX_ACTIONS)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "result", rename_all = "lowercase")]
pub enum Outcome {
    Won {
        side: Side,
    },
    Fled {
        side: Side,
    },
    /// Both fell.
    Draw,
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
    pub fn stat(&self, fighter: &Fighter, stat: Stat) -> u32 {
        let buffed = fighter.stats[stat] + Status::buff_of(stat).map_or(0, |buff| self.statuses.strength(buff));
        let sapped_percent = match stat {
            Stat::Agility => self.statuses.strength(Status::Chill),
            Stat::Defence => self.statuses.strength(Status::Sunder),
            _ => 0,
        };
        buffed * (100 - sapped_percent) / 100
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

    /// Finds the slot of an action that may be chosen now.
    pub fn choose(&self, setup: &Setup, side: Side, id: &SkillId) -> Result<Slot, CommandRejection> {
        let fighter = &setup.fighters[side];
        let found = fighter.slots().chain(fighter.flask_slots()).find(|(_, action)| action.id == *id);
        let (slot, _) = found.ok_or(CommandRejection::NotInKit)?;
        self.allows(side, slot).map(|()| slot)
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
