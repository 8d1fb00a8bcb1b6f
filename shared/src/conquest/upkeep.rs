//! Building, training and research: how each is begun, and what a seat's turn begins with.

use super::board::replace_on;
use super::{
    Building, BuildingKind, Conquest, Event, Role, Seat, Stance, Study, Survey, Tile, Training, Troop, Unit, UnitId,
};
use crate::basics::{BuildingId, ResearchId, UnitKindId};

impl Survey<'_> {
    /// Whether a hostile player's fighter is near enough to hold up the training on a tile.
    pub fn is_besieged(&self, tile: Tile) -> bool {
        let mut fighters = self.hostiles().filter(|foe| foe.owner.is_some() && foe.stats.attack > 0);
        fighters.any(|foe| self.globe().distance(tile, foe.tile) <= self.tables().rules.siege_reach)
    }

    /// What a unit heals where it stands, rounded up, if it neither moves nor attacks.
    pub fn healing(&self, unit: &Unit) -> u32 {
        let rules = self.tables().rules;
        let near = || self.globe().within(unit.tile, rules.heal_reach).iter().filter_map(|&tile| self.building(tile));
        let percent = match near().find(|it| it.owner == unit.owner && it.is_finished()) {
            _ if near().any(|building| self.is_hostile(building.owner)) => 0,
            Some(nearest) if nearest.tile == unit.tile => rules.heal_at_home,
            Some(_) => rules.heal_near_home,
            None => rules.heal_elsewhere,
        };
        (unit.stats.health * percent).div_ceil(100).min(unit.stats.health - unit.health)
    }
}

impl Conquest {
    pub(super) fn build(&mut self, seat: Seat, worker: UnitId, kind: &BuildingId) {
        let kind = self.setup.tables.buildings[kind].clone();
        let Some(Troop { unit, duty }) = self.board.troop_mut(worker) else { return };
        duty.spend();
        unit.stance = Stance::Ready;
        let site = Building { turns_left: kind.turns, sight: 0, ..Building::new(&kind, Some(seat), unit.tile) };
        self.board.realm(seat).pay(kind.price);
        self.announce(Event::Begun { piece: (&site).into() });
        self.erect(site);
    }

    /// Puts a building on its tile, in the place of what stood there.
    pub(super) fn erect(&mut self, building: Building) {
        let Building { tile, owner, sight, .. } = building;
        replace_on(&mut self.board.buildings, tile, Some(building));
        self.show(self.watchers(tile), tile);
        self.look(owner, tile, sight);
    }

    pub(super) fn train(&mut self, seat: Seat, tile: Tile, kind: UnitKindId) {
        let (row, realm) = (&self.setup.tables.units[&kind], self.board.realm(seat));
        realm.pay(row.price);
        realm.training.push(Training { tile, kind, turns_left: row.turns });
    }

    pub(super) fn cancel(&mut self, seat: Seat, tile: Tile) {
        let realm = self.board.realm(seat);
        let price = realm.training_at(tile).map(|it| self.setup.tables.units[&it.kind].price);
        realm.earn(price.unwrap_or_default());
        realm.training.retain(|it| it.tile != tile);
    }

    pub(super) fn study(&mut self, seat: Seat, research: ResearchId) {
        let (row, realm) = (&self.setup.tables.research[&research], self.board.realm(seat));
        realm.pay(row.price);
        realm.study = Some(Study { research, turns_left: row.turns });
    }

    /// Income and healing go by how things stood. Then work goes on, and the units are ready.
    pub(super) fn keep_up(&mut self, seat: Seat) {
        let outlook = self.outlook(seat);
        let survey = self.survey(&outlook);
        let regenerates = self.setup.tables.factions[survey.faction()].regenerates;
        let heals = |it: &Troop| if regenerates || !it.duty.stirred { survey.healing(&it.unit) } else { 0 };
        let (income, healing) = (survey.income(), outlook.troops.iter().map(heals).collect::<Vec<_>>());
        let besieged = outlook.realm.training.iter().map(|it| survey.is_besieged(it.tile)).collect();
        self.board.realm(seat).earn(income);
        self.board.troops_of(Some(seat)).zip(healing).for_each(|(troop, healed)| troop.unit.health += healed);
        self.go_on_building(seat);
        self.go_on_studying(seat);
        self.go_on_training(seat, besieged);
        self.board.troops_of(Some(seat)).for_each(Troop::refresh);
    }

    fn go_on_building(&mut self, seat: Seat) {
        let is_worker =
            |unit: &Unit| unit.owner == Some(seat) && self.setup.tables.units[&unit.kind].role == Role::Worker;
        let sites = self.board.buildings.iter().filter(|it| it.owner == Some(seat) && !it.is_finished());
        let manned = sites.filter(|site| self.board.units().any(|unit| unit.tile == site.tile && is_worker(unit)));
        for mut site in manned.cloned().collect::<Vec<_>>() {
            site.turns_left -= 1;
            if site.is_finished() {
                site.sight = self.setup.tables.buildings[&site.kind].sight;
                self.announce(Event::Finished { piece: (&site).into() });
            }
            self.erect(site);
        }
    }

    fn go_on_studying(&mut self, seat: Seat) {
        let realm = self.board.realm(seat);
        realm.study.iter_mut().for_each(|study| study.turns_left -= 1);
        if let Some(Study { research, .. }) = realm.study.take_if(|study| study.turns_left == 0) {
            realm.researched.push(research.clone());
            self.board.ids_of(Some(seat)).into_iter().for_each(|id| self.refit(id));
            self.tell_team(seat, Event::Researched { seat, research });
        }
    }

    /// Units that are done wait until there is room for all of them.
    fn go_on_training(&mut self, seat: Seat, besieged: Vec<bool>) {
        for (mut training, is_besieged) in
            std::mem::take(&mut self.board.realm(seat).training).into_iter().zip(besieged)
        {
            training.turns_left = training.turns_left.saturating_sub(u32::from(!is_besieged));
            let kind = self.setup.tables.units[&training.kind].clone();
            if training.turns_left > 0 || self.places(training.tile, Some(seat), kind.stats) <= kind.twins {
                self.board.realm(seat).training.push(training);
                continue;
            }
            for _ in 0..=kind.twins {
                self.muster(&kind, Some(seat), training.tile);
            }
        }
    }
}

impl Building {
    /// A finished one.
    pub fn new(kind: &BuildingKind, owner: Option<Seat>, tile: Tile) -> Self {
        let BuildingKind { health, sight, .. } = *kind;
        Self { tile, kind: kind.id.clone(), owner, health, turns_left: 0, sight, is_capital: false }
    }
}

impl Troop {
    pub(super) fn refresh(&mut self) {
        let Self { unit, duty } = self;
        if !std::mem::take(&mut duty.was_hit) {
            unit.shield = unit.stats.shield;
        }
        if unit.stance == Stance::Resting {
            unit.stance = Stance::Ready;
        }
        duty.moves = if unit.snared { 0 } else { unit.stats.moves };
        duty.cooldown = duty.cooldown.saturating_sub(1);
        (duty.spent, duty.stirred, duty.fury) = (false, false, 0);
    }
}
