//! Queued orders: carrying them out on their owner's turn, and pausing them when the owner would want to know.

use super::{Conquest, Event, Order, Pause, Piece, Plan, Seat, Survey, Tile, Training, Troop, Unit, UnitId};
use crate::basics::{BuildingId, UnitKindId};

/// What a queued order comes to next.
enum Step {
    March(Vec<Tile>),
    Arrive(Option<BuildingId>),
    Pause(Pause),
    /// It goes on in the next turn.
    Wait,
}

impl Survey<'_> {
    /// A march goes only to the next tile with room, so that the unit looks around before each step.
    fn next_step(&self, troop: &Troop, plan: &Plan) -> Step {
        let Troop { unit, duty } = troop;
        if unit.tile == plan.to {
            let Some(building) = plan.build.clone() else { return Step::Arrive(None) };
            return match self.check(&Order::Build { unit: unit.id, building: building.clone() }) {
                Ok(()) => Step::Arrive(Some(building)),
                Err(_) if duty.spent => Step::Wait,
                Err(_) => Step::Pause(Pause::CannotBuild),
            };
        }
        if duty.moves == 0 {
            return Step::Wait;
        }
        let stop =
            self.route(unit, plan.to).and_then(|it| it.into_iter().find(|&tile| self.has_room(tile, unit.stats)));
        match stop.map(|stop| self.way(troop, stop)) {
            Some(Some(way)) => Step::March(way),
            Some(None) if duty.moves < unit.stats.moves => Step::Wait,
            _ => Step::Pause(Pause::NoWay),
        }
    }
}

impl Conquest {
    pub(super) fn queue(&mut self, seat: Seat, id: UnitId, to: Tile, build: Option<BuildingId>) {
        let known = self.survey(&self.outlook(seat)).hostiles().map(|unit| unit.id).collect();
        if let Some(troop) = self.board.troop_mut(id) {
            troop.duty.plan = Some(Plan { to, build, paused: None, known });
        }
        if self.board.acting == seat {
            self.follow_plan(seat, id);
        }
    }

    pub(super) fn follow_plan(&mut self, seat: Seat, id: UnitId) {
        while self.board.troop(id).is_some_and(|troop| troop.duty.is_under_way()) {
            let outlook = self.outlook(seat);
            let survey = self.survey(&outlook);
            let step = survey.troop(id).ok().and_then(|troop| Some(survey.next_step(troop, troop.duty.plan.as_ref()?)));
            match step.unwrap_or(Step::Wait) {
                Step::March(way) => {
                    self.march(id, &way);
                    let is_stuck = |unit: &Unit| unit.id == id && Some(&unit.tile) != way.last();
                    self.pause_plans(Pause::NoWay, |_, unit, _| is_stuck(unit));
                }
                Step::Arrive(building) => {
                    self.drop_plan(id);
                    building.iter().for_each(|building| self.build(seat, id, building));
                }
                Step::Pause(why) => self.pause_plans(why, |_, unit, _| unit.id == id),
                Step::Wait => return,
            }
        }
    }

    pub(super) fn drop_plan(&mut self, id: UnitId) {
        if let Some(troop) = self.board.troop_mut(id) {
            troop.duty.plan = None;
        }
    }

    /// Pauses the queued orders of the units that are `concerned`.
    pub(super) fn pause_plans(&mut self, why: Pause, concerned: impl Fn(&Self, &Unit, &Plan) -> bool) {
        for at in 0..self.board.troops.len() {
            let Troop { unit, duty } = &self.board.troops[at];
            let Some(plan) = duty.plan.as_ref().filter(|it| it.paused.is_none() && concerned(self, unit, it)) else {
                continue;
            };
            let (piece, paused) = (Piece::from(unit), Plan { paused: Some(why), ..plan.clone() });
            self.board.troops[at].duty.plan = Some(paused);
            if let Some(seat) = piece.owner {
                self.tell_team(seat, Event::Paused { piece, why });
            }
        }
    }

    /// Pauses for hostiles that were not known. A camp's guards count only when the camp is found.
    pub(super) fn notice_strangers(&mut self) {
        self.pause_plans(Pause::NewHostile, |game, planner, plan| {
            let near = |it: &&Unit| game.setup.globe().distance(planner.tile, it.tile) <= planner.stats.sight;
            let mut hostiles =
                game.board.units().filter(near).filter(|it| !game.setup.are_friends(it.owner, planner.owner));
            hostiles.any(|stranger| !plan.known.contains(&stranger.id) && !game.is_guard(stranger))
        });
    }

    pub(super) fn queue_training(&mut self, seat: Seat, tile: Tile, kinds: Vec<UnitKindId>) {
        let queued = &mut self.board.realm(seat).queued;
        queued.retain(|it| it.tile != tile);
        let turns = |kind: &UnitKindId| self.setup.tables.units[kind].turns;
        queued.extend(kinds.into_iter().map(|kind| Training { tile, turns_left: turns(&kind), kind }));
        if self.board.acting == seat {
            self.begin_queued_training(seat);
        }
    }

    /// Each building begins the first unit of its queue, if it can.
    pub(super) fn begin_queued_training(&mut self, seat: Seat) {
        let mut tried = Vec::new();
        while let Some(at) = self.board.realm(seat).queued.iter().position(|it| !tried.contains(&it.tile)) {
            let Training { tile, kind, .. } = self.board.realm(seat).queued[at].clone();
            tried.push(tile);
            if self.survey(&self.outlook(seat)).can_train(tile, &self.setup.tables.units[&kind]).is_ok() {
                self.board.realm(seat).queued.remove(at);
                self.train(seat, tile, kind);
            }
        }
    }
}
