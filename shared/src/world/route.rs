//! Finding the way across the kingdom.

use super::{Field, Kingdom, MAX_STEPS, Town};
use crate::basics::{Direction, Position};
use pathfinding::prelude::{bfs_reach, dijkstra};

/// A route takes up to two safe steps to avoid one where a monster lives, so it keeps to a road that is near.
const SAFE_STEP_COST: u32 = 1;
const RISKY_STEP_COST: u32 = 2;

impl<'a> Kingdom<'a> {
    fn neighbours(self, position: Position) -> impl Iterator<Item = Field<'a>> {
        Direction::ALL.into_iter().filter_map(move |direction| self.enter(position.step(direction)).ok())
    }

    /// The way from one field to another, if there is one that can be walked in one go.
    pub fn route(self, from: Position, to: Position) -> Option<Vec<Direction>> {
        self.enter(to).ok()?;
        let cost = |field: Field| if field.monster.is_some() { RISKY_STEP_COST } else { SAFE_STEP_COST };
        let onward = |&position: &Position| self.neighbours(position).map(move |field| (field.position, cost(field)));
        let (fields, _) = dijkstra(&from, onward, |&position| position == to)?;
        let towards =
            |pair: &[Position]| Direction::ALL.into_iter().find(|&direction| pair[0].step(direction) == pair[1]);
        fields.windows(2).map(towards).collect::<Option<Vec<_>>>().filter(|steps| steps.len() <= MAX_STEPS as usize)
    }

    /// Every field that can be walked to, the nearest first. Ties go north, east, south, west.
    pub fn reach(self, from: Position) -> impl Iterator<Item = Position> {
        bfs_reach(from, move |&position| self.neighbours(position).map(|field| field.position))
    }

    /// The town that is the fewest steps away.
    pub fn nearest_town(self, from: Position) -> Option<&'a Town> {
        self.reach(from).find_map(|position| self.town_at(position))
    }

    /// The field that suits and is the fewest steps away.
    pub fn nearest(self, from: Position, suits: impl Fn(&Field<'a>) -> bool) -> Option<Field<'a>> {
        self.reach(from).filter_map(|position| self.field(position)).find(suits)
    }
}
