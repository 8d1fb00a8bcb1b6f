//! The fog of war: what each team has explored, remembers and is told.

use super::board::replace_on;
use super::{Building, Conquest, Entry, Event, Globe, Outcome, Realm, Seat, Terrain, Tile, Troop, Unit};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use utoipa::ToSchema;

/// A log keeps so many entries.
pub const MAX_LOG: usize = 400;

/// What a team knows of the past.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lore {
    /// In the order in which they were first seen.
    pub explored: Vec<Tile>,
    /// Every building as it was when its tile was last seen, in the order of their tiles.
    pub buildings: Vec<Building>,
    pub log: VecDeque<Entry>,
}

impl Lore {
    pub fn latest(&self) -> u32 {
        self.log.back().map_or(0, |entry| entry.number)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Charted {
    pub tile: Tile,
    pub terrain: Terrain,
}

/// The terrain that a team has explored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chart(Vec<Option<Terrain>>);

impl Chart {
    pub fn blank(globe: &Globe) -> Self {
        Self(vec![None; globe.count()])
    }

    pub fn get(&self, tile: Tile) -> Option<Terrain> {
        self.0.get(tile.index()).copied().flatten()
    }

    /// Says whether the tile is new.
    pub fn add(&mut self, Charted { tile, terrain }: Charted) -> bool {
        self.0.get_mut(tile.index()).is_some_and(|known| known.replace(terrain).is_none())
    }
}

/// All that a seat may know of the present.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestOutlook)]
pub struct Outlook {
    pub seat: Seat,
    pub round: u32,
    pub acting: Seat,
    /// The seats that are out.
    pub out: Vec<Seat>,
    pub realm: Realm,
    /// The seat's own units.
    pub troops: Vec<Troop>,
    /// The units of allies, and the hostile ones in sight.
    pub others: Vec<Unit>,
    /// Those out of sight are as they were last seen.
    pub buildings: Vec<Building>,
    pub outcome: Option<Outcome>,
}

/// A set of teams.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Teams(u8);

impl Teams {
    pub const ALL: Self = Self(u8::MAX);

    pub fn with(self, team: u8) -> Self {
        Self(self.0 | 1 << team)
    }

    pub fn has(self, team: u8) -> bool {
        self.0 >> team & 1 == 1
    }
}

/// Whose eyes are where, and how far they see.
fn eyes<'a>(
    units: impl Iterator<Item = &'a Unit>,
    buildings: &'a [Building],
) -> impl Iterator<Item = (Seat, Tile, u32)> {
    let of_units = units.filter_map(|unit| Some((unit.owner?, unit.tile, unit.stats.sight)));
    of_units.chain(buildings.iter().filter_map(|building| Some((building.owner?, building.tile, building.sight))))
}

/// For each tile, whether the pieces of the seats that `share` their sight see it.
pub(super) fn lit<'a>(
    globe: &Globe,
    units: impl Iterator<Item = &'a Unit>,
    buildings: &'a [Building],
    share: impl Fn(Seat) -> bool,
) -> Vec<bool> {
    let mut lit = vec![false; globe.count()];
    for (_, from, sight) in eyes(units, buildings).filter(|&(seat, ..)| share(seat)) {
        globe.within(from, sight).iter().for_each(|tile| lit[tile.index()] = true);
    }
    lit
}

impl Conquest {
    pub fn outlook(&self, seat: Seat) -> Outlook {
        let (board, team) = (&self.board, self.setup.team(seat));
        let lit = lit(self.setup.globe(), board.units(), &board.buildings, |other| self.setup.team(other) == team);
        let is_seen = |unit: &&Unit| unit.owner != Some(seat) && lit[unit.tile.index()];
        Outlook {
            seat,
            round: board.round,
            acting: board.acting,
            out: board.out.clone(),
            realm: board.realms[seat.index()].clone(),
            troops: board.troops.iter().filter(|troop| troop.unit.owner == Some(seat)).cloned().collect(),
            others: board.units().filter(is_seen).cloned().collect(),
            buildings: self.lore(seat).buildings.clone(),
            outcome: board.outcome.clone(),
        }
    }

    pub fn chart(&self, seat: Seat) -> &Chart {
        &self.charts[usize::from(self.setup.team(seat))]
    }

    /// The tiles that a seat has explored after its first `known`.
    pub(super) fn charted(&self, seat: Seat, known: u32) -> Vec<Charted> {
        let new = self.lore(seat).explored.iter().skip(known as usize);
        new.map(|&tile| Charted { tile, terrain: self.terrain(tile) }).collect()
    }

    /// The entries of a seat's log after number `known`, as far as they are kept.
    pub fn log(&self, seat: Seat, known: u32) -> Vec<Entry> {
        self.lore(seat).log.iter().filter(|entry| entry.number > known).cloned().collect()
    }

    pub fn lore(&self, seat: Seat) -> &Lore {
        &self.board.lores[usize::from(self.setup.team(seat))]
    }

    pub(super) fn watchers(&self, tile: Tile) -> Teams {
        let (globe, eyes) = (self.setup.globe(), eyes(self.board.units(), &self.board.buildings));
        let near = eyes.filter(|&(_, from, sight)| globe.distance(tile, from) <= sight);
        near.fold(Teams::default(), |teams, (seat, ..)| teams.with(self.setup.team(seat)))
    }

    /// Has a piece look around. Says whether it found a wild camp.
    pub(super) fn look(&mut self, owner: Option<Seat>, from: Tile, sight: u32) -> bool {
        let Some(team) = owner.map(|seat| usize::from(self.setup.team(seat))) else { return false };
        let mut found_a_camp = false;
        for &tile in self.setup.globe().within(from, sight) {
            let (building, terrain) = (self.board.building(tile).cloned(), self.terrain(tile));
            let lore = &mut self.board.lores[team];
            if self.charts[team].add(Charted { tile, terrain }) {
                lore.explored.push(tile);
                found_a_camp |= building.as_ref().is_some_and(|it| it.owner.is_none());
            }
            replace_on(&mut lore.buildings, tile, building);
        }
        found_a_camp
    }

    /// Has `teams` learn what stands on a tile now.
    pub(super) fn show(&mut self, teams: Teams, tile: Tile) {
        let building = self.board.building(tile).cloned();
        for (_, lore) in (0..).zip(&mut self.board.lores).filter(|&(team, _)| teams.has(team)) {
            replace_on(&mut lore.buildings, tile, building.clone());
        }
    }

    /// Writes into each team's log what it `sees` of an event.
    pub(super) fn tell_each(&mut self, sees: impl Fn(u8) -> Option<Event>) {
        for (team, lore) in (0..).zip(&mut self.board.lores) {
            let Some(event) = sees(team) else { continue };
            lore.log.push_back(Entry { number: lore.latest() + 1, round: self.board.round, event });
            if lore.log.len() > MAX_LOG {
                lore.log.pop_front();
            }
        }
    }

    pub(super) fn tell(&mut self, teams: Teams, event: Event) {
        self.tell_each(|team| teams.has(team).then(|| event.clone()));
    }

    pub(super) fn tell_team(&mut self, seat: Seat, event: Event) {
        self.tell(Teams::default().with(self.setup.team(seat)), event);
    }

    /// Tells those who see where it happens.
    pub(super) fn announce(&mut self, event: Event) {
        self.tell(event.tile().map_or(Teams::ALL, |tile| self.watchers(tile)), event);
    }
}
