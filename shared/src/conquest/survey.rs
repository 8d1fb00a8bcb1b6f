//! One seat's knowledge, laid out by tile.

use super::{Building, Chart, ConquestTables, Globe, Outlook, Role, Seat, Setup, Stance, Tile, Troop, Unit, UnitId};
use super::{OrderRejection, Purpose, UnitStats, fog};
use crate::basics::FactionId;

#[derive(Debug, Clone, Copy, Default)]
struct Spot {
    /// The points of friendly units on the ground, and in the air.
    load: [u8; 2],
    is_hostile: bool,
}

#[derive(Debug, Clone)]
pub struct Survey<'a> {
    pub setup: &'a Setup,
    pub chart: &'a Chart,
    pub outlook: &'a Outlook,
    spots: Vec<Spot>,
}

impl<'a> Survey<'a> {
    pub fn new(setup: &'a Setup, chart: &'a Chart, outlook: &'a Outlook) -> Self {
        let (mut survey, mut spots) =
            (Self { setup, chart, outlook, spots: Vec::new() }, vec![Spot::default(); setup.globe().count()]);
        for unit in survey.units() {
            let spot = &mut spots[unit.tile.index()];
            spot.is_hostile |= survey.is_hostile(unit.owner);
            spot.load[usize::from(unit.stats.flies())] += unit.stats.size as u8;
        }
        for building in outlook.buildings.iter().filter(|it| survey.is_hostile(it.owner)) {
            spots[building.tile.index()].is_hostile = true;
        }
        survey.spots = spots;
        survey
    }

    pub fn seat(&self) -> Seat {
        self.outlook.seat
    }

    pub fn globe(&self) -> &'static Globe {
        self.setup.globe()
    }

    pub fn tables(&self) -> &'a ConquestTables {
        &self.setup.tables
    }

    pub fn faction(&self) -> &'a FactionId {
        self.setup.faction(self.seat())
    }

    pub fn has_the_turn(&self) -> bool {
        self.outlook.acting == self.seat() && self.outlook.outcome.is_none()
    }

    pub fn is_hostile(&self, owner: Option<Seat>) -> bool {
        !self.setup.are_friends(owner, Some(self.seat()))
    }

    /// Every unit that is known, the seat's own first.
    pub fn units(&self) -> impl Iterator<Item = &'a Unit> + Clone + use<'a> {
        self.outlook.troops.iter().map(|troop| &troop.unit).chain(&self.outlook.others)
    }

    pub fn hostiles(&self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.outlook.others.iter().filter(|unit| self.is_hostile(unit.owner))
    }

    pub fn troop(&self, id: UnitId) -> Result<&'a Troop, OrderRejection> {
        self.outlook.troops.iter().find(|troop| troop.unit.id == id).ok_or(OrderRejection::NoSuchUnit)
    }

    pub fn role(&self, unit: &Unit) -> Role {
        self.tables().units[&unit.kind].role
    }

    pub fn building(&self, tile: Tile) -> Option<&'a Building> {
        let buildings = &self.outlook.buildings;
        buildings.binary_search_by_key(&tile, |it| it.tile).ok().map(|at| &buildings[at])
    }

    pub fn purpose(&self, building: &Building) -> Purpose {
        self.tables().buildings[&building.kind].purpose
    }

    /// Finished or not.
    pub fn own_buildings(&self) -> impl Iterator<Item = &'a Building> + Clone + use<'a> {
        let seat = Some(self.seat());
        self.outlook.buildings.iter().filter(move |building| building.owner == seat)
    }

    /// A hostile unit or building keeps everything else off its tile, on the ground and in the air.
    pub fn is_blocked(&self, tile: Tile) -> bool {
        self.spots[tile.index()].is_hostile
    }

    pub fn has_room(&self, tile: Tile, stats: UnitStats) -> bool {
        u32::from(self.spots[tile.index()].load[usize::from(stats.flies())]) + stats.size <= self.tables().rules.room
    }

    /// For each tile, whether it is in sight now.
    pub fn lit(&self) -> Vec<bool> {
        fog::lit(self.globe(), self.units(), &self.outlook.buildings, |seat| !self.is_hostile(Some(seat)))
    }

    /// Whether it is a worker who stands on an unfinished building of the seat's.
    pub fn is_building(&self, unit: &Unit) -> bool {
        let site = self.building(unit.tile).filter(|it| it.owner == unit.owner && !it.is_finished());
        site.is_some() && self.role(unit) == Role::Worker
    }

    /// Whether it needs no order: it is fortified, is on its way, or builds.
    pub fn is_settled(&self, Troop { unit, duty }: &Troop) -> bool {
        match duty.plan {
            Some(_) => duty.is_under_way(),
            None => unit.stance == Stance::Fortified || self.is_building(unit),
        }
    }

    /// The units that can still be given something to do in this turn.
    pub fn idle(&self) -> impl Iterator<Item = &'a Troop> {
        self.outlook.troops.iter().filter(|troop| {
            let can_act = troop.duty.moves > 0 || !self.strikes(troop, troop.unit.tile).is_empty();
            !troop.duty.spent && can_act && !self.is_settled(troop)
        })
    }
}
