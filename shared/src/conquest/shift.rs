//! All that a seat is sent: one view of the whole, and after that only what has changed.

use super::board::replace_on;
use super::{
    Building, Chart, Charted, Conquest, Entry, MAX_LOG, Outcome, Outlook, Realm, Seat, Setup, Tile, Troop, Unit, UnitId,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatView {
    pub setup: Setup,
    pub outlook: Outlook,
    /// The explored tiles.
    pub charted: Vec<Charted>,
    /// Its latest entries, the oldest first.
    pub log: Vec<Entry>,
}

/// How far a seat's knowledge went at one time.
#[derive(Debug, Clone)]
pub struct Mark {
    outlook: Outlook,
    charted: u32,
    heard: u32,
}

/// What turns one [`SeatView`] into the next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestShift)]
pub struct Shift {
    pub round: u32,
    pub acting: Seat,
    pub out: Vec<Seat>,
    pub outcome: Option<Outcome>,
    /// None if it is as it was.
    pub realm: Option<Realm>,
    /// Those that are new or have changed.
    pub troops: Vec<Troop>,
    pub others: Vec<Unit>,
    pub buildings: Vec<Building>,
    /// The units that are destroyed or out of sight.
    pub gone: Vec<UnitId>,
    /// The tiles whose building is gone.
    pub cleared: Vec<Tile>,
    pub charted: Vec<Charted>,
    pub log: Vec<Entry>,
}

impl Conquest {
    pub fn view(&self, seat: Seat) -> SeatView {
        let (charted, log) = (self.charted(seat, 0), self.log(seat, 0));
        SeatView { setup: self.setup.clone(), outlook: self.outlook(seat), charted, log }
    }

    pub fn mark(&self, seat: Seat) -> Mark {
        let lore = self.lore(seat);
        Mark { outlook: self.outlook(seat), charted: lore.explored.len() as u32, heard: lore.latest() }
    }

    /// None if the seat has noticed nothing.
    pub fn shift_since(&self, Mark { outlook: old, charted, heard }: &Mark) -> Option<Shift> {
        let (new, charted, log) =
            (self.outlook(old.seat), self.charted(old.seat, *charted), self.log(old.seat, *heard));
        let ids = |it: &Outlook| -> Vec<_> {
            it.troops.iter().map(|it| &it.unit).chain(&it.others).map(|it| it.id).collect()
        };
        let tiles = |it: &Outlook| -> Vec<_> { it.buildings.iter().map(|it| it.tile).collect() };
        (new != *old || !charted.is_empty() || !log.is_empty()).then(|| Shift {
            troops: without(&new.troops, &old.troops),
            others: without(&new.others, &old.others),
            buildings: without(&new.buildings, &old.buildings),
            gone: without(&ids(old), &ids(&new)),
            cleared: without(&tiles(old), &tiles(&new)),
            realm: Some(new.realm).filter(|realm| *realm != old.realm),
            round: new.round,
            acting: new.acting,
            out: new.out,
            outcome: new.outcome,
            charted,
            log,
        })
    }
}

fn without<T: Clone + PartialEq>(things: &[T], others: &[T]) -> Vec<T> {
    things.iter().filter(|thing| !others.contains(thing)).cloned().collect()
}

/// Keeps the order of the ids.
fn update<T>(things: &mut Vec<T>, changed: Vec<T>, gone: &[UnitId], id: fn(&T) -> UnitId) {
    things.retain(|thing| !gone.contains(&id(thing)) && changed.iter().all(|it| id(it) != id(thing)));
    things.extend(changed);
    things.sort_by_key(id);
}

impl SeatView {
    pub fn chart(&self) -> Chart {
        let mut chart = Chart::blank(self.setup.globe());
        self.charted.iter().for_each(|&charted| _ = chart.add(charted));
        chart
    }

    pub fn apply(&mut self, shift: Shift) {
        let outlook = &mut self.outlook;
        (outlook.round, outlook.acting, outlook.out, outlook.outcome) =
            (shift.round, shift.acting, shift.out, shift.outcome);
        if let Some(realm) = shift.realm {
            outlook.realm = realm;
        }
        update(&mut outlook.troops, shift.troops, &shift.gone, |troop| troop.unit.id);
        update(&mut outlook.others, shift.others, &shift.gone, |unit| unit.id);
        outlook.buildings.retain(|building| !shift.cleared.contains(&building.tile));
        shift.buildings.into_iter().for_each(|it| replace_on(&mut outlook.buildings, it.tile, Some(it)));
        self.charted.extend(shift.charted);
        self.log.extend(shift.log);
        self.log.drain(..self.log.len().saturating_sub(MAX_LOG));
    }
}
