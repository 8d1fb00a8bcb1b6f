//! The passing of time. Nothing is carried from one minute to the next but the frontier's own state, so any split of
//! an interval gives the same result as the whole.
//!
//! It is played in spells, during which the conditions hold and nothing reads the stockpile. Those who only make goods
//! for themselves, in no party, can then notice nobody else, and each plays a whole spell at once. With thousands of citizens, that
//! is what keeps the work in the processor's cache.

use super::plan::Plan;
use super::{Citizen, Conditions, Frontier, Tables, Worker};
use crate::basics::{AccountId, HOUR, MINUTE, Refusal, Timestamp};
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
            self.commons.keep_watch(tables, books)?;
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
        let start = self.commons.city.now;
        let requesters: BTreeSet<_> = self.commons.board.0.values().map(|order| order.requester).collect();
        let is_apart = |(account, citizen): (_, &Citizen)| {
            let only_makes = citizen.assignments().all(|it| matches!(it.task, Task::Make { .. }));
            only_makes && citizen.veteran.party.is_none() && !requesters.contains(account)
        };
        let apart: Vec<_> = self.citizens.iter().map(is_apart).collect();
        let mut together: Vec<_> = self
            .citizens
            .keys()
            .copied()
            .zip(&mut *plans)
            .zip(&apart)
            .filter(|(_, apart)| !**apart)
            .map(|(it, _)| it)
            .collect();
        let end = loop {
            let now = self.play_minute(&mut together, conditions, tables, books)?;
            let commons = &mut self.commons;
            let is_due = commons.council(tables, books).is_to_turn() || commons.is_watch_due(tables);
            if now == limit || now.0 % WARMTH_SECONDS == 0 || is_due || commons.conditions(tables) != *conditions {
                break now;
            }
        };
        let commons = &mut self.commons;
        for (((&account, citizen), plan), _) in
            self.citizens.iter_mut().zip(plans).zip(apart).filter(|&(_, apart)| apart)
        {
            commons.city.now = start;
            while commons.city.now < end {
                commons.city.now = commons.city.now.plus_seconds(MINUTE);
                Worker { tables, account, citizen, commons, books, conditions }.work_a_minute(plan);
            }
            books.sum_up();
        }
        Ok(())
    }

    /// Parties go first, while the clock still shows the minute's start, since a command may have played them some of
    /// the way already. Gives the minute's end.
    fn play_minute<'t>(
        &mut self,
        together: &mut [(AccountId, &mut Option<Plan<'t>>)],
        conditions: &Conditions,
        tables: Tables<'t>,
        books: &mut Books,
    ) -> Result<Timestamp, Refusal> {
        let now = self.commons.city.now.plus_seconds(MINUTE);
        let mut muster = self.muster(now.into(), tables, books, conditions);
        muster.play()?;
        muster.campaign.commons.city.now = now;
        muster.close_minute()?;
        for (account, plan) in together {
            muster.campaign.worker(*account).into_iter().for_each(|mut worker| worker.work_a_minute(plan));
            muster.follow_job(*account)?;
        }
        Fire::ALL.into_iter().for_each(|fire| self.commons.fires[fire].burn_a_minute());
        self.commons.board.close_all(|order| order.expires_at <= now, books)?;
        books.sum_up();
        Ok(now)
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
