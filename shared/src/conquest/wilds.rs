//! The wild: camps with guards of every faction, and the prowlers around them.

use super::{Building, Conquest, Purpose, Role, Tile, Troop, Unit, UnitId};
use crate::basics::{Dice, Hasher, SeededDice};

/// The least steps from a camp to a start, and to another camp.
const CAMP_GAP: u32 = 5;
/// How far from a camp a prowler goes.
const PROWL: u32 = 1;

impl Conquest {
    /// Each camp gets two guards and a prowler, the first fighters of one faction.
    pub(super) fn pitch_camps(&mut self) {
        let (globe, tables) = (self.setup.globe(), self.setup.tables.clone());
        let Some(camp) = tables.first_building(Purpose::Camp) else { return };
        let mut dice = SeededDice::new(Hasher::new("camps").digest(self.secret.0).finish());
        let mut land: Vec<_> = globe.tiles().filter(|&it| !self.terrain(it).is_sea() && !it.is_pentagon()).collect();
        dice.shuffle(&mut land);
        let mut factions = tables.factions.iter().cycle().take(land.len() / tables.rules.land_a_camp as usize);
        for tile in land {
            if self.board.buildings.iter().any(|it| globe.distance(it.tile, tile) < CAMP_GAP) {
                continue;
            }
            let Some(kind) = factions.next().and_then(|it| tables.first_unit(&it.id, Role::Fighter)) else { return };
            self.erect(Building::new(camp, None, tile));
            let beside = globe.neighbours(tile).iter().find(|&&it| self.can_stand(it, None, kind.stats)).copied();
            for place in [tile, tile].into_iter().chain(beside) {
                self.muster(kind, None, place);
            }
        }
    }

    pub(super) fn is_guard(&self, unit: &Unit) -> bool {
        unit.owner.is_none() && self.board.building(unit.tile).is_some()
    }

    /// Every wild unit attacks the weakest unit in its range. A prowler first takes a step, if that brings one into it.
    pub(super) fn play_the_wild(&mut self) {
        self.board.troops_of(None).for_each(Troop::refresh);
        for id in self.board.ids_of(None) {
            let Some(Troop { unit, duty }) = self.board.troop(id) else { continue };
            let can_step = duty.moves > 0 && !self.is_guard(unit);
            let steps = self.setup.globe().within(unit.tile, can_step.into()).iter();
            let mut stands = steps.filter(|&&tile| tile == unit.tile || self.may_prowl(unit, tile));
            let Some((from, prey)) = stands.find_map(|&from| Some((from, self.prey(unit, from)?))) else { continue };
            if from != unit.tile {
                self.march(id, &[from]);
            }
            self.attack(id, prey);
        }
        self.board.troops_of(None).for_each(|troop| troop.unit.snared = false);
    }

    fn may_prowl(&self, unit: &Unit, tile: Tile) -> bool {
        let near = self.setup.globe().within(tile, PROWL).iter().filter_map(|&it| self.board.building(it));
        let mut camps = near.filter(|building| building.owner.is_none());
        camps.any(|camp| camp.tile != tile) && self.can_stand(tile, None, unit.stats)
    }

    fn prey(&self, unit: &Unit, from: Tile) -> Option<UnitId> {
        let is_prey = |it: &&Unit| it.owner.is_some() && self.setup.globe().distance(from, it.tile) <= unit.stats.range;
        self.board.units().filter(is_prey).min_by_key(|it| it.toughness()).map(|it| it.id)
    }
}
