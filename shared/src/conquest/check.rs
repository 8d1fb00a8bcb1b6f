//! What Conquest's tables must hold to. Within these limits no sum overflows, and every turn ends soon.

use super::{ConquestTables, Effect, Globe, Price, Purpose, Role, UnitKind};
use crate::basics::Faults;
use std::fmt::Display;

const MAX_ROWS: u32 = 64;
const MAX_FIGURE: u32 = 1000;

impl ConquestTables {
    /// The id of every row, with the name of its table.
    pub fn ids(&self) -> [(&'static str, Vec<&str>); 5] {
        [
            ("factions", self.factions.ids().collect()),
            ("units", self.units.ids().collect()),
            ("structures", self.buildings.ids().collect()),
            ("research", self.research.ids().collect()),
            ("unitAbilities", self.abilities.ids().collect()),
        ]
    }

    pub fn check(&self, faults: &mut Faults) {
        self.rules.check(faults);
        for (table, ids) in self.ids() {
            faults.within(format_args!("the number of {table}"), ids.len() as u32, 1..=MAX_ROWS);
        }
        for faction in self.factions.iter().map(|it| &it.id) {
            let can_start = [Role::Worker, Role::Fighter].iter().all(|&role| self.first_unit(faction, role).is_some());
            faults.require(can_start, format_args!("faction {faction} needs a worker and a fighter on land"));
        }
        self.units.iter().for_each(|kind| self.check_unit(kind, faults));
        self.check_buildings(faults);
        for research in self.research.iter() {
            let who = format!("research {}", research.id);
            check_cost(&who, research.price, research.turns, faults);
            faults.within(format_args!("{who}: its boon"), research.attack.max(research.health_percent), 0..=100);
            research.faction.iter().for_each(|id| faults.known(&who, &self.factions, id));
            research.unlocks.iter().for_each(|id| faults.known(&who, &self.abilities, id));
        }
        for ability in self.abilities.iter() {
            let who = format!("ability {}", ability.id);
            let highest = match &ability.effect {
                &Effect::Rush { moves, attack, health } => moves.max(attack).max(health),
                &Effect::Mend { health: figure } | &Effect::Blast { attack: figure } => figure,
                Effect::Leap | Effect::Snare => 0,
                Effect::Hatch { unit, count } => {
                    faults.known(&who, &self.units, unit);
                    *count
                }
            };
            faults.within(format_args!("{who}: its highest figure"), highest, 0..=50);
            faults.within(format_args!("{who}: cooldown"), ability.cooldown, 1..=50);
        }
    }

    fn check_unit(&self, kind: &UnitKind, faults: &mut Faults) {
        let (who, stats) = (format!("unit {}", kind.id), kind.stats);
        faults.known(&who, &self.factions, &kind.faction);
        kind.ability.iter().for_each(|id| faults.known(&who, &self.abilities, id));
        check_cost(&who, kind.price, kind.turns, faults);
        let ability = kind.ability.as_ref().and_then(|id| self.abilities.get(id));
        for (figure, value, range) in [
            ("tier", kind.tier, 1..=3),
            ("twins", kind.twins, 0..=2),
            ("supply", kind.supply, 1..=10),
            ("feeds", kind.feeds, 0..=60),
            ("size", stats.size, 1..=3),
            ("health", stats.health, 1..=MAX_FIGURE),
            ("shield", stats.shield, 0..=MAX_FIGURE),
            ("attack", stats.attack, 0..=MAX_FIGURE),
            ("moves", stats.moves, 1..=8),
            // A unit sees all that can bear on its orders, so no refusal depends on what is hidden.
            ("sight", stats.sight, 2..=Globe::MAX_REACH),
            ("range", stats.range, 0..=stats.sight),
            ("its ability's reach", ability.map_or(0, |it| it.range.saturating_add(it.radius)), 0..=stats.sight),
        ] {
            faults.within(format_args!("{who}: {figure}"), value, range);
        }
    }

    fn check_buildings(&self, faults: &mut Faults) {
        let is_whole = [Purpose::Settlement, Purpose::Camp].iter().all(|&it| self.first_building(it).is_some());
        faults.require(is_whole, "conquest needs a settlement and a camp among its buildings");
        for kind in self.buildings.iter() {
            let who = format!("structure {}", kind.id);
            check_cost(&who, kind.price, kind.turns, faults);
            kind.faction.iter().for_each(|id| faults.known(&who, &self.factions, id));
            faults.within(format_args!("{who}: health"), kind.health, 1..=MAX_FIGURE);
            faults.within(format_args!("{who}: sight"), kind.sight, 1..=Globe::MAX_REACH);
            let gives = kind.yields.metal.max(kind.yields.crystal).max(kind.feeds);
            faults.within(format_args!("{who}: what it gives"), gives, 0..=100);
        }
    }
}

fn check_cost(who: impl Display, price: Price, turns: u32, faults: &mut Faults) {
    faults.within(format_args!("{who}: price"), price.metal.max(price.crystal), 0..=MAX_FIGURE);
    faults.within(format_args!("{who}: turns"), turns, 1..=50);
}
