//! What a citizen gives the city.

use super::Worker;
use crate::basics::{BuildingId, ItemId, Refusal};
use crate::city::CityEvent;
use crate::ledger::{Hoard, Holder};

impl Worker<'_, '_> {
    /// `name` is the hero's, for the chronicle.
    pub fn donate(&mut self, goods: Hoard, name: String) -> Result<(), Refusal> {
        self.books.transfer(goods.moved(self.own(), Holder::Stockpile))?;
        self.citizen.given = self.citizen.given.saturating_add(goods.pieces());
        let hero = self.citizen.hero;
        self.council().tell(CityEvent::Gave { hero, name, goods, building: None });
        Ok(())
    }

    /// From the citizen's bank.
    pub fn fund(&mut self, id: &BuildingId, offer: &Hoard, name: String) -> Result<(), Refusal> {
        let (hero, own, mut pieces) = (self.citizen.hero, self.own(), 0);
        self.council().fund(id, own, offer, |goods| {
            pieces = goods.pieces();
            CityEvent::Gave { hero, name, goods, building: Some(id.clone()) }
        })?;
        self.citizen.given = self.citizen.given.saturating_add(pieces);
        Ok(())
    }

    /// From the stockpile and the treasury.
    pub fn allot(&mut self, id: &BuildingId, offer: &Hoard, name: String) -> Result<(), Refusal> {
        let hero = self.citizen.hero;
        self.council().fund(id, Holder::Stockpile, offer, |goods| CityEvent::Allotted {
            hero,
            name,
            goods,
            building: id.clone(),
        })
    }

    /// From the stockpile if that has one, and otherwise from the bank.
    pub fn fit(&mut self, fitting: ItemId, name: String) -> Result<(), Refusal> {
        let from = if self.books.count(Holder::Stockpile, &fitting) > 0 { Holder::Stockpile } else { self.own() };
        let hero = self.citizen.hero;
        self.council().fit(&fitting, from)?;
        self.council().tell(CityEvent::Fitted { hero, name, fitting });
        Ok(())
    }
}
