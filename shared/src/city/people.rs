//! The townsfolk's hour: they eat, pay taxes, work at the site, and come or go.

use super::{A_PERSON, Boon, City, CityEvent, CityTables, Council, Effects};
use crate::basics::Lot;
use crate::belongings::{Catalogue, Virtue};
use crate::ledger::{Holder, Sink, Source, Transfer, TransferRejection};

const HOURS_A_DAY: u64 = 24;

impl City {
    /// What the people take from the stockpile.
    pub fn meals_a_day(&self, tables: &CityTables, effects: &Effects) -> u64 {
        u64::from(self.people().saturating_sub(effects.count(Boon::Food))) * u64::from(tables.meals_a_day)
    }

    /// In ten-thousandths of a marble.
    pub fn taxes_a_day(&self, tables: &CityTables, effects: &Effects) -> u64 {
        let payers = if self.is_hungry { 0 } else { self.people() };
        u64::from(payers) * u64::from(tables.tax_a_day) * effects.percent(Boon::Taxes)
    }

    /// In hundredths.
    pub fn labour_a_day(&self, tables: &CityTables, effects: &Effects) -> u64 {
        u64::from(self.people()) * u64::from(tables.labour_a_day) * effects.percent(Boon::Labour)
    }

    /// How long the stockpile feeds the people. None if they grow all that they eat.
    pub fn minutes_of_food(
        &self,
        stockpile: Vec<Lot>,
        catalogue: Catalogue,
        tables: &CityTables,
        effects: &Effects,
    ) -> Option<u64> {
        let stored = Self::larder(stockpile, catalogue)
            .iter()
            .fold(0, |sum: u64, (meals, lot)| sum.saturating_add(meals * lot.count));
        stored.saturating_mul(HOURS_A_DAY * 60).checked_div(self.meals_a_day(tables, effects))
    }

    /// The stockpile's food, each lot with the meals in one piece, the plainest first.
    fn larder(stockpile: Vec<Lot>, catalogue: Catalogue) -> Vec<(u64, Lot)> {
        let meals = |lot: Lot| Some((u64::from(catalogue.ware(&lot.item)?.power_as(Virtue::Food)), lot));
        let mut food: Vec<_> = stockpile.into_iter().filter_map(meals).collect();
        food.retain(|&(meals, _)| meals > 0);
        food.sort_by(|(meals, lot), (other_meals, other)| (meals, &lot.item).cmp(&(other_meals, &other.item)));
        food
    }
}

impl Council<'_> {
    pub fn pass_hour(&mut self) -> Result<(), TransferRejection> {
        let (tables, effects) = (self.tables, self.effects());
        self.eat(self.city.meals_a_day(tables, &effects))?;
        let (taxes, labour) = (self.city.taxes_a_day(tables, &effects), self.city.labour_a_day(tables, &effects));
        let taxes = carry(&mut self.city.remainders.taxes, taxes, 10_000 * HOURS_A_DAY);
        self.books.transfer([Transfer::marbles(Source::City, Holder::Stockpile, taxes)])?;
        let labour = carry(&mut self.city.remainders.labour, labour, 100 * HOURS_A_DAY);
        self.labour(labour)?;
        self.grow(&effects);
        Ok(())
    }

    /// An hour takes as many 24ths of a meal as a day takes meals.
    fn eat(&mut self, wanted: u64) -> Result<(), TransferRejection> {
        let served = &mut self.city.remainders.meals;
        for (meals, lot) in City::larder(self.books.lots(Holder::Stockpile), self.catalogue) {
            let pieces = wanted.saturating_sub(*served).div_ceil(meals * HOURS_A_DAY).min(lot.count);
            self.books.transfer([Transfer::items(Holder::Stockpile, Sink::City, &lot.item, pieces)])?;
            *served += pieces * meals * HOURS_A_DAY;
        }
        let is_hungry = *served < wanted;
        *served = served.saturating_sub(wanted);
        if is_hungry && !self.city.is_hungry {
            self.tell(CityEvent::Hungry {});
        }
        self.city.is_hungry = is_hungry;
        Ok(())
    }

    fn grow(&mut self, effects: &Effects) {
        let (tables, people) = (self.tables, self.city.population);
        let share = |whole: u64, millionths: u32| whole * u64::from(millionths) / A_PERSON;
        if self.city.is_hungry {
            self.lose(share(people, tables.leavers_an_hour));
            return;
        }
        let empty = (u64::from(effects.count(Boon::Homes)) * A_PERSON).saturating_sub(people);
        let settlers = share(empty, tables.settlers_an_hour) * effects.percent(Boon::Settlers) / 100;
        self.city.population += (settlers + share(people, tables.births_an_hour)).min(empty);
        for rank in tables.ranks.iter().skip(tables.standing(&self.city.rank) + 1) {
            if self.city.people() >= rank.people {
                self.city.rank = rank.id.clone();
                self.tell(CityEvent::Promoted { rank: rank.id.clone() });
            }
        }
    }

    /// Never the founders. Says how many whole people fewer there are.
    pub(super) fn lose(&mut self, millionths: u64) -> u32 {
        let (before, founders) = (self.city.people(), u64::from(self.tables.founders) * A_PERSON);
        self.city.population -= millionths.min(self.city.population.saturating_sub(founders));
        before - self.city.people()
    }
}

/// Adds `parts` to a remainder, and takes the whole units out of it.
fn carry(remainder: &mut u64, parts: u64, parts_a_unit: u64) -> u64 {
    let sum = *remainder + parts;
    *remainder = sum % parts_a_unit;
    sum / parts_a_unit
}
