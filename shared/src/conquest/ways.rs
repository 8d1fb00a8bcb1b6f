//! Where a unit can go, and by which tiles.
//!
//! The way that a unit takes decides what it sees, so ties are broken here, by the tiles' numbers, and not by a library.

use super::{Survey, Tile, Troop, Unit};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

impl Survey<'_> {
    /// The tiles on which a unit can end a move in this turn. With any moves left, it can enter one more tile.
    pub fn reach(&self, troop: &Troop) -> Vec<Tile> {
        let Troop { unit, duty } = troop;
        let passed = self.flood(unit, Some(duty.moves), None).into_keys();
        passed.filter(|&tile| tile != unit.tile && self.has_room(tile, unit.stats)).collect()
    }

    /// The tiles that a unit enters on its way to `to` in this turn, whether or not there is room at the end.
    pub fn way(&self, troop: &Troop, to: Tile) -> Option<Vec<Tile>> {
        trace(&self.flood(&troop.unit, Some(troop.duty.moves), Some(to)), troop.unit.tile, to)
    }

    /// The same over any number of turns. Unexplored tiles are hoped to be open.
    pub fn route(&self, unit: &Unit, to: Tile) -> Option<Vec<Tile>> {
        trace(&self.flood(unit, None, Some(to)), unit.tile, to)
    }

    /// For each tile that can be entered with so many moves, the one before it.
    fn flood(&self, unit: &Unit, moves: Option<u32>, goal: Option<Tile>) -> BTreeMap<Tile, Tile> {
        let (mut before, mut open) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, unit.tile, unit.tile))]));
        let unexplored = moves.is_none().then_some(1);
        while let Some(Reverse((spent, tile, from))) = open.pop() {
            if before.contains_key(&tile) {
                continue;
            }
            before.insert(tile, from);
            if goal == Some(tile) {
                break;
            }
            if moves.is_some_and(|moves| spent >= moves) {
                continue;
            }
            for &next in self.globe().neighbours(tile).iter().filter(|&&next| !self.is_blocked(next)) {
                let cost = self.chart.get(next).map_or(unexplored, |terrain| unit.stats.cost(terrain));
                open.extend(cost.filter(|_| !before.contains_key(&next)).map(|it| Reverse((spent + it, next, tile))));
            }
        }
        before
    }
}

fn trace(before: &BTreeMap<Tile, Tile>, from: Tile, to: Tile) -> Option<Vec<Tile>> {
    let back = std::iter::successors(Some(to), |tile| before.get(tile).copied());
    let mut way: Vec<_> = back.take_while(|&tile| tile != from).collect();
    way.reverse();
    before.contains_key(&to).then_some(way)
}
