//! A match on open grassland, with pieces that a test sets out along one straight road.

use crate::bout::{CONTENT, secret};
use shared::basics::Rejection;
use shared::conquest::*;
use std::sync::LazyLock;

pub const US: Seat = Seat(0);
pub const THEM: Seat = Seat(1);
pub const THIRD: Seat = Seat(2);
/// The last step of the road, where the second seat's capital stands. The first seat's is at step 0.
pub const END: usize = 20;
pub const GRASS: Terrain =
    Terrain { biome: Biome::Grassland, relief: Relief::Flat, forest: false, rich: false, rivers: 0 };
pub const HILLS: Terrain = Terrain { relief: Relief::Hills, ..GRASS };
pub const FOREST: Terrain = Terrain { forest: true, ..GRASS };
pub const SEA: Terrain = Terrain { biome: Biome::Sea, ..GRASS };

pub fn globe() -> &'static Globe {
    WorldSize::Medium.globe()
}

/// A shortest way over hexagons, so that two of its steps are as far apart as their numbers.
static ROAD: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let road_from = |start: Tile| {
        let onward = |&tile: &Tile| {
            let is_further = |it: &&Tile| globe().distance(start, **it) > globe().distance(start, tile);
            globe().neighbours(tile).iter().filter(is_further).find(|it| !it.is_pentagon()).copied()
        };
        std::iter::successors(Some(start), onward).collect::<Vec<_>>()
    };
    globe().tiles().skip(12).map(road_from).find(|road| road.len() > END).unwrap()
});

pub fn at(step: usize) -> Tile {
    ROAD[step]
}

/// A vent that is far from both ends of the road.
pub fn vent() -> Tile {
    globe()
        .tiles()
        .take(12)
        .max_by_key(|&vent| globe().distance(vent, at(0)).min(globe().distance(vent, at(END))))
        .unwrap()
}

pub fn setup(players: &[(&str, u8)]) -> Setup {
    Setup {
        tables: CONTENT.conquest.clone(),
        world: WorldSettings { size: WorldSize::Medium, ..WorldSettings::default() },
        players: players.iter().map(|&(faction, team)| Player { faction: faction.into(), team }).collect(),
        round_limit: 100,
        goal: Goal::Conquest,
    }
}

pub struct Planet(pub Conquest);

/// Marines against Swarmers.
pub fn planet() -> Planet {
    Planet::of(setup(&[("marines", 0), ("swarmers", 1)]))
}

pub fn planet_of(faction: &str) -> Planet {
    Planet::of(setup(&[(faction, 0), ("marines", 1)]))
}

impl Planet {
    /// Each seat has its capital, 100 metal and 100 crystal, and has explored everything. The first has the turn.
    pub fn of(setup: Setup) -> Self {
        let mut planet = Self(Conquest::new(setup.clone(), secret(1)));
        planet.edit(|board, world| {
            world.terrain.fill(GRASS);
            (board.troops, board.buildings) = (Vec::new(), Vec::new());
            board.realms.iter_mut().for_each(|realm| realm.stock = Price { metal: 100, crystal: 100 });
            for lore in &mut board.lores {
                (lore.explored, lore.buildings) = (globe().tiles().collect(), Vec::new());
            }
        });
        let aside = globe().tiles().max_by_key(|&tile| ROAD.iter().map(|&step| globe().distance(step, tile)).min());
        for (seat, tile) in setup.seats().zip([at(0), at(END), aside.unwrap()]) {
            planet.erect(Building { is_capital: true, ..finished(Some(seat), "settlement", tile) });
        }
        planet
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Board, &mut World)) {
        let (mut board, mut world) = (self.0.board().clone(), self.0.world().clone());
        change(&mut board, &mut world);
        self.0 = Conquest::on(world, self.0.setup().clone(), self.0.secret(), board);
    }

    pub fn ground(&mut self, tile: Tile, terrain: Terrain) {
        self.edit(|_, world| world.terrain[tile.index()] = terrain);
    }

    /// Floods everything but the road.
    pub fn causeway(mut self) -> Self {
        self.edit(|_, world| {
            globe().tiles().filter(|it| !ROAD.contains(it)).for_each(|it| world.terrain[it.index()] = SEA)
        });
        self
    }

    pub fn river(&mut self, one: Tile, other: Tile) {
        for (tile, beyond) in [(one, other), (other, one)] {
            let side = globe().neighbours(tile).iter().position(|&it| it == beyond).unwrap();
            self.edit(|_, world| world.terrain[tile.index()].rivers |= 1 << side);
        }
    }

    /// Everybody knows of it.
    pub fn erect(&mut self, building: Building) {
        self.edit(|board, _| {
            for known in board.lores.iter_mut().map(|lore| &mut lore.buildings).chain([&mut board.buildings]) {
                known.retain(|it| it.tile != building.tile);
                known.push(building.clone());
                known.sort_by_key(|it| it.tile);
            }
        });
    }

    pub fn put(&mut self, owner: impl Into<Option<Seat>>, kind: &str, tile: Tile) -> UnitId {
        let (stats, owner) = (CONTENT.conquest.units[&kind.into()].stats, owner.into());
        let id = UnitId(self.0.board().units().map(|unit| unit.id.0 + 1).max().unwrap_or(1));
        let (health, shield, stance) = (stats.health, stats.shield, Stance::Ready);
        let unit = Unit {
            id,
            kind: kind.into(),
            owner,
            tile,
            health,
            shield,
            stats,
            perks: Vec::new(),
            stance,
            snared: false,
        };
        self.edit(|board, _| board.troops.push(Troop { unit, duty: Duty { moves: stats.moves, ..Duty::default() } }));
        id
    }

    pub fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Troop)) {
        self.edit(|board, _| change(board.troop_mut(id).unwrap()));
    }

    pub fn know(&mut self, research: &[&str]) {
        self.edit(|board, _| board.realm(US).researched.extend(research.iter().map(|&id| id.into())));
    }

    /// An order of the seat that has the turn.
    #[track_caller]
    pub fn give(&mut self, order: Order) {
        self.give_as(self.0.board().acting, order);
    }

    #[track_caller]
    pub fn give_as(&mut self, seat: Seat, order: Order) {
        self.0.give(Command { seat, order }).unwrap();
    }

    /// The code of the first seat's refused order, which must have changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, order: Order) -> String {
        let before = self.0.board().clone();
        let rejection = self.0.give(Command { seat: US, order }).unwrap_err();
        assert_eq!(*self.0.board(), before);
        rejection.to_problem().code.to_string()
    }

    pub fn end_turn(&mut self) {
        self.give(Order::EndTurn {});
    }

    /// Ends turns until so many more rounds have begun.
    pub fn rounds(&mut self, count: u32) {
        let last = self.0.board().round + count;
        while self.0.board().round < last && self.0.board().outcome.is_none() {
            self.end_turn();
        }
    }

    pub fn survey<T>(&self, look: impl FnOnce(&Survey) -> T) -> T {
        look(&self.0.survey(&self.0.outlook(US)))
    }

    #[track_caller]
    pub fn troop(&self, id: UnitId) -> &Troop {
        self.0.board().troop(id).unwrap()
    }

    #[track_caller]
    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.troop(id).unit
    }

    pub fn count(&self, kind: &str) -> usize {
        self.0.board().units().filter(|unit| unit.kind == kind.into()).count()
    }

    pub fn stock(&self) -> (u32, u32) {
        let Price { metal, crystal } = self.0.board().realms[0].stock;
        (metal, crystal)
    }

    pub fn heard(&self, seat: Seat) -> Vec<Event> {
        self.0.log(seat, 0).into_iter().map(|entry| entry.event).collect()
    }
}

pub fn finished(owner: impl Into<Option<Seat>>, kind: &str, tile: Tile) -> Building {
    Building::new(&CONTENT.conquest.buildings[&kind.into()], owner.into(), tile)
}
