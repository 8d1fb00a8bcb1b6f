//! Where the bot's army goes.

use super::Wits;
use super::tactics::{best_ability, best_strike};
use crate::conquest::{Order, Purpose, Role, Survey, Tile, Troop, Unit, UnitId};

/// The supply of fighters with which the army sets out against a camp, and against a player.
const RAIDING_PARTY: u32 = 6;
const HOST: u32 = 22;
/// A hostile so near to a building is a threat to it.
const THREAT_REACH: u32 = 2;
/// So many steps from a town, the army gathers before it attacks.
const STAGING: u8 = 6;
/// Fighters so near to each other are in one battle.
const BATTLE_REACH: u32 = 4;

/// For each tile, the steps to a goal: on the ground, and in the air.
#[derive(Debug)]
struct Field([Vec<u8>; 2]);

impl Field {
    fn towards(survey: &Survey, goals: Vec<Tile>) -> Self {
        let is_land = |tile| survey.chart.get(tile).is_none_or(|terrain| !terrain.is_sea());
        Self([survey.globe().spread(goals.clone(), is_land).0, survey.globe().spread(goals, |_| true).0])
    }

    fn steps(&self, unit: &Unit, tile: Tile) -> u8 {
        self.0[usize::from(unit.stats.flies())][tile.index()]
    }

    fn on_foot(&self, tile: Tile) -> u8 {
        self.0[0][tile.index()]
    }

    /// The move that brings a unit nearest to a goal, if any brings it nearer.
    fn follow(&self, survey: &Survey, troop: &Troop, is_fit: impl Fn(Tile) -> bool) -> Option<Order> {
        let unit = &troop.unit;
        let to = survey.reach(troop).into_iter().filter(|&it| is_fit(it)).min_by_key(|&it| self.steps(unit, it))?;
        (self.steps(unit, to) < self.steps(unit, unit.tile)).then_some(Order::Move { unit: unit.id, to })
    }
}

/// What the army is about in one turn.
#[derive(Debug)]
pub struct Strategy {
    pub is_besieged: bool,
    /// Whether it fights against any odds, since it has gathered and cannot grow.
    is_storming: bool,
    /// So many steps from the front, a fighter waits.
    halt: u8,
    front: Field,
    home: Field,
    /// The way to the hostiles who threaten a building.
    relief: Field,
    /// The way for one fighter to explore.
    scouting: Option<(UnitId, Field)>,
    /// The tiles on which a unit would be hit without its enemy having to go far.
    danger: Vec<bool>,
}

impl Strategy {
    pub fn new(wits: Wits, survey: &Survey) -> Self {
        let (globe, tables) = (survey.globe(), survey.tables());
        let fighters = survey.outlook.troops.iter().map(|it| &it.unit).filter(|it| survey.role(it) == Role::Fighter);
        let strength = |such: &dyn Fn(&Unit) -> bool| -> u32 {
            fighters.clone().filter(|unit| such(unit)).map(|unit| tables.units[&unit.kind].supply).sum()
        };
        let homes = survey.own_buildings().filter(|it| survey.purpose(it) == Purpose::Settlement);
        let homes: Vec<_> = homes.map(|it| it.tile).collect();
        let (home, threats, army) = (Field::towards(survey, homes.clone()), threats(survey), strength(&|_| true));
        let is_away = strength(&|unit| home.steps(unit, unit.tile) > 4) * 2 > army;
        let is_at_war = wits == Wits::Keen && army >= if is_away { HOST / 2 } else { HOST };
        let target = if is_at_war { target(survey, &home) } else { None };
        let goals = match target {
            Some(town) => vec![town],
            None if is_at_war => search(survey, true),
            None if wits == Wits::Keen && army >= RAIDING_PARTY => camps(survey, &home),
            None => Vec::new(),
        };
        let is_resting = goals.is_empty();
        let front = Field::towards(survey, if is_resting { homes } else { goals });
        let nearer_than = |steps: u8| strength(&|unit| front.steps(unit, unit.tile) < steps);
        let has_gathered = nearer_than(STAGING + 3) * 4 >= army.max(HOST) * 3 || nearer_than(STAGING - 1) * 3 >= army;
        let scouts = fighters.clone().filter(|_| wits == Wits::Keen && !is_at_war && threats.is_empty());
        let scout = scouts.max_by_key(|unit| (unit.stats.moves, unit.id));
        let mut danger = vec![false; globe.count()];
        for foe in survey.hostiles().filter(|foe| foe.stats.attack > 0) {
            globe.within(foe.tile, foe.stats.range + 1).iter().for_each(|tile| danger[tile.index()] = true);
        }
        Self {
            is_besieged: !threats.is_empty(),
            is_storming: has_gathered && survey.supply().used + 6 >= tables.rules.max_supply,
            halt: match target {
                _ if is_resting => 2,
                Some(_) if !has_gathered => STAGING,
                _ => 0,
            },
            front,
            home,
            relief: Field::towards(survey, threats),
            scouting: scout.map(|scout| (scout.id, Field::towards(survey, search(survey, false)))),
            danger,
        }
    }

    pub fn steps_to_go(&self, unit: &Unit) -> u8 {
        self.front.steps(unit, unit.tile)
    }

    /// From a tile to the front, on the ground.
    pub fn steps_from(&self, tile: Tile) -> u8 {
        self.front.on_foot(tile)
    }

    pub fn is_dangerous(&self, tile: Tile) -> bool {
        self.danger[tile.index()]
    }

    pub fn fight(&self, survey: &Survey, troop: &Troop) -> Option<Order> {
        let unit = &troop.unit;
        let is_at_home = self.home.steps(unit, unit.tile) <= 3;
        let is_outmatched = !self.is_storming && !is_at_home && is_outmatched(survey, unit);
        let scouting = self.scouting.as_ref().filter(|(scout, _)| *scout == unit.id);
        if let Some(order) = best_ability(survey, troop).or_else(|| best_strike(survey, troop, !is_outmatched)) {
            return Some(order);
        }
        let to_relieve = self.relief.steps(unit, unit.tile);
        let is_needed_at_home = to_relieve < u8::MAX && (is_at_home || to_relieve <= self.steps_to_go(unit));
        match scouting {
            Some((_, unexplored)) => unexplored
                .follow(survey, troop, |tile| !self.is_dangerous(tile))
                .or_else(|| self.is_dangerous(unit.tile).then(|| self.withdraw(survey, troop)).flatten()),
            None if is_outmatched => self.withdraw(survey, troop),
            None if is_needed_at_home => self.relief.follow(survey, troop, |_| true),
            None => self.front.follow(survey, troop, |tile| self.front.steps(unit, tile) >= self.halt),
        }
    }

    /// Goes home, unless it is near there and safe.
    pub fn withdraw(&self, survey: &Survey, troop: &Troop) -> Option<Order> {
        let unit = &troop.unit;
        let is_safe = self.home.steps(unit, unit.tile) <= 2 && !self.is_dangerous(unit.tile);
        self.home.follow(survey, troop, |_| !is_safe)
    }
}

/// Whether the hostile fighters around a unit outweigh its friends.
fn is_outmatched(survey: &Survey, unit: &Unit) -> bool {
    let around = survey.units().filter(|it| survey.globe().distance(unit.tile, it.tile) <= BATTLE_REACH);
    let weight = |hostile: bool| {
        let side = around.clone().filter(|it| survey.is_hostile(it.owner) == hostile);
        side.map(|it| (100 * u64::from(it.stats.attack) * u64::from(it.toughness())).isqrt()).sum::<u64>()
    };
    weight(true) > weight(false)
}

/// The tiles of hostile fighters who are near a friendly building.
fn threats(survey: &Survey) -> Vec<Tile> {
    let is_near_ours = |tile| {
        let mut near = survey.globe().within(tile, THREAT_REACH).iter().filter_map(|&tile| survey.building(tile));
        near.any(|building| !survey.is_hostile(building.owner))
    };
    let fighters = survey.hostiles().filter(|foe| foe.owner.is_some() && foe.stats.attack > 0);
    fighters.map(|foe| foe.tile).filter(|&tile| is_near_ours(tile)).collect()
}

fn camps(survey: &Survey, home: &Field) -> Vec<Tile> {
    let camps = survey.outlook.buildings.iter().filter(|it| it.owner.is_none()).map(|it| it.tile);
    camps.filter(|&tile| home.on_foot(tile) <= 7).collect()
}

/// The hostile settlement that is nearest to home.
fn target(survey: &Survey, home: &Field) -> Option<Tile> {
    let hostile = survey.outlook.buildings.iter().filter(|it| survey.is_hostile(it.owner));
    hostile.filter(|it| survey.purpose(it) == Purpose::Settlement).map(|it| it.tile).min_by_key(|&it| home.on_foot(it))
}

/// Where to look for the enemy: at their buildings if it is to be `bold`, or in the unexplored, or else in a part of
/// the fog that changes every few rounds.
fn search(survey: &Survey, bold: bool) -> Vec<Tile> {
    let (globe, lit) = (survey.globe(), survey.lit());
    let is_land = |tile| survey.chart.get(tile).is_none_or(|terrain| !terrain.is_sea());
    let own = survey.own_buildings().map(|it| it.tile).filter(|&tile| is_land(tile));
    let (_, walkable) = globe.spread(own.collect(), is_land);
    let hostile =
        survey.outlook.buildings.iter().filter(|it| bold && it.owner.is_some() && survey.is_hostile(it.owner));
    let known: Vec<_> = hostile.map(|it| it.tile).filter(|&tile| is_land(tile)).collect();
    let unexplored: Vec<_> = walkable.iter().copied().filter(|&tile| survey.chart.get(tile).is_none()).collect();
    let vent = Tile((survey.outlook.round / 8 % 12) as u16);
    let sweep = walkable.into_iter().filter(|tile| !lit[tile.index()]).min_by_key(|&tile| globe.distance(vent, tile));
    [known, unexplored].into_iter().find(|goals| !goals.is_empty()).unwrap_or_else(|| sweep.into_iter().collect())
}
