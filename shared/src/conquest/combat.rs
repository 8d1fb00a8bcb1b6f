//! Hits. There are no dice in them, so what is shown before an attack is what happens.

use super::board::replace_on;
use super::{
    Conquest, Event, Order, Pause, Perk, Piece, Price, Setup, Stance, Survey, Terrain, Tile, Troop, Unit, UnitId,
};

/// A hit, and each advantage of its target that takes 1 from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blow {
    pub attack: u32,
    pub damage: u32,
    pub higher_ground: bool,
    pub trees: bool,
    pub river: bool,
}

/// Where one side of a hit stands.
#[derive(Debug, Clone, Copy)]
struct Footing {
    tile: Tile,
    terrain: Terrain,
    flies: bool,
    /// A building clears the trees from its tile.
    is_built: bool,
}

fn blow(setup: &Setup, attack: u32, from: Footing, at: Footing) -> Blow {
    let (globe, counts) = (setup.globe(), !from.flies && !at.flies);
    let faces_the_attacker = |side: Tile| globe.distance(from.tile, side) < globe.distance(from.tile, at.tile);
    let mut sides = globe.neighbours(at.tile).iter().enumerate();
    let river = counts && sides.any(|(side, &beyond)| at.terrain.has_river(side) && faces_the_attacker(beyond));
    let higher_ground = counts && at.terrain.relief > from.terrain.relief;
    let trees = counts && at.terrain.forest && !at.is_built;
    let cover = (u32::from(higher_ground) + u32::from(trees) + u32::from(river)).min(setup.tables.rules.max_cover);
    Blow { attack, damage: attack.saturating_sub(cover).max(1), higher_ground, trees, river }
}

impl Survey<'_> {
    /// A hit of `attack` by `unit` from one tile, on a unit or a building on another.
    pub fn blow(&self, unit: &Unit, attack: u32, from: Tile, (at, flies): (Tile, bool)) -> Blow {
        let footing = |tile, flies| {
            let terrain = self.chart.get(tile).unwrap_or_default();
            Footing { tile, terrain, flies, is_built: self.building(tile).is_some() }
        };
        blow(self.setup, attack, footing(from, unit.stats.flies()), footing(at, flies))
    }

    /// Every attack that a unit could make if it stood on `from`, with its target's tile and what it would do.
    pub fn strikes(&self, Troop { unit, duty }: &Troop, from: Tile) -> Vec<(Order, Tile, Blow)> {
        let mut strikes = Vec::new();
        let range = if duty.spent || unit.stats.attack == 0 { 0 } else { unit.stats.range };
        for &tile in self.globe().within(from, range).iter().filter(|&&tile| self.is_blocked(tile)) {
            let blow = |flies| self.blow(unit, unit.stats.attack + duty.fury, from, (tile, flies));
            let (foes, before) = (self.hostiles().filter(|foe| foe.tile == tile), strikes.len());
            strikes
                .extend(foes.map(|foe| (Order::Attack { unit: unit.id, foe: foe.id }, tile, blow(foe.stats.flies()))));
            if strikes.len() == before {
                strikes.push((Order::Raze { unit: unit.id, tile }, tile, blow(false)));
            }
        }
        strikes
    }

    /// What a fortified `foe` does in return to a unit on `from`, if it outlives `damage`.
    pub fn answer(&self, foe: &Unit, damage: u32, unit: &Unit, from: Tile) -> Option<Blow> {
        let answers = strikes_back(self.setup, foe, from) && foe.toughness() > damage;
        answers.then(|| self.blow(foe, foe.stats.attack, foe.tile, (from, unit.stats.flies())))
    }
}

fn strikes_back(setup: &Setup, unit: &Unit, at: Tile) -> bool {
    let is_in_range = setup.globe().distance(unit.tile, at) <= unit.stats.range;
    unit.stance == Stance::Fortified && unit.stats.attack > 0 && is_in_range
}

impl Conquest {
    pub(super) fn attack(&mut self, id: UnitId, foe: UnitId) {
        let Some((unit, attack)) = self.wind_up(id) else { return };
        self.hit(&unit, attack, foe);
        let survivor = self.board.troop(foe).map(|troop| troop.unit.clone());
        if let Some(foe) = survivor.filter(|foe| strikes_back(&self.setup, foe, unit.tile)) {
            self.hit(&foe, foe.stats.attack, id);
        }
    }

    pub(super) fn raze(&mut self, id: UnitId, tile: Tile) {
        let Some((unit, attack)) = self.wind_up(id) else { return };
        let (damage, watchers) = (self.damage(&unit, attack, tile, false), self.watchers(tile));
        let Some(building) = self.board.building_mut(tile) else { return };
        building.health = building.health.saturating_sub(damage);
        let building = building.clone();
        self.report(&unit, (&building).into(), damage, building.health == 0);
        if building.health == 0 {
            replace_on(&mut self.board.buildings, tile, None);
        }
        self.show(watchers, tile);
        match (building.health, building.owner, unit.owner) {
            (0, Some(loser), _) => self.lose(loser, &building),
            (0, None, Some(seat)) => {
                let rules = self.setup.tables.rules;
                let bounty = Price { metal: rules.bounty_metal, crystal: rules.bounty_crystal };
                self.board.realm(seat).earn(bounty);
                self.tell_team(seat, Event::Plundered { seat, tile, bounty });
            }
            _ => {}
        }
    }

    /// A hit earns 1 experience, and a kill the size of the victim besides.
    pub(super) fn hit(&mut self, attacker: &Unit, attack: u32, foe: UnitId) {
        let Some(Troop { unit, .. }) = self.board.troop(foe) else { return };
        let damage = self.damage(attacker, attack, unit.tile, unit.stats.flies());
        let destroyed = damage >= unit.toughness();
        let xp = 1 + u32::from(destroyed) * unit.stats.size;
        self.report(attacker, unit.into(), damage, destroyed);
        if destroyed {
            self.board.troops.retain(|troop| troop.unit.id != foe);
        } else if let Some(Troop { unit, duty }) = self.board.troop_mut(foe) {
            unit.health -= damage.saturating_sub(unit.shield);
            unit.shield = unit.shield.saturating_sub(damage);
            duty.was_hit = true;
        }
        if let Some(troop) = self.board.troop_mut(attacker.id) {
            troop.duty.xp += xp;
        }
    }

    pub(super) fn promote(&mut self, id: UnitId, perk: Perk) {
        let cost = self.setup.tables.rules.promotion_xp;
        let Some(Troop { unit, duty }) = self.board.troop_mut(id) else { return };
        unit.perks.push(perk);
        duty.xp -= cost * unit.perks.len() as u32;
        let piece = Piece::from(&*unit);
        self.refit(id);
        self.announce(Event::Promoted { piece, perk });
    }

    /// Gives a unit the stats of its research and promotions. It gains what its full health does.
    pub(super) fn refit(&mut self, id: UnitId) {
        let Some(Troop { unit, .. }) = self.board.troop(id) else { return };
        let stats = self.stats_of(&self.setup.tables.units[&unit.kind], unit.owner, &unit.perks);
        if let Some(Troop { unit, .. }) = self.board.troop_mut(id) {
            unit.health += stats.health - unit.stats.health;
            unit.stats = stats;
        }
    }

    /// Ends a unit's turn for an attack, and gives it with its strength.
    fn wind_up(&mut self, id: UnitId) -> Option<(Unit, u32)> {
        let Troop { unit, duty } = self.stir(id)?;
        duty.spend();
        Some((unit.clone(), unit.stats.attack + duty.fury))
    }

    fn damage(&self, attacker: &Unit, attack: u32, at: Tile, flies: bool) -> u32 {
        let footing = |tile, flies| Footing {
            tile,
            terrain: self.terrain(tile),
            flies,
            is_built: self.board.building(tile).is_some(),
        };
        blow(&self.setup, attack, footing(attacker.tile, attacker.stats.flies()), footing(at, flies)).damage
    }

    /// Tells of a hit while its target still has eyes.
    fn report(&mut self, attacker: &Unit, target: Piece, damage: u32, destroyed: bool) {
        let (see_the_attacker, see_the_target) = (self.watchers(attacker.tile), self.watchers(target.tile));
        self.tell_each(|team| {
            let attacker = || see_the_attacker.has(team).then(|| attacker.into());
            let struck = || Event::Struck { attacker: attacker(), target: target.clone(), damage, destroyed };
            see_the_target.has(team).then(struck)
        });
        if let Some(seat) = target.owner {
            self.board.realm(seat).is_alarmed = true;
        }
        self.pause_plans(Pause::AttackSeen, |game, unit, _| {
            let is_in_sight = game.setup.globe().distance(target.tile, unit.tile) <= unit.stats.sight;
            is_in_sight && !game.setup.are_friends(attacker.owner, unit.owner)
        });
    }
}
