//! The one check of an order. It sees only what the seat sees.

use super::{BuildingKind, Effect, MAX_ORDERS_A_TURN, MAX_QUEUED, Order, OrderRejection, Role, Survey, Tile, Troop};
use super::{Ground, Medium, Unit, UnitId, UnitKind};
use crate::basics::{BuildingId, UnitKindId};
use OrderRejection as No;

fn require(holds: bool, otherwise: OrderRejection) -> Result<(), OrderRejection> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl<'a> Survey<'a> {
    pub fn check(&self, order: &Order) -> Result<(), OrderRejection> {
        let outlook = self.outlook;
        require(outlook.outcome.is_none(), No::Over)?;
        require(!outlook.out.contains(&self.seat()), No::Out)?;
        require(self.has_the_turn() || !order.needs_the_turn(), No::NotYourTurn)?;
        let is_closing = matches!(order, Order::EndTurn {} | Order::Resign {});
        require(is_closing || outlook.realm.orders < MAX_ORDERS_A_TURN, No::TooMany { max: MAX_ORDERS_A_TURN })?;
        match order {
            &Order::Move { unit, to } => {
                let troop = self.ready(unit)?;
                self.way(troop, self.tile(to)?).filter(|way| !way.is_empty()).ok_or(No::OutOfReach)?;
                require(self.has_room(to, troop.unit.stats), No::Full)
            }
            &Order::Attack { unit, foe } => {
                let troop = self.armed(unit)?;
                self.in_range(&troop.unit, self.hostiles().find(|it| it.id == foe).ok_or(No::NoTarget)?.tile)
            }
            &Order::Raze { unit, tile } => {
                let troop = self.armed(unit)?;
                self.building(tile).filter(|it| self.is_hostile(it.owner)).ok_or(No::NoTarget)?;
                self.in_range(&troop.unit, tile)?;
                require(self.hostiles().all(|it| it.tile != tile), No::Guarded)
            }
            &Order::Use { unit, tile } => self.can_use(self.ready(unit)?, self.tile(tile)?),
            Order::Build { unit, building } => {
                let unit = &self.ready(*unit)?.unit;
                let kind = self.builds(unit, building)?;
                self.suits(kind, unit.tile).and_then(|()| self.can_pay(kind.price))
            }
            &Order::Rest { unit } => require(!self.ready(unit)?.duty.stirred, No::Stirred),
            &Order::Fortify { unit } => self.ready(unit).map(drop),
            &Order::Promote { unit, .. } => require(self.has_earned_promotion(self.troop(unit)?), No::NoPromotion),
            &Order::Disband { unit } | &Order::Wake { unit } => self.troop(unit).map(drop),
            Order::Train { tile, recruit } => self.can_train(*tile, self.unit_kind(recruit)?),
            &Order::Cancel { tile } => require(outlook.realm.training_at(tile).is_some(), No::NotTraining),
            Order::Research { research } => {
                let found = self.tables().research_of(self.faction()).find(|it| it.id == *research);
                self.can_research(found.ok_or(No::NotOffered)?)
            }
            Order::Queue { unit, to, build } => {
                let unit = &self.troop(*unit)?.unit;
                build.iter().try_for_each(|building| self.builds(unit, building).map(drop))?;
                self.route(unit, self.tile(*to)?).map(drop).ok_or(No::OutOfReach)
            }
            Order::QueueTraining { tile, recruits } => {
                require(recruits.len() as u32 <= MAX_QUEUED, No::QueueFull { max: MAX_QUEUED })?;
                recruits.iter().try_for_each(|kind| self.trains(*tile, self.unit_kind(kind)?))
            }
            Order::EndTurn {} | Order::Resign {} => Ok(()),
        }
    }

    /// The experience that a unit needs for its next promotion, if there is one.
    pub fn promotion_xp(&self, unit: &Unit) -> Option<u32> {
        let (rules, had) = (self.tables().rules, unit.perks.len() as u32);
        (had < rules.max_promotions).then_some(rules.promotion_xp * (had + 1))
    }

    pub fn has_earned_promotion(&self, troop: &Troop) -> bool {
        self.promotion_xp(&troop.unit).is_some_and(|needed| troop.duty.xp >= needed)
    }

    /// What a unit could build somewhere.
    pub fn buildable(&self, unit: &Unit) -> impl Iterator<Item = &'a BuildingKind> + Clone + use<'a> {
        let (is_worker, is_boat) = (self.role(unit) == Role::Worker, unit.stats.medium == Medium::Sea);
        let kinds = self.tables().buildings_of(self.faction());
        kinds.filter(move |kind| is_worker && is_boat == (kind.ground == Ground::SeaVent))
    }

    /// Whether a unit can use its ability at all in this turn.
    pub fn ability_is_ready(&self, Troop { unit, duty }: &Troop) -> Result<(), OrderRejection> {
        let ability = self.tables().ability_of(&unit.kind).ok_or(No::Unable)?;
        let mut keys = self.tables().research.iter().filter(|it| it.unlocks.as_ref() == Some(&ability.id));
        require(keys.all(|key| self.outlook.realm.researched.contains(&key.id)), No::Locked)?;
        require(duty.cooldown == 0, No::Cooling { turns: duty.cooldown })?;
        require(!duty.spent, No::Spent)
    }

    fn can_use(&self, troop: &Troop, tile: Tile) -> Result<(), OrderRejection> {
        self.ability_is_ready(troop)?;
        let (unit, globe) = (&troop.unit, self.globe());
        let ability = self.tables().ability_of(&unit.kind).ok_or(No::Unable)?;
        require(globe.distance(unit.tile, tile) <= ability.range, No::OutOfRange)?;
        let mut touched = self.units().filter(|it| globe.distance(tile, it.tile) <= ability.radius);
        match &ability.effect {
            Effect::Rush { health, .. } => require(unit.health > *health && !unit.snared, No::Unable),
            Effect::Leap => {
                let can_stand = self.chart.get(tile).and_then(|terrain| unit.stats.cost(terrain)).is_some();
                require(can_stand && tile != unit.tile && !unit.snared && !self.is_blocked(tile), No::OutOfReach)?;
                require(self.has_room(tile, unit.stats), No::Full)
            }
            Effect::Mend { .. } => {
                require(touched.any(|it| !self.is_hostile(it.owner) && it.health < it.stats.health), No::NoTarget)
            }
            Effect::Blast { .. } | Effect::Snare => require(touched.any(|it| self.is_hostile(it.owner)), No::NoTarget),
            Effect::Hatch { unit, .. } => self.can_feed(self.tables().units[unit].supply),
        }
    }

    fn tile(&self, tile: Tile) -> Result<Tile, OrderRejection> {
        require(tile.index() < self.globe().count(), No::NoSuchTile).map(|()| tile)
    }

    fn ready(&self, id: UnitId) -> Result<&'a Troop, OrderRejection> {
        self.troop(id).and_then(|troop| require(!troop.duty.spent, No::Spent).map(|()| troop))
    }

    fn armed(&self, id: UnitId) -> Result<&'a Troop, OrderRejection> {
        self.ready(id).and_then(|troop| require(troop.unit.stats.attack > 0, No::Unable).map(|()| troop))
    }

    fn in_range(&self, unit: &Unit, tile: Tile) -> Result<(), OrderRejection> {
        require(self.globe().distance(unit.tile, tile) <= unit.stats.range, No::OutOfRange)
    }

    fn builds(&self, unit: &Unit, building: &BuildingId) -> Result<&'a BuildingKind, OrderRejection> {
        self.buildable(unit).find(|kind| kind.id == *building).ok_or(No::Unable)
    }

    fn unit_kind(&self, id: &UnitKindId) -> Result<&'a UnitKind, OrderRejection> {
        self.tables().units_of(self.faction()).find(|kind| kind.id == *id).ok_or(No::NotOffered)
    }
}
