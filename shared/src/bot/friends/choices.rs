//! Which jobs a friend sets before leaving.

use super::Friend;
use crate::basics::{ItemId, Lot};
use crate::belongings::Virtue;
use crate::frontier::JobRejection;
use crate::ledger::Holder;
use crate::trades::{Assignment, JobRecipe, Task};
use crate::training::Discipline;
use std::collections::BTreeMap;

/// The days of food that the friends keep in the stockpile.
const LARDER_DAYS: u64 = 2;
/// The pieces of one spell of cooking, or of practice.
const BATCH: u64 = 300;
/// A friend helps at the site once this much labour waits there.
const BACKLOG: u64 = 100;
/// No recipe is deeper, with the tool and the practice that it may take.
const MAX_DEPTH: u32 = 8;

/// A job, and how much of it.
type Step = (Task, Option<u64>);

impl<'t> Friend<'_, 't> {
    /// The first step of the most pressing wish, and after it another or else their best gathering.
    pub(super) fn choose_jobs(&mut self) -> bool {
        _ = self.worker.unqueue();
        let mut steps = self.chores();
        for wish in self.wishes() {
            steps.extend(self.steps_towards(&wish, 0));
        }
        steps.extend(self.gathering());
        let hero = self.worker.citizen.hero;
        let mut assignments = steps.into_iter().map(|(task, count)| Assignment { hero, task, count });
        let Some(first) = assignments.find(|it| self.worker.begin(it.clone()).is_ok()) else { return false };
        assignments.find(|next| next.task != first.task && self.worker.queue(next.clone()).is_ok());
        true
    }

    /// The next raid, threats, and the building site.
    fn chores(&self) -> Vec<Step> {
        let (city, happenings) = (&self.worker.commons.city, self.worker.tables.happenings);
        let is_ours =
            |id| happenings.get(id).and_then(|(_, it)| it.quell).is_some_and(|it| self.works_at(it.discipline));
        let threats =
            city.happenings.iter().filter(|it| is_ours(&it.id)).map(|it| Task::Quell { threat: it.id.clone() });
        let backlog: u64 = city.queue.iter().map(|site| site.labour - site.labour_done).sum();
        let site = (backlog >= BACKLOG && self.works_at(Discipline::Construction)).then_some(Task::Build {});
        self.duties.iter().cloned().chain(threats).chain(site).map(|task| (task, None)).collect()
    }

    /// Food, then what others have asked for, and then what the buildings lack.
    fn wishes(&mut self) -> Vec<Lot> {
        let food =
            self.is_larder_low().then(|| self.best(|it| it.discipline == Discipline::Cooking && it.fire.is_some()));
        let mut wishes: Vec<_> = food.flatten().map(|meal| Lot::new(&meal.id, BATCH)).into_iter().collect();
        let orders = self.worker.commons.board.0.values().filter(|order| order.requester != self.worker.account);
        wishes.extend(orders.map(|order| Lot::new(&order.item, order.left())));
        let (projects, mut lacking) = (self.projects(), BTreeMap::<_, u64>::new());
        for lot in projects.iter().flat_map(|(_, fund)| &fund.lots) {
            *lacking.entry(&lot.item).or_default() += lot.count;
        }
        wishes.extend(
            projects.iter().flat_map(|(_, fund)| &fund.lots).map(|lot| Lot::new(&lot.item, lacking[&lot.item])),
        );
        wishes.retain(|wish| self.does(&wish.item));
        wishes
    }

    /// The job that makes `wish`, after whatever it lacks first: a level, a tool or a part.
    fn steps_towards(&mut self, wish: &Lot, depth: u32) -> Vec<Step> {
        let (trades, short) = (self.worker.tables.trades, wish.count.saturating_sub(self.held(&wish.item)));
        let Some(recipe) = trades.recipes.get(&wish.item).filter(|_| short > 0 && depth < MAX_DEPTH) else {
            return Vec::new();
        };
        let step = (Task::make(&wish.item), (!recipe.is_gathering()).then_some(short));
        if self.level(recipe.discipline) < trades.tier(recipe.tier).level {
            let practice =
                self.best(|it| it.discipline == recipe.discipline && it.seconds == 60).map(|it| it.id.clone());
            let practice = practice.map(|item| Lot::new(&item, self.held(&item) + 2 * BATCH));
            return practice.map_or_else(Vec::new, |practice| self.steps_towards(&practice, depth + 1));
        }
        let assignment = Assignment { hero: self.worker.citizen.hero, task: step.0.clone(), count: None };
        if self.worker.admit(&assignment) == Err(JobRejection::NoTool { discipline: recipe.discipline }.into()) {
            let tool = self.plain_tool(recipe.discipline).filter(|tool| self.does(tool));
            return tool.map_or_else(Vec::new, |tool| self.steps_towards(&Lot::new(&tool, 1), depth + 1));
        }
        let inputs = self.worker.rate(&assignment).map_or_else(|_| Vec::new(), |rate| rate.inputs);
        let parts = inputs.iter().map(|part| Lot::new(&part.item, part.count * short.min(BATCH)));
        let mut steps: Vec<_> = parts.flat_map(|part| self.steps_towards(&part, depth + 1)).collect();
        steps.iter_mut().filter(|(_, count)| count.is_none()).for_each(|(_, count)| *count = Some(BATCH));
        steps.push(step);
        steps
    }

    /// The best of each gathering skill of their trade.
    fn gathering(&self) -> Vec<Step> {
        let (trades, hero) = (self.worker.tables.trades, self.worker.citizen.hero);
        let disciplines = &trades.trades[&self.worker.citizen.trade].disciplines;
        let mut open: Vec<_> =
            trades.recipes.iter().filter(|it| it.is_gathering() && disciplines.contains(&it.discipline)).collect();
        open.retain(|it| {
            self.worker.citizen.level(hero, it.discipline, self.worker.tables.training) >= trades.tier(it.tier).level
        });
        open.sort_by_key(|recipe| std::cmp::Reverse(recipe.tier));
        open.into_iter().map(|recipe| (Task::make(&recipe.id), None)).collect()
    }

    /// The first of the highest tier that they have the level for, and that asks no more of the Smithy than it has.
    fn best(&self, suits: impl Fn(&JobRecipe) -> bool) -> Option<&'t JobRecipe> {
        let (tables, city) = (self.worker.tables, &self.worker.commons.city);
        let is_open = |it: &JobRecipe| {
            tables.trades.tier(it.tier).level <= self.level(it.discipline)
                && it.smithy <= city.level(&tables.city.smithy)
        };
        tables.trades.recipes.iter().filter(|it| suits(it) && is_open(it)).min_by_key(|it| std::cmp::Reverse(it.tier))
    }

    fn level(&self, discipline: Discipline) -> u32 {
        self.worker.citizen.level(self.worker.citizen.hero, discipline, self.worker.tables.training)
    }

    fn works_at(&self, discipline: Discipline) -> bool {
        !self.left_to_others.contains(&discipline)
    }

    /// Whether making `item` falls to this friend.
    pub(super) fn does(&self, item: &ItemId) -> bool {
        self.worker.tables.trades.recipes.get(item).is_some_and(|recipe| self.works_at(recipe.discipline))
    }

    fn plain_tool(&self, discipline: Discipline) -> Option<ItemId> {
        let is_it = |id| {
            self.ware(id).is_some_and(|it| (it.virtue, it.serves, it.tier) == (Some(Virtue::Tool), Some(discipline), 1))
        };
        self.worker.tables.trades.recipes.iter().map(|recipe| &recipe.id).find(|id| is_it(id)).cloned()
    }

    /// For the skills that they have begun.
    pub(super) fn missing_tools(&mut self) -> Vec<ItemId> {
        let mut disciplines: Vec<_> =
            self.worker.tables.trades.disciplines().filter(|&discipline| self.level(discipline) > 10).collect();
        disciplines.retain(|&discipline| self.worker.bank().racked_for(Virtue::Tool, discipline).is_none());
        disciplines.into_iter().filter_map(|discipline| self.plain_tool(discipline)).collect()
    }

    pub(super) fn is_larder_low(&self) -> bool {
        let (tables, city) = (self.worker.tables, &self.worker.commons.city);
        let (stockpile, effects) = (self.worker.books.lots(Holder::Stockpile), &self.worker.conditions.effects);
        city.minutes_of_food(stockpile, tables.catalogue, tables.city, effects)
            .is_some_and(|it| it < LARDER_DAYS * 24 * 60)
    }
}
