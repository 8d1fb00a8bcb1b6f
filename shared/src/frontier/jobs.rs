//! Beginning, queueing and ending jobs, and the choices that go with them.

use super::{DealRejection, JobRejection, Worker};
use crate::basics::{HeroId, ItemId, Refusal, TradeId};
use crate::belongings::{Virtue, Ware};
use crate::trades::{Assignment, Halt, Job, JobReport, Stoppage};
use crate::training::Discipline;

impl Worker<'_, '_> {
    /// Whether the assignment could begin now.
    pub fn admit(&mut self, assignment: &Assignment) -> Result<(), Refusal> {
        let plan = self.plan(assignment)?;
        self.is_wanted(&plan.work)?;
        self.hindrance(&plan).map_or(Ok(()), Err)?;
        Ok(self.spending(&plan, 0).map(drop)?)
    }

    /// Takes the place of the job. What is queued stays. If nothing is, a task that ends by itself only interrupts the job.
    pub fn begin(&mut self, assignment: Assignment) -> Result<(), Refusal> {
        self.admit(&assignment)?;
        let is_brief = self.draft(&assignment)?.is_brief;
        let interrupted = self.citizen.job.take().filter(|job| is_brief && job.assignment.task != assignment.task);
        self.citizen.next = self.citizen.next.take().or(interrupted.as_ref().map(Job::rest));
        self.citizen.job = Some(Job::new(assignment, self.now()));
        self.renew_claims();
        Ok(())
    }

    /// Its level, tool and materials are judged when its turn comes, since the job before it may bring them. But
    /// nobody may claim an order without its level and its tool.
    pub fn queue(&mut self, assignment: Assignment) -> Result<(), Refusal> {
        if self.citizen.job.is_none() {
            return self.begin(assignment);
        }
        if assignment.task.order().is_some() { self.plan(&assignment) } else { self.draft(&assignment) }?;
        self.citizen.next = Some(assignment);
        self.renew_claims();
        Ok(())
    }

    /// The next one begins.
    pub fn stop(&mut self) -> Result<(), Refusal> {
        self.citizen.job.take().ok_or(JobRejection::Idle)?;
        self.begin_next();
        Ok(())
    }

    pub fn unqueue(&mut self) -> Result<(), Refusal> {
        self.citizen.next.take().ok_or(JobRejection::Idle)?;
        self.renew_claims();
        Ok(())
    }

    pub(super) fn end_job(&mut self, reason: Refusal) {
        if let Some(job) = self.citizen.job.take() {
            self.note_stoppage(job.assignment, reason);
        }
        self.begin_next();
    }

    fn begin_next(&mut self) {
        if let Some(assignment) = self.citizen.next.take() {
            match self.admit_in_time(&assignment) {
                Ok(()) => self.citizen.job = Some(Job::new(assignment, self.now())),
                Err(reason) => self.note_stoppage(assignment, reason),
            }
        }
        self.renew_claims();
    }

    /// One that a threat or a repair holds up begins all the same, and waits.
    fn admit_in_time(&mut self, assignment: &Assignment) -> Result<(), Refusal> {
        let plan = self.plan(assignment)?;
        let level = plan.recipe(0).map_or(0, |recipe| recipe.smithy);
        if level > self.conditions.built_smithy {
            return Err(JobRejection::NoSmithy { level }.into());
        }
        self.is_wanted(&plan.work)?;
        Ok(self.spending(&plan, 0).map(drop)?)
    }

    /// The report is told when a job begins to wait.
    pub(super) fn note_hindrance(&mut self, hindrance: Option<JobRejection>) {
        let Some(job) = &mut self.citizen.job else { return };
        let was_held_up = std::mem::replace(&mut job.is_held_up, hindrance.is_some());
        if let Some(hindrance) = hindrance.filter(|_| !was_held_up) {
            let assignment = job.assignment.clone();
            self.note_stoppage(assignment, hindrance.into());
        }
    }

    /// Forgets every hero but these, and ends their work.
    pub fn keep_only(&mut self, heroes: &[HeroId]) {
        self.citizen.hands.retain(|hero, _| heroes.contains(hero));
        self.citizen.next.take_if(|next| !heroes.contains(&next.hero));
        if self.citizen.job.take_if(|job| !heroes.contains(&job.assignment.hero)).is_some() {
            self.begin_next();
        }
        self.renew_claims();
    }

    /// Work rests until the player's next command. Orders go back on the board.
    pub(super) fn lay_down_tools(&mut self) {
        let Some(job) = self.citizen.job.clone() else { return };
        self.note_stoppage(job.assignment, Halt::Unattended { hours: self.tables.trades.unattended_hours }.into());
        let is_order = |assignment: &Assignment| assignment.task.order().is_some();
        self.citizen.next.take_if(|next| is_order(next));
        if self.citizen.job.take_if(|job| is_order(&job.assignment)).is_some() {
            self.begin_next();
        }
        self.renew_claims();
    }

    fn note_stoppage(&mut self, assignment: Assignment, Refusal(reason): Refusal) {
        self.citizen.report.note_stoppage(Stoppage { at: self.now(), assignment, reason: *reason });
    }

    /// An order is claimed for as long as it is someone's job, or their next.
    fn renew_claims(&mut self) {
        let claimed: Vec<_> = self.citizen.assignments().filter_map(|assignment| assignment.task.order()).collect();
        self.commons.board.set_claims(self.account, &claimed);
    }

    /// Every command of the player's does this.
    pub fn attend(&mut self) {
        self.citizen.attended_until = self.now().plus_hours(self.tables.trades.unattended_hours);
    }

    pub fn check_in(&mut self) {
        self.citizen.report = JobReport::new(self.now());
    }

    /// A tool takes the level of its tier.
    pub fn rack(&mut self, item: &ItemId) -> Result<(), Refusal> {
        let ware = self.tables.catalogue.ware(item);
        if let Some(&Ware { virtue: Some(Virtue::Tool), serves: Some(discipline), tier, .. }) = ware {
            let level = self.tables.trades.tier(tier).level;
            if self.citizen.level(self.citizen.hero, discipline, self.tables.training) < level {
                return Err(JobRejection::Unskilled { discipline, level }.into());
            }
        }
        self.bank().rack(item)
    }

    /// What is left in the flask of an earlier choice is kept.
    pub fn choose_potion(&mut self, discipline: Discipline, potion: Option<ItemId>) -> Result<(), Refusal> {
        let Some(potion) = potion else {
            self.citizen.potions.remove(&discipline);
            return Ok(());
        };
        let ware = self.tables.catalogue.ware(&potion).filter(|ware| ware.virtue.is_some_and(Virtue::is_potion));
        ware.filter(|ware| ware.serves == Some(discipline)).ok_or(DealRejection::WrongPotion)?;
        if !self.citizen.flasks.contains_key(&potion) && self.books.count(self.own(), &potion) == 0 {
            return Err(JobRejection::Lacks { item: potion, needs: 1 }.into());
        }
        self.citizen.potions.insert(discipline, potion);
        Ok(())
    }

    pub fn change_trade(&mut self, trade: TradeId) -> Result<(), Refusal> {
        self.tables.trades.trades.get(&trade).ok_or(DealRejection::UnknownTrade)?;
        let days = self.tables.trades.change_days;
        if trade != self.citizen.trade {
            if self.now() < self.citizen.bound_until {
                return Err(DealRejection::Bound { days }.into());
            }
            (self.citizen.trade, self.citizen.bound_until) = (trade, self.now().plus_days(days.into()));
        }
        Ok(())
    }
}
