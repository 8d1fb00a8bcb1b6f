//! The passing of time. Nothing is carried from one minute to the next but the frontier's own state, so any split of
//! an interval gives the same result as the whole.

use super::{Frontier, Tables, Worker};
use crate::basics::{HOUR, MINUTE, Refusal, Timestamp};
use crate::city::Boon;
use crate::ledger::Books;
use crate::trades::Fire;
use crate::training::Discipline;

impl Frontier {
    /// Plays every whole minute up to `time`. A time that has been reached already changes nothing. The books keep
    /// only the sums of the transfers.
    pub fn advance(&mut self, time: Timestamp, tables: Tables, books: &mut Books) -> Result<(), Refusal> {
        let (mut plans, mut bank_slots) = (vec![None; self.citizens.len()], None);
        while self.commons.city.now < time.minute() {
            let conditions = self.commons.conditions(tables);
            let slots = conditions.effects.count(Boon::BankSlots);
            if bank_slots.replace(slots) != Some(slots) {
                self.limit_banks(tables, &conditions, books);
            }
            self.commons.city.now = self.commons.city.now.plus_seconds(MINUTE);
            for ((&account, citizen), plan) in self.citizens.iter_mut().zip(&mut plans) {
                let commons = &mut self.commons;
                Worker { tables, account, citizen, commons, books, conditions: &conditions }.work_a_minute(plan);
            }
            self.burn_fires(tables);
            self.end_minute(tables, books)?;
            books.sum_up();
        }
        Ok(())
    }

    fn burn_fires(&mut self, tables: Tables) {
        for fire in Fire::ALL {
            let hearth = &mut self.commons.fires[fire];
            hearth.share_warmth(|keeper, hero, xp| {
                if let Some(citizen) = self.citizens.get_mut(&keeper) {
                    citizen.earn(hero, Discipline::Firekeeping, xp, tables.training);
                }
            });
            hearth.burn_a_minute();
        }
    }

    fn end_minute(&mut self, tables: Tables, books: &mut Books) -> Result<(), Refusal> {
        let (now, commons) = (self.commons.city.now, &mut self.commons);
        commons.board.close_all(|order| order.expires_at <= now, books)?;
        if now.0 % HOUR == 0 {
            commons.council(tables, books).pass_hour()?;
        }
        Ok(commons.council(tables, books).turn()?)
    }
}
