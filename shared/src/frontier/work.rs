//! One citizen's minute of work, go by go.

use super::Worker;
use super::plan::{JobRejection, Plan, Work};
use crate::basics::{Dice, Hasher, ItemId, Refusal, SeededDice};
use crate::belongings::Virtue;
use crate::ledger::{Holder, Sink, Source, Store, Transfer, TransferRejection};
use crate::trades::{Halt, JobRecipe, Overflow, Task, TradeBonus};

impl<'t> Worker<'_, 't> {
    /// `kept` holds the job's plan between minutes.
    pub(super) fn work_a_minute(&mut self, kept: &mut Option<Plan<'t>>) {
        if self.citizen.job.is_none() || self.citizen.attended_until < self.now() {
            return;
        }
        if let Err(reason) = self.toil(kept) {
            *kept = None;
            self.end_job(reason);
        }
        if self.citizen.attended_until == self.now() {
            self.lay_down_tools();
        }
    }

    /// Fails with the reason why the job ends.
    fn toil(&mut self, kept: &mut Option<Plan<'t>>) -> Result<(), Refusal> {
        let Some(job) = &self.citizen.job else { return Ok(()) };
        if matches!(job.assignment.task, Task::Fight { .. }) {
            return self.is_wanted(&self.look_up(&job.assignment.task)?.0);
        }
        let (mut progress, mut done, count) = (job.progress, job.done, job.assignment.count);
        let plan = match kept {
            Some(plan) => plan,
            None => kept.insert(self.plan(&job.assignment.clone())?),
        };
        self.is_wanted(&plan.work)?;
        let hindrance = self.hindrance(plan);
        let is_held_up = hindrance.is_some();
        self.note_hindrance(hindrance);
        if is_held_up {
            return Ok(());
        }
        progress += 60 * self.speed(plan);
        while progress >= 100 * plan.seconds(done) {
            progress -= 100 * plan.seconds(done);
            if self.must_wait(plan) {
                progress = 0;
                break;
            }
            done += self.go(plan, done)?;
            if count.is_some_and(|count| done >= count) || self.is_wanted(&plan.work).is_err() {
                return Err(Halt::Done.into());
            }
        }
        self.citizen.job.iter_mut().for_each(|job| (job.progress, job.done) = (progress, done));
        Ok(())
    }

    /// A keeper whose pile is full waits until it has burnt down by a log.
    pub(super) fn must_wait(&self, plan: &Plan) -> bool {
        let Work::Tend(fire, tier) = plan.work else { return false };
        let (rules, level) = (&self.tables.trades.fires, self.level(plan));
        !self.commons.fires[fire].has_room(
            self.account,
            tier,
            rules.log_minutes.at(level),
            rules.pile_minutes.at(level),
        )
    }

    /// Says how much it counts towards the job. One that fails has changed nothing.
    fn go(&mut self, plan: &Plan<'t>, done: u64) -> Result<u64, Refusal> {
        let (spending, xp) = (self.spending(plan, done)?, self.plain_xp(plan, done));
        let (dose, earlier) = (self.dose(plan), self.books.transfers().len());
        let counted = match plan.recipe(done) {
            Some(recipe) => {
                let thrift = dose.map_or(0, |(_, ware)| ware.power_as(Virtue::Thrift));
                self.make(plan, recipe, spending, (thrift, xp))?
            }
            None => self.do_chore(plan, spending).map(|()| 1)?,
        };
        if let Some((potion, _)) = dose {
            self.sip(potion)?;
        }
        for Transfer { from, asset, amount, .. } in &self.books.transfers()[earlier..] {
            if let Some(item) = asset.item().filter(|_| *from == self.own()) {
                self.citizen.report.note_used(item, *amount);
            }
        }
        self.citizen.goes += 1;
        self.citizen.earn(plan.hero, plan.discipline, xp * self.xp_percent(plan) / 100, self.tables.training);
        Ok(counted)
    }

    /// The transfers that pay for one go: from the order's reagents first, and then from the bank.
    pub(super) fn spending(&self, plan: &Plan<'t>, done: u64) -> Result<Vec<Transfer>, JobRejection> {
        let mut transfers = Vec::new();
        for (item, count) in self.inputs(plan, done) {
            let held = plan.escrow().map(|escrow| (escrow, self.books.count(escrow, item).min(count)));
            let needs = count - held.map_or(0, |(_, provided)| provided);
            if self.books.count(self.own(), item) < needs {
                return Err(JobRejection::Lacks { item: item.clone(), needs });
            }
            let payers = held.into_iter().chain([(self.own(), needs)]);
            transfers.extend(payers.map(|(payer, count)| Transfer::items(payer, Sink::Work, item, count)));
        }
        Ok(transfers)
    }

    fn make(
        &mut self,
        plan: &Plan,
        recipe: &JobRecipe,
        mut spending: Vec<Transfer>,
        (thrift, xp): (u32, u64),
    ) -> Result<u64, Refusal> {
        let mut luck = Luck { worker: self, dice: None };
        if luck.chance(thrift) {
            spending.clear();
        }
        let made = u64::from(recipe.batch * u32::from(luck.chance(recipe.percent)));
        let extra = made * u64::from(luck.chance(self.double_percent(plan)));
        let keenness = match plan.bonus {
            TradeBonus::Finds { discipline, percent } if discipline == recipe.discipline => 100 + percent,
            _ => 100,
        };
        let found: Vec<_> = recipe.finds.iter().filter(|find| luck.chance(find.percent * keenness / 100)).collect();

        if let Work::Order(order, _) = plan.work {
            self.books.transfer(spending)?;
            self.citizen.report.marbles += self.hand_in(order, Source::Work.into(), made)?;
            self.citizen.report.delivered += made;
        } else {
            let to = self.put_away(Source::Work, &recipe.id, made, spending)?;
            self.citizen.report.spilled += made * u64::from(to == Holder::Stockpile);
        }
        self.citizen.report.note_made(&recipe.id, made);
        for (item, count) in [(&recipe.id, extra)].into_iter().chain(found.iter().map(|find| (&find.item, 1))) {
            self.stow(Source::Work, item, count)?;
        }
        if let Some(fire) = self.paying_fire(recipe) {
            let warmth = xp * u64::from(self.tables.trades.fires.warmth_percent) / 100;
            *self.commons.fires[fire].warmth.entry(recipe.tier).or_default() += warmth;
        }
        // Two plots take turns by the count, and an order's second piece is the crafter's own.
        Ok(made + extra * u64::from(matches!(plan.work, Work::Make([first, second]) if std::ptr::eq(first, second))))
    }

    /// Pays for a piece and takes it in at once, so that a craft may use the slot which it frees. Says where it went.
    fn put_away(
        &mut self,
        from: Source,
        item: &ItemId,
        count: u64,
        spending: Vec<Transfer>,
    ) -> Result<Holder, TransferRejection> {
        let may_spill = self.citizen.overflow == Overflow::Stockpile;
        let mut take_in = |to| {
            self.books.transfer(spending.iter().cloned().chain([Transfer::items(from, to, item, count)])).map(|()| to)
        };
        match take_in(Holder::Citizen(self.account, Store::Bank)) {
            Err(TransferRejection::BankFull) if may_spill => take_in(Holder::Stockpile),
            result => result,
        }
    }

    /// Takes in what luck has added. With no room and no leave to spill, it becomes a parcel, and the answer is false.
    pub(super) fn stow(&mut self, from: Source, item: &ItemId, count: u64) -> Result<bool, TransferRejection> {
        if count == 0 {
            return Ok(true);
        }
        let (parcels, to) =
            (Holder::Citizen(self.account, Store::Parcels), self.put_away(from, item, count, Vec::new()));
        match to {
            Err(_) => self.books.transfer([Transfer::items(from, parcels, item, count)])?,
            Ok(to) => self.citizen.report.spilled += count * u64::from(to == Holder::Stockpile),
        }
        self.citizen.report.note_made(item, count);
        Ok(to.is_ok())
    }

    /// Uses the open flask, or opens one from the bank.
    pub(super) fn sip(&mut self, potion: &ItemId) -> Result<(), TransferRejection> {
        if !self.citizen.flasks.contains_key(potion) {
            self.books.transfer([Transfer::items(self.own(), Sink::Work, potion, 1)])?;
            self.citizen.flasks.insert(potion.clone(), self.tables.trades.potion_uses);
        }
        self.citizen.flasks.get_mut(potion).into_iter().for_each(|uses| *uses -= 1);
        self.citizen.flasks.retain(|_, uses| *uses > 0);
        Ok(())
    }
}

/// The dice of a citizen's next go. They follow from its number, so stopping and starting again rolls nothing anew.
struct Luck<'w, 'a, 't> {
    worker: &'w Worker<'a, 't>,
    /// Most goes need none.
    dice: Option<SeededDice>,
}

impl Luck<'_, '_, '_> {
    fn chance(&mut self, percent: u32) -> bool {
        let Worker { account, citizen, commons, .. } = self.worker;
        let seed = || {
            Hasher::new("go")
                .digest(commons.fate.secret)
                .number(account.0.cast_unsigned())
                .number(citizen.goes)
                .finish()
        };
        percent >= 100 || (percent > 0 && self.dice.get_or_insert_with(|| SeededDice::new(seed())).chance(percent, 100))
    }
}
