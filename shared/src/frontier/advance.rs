//! The passing of time. Nothing is carried from one minute to the next but the frontier's own state, so any split of
//! an interval gives the same result as the whole.
//!
//! It is played in spells, during which the conditions hold and nothing reads the stockpile. Those who only make goods
//! for themselves can then notice nobody else, and each plays a whole spell at once. With thousands of citizens, that
//! is what keeps the work in the processor's cache.

use super::plan::Plan;
use super::{Conditions, Frontier, Tables, Worker};
use crate::basics::{HOUR, MINUTE, Refusal, Timestamp};
use crate::city::Boon;
use crate::ledger::Books;
use crate::trades::{Fire, Task};
use crate::training::Discipline;
use std::collections::BTreeSet;

/// Warmth is shared out whenever the clock shows a multiple of this. It divides an hour, and no spell is longer.
const WARMTH_SECONDS: i64 = 10 * MINUTE;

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
            self.play_spell(time.minute(), &conditions, &mut plans, tables, books)?;
            let now = self.commons.city.now;
            if now.0 % WARMTH_SECONDS == 0 {
                self.share_warmth(tables);
            }
            if now.0 % HOUR == 0 {
                self.commons.council(tables, books).pass_hour()?;
            }
            self.commons.council(tables, books).turn()?;
            books.sum_up();
        }
        Ok(())
    }

    /// At least a minute, and no further than `limit`. `plans` has one place for each citizen.
    fn play_spell<'t>(
        &mut self,
        limit: Timestamp,
        conditions: &Conditions,
        plans: &mut [Option<Plan<'t>>],
        tables: Tables<'t>,
        books: &mut Books,
    ) -> Result<(), Refusal> {
        let (start, commons) = (self.commons.city.now, &mut self.commons);
        let requesters: BTreeSet<_> = commons.board.0.values().map(|order| order.requester).collect();
        let (apart, mut together): (Vec<_>, Vec<_>) =
            self.citizens.iter_mut().zip(plans).partition(|((account, citizen), _)| {
                !requesters.contains(account) && citizen.assignments().all(|it| matches!(it.task, Task::Make { .. }))
            });
        let end = loop {
            let now = commons.city.now.plus_seconds(MINUTE);
            commons.city.now = now;
            for ((account, citizen), plan) in &mut together {
                Worker { tables, account: **account, citizen, commons, books, conditions }.work_a_minute(plan);
            }
            Fire::ALL.into_iter().for_each(|fire| commons.fires[fire].burn_a_minute());
            commons.board.close_all(|order| order.expires_at <= now, books)?;
            books.sum_up();
            let is_over = now == limit || now.0 % WARMTH_SECONDS == 0 || commons.council(tables, books).is_to_turn();
            if is_over || commons.conditions(tables) != *conditions {
                break now;
            }
        };
        for ((&account, citizen), plan) in apart {
            commons.city.now = start;
            while commons.city.now < end {
                commons.city.now = commons.city.now.plus_seconds(MINUTE);
                Worker { tables, account, citizen, commons, books, conditions }.work_a_minute(plan);
            }
            books.sum_up();
        }
        Ok(())
    }

    fn share_warmth(&mut self, tables: Tables) {
        for fire in Fire::ALL {
            self.commons.fires[fire].share_warmth(|keeper, hero, xp| {
                if let Some(citizen) = self.citizens.get_mut(&keeper) {
                    citizen.earn(hero, Discipline::Firekeeping, xp, tables.training);
                }
            });
        }
    }
}
