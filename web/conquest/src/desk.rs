//! What a seat sees and has chosen, whether its match is online, solo or a replay.

use crate::planet::{Camera, Lay};
use kit::t;
use kit::widgets::complain;
use kit::words::say;
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::conquest::{Chart, Entry, Order, OrderRejection, Seat, SeatView, Survey, Tile, Troop, UnitId};
use shared::study::conquest_tale::seat_name;
use shared::study::tale::Words;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choice {
    pub tile: Option<Tile>,
    /// A unit on that tile, of any side. With none, the tile's building is meant.
    pub unit: Option<UnitId>,
    /// The seat's unit that was chosen before, and can be sent to the tile.
    pub sender: Option<UnitId>,
    /// Whether the next tile is for the unit's ability.
    pub is_aiming: bool,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub view: RwSignal<SeatView>,
    pub chart: Memo<Chart>,
    pub choice: RwSignal<Choice>,
    /// The entry of the log that the camera has been flown to.
    pub retold: RwSignal<Option<Entry>>,
    pub camera: Camera,
    pub lay: Lay,
    /// By seat, those that players sit in.
    names: Signal<Vec<Option<String>>>,
    /// None for somebody who only watches.
    send: Option<Callback<Order>>,
}

impl Desk {
    pub fn new(view: RwSignal<SeatView>, names: Signal<Vec<Option<String>>>, send: Option<Callback<Order>>) -> Self {
        let lay = Lay::of(view.read_untracked().setup.globe());
        let (chart, camera) = (Memo::new(move |_| view.read().chart()), Camera::near(lay));
        let desk =
            Self { view, chart, choice: RwSignal::default(), retold: RwSignal::default(), camera, lay, names, send };
        untrack(|| desk.look_homeward());
        camera.arrive();
        // The choice follows its unit, and lets go of one that is gone.
        Effect::new(move || {
            let tile = |id| desk.survey(|survey| survey.units().find(|unit| unit.id == id).map(|unit| unit.tile));
            let old = desk.choice.get();
            let new = old.unit.map(tile).map_or(old, |tile| Choice {
                unit: tile.and(old.unit),
                tile: tile.or(old.tile),
                ..old
            });
            desk.choice.maybe_update(|choice| std::mem::replace(choice, new) != new);
        });
        desk
    }

    pub fn survey<T>(self, look: impl FnOnce(&Survey) -> T) -> T {
        let (chart, view) = (self.chart.read(), self.view.read());
        look(&Survey::new(&view.setup, &chart, &view.outlook))
    }

    pub fn is_playing(self) -> bool {
        let outlook = &self.view.read().outlook;
        self.send.is_some() && outlook.outcome.is_none() && !outlook.out.contains(&outlook.seat)
    }

    pub fn has_the_turn(self) -> bool {
        self.is_playing() && self.view.with(|view| view.outlook.acting == view.outlook.seat)
    }

    pub fn seat_words(self, seat: Seat) -> Words {
        let player = self.names.read().get(seat.index()).cloned().flatten();
        player.map_or_else(|| seat_name(&self.view.read().setup, seat), Words::Text)
    }

    pub fn owner_name(self, owner: Option<Seat>) -> String {
        owner.map_or_else(|| t!("the-wild"), |seat| say(&self.seat_words(seat)).text())
    }

    /// The chosen unit, if it is the seat's own and can be given orders.
    pub fn troop(self) -> Option<Troop> {
        let id = self.choice.get().unit.filter(|_| self.is_playing())?;
        self.view.read().outlook.troops.iter().find(|troop| troop.unit.id == id).cloned()
    }

    pub fn refusal(self, order: &Order) -> Option<OrderRejection> {
        self.survey(|survey| survey.check(order).err())
    }

    pub fn give(self, order: Order) {
        match untrack(|| self.refusal(&order)) {
            Some(rejection) => complain(&rejection.to_problem()),
            None => {
                let sent =
                    if let Order::Move { unit, .. } | Order::Queue { unit, .. } = order { Some(unit) } else { None };
                self.choice.update(|it| *it = Choice { tile: it.tile, unit: sent.or(it.unit), ..Choice::default() });
                self.send.inspect(|send| send.run(order));
            }
        }
    }

    pub fn look_at(self, tile: Tile) {
        self.camera.fly_to(self.lay.centre(tile));
    }

    pub fn look_homeward(self) {
        let home = self.survey(|survey| {
            let capital = survey.own_buildings().max_by_key(|building| building.is_capital);
            capital.map(|it| it.tile).or(self.view.read().charted.first().map(|it| it.tile))
        });
        home.inspect(|&tile| self.look_at(tile));
    }

    pub fn choose(self, tile: Tile, unit: Option<UnitId>) {
        self.choice.set(Choice { tile: Some(tile), unit, ..Choice::default() });
    }

    /// Chooses the next unit that needs an order, or else the next building that could train one.
    pub fn choose_next(self) {
        let (Choice { tile, unit, .. }, waiting) = (self.choice.get(), self.waiting());
        let after = waiting.iter().position(|&it| (Some(it.0), it.1) == (tile, unit)).map_or(0, |at| at + 1);
        if let Some(&(tile, unit)) = waiting.get(after).or(waiting.first()) {
            self.choose(tile, unit);
            self.look_at(tile);
        }
    }

    /// What [`Self::choose_next`] goes through. Out of turn, those are the units that could be queued.
    pub fn waiting(self) -> Vec<(Tile, Option<UnitId>)> {
        self.survey(|survey| {
            let place = |troop: &Troop| (troop.unit.tile, Some(troop.unit.id));
            if !survey.has_the_turn() {
                return survey.outlook.troops.iter().filter(|troop| !survey.is_settled(troop)).map(place).collect();
            }
            let can_train =
                |&tile: &Tile| survey.tables().units_of(survey.faction()).any(|it| survey.can_train(tile, it).is_ok());
            let idle = survey.own_buildings().map(|building| building.tile).filter(can_train).map(|tile| (tile, None));
            survey.idle().map(place).chain(idle).collect()
        })
    }

    /// A tap gives the chosen unit the order that is marked on the tile. Otherwise it chooses what is there, and each
    /// tap more the next thing there.
    pub fn tap(self, tile: Tile) {
        let (choice, troop) = (self.choice.get(), self.troop());
        if let Some(order) = troop.as_ref().and_then(|troop| self.survey(|it| marked_order(it, troop, tile, choice))) {
            return self.give(order);
        }
        let here: Vec<_> = self.survey(|survey| {
            let units = survey.units().filter(|unit| unit.tile == tile).map(|unit| Some(unit.id));
            units.chain(survey.building(tile).map(|_| None)).collect()
        });
        let (is_again, chosen) = (choice.tile == Some(tile), here.iter().position(|&it| it == choice.unit));
        let next = chosen.filter(|_| is_again).map_or(0, |at| (at + 1) % here.len());
        let sender = if is_again { choice.sender } else { troop.map(|troop| troop.unit.id).or(choice.sender) };
        self.choice.set(Choice { tile: Some(tile), unit: here.get(next).copied().flatten(), sender, is_aiming: false });
    }

    /// A tap on a unit's tag means that unit, whichever tile the tag floats over.
    pub fn tap_unit(self, id: UnitId) {
        let Some(tile) = self.survey(|survey| survey.units().find(|it| it.id == id).map(|it| it.tile)) else { return };
        let (choice, chosen) = (self.choice.get(), self.troop().map(|troop| troop.unit.id));
        match chosen.map(|unit| Order::Attack { unit, foe: id }).filter(|order| self.refusal(order).is_none()) {
            _ if choice.is_aiming || choice.unit == Some(id) => self.tap(tile),
            Some(attack) => self.give(attack),
            None => self.choice.set(Choice { tile: Some(tile), unit: Some(id), sender: chosen, is_aiming: false }),
        }
    }
}

/// Of several targets on a tile, the weakest is meant. A tile with a unit of the seat's is chosen, and not moved to.
fn marked_order(survey: &Survey, troop: &Troop, tile: Tile, choice: Choice) -> Option<Order> {
    let unit = troop.unit.id;
    if choice.is_aiming {
        return Some(Order::Use { unit, tile });
    }
    let toughness = |order: &Order| match order {
        Order::Attack { foe, .. } => survey.hostiles().find(|it| it.id == *foe).map(|it| it.toughness()),
        _ => None,
    };
    let strikes = survey.strikes(troop, troop.unit.tile).into_iter().filter(|&(_, at, _)| at == tile);
    let is_vacant = survey.outlook.troops.iter().all(|other| other.unit.tile != tile);
    let order =
        strikes.map(|(order, ..)| order).min_by_key(toughness).or(is_vacant.then_some(Order::Move { unit, to: tile }));
    order.filter(|order| survey.check(order).is_ok())
}
