//! What a map must be like for the game to work on it.

use super::{Dweller, Kingdom};
use crate::basics::{Faults, Position};
use std::collections::BTreeSet;

impl Kingdom<'_> {
    pub fn check(self, faults: &mut Faults) {
        let mut symbols = BTreeSet::new();
        for kind in self.field_types.iter() {
            let id = &kind.id;
            let is_own = kind.symbol.is_ascii_graphic() && symbols.insert(kind.symbol);
            faults.require(is_own, format_args!("field type {id}: needs an ASCII symbol of its own"));
            let chances = if kind.dwellers.is_empty() { 0..=0 } else { 1..=1000 };
            faults.within(format_args!("field type {id}: encounterPermille"), kind.encounter_permille, chances);
            let ascends = kind.dwellers.is_sorted_by(|near, far| near.from_distance < far.from_distance);
            faults.require(ascends, format_args!("field type {id}: the dwellers must go from near to far"));
        }
        for (y, row) in self.map.rows.iter().enumerate() {
            faults.require(row.len() == self.width() as usize, format_args!("map row {y} is not as long as the first"));
            if let Some(stray) = row.chars().find(|symbol| !symbols.contains(symbol)) {
                faults.require(false, format_args!("map row {y}: no field type has the symbol {stray:?}"));
            }
        }

        for ring in &self.map.homeland {
            faults.within("homeland: strengthPercent", ring.strength_percent, 1..=100);
        }
        for town in self.towns.iter() {
            faults.within(format_args!("town {}: pricePercent", town.id), town.price_percent, 1..=1000);
        }

        // The map's legend tells who lives on each kind of field, so nobody may be listed who is never there.
        let homes: BTreeSet<_> = self.fields().filter_map(|field| Some((&field.kind.id, field.monster?))).collect();
        for kind in self.field_types.iter() {
            for Dweller { monster, .. } in &kind.dwellers {
                let id = &kind.id;
                faults.require(
                    homes.contains(&(id, monster)),
                    format_args!("field type {id}: no field has the {monster}"),
                );
            }
        }

        let starts_in_town =
            self.field(self.map.start).is_some_and(|start| start.town.is_some() && start.kind.walkable);
        faults.require(starts_in_town, "the start must be a town's field");
        if !starts_in_town {
            return;
        }
        let reached: BTreeSet<_> = self.reach(self.map.start).collect();
        for town in self.towns.iter() {
            faults.require(reached.contains(&town.position), format_args!("town {}: nobody can walk there", town.id));
        }
        if let Some(field) = self.fields().find(|field| field.kind.walkable && !reached.contains(&field.position)) {
            let Position { x, y } = field.position;
            faults.require(false, format_args!("the field {x},{y} is walkable, but cut off from the start"));
        }
    }
}
