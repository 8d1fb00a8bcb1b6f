//! What the bot builds, and where.

use super::treasury::{SUPPLY_MARGIN, supply_in_view};
use super::{Bot, Wits};
use crate::conquest::{BuildingKind, Medium, Order, Price, Purpose, Relief, Survey, Tile, Troop};

/// How far a worker on land looks for work.
const WORK_REACH: u32 = 6;
const MAX_SETTLEMENTS: u32 = 3;
/// More than the army can spend.
const AMPLE: Price = Price { metal: 36, crystal: 16 };
const GENTLE_METAL: u32 = 6;

/// How much the realm wants more of each thing.
struct Needs {
    metal: u32,
    crystal: u32,
    supply: u32,
    barracks: u32,
    settlement: u32,
}

impl Needs {
    fn of(survey: &Survey, wits: Wits) -> Self {
        let count = |purpose| survey.own_buildings().filter(|it| survey.purpose(it) == purpose).count() as u32;
        let (mut income, stock) = (survey.income(), survey.outlook.realm.stock);
        for site in survey.own_buildings().filter(|it| !it.is_finished()) {
            income.metal += survey.tables().buildings[&site.kind].yields.metal;
            income.crystal += u32::from(survey.purpose(site) == Purpose::Harvester) * survey.crystal_under(site.tile);
        }
        let (settlements, is_keen) = (count(Purpose::Settlement), wits == Wits::Keen);
        let lacks_crystal = is_keen && income.metal >= 6 && income.crystal * 3 < income.metal && stock.crystal < 30;
        let lacks_barracks = (settlements + count(Purpose::Barracks)) * 7 < income.metal + stock.metal / 8;
        let is_ready_to_settle = settlements < MAX_SETTLEMENTS && income.metal >= 6 + 8 * settlements;
        Self {
            metal: if income.metal < [GENTLE_METAL, AMPLE.metal][usize::from(is_keen)] { 100 } else { 0 },
            crystal: if lacks_crystal && income.crystal < AMPLE.crystal { 150 } else { 0 },
            supply: if supply_in_view(survey).is_some_and(|free| free < SUPPLY_MARGIN) { 500 } else { 0 },
            barracks: if is_keen && lacks_barracks && count(Purpose::Barracks) < 5 { 350 } else { 0 },
            settlement: if is_keen && is_ready_to_settle { 40 } else { 0 },
        }
    }

    fn worth(&self, survey: &Survey, kind: &BuildingKind, tile: Tile) -> u32 {
        // Ground that is good for more is left for that.
        let is_prime = survey.crystal_under(tile) > survey.tables().rules.plain_crystal;
        let is_hilly = survey.chart.get(tile).is_some_and(|it| it.relief != Relief::Flat);
        match kind.purpose {
            Purpose::Harvester if tile.is_pentagon() => self.crystal.max(40) * survey.crystal_under(tile),
            Purpose::Harvester => self.crystal * survey.crystal_under(tile) / (1 + u32::from(is_hilly)),
            _ if is_prime => 0,
            Purpose::Settlement if self.settlement > 0 => {
                let is_free = |it: &&Tile| {
                    survey.building(**it).is_none() && survey.chart.get(**it).is_some_and(|it| !it.is_sea())
                };
                self.settlement * survey.globe().within(tile, 2).iter().filter(is_free).count() as u32
            }
            Purpose::Barracks => self.barracks / (1 + u32::from(is_hilly)),
            Purpose::Improvement if kind.feeds > 0 => self.supply / (1 + u32::from(is_hilly)),
            Purpose::Improvement => self.metal * kind.yields.metal,
            Purpose::Settlement | Purpose::Camp => 0,
        }
    }
}

impl Bot {
    pub(super) fn work(&mut self, survey: &Survey, troop: &Troop) -> Option<Order> {
        let unit = &troop.unit;
        if survey.is_building(unit) {
            return None;
        }
        let Some((tile, kind)) = self.best_job(survey, troop) else { return self.tend(survey, troop) };
        if tile == unit.tile
            && let Some(kind) = kind
        {
            if survey.can_pay(kind.price).is_ok() {
                return Some(Order::Build { unit: unit.id, building: kind.id.clone() });
            }
            self.reserved = self.reserved.max(kind.price.metal);
        }
        let step = approach(survey, troop, tile);
        if step.is_none() {
            self.claimed.push(tile);
        }
        step
    }

    /// A tile and what to build there, or nothing if a building there has been left unfinished.
    fn best_job<'a>(&self, survey: &Survey<'a>, troop: &Troop) -> Option<(Tile, Option<&'a BuildingKind>)> {
        let (unit, globe, needs) = (&troop.unit, survey.globe(), Needs::of(survey, self.wits));
        let is_open =
            |tile| survey.chart.get(tile).is_some_and(|it| unit.stats.cost(it).is_some()) && !survey.is_blocked(tile);
        let (steps, nearest_first) = globe.spread(vec![unit.tile], is_open);
        let reach = if unit.stats.medium == Medium::Sea { u32::MAX } else { WORK_REACH };
        let near = nearest_first.into_iter().take_while(|tile| u32::from(steps[tile.index()]) <= reach);
        let mut best = (0, None);
        for tile in near.filter(|tile| !self.claimed.contains(tile) && !self.strategy.is_dangerous(*tile)) {
            let is_manned =
                || survey.outlook.troops.iter().any(|it| it.unit.tile == tile && survey.is_building(&it.unit));
            let mut consider = |worth: u32, kind| {
                let merit = 10 * worth / (4 + u32::from(steps[tile.index()]));
                if merit > best.0 {
                    best = (merit, Some((tile, kind)));
                }
            };
            match survey.building(tile) {
                Some(site) if site.owner == unit.owner && !site.is_finished() && !is_manned() => consider(400, None),
                Some(_) => {}
                None => {
                    for kind in survey.buildable(unit) {
                        let worth = needs.worth(survey, kind, tile);
                        consider(if worth > 0 && survey.suits(kind, tile).is_ok() { worth } else { 0 }, Some(kind));
                    }
                }
            }
        }
        best.1
    }

    fn tend(&mut self, survey: &Survey, troop: &Troop) -> Option<Order> {
        let unit = &troop.unit;
        let harvesters = survey.own_buildings().filter(|it| survey.purpose(it) == Purpose::Harvester).map(|it| it.tile);
        let can_stand = |tile: &Tile| survey.chart.get(*tile).and_then(|it| unit.stats.cost(it)).is_some();
        let free = harvesters.filter(can_stand).filter(|tile| !self.claimed.contains(tile));
        let tile = free.min_by_key(|&tile| survey.globe().distance(unit.tile, tile))?;
        let step = approach(survey, troop, tile);
        if step.is_none() {
            self.claimed.push(tile);
        }
        step
    }
}

/// A move as far along the way to a tile as this turn allows.
fn approach(survey: &Survey, troop: &Troop, goal: Tile) -> Option<Order> {
    let reach = Some(survey.reach(troop)).filter(|reach| !reach.is_empty())?;
    let to = survey.route(&troop.unit, goal)?.into_iter().rfind(|tile| reach.contains(tile))?;
    Some(Order::Move { unit: troop.unit.id, to })
}
