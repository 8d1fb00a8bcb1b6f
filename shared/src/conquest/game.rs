//! A match: how it begins, and how it takes an order.

use super::fog::Lore;
use super::{Board, Building, Chart, Charted, Event, Order, OrderRejection, Outlook, Price, Purpose, Realm, Role};
use super::{Seat, Setup, Stance, Survey, Terrain, Tile, UnitId, World, hashes};
use crate::basics::{Digest, Secret};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestCommand)]
pub struct Command {
    pub seat: Seat,
    pub order: Order,
}

/// Some orders in a row, with the hash of each turn that they ended.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub commands: Vec<Command>,
    pub hashes: Vec<Digest>,
}

impl Record {
    pub fn append(&mut self, later: Self) {
        self.commands.extend(later.commands);
        self.hashes.extend(later.hashes);
    }
}

#[derive(Debug, Clone)]
pub struct Conquest {
    pub(super) setup: Setup,
    pub(super) secret: Secret,
    pub(super) board: Board,
    world: World,
    /// By team.
    pub(super) charts: Vec<Chart>,
    pub(super) record: Record,
}

impl Conquest {
    /// The setup must have passed its check.
    pub fn new(setup: Setup, secret: Secret) -> Self {
        let (seats, tables) = (setup.players.len(), setup.tables.clone());
        let realm = Realm { stock: Price { metal: tables.rules.starting_metal, crystal: 0 }, ..Realm::default() };
        let board = Board {
            round: 1,
            acting: Seat(0),
            realms: vec![realm; seats],
            out: Vec::new(),
            troops: Vec::new(),
            buildings: Vec::new(),
            lores: vec![Lore::default(); seats],
            orders: 0,
            hash: hashes::first(&setup, secret),
            outcome: None,
        };
        let mut game = Self::resume(setup, secret, board);
        for (seat, start) in game.setup.seats().zip(game.world.starts.clone()) {
            if let Some(kind) = tables.first_building(Purpose::Settlement) {
                game.erect(Building { is_capital: true, ..Building::new(kind, Some(seat), start) });
            }
            let faction = game.setup.faction(seat).clone();
            let roles = (0..tables.rules.starting_workers).map(|_| Role::Worker).chain([Role::Fighter]);
            for kind in roles.filter_map(|role| tables.first_unit(&faction, role)) {
                game.muster(kind, Some(seat), start);
            }
        }
        game.pitch_camps();
        game.board.lores.iter_mut().for_each(|lore| lore.log.clear());
        game.open_turn();
        game
    }

    /// Goes on from a board that this setup and secret have led to.
    pub fn resume(setup: Setup, secret: Secret, board: Board) -> Self {
        let world = World::new(setup.world, setup.players.len(), secret);
        Self::on(world, setup, secret, board)
    }

    /// The same on any world, so that a test can lay out the ground.
    pub fn on(world: World, setup: Setup, secret: Secret, board: Board) -> Self {
        let mut game = Self { setup, secret, board, world, charts: Vec::new(), record: Record::default() };
        game.draw_charts();
        game
    }

    /// Jumps to the board that some orders have led to elsewhere.
    pub fn catch_up(&mut self, board: Board, record: Record) {
        self.board = board;
        self.record.append(record);
        self.draw_charts();
    }

    fn draw_charts(&mut self) {
        let chart = |lore: &Lore| {
            let mut chart = Chart::blank(self.setup.globe());
            lore.explored.iter().for_each(|&tile| _ = chart.add(Charted { tile, terrain: self.terrain(tile) }));
            chart
        };
        self.charts = self.board.lores.iter().map(chart).collect();
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// What has been played since it was begun or resumed.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn survey<'a>(&'a self, outlook: &'a Outlook) -> Survey<'a> {
        Survey::new(&self.setup, self.chart(outlook.seat), outlook)
    }

    /// Gives an order that was chosen when the seat had `version`. So no order is carried out twice.
    pub fn give_at(&mut self, version: u32, command: Command) -> Result<(), OrderRejection> {
        match self.board.realms.get(command.seat.index()) {
            Some(realm) if realm.version != version => Err(OrderRejection::Stale { version: realm.version }),
            _ => self.give(command),
        }
    }

    pub fn give(&mut self, command: Command) -> Result<(), OrderRejection> {
        let Command { seat, ref order } = command;
        if seat.index() >= self.setup.players.len() {
            return Err(OrderRejection::Out);
        }
        self.survey(&self.outlook(seat)).check(order)?;
        self.board.hash = hashes::after(self.board.hash, &command);
        self.board.orders += 1;
        let has_the_turn = self.board.acting == seat;
        let realm = self.board.realm(seat);
        (realm.version, realm.orders) = (realm.version + 1, realm.orders + 1);
        realm.has_acted |= has_the_turn;
        self.carry_out(seat, order.clone());
        self.record.commands.push(command);
        Ok(())
    }

    fn carry_out(&mut self, seat: Seat, order: Order) {
        order.relieves().into_iter().for_each(|unit| self.drop_plan(unit));
        match order {
            Order::Move { unit, to } => {
                let outlook = self.outlook(seat);
                let survey = self.survey(&outlook);
                let way = survey.troop(unit).ok().and_then(|troop| survey.way(troop, to));
                self.march(unit, &way.unwrap_or_default());
            }
            Order::Attack { unit, foe } => self.attack(unit, foe),
            Order::Raze { unit, tile } => self.raze(unit, tile),
            Order::Use { unit, tile } => self.use_ability(unit, tile),
            Order::Build { unit, building } => self.build(seat, unit, &building),
            Order::Rest { unit } => self.take_stance(unit, Stance::Resting),
            Order::Fortify { unit } => self.take_stance(unit, Stance::Fortified),
            Order::Wake { unit } => self.take_stance(unit, Stance::Ready),
            Order::Promote { unit, perk } => self.promote(unit, perk),
            Order::Disband { unit } => self.disband(unit),
            Order::Train { tile, recruit } => self.train(seat, tile, recruit),
            Order::Cancel { tile } => self.cancel(seat, tile),
            Order::Research { research } => self.study(seat, research),
            Order::Queue { unit, to, build } => self.queue(seat, unit, to, build),
            Order::QueueTraining { tile, recruits } => self.queue_training(seat, tile, recruits),
            Order::EndTurn {} => {
                self.board.realm(seat).heard = self.lore(seat).latest();
                self.pass_the_turn();
            }
            Order::Resign {} => self.put_out(seat, true),
        }
    }

    fn take_stance(&mut self, id: UnitId, stance: Stance) {
        let Some(troop) = self.board.troop_mut(id) else { return };
        troop.unit.stance = stance;
        if stance != Stance::Ready {
            troop.duty.spend();
        }
    }

    fn disband(&mut self, id: UnitId) {
        let Some(troop) = self.board.troop(id) else { return };
        self.announce(Event::Disbanded { piece: (&troop.unit).into() });
        self.board.troops.retain(|troop| troop.unit.id != id);
    }

    pub(super) fn terrain(&self, tile: Tile) -> Terrain {
        self.world.terrain[tile.index()]
    }

    pub(super) fn team_of(&self, owner: Option<Seat>) -> Option<u8> {
        owner.map(|seat| self.setup.team(seat))
    }
}
