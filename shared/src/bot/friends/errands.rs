//! What a friend does with their bank on a visit.

use super::Friend;
use crate::basics::{ItemId, Lot, Refusal};
use crate::belongings::{Virtue, Ware};
use crate::city::CityBuilding;
use crate::frontier::NewOrder;
use crate::ledger::{Hoard, Holder, Source, Transfer};
use crate::orders::OrderKind;

/// The buildings whose funds the friends work for at a time.
const PROJECTS: usize = 4;
/// With fewer, a friend clears the smallest lots out of the bank.
const FREE_SLOTS: u64 = 3;
/// What is kept of a good.
const STOCK: u64 = 1500;

impl<'t> Friend<'_, 't> {
    /// The lowest buildings, with the houses kept a level ahead. Each with what its fund lacks.
    pub(super) fn projects(&self) -> Vec<(&'t CityBuilding, Hoard)> {
        let (tables, city) = (self.worker.tables.city, &self.worker.commons.city);
        let lacking = |building| Some((building, city.shortfall(building, tables, self.worker.books).ok()?));
        let mut open: Vec<_> = tables.buildings.iter().filter_map(lacking).collect();
        open.sort_by_key(|(it, _)| (city.level(&it.id).saturating_sub((it.id == tables.housing).into()), it.plot));
        open.truncate(PROJECTS);
        open
    }

    pub(super) fn held(&self, item: &ItemId) -> u64 {
        self.worker.books.count(self.worker.own(), item)
    }

    pub(super) fn ware(&self, item: &ItemId) -> Option<&'t Ware> {
        self.worker.tables.catalogue.ware(item)
    }

    pub(super) fn run_errands(&mut self) -> Result<(), Refusal> {
        _ = self.worker.bank().collect();
        self.fill_orders()?;
        self.see_to_tools();
        self.fund_projects();
        self.clear_bank()
    }

    fn fill_orders(&mut self) -> Result<(), Refusal> {
        for order in self.worker.commons.board.0.clone().into_values() {
            if self.worker.can_take(order.id) {
                self.worker.fill(order.id, self.held(&order.item))?;
            }
        }
        Ok(())
    }

    /// Racks any better tool, and asks the smith for those that they lack.
    fn see_to_tools(&mut self) {
        for Lot { item, .. } in self.worker.books.lots(self.worker.own()) {
            let Some(&Ware { virtue: Some(Virtue::Tool), serves: Some(discipline), power, .. }) = self.ware(&item)
            else {
                continue;
            };
            if self.worker.bank().racked_for(Virtue::Tool, discipline).is_none_or(|old| old.power < power) {
                _ = self.worker.rack(&item);
            }
        }
        for item in self.missing_tools() {
            let is_asked_for = self.worker.commons.board.of(self.worker.account).any(|order| order.item == item);
            if !is_asked_for && !self.does(&item) {
                let order =
                    NewOrder { kind: OrderKind::Materials, item, amount: 1.into(), reward: None, reagents: Vec::new() };
                _ = self.worker.post(order, String::new());
            }
        }
    }

    /// The kingdom's goods are taken to be brought along.
    fn fund_projects(&mut self) {
        for (building, lacking) in self.projects() {
            let (own, imports) = (self.worker.own(), lacking.count(&building.import));
            _ = self.worker.books.transfer([Transfer::items(Source::Dev, own, &building.import, imports)]);
            let (bank, stockpile) = (self.worker.books.hoard(own), self.worker.books.hoard(Holder::Stockpile));
            _ = self.worker.allot(&building.id, &stockpile, String::new());
            _ = self.worker.fund(&building.id, &bank, String::new());
        }
    }

    /// Meals go to the city, and so does what there is too much of or too little room for.
    fn clear_bank(&mut self) -> Result<(), Refusal> {
        let mut lots = self.worker.books.lots(self.worker.own());
        lots.sort_by_key(|lot| lot.count);
        for Lot { item, count } in lots {
            let is_crammed = self.worker.books.free_slots(self.worker.own()) < Some(FREE_SLOTS);
            let is_a_meal =
                self.ware(&item).is_some_and(|ware| ware.power_as(Virtue::Food) > 0) && self.is_larder_low();
            let spare = Lot::new(&item, if is_crammed || is_a_meal { count } else { count.saturating_sub(STOCK) });
            if spare.count > 0 && (is_a_meal || self.worker.sell(vec![spare.clone()]).is_err()) {
                self.worker.donate(Hoard { marbles: 0, lots: vec![spare] }, String::new())?;
            }
        }
        Ok(())
    }
}
