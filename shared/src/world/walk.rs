//! Walking: each step restores a little health and may meet the field's monster.

use super::{Field, Kingdom};
use crate::basics::{Decimal, Dice, Direction, Faults, MonsterId, Position};
use crate::hero::Hero;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use utoipa::ToSchema;

/// The longest path that one command walks.
pub const MAX_STEPS: u32 = 256;

/// The fields where a hero has won today. Nothing attacks them there until tomorrow.
pub type QuietFields = BTreeSet<Position>;

/// How health comes back, in shares of the maximum, rounded up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Recovery {
    /// What each step restores.
    pub step_percent: u32,
    /// What a town raises health to, if it is lower.
    pub town_percent: u32,
}

rejections! {
    pub enum WalkRejection {
        PathLength { max: u32 } = (422, "path-length", "Give either one direction or a path of 1 to {max} steps."),
        Moved { x: i32, y: i32 } = (409, "hero-moved", "The hero is no longer there, but at {x},{y}."),
        OffMap { x: i32, y: i32 } = (422, "off-the-map", "The kingdom ends before {x},{y}."),
        Impassable { x: i32, y: i32 } = (422, "field-impassable", "Nobody can walk on the field at {x},{y}."),
    }
}

/// How far a hero got.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Walk {
    pub steps: u32,
    pub healed: u32,
    /// The monster that stopped the hero.
    pub ambush: Option<MonsterId>,
}

impl Recovery {
    pub fn town_health(self, max_health: u32) -> u32 {
        (max_health * self.town_percent).div_ceil(100)
    }

    fn after_step(self, health: u32, max_health: u32, field: Field) -> u32 {
        let rested = (health + (max_health * self.step_percent).div_ceil(100)).min(max_health);
        if field.town.is_some() { rested.max(self.town_health(max_health)) } else { rested }
    }

    pub fn check(self, faults: &mut Faults) {
        faults.within("recovery.stepPercent", self.step_percent, 0..=100);
        faults.within("recovery.townPercent", self.town_percent, 1..=100);
    }
}

impl<'a> Kingdom<'a> {
    /// The field at `position`, if a hero may step on it.
    pub fn enter(self, position: Position) -> Result<Field<'a>, WalkRejection> {
        let Position { x, y } = position;
        let field = self.field(position).ok_or(WalkRejection::OffMap { x, y })?;
        if field.kind.walkable { Ok(field) } else { Err(WalkRejection::Impassable { x, y }) }
    }

    /// The fields along a path. One bad step refuses all of it.
    pub fn trace(self, mut position: Position, path: &[Direction]) -> Result<Vec<Field<'a>>, WalkRejection> {
        if path.is_empty() || path.len() > MAX_STEPS as usize {
            return Err(WalkRejection::PathLength { max: MAX_STEPS });
        }
        let enter_next = |&direction| {
            position = position.step(direction);
            self.enter(position)
        };
        path.iter().map(enter_next).collect()
    }
}

impl<'a> Field<'a> {
    /// The monster that may attack here today.
    pub fn threat(self, quiet: &QuietFields) -> Option<&'a MonsterId> {
        self.monster.filter(|_| !quiet.contains(&self.position))
    }
}

/// The chance, in percent, that something attacks before a path's end. It rounds down, so that no risk looks certain.
pub fn ambush_chance(fields: &[Field], quiet: &QuietFields) -> Decimal {
    const CERTAIN: u64 = 1_000_000_000_000;
    let threatened = fields.iter().filter(|field| field.threat(quiet).is_some());
    let unharmed =
        threatened.fold(CERTAIN, |odds, field| (odds * u64::from(1000 - field.kind.encounter_permille)).div_ceil(1000));
    Decimal::from_hundredths((CERTAIN - unharmed) * 10_000 / CERTAIN)
}

/// Walks a [traced](Kingdom::trace) path until it ends or a monster attacks.
pub fn walk(
    hero: &mut Hero,
    max_health: u32,
    fields: &[Field],
    quiet: &QuietFields,
    recovery: Recovery,
    dice: &mut impl Dice,
) -> Walk {
    let mut walk = Walk { steps: 0, healed: 0, ambush: None };
    for &field in fields {
        let health = recovery.after_step(hero.health, max_health, field);
        walk.steps += 1;
        walk.healed += health.saturating_sub(hero.health);
        (hero.position, hero.health) = (field.position, health);
        walk.ambush = field.threat(quiet).filter(|_| dice.chance(field.kind.encounter_permille, 1000)).cloned();
        if walk.ambush.is_some() {
            break;
        }
    }
    walk
}
