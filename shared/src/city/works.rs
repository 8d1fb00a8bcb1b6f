//! Building: each building's fund, the queue that it joins once that is full, the labour that raises it, and fittings.

use super::{City, CityBuilding, CityEvent, CityTables, Council};
use crate::basics::{BuildingId, ItemId, Refusal};
use crate::ledger::{Books, Hoard, Holder, Sink, Transfer, TransferRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A repair takes this share of the labour of the building's level.
const REPAIR_PERCENT: u64 = 20;

/// A building in the queue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub building: BuildingId,
    /// Otherwise it is rising by a level.
    pub is_repair: bool,
    pub labour: u64,
    pub labour_done: u64,
}

rejections! {
    pub enum WorksRejection {
        Unknown = (422, "unknown-city-building", "The city has no such building."),
        TopLevel = (409, "building-complete", "That building has its highest level."),
        Capped { people: u32 } = (409, "rank-too-low", "The next level needs a city of {people} people."),
        Queued = (409, "building-queued", "Its fund is full, and it waits for labour."),
        NotNeeded = (409, "not-needed", "Its fund needs none of that."),
        NotAFitting = (422, "not-a-fitting", "No building takes that."),
        Fitted = (409, "already-fitted", "The building has that fitting already."),
        TooLow { level: u32 } = (409, "building-too-low", "The building takes that fitting from level {level}."),
    }
}

impl City {
    /// What a building's fund still lacks for its next level, or why it takes nothing now.
    pub fn shortfall(
        &self,
        building: &CityBuilding,
        tables: &CityTables,
        books: &Books,
    ) -> Result<Hoard, WorksRejection> {
        let level = self.level(&building.id) + 1;
        let Hoard { marbles, mut lots } = tables.cost(building, level).ok_or(WorksRejection::TopLevel)?;
        if self.queue.iter().any(|site| site.building == building.id && !site.is_repair) {
            return Err(WorksRejection::Queued);
        }
        if level > tables.ranks[&self.rank].cap {
            let rank = tables.ranks.iter().find(|rank| rank.cap >= level).ok_or(WorksRejection::TopLevel)?;
            return Err(WorksRejection::Capped { people: rank.people });
        }
        lots.iter_mut().for_each(|lot| lot.count = lot.count.saturating_sub(books.count(building.fund(), &lot.item)));
        lots.retain(|lot| lot.count > 0);
        Ok(Hoard { marbles: marbles.saturating_sub(books.marbles(building.fund())), lots })
    }
}

impl Council<'_> {
    /// Moves as much of `offer` into a building's fund as that needs, and has `credit` say who did. A full fund joins
    /// the queue.
    pub fn fund(
        &mut self,
        id: &BuildingId,
        from: Holder,
        offer: &Hoard,
        credit: impl FnOnce(Hoard) -> CityEvent,
    ) -> Result<(), Refusal> {
        let building = self.tables.buildings.get(id).ok_or(WorksRejection::Unknown)?;
        let lacking = self.city.shortfall(building, self.tables, self.books)?;
        let taken = lacking.within(offer);
        // New content may ask for no more than a fund already holds.
        if taken.is_empty() && !lacking.is_empty() {
            return Err(WorksRejection::NotNeeded.into());
        }
        self.books.transfer(taken.moved(from, building.fund()))?;
        let is_full = taken == lacking;
        self.tell(credit(taken));
        if is_full {
            let level = self.city.level(id) + 1;
            let labour = self.tables.labour(building, level);
            self.city.queue.push(Site { building: id.clone(), is_repair: false, labour, labour_done: 0 });
            self.tell(CityEvent::Funded { building: id.clone(), level });
        }
        Ok(())
    }

    /// Works on the first site. What is left over when that is finished goes to the next.
    pub fn labour(&mut self, mut points: u64) -> Result<(), TransferRejection> {
        while let Some(site) = self.city.queue.first_mut() {
            let spent = points.min(site.labour - site.labour_done);
            (site.labour_done, points) = (site.labour_done + spent, points - spent);
            if site.labour_done < site.labour {
                break;
            }
            let finished = self.city.queue.remove(0);
            self.finish(finished)?;
        }
        Ok(())
    }

    fn finish(&mut self, Site { building, is_repair, .. }: Site) -> Result<(), TransferRejection> {
        if is_repair {
            self.city.damaged.remove(&building);
            self.tell(CityEvent::Repaired { building });
            return Ok(());
        }
        let (fund, level) = (self.tables.buildings[&building].fund(), self.city.level(&building) + 1);
        self.books.transfer(self.books.hoard(fund).moved(fund, Sink::City))?;
        self.city.levels.insert(building.clone(), level);
        self.tell(CityEvent::Raised { building, level });
        Ok(())
    }

    /// It keeps its level, and its repair goes to the front of the queue.
    pub fn damage(&mut self, building: &BuildingId) {
        let full = self.tables.labour(&self.tables.buildings[building], self.city.level(building));
        let labour = (full * REPAIR_PERCENT).div_ceil(100);
        self.city.damaged.insert(building.clone());
        self.city.queue.insert(0, Site { building: building.clone(), is_repair: true, labour, labour_done: 0 });
    }

    pub fn fit(&mut self, item: &ItemId, from: Holder) -> Result<(), Refusal> {
        let fitting = self.tables.fittings.get(item).ok_or(WorksRejection::NotAFitting)?;
        if self.city.fittings.contains(item) {
            return Err(WorksRejection::Fitted.into());
        }
        if self.city.level(&fitting.building) < fitting.level {
            return Err(WorksRejection::TooLow { level: fitting.level }.into());
        }
        self.books.transfer([Transfer::items(from, Sink::City, item, 1)])?;
        self.city.fittings.insert(item.clone());
        Ok(())
    }
}
