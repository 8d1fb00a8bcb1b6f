//! What the frontier keeps for one account: its trade, its job, and what its heroes have learned there.

use super::{Fire, Overflow};
use crate::basics::{HappeningId, HeroId, ItemId, OrderId, Problem, Timestamp, TradeId};
use crate::training::{Discipline, Experience, Training};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// The frontier counts experience, and the market's prices, in thousandths.
pub const MILLI: u64 = 1000;
/// A report keeps the latest stoppages.
const MAX_STOPPAGES: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Citizen {
    pub trade: TradeId,
    /// From when the trade can be changed.
    pub bound_until: Timestamp,
    /// The hero who gave the latest command.
    pub hero: HeroId,
    /// By the hero's id.
    #[schema(value_type = BTreeMap<String, Workhand>)]
    pub hands: BTreeMap<HeroId, Workhand>,
    pub job: Option<Job>,
    /// What begins when the job ends.
    pub next: Option<Assignment>,
    /// When work stops, unless another command comes first.
    pub attended_until: Timestamp,
    /// Every go so far. Each has dice of its own.
    pub goes: u64,
    pub overflow: Overflow,
    /// By skill, the potion that is drunk at its work.
    #[schema(value_type = BTreeMap<String, ItemId>)]
    pub potions: BTreeMap<Discipline, ItemId>,
    /// By potion, the uses that are left in its open flask.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub flasks: BTreeMap<ItemId, u32>,
    /// The thousandths of a marble that sales have left over.
    pub change: u64,
    /// The goods and marbles that the citizen has given the city.
    pub given: u64,
    pub labour: u64,
    pub report: JobReport,
}

/// One hero at the frontier. What comes from the kingdom is as it was at their latest command here.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Workhand {
    /// By skill, in thousandths.
    #[schema(value_type = BTreeMap<String, u64>)]
    pub earned: BTreeMap<Discipline, u64>,
    /// By skill, the experience from the kingdom.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub brought: Experience,
    pub trinket: Option<ItemId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Task {
    /// Gather or craft a good.
    Make {
        item: ItemId,
        /// A homesteader's second crop.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        second: Option<ItemId>,
    },
    /// Feed logs onto one's own pile in a fire.
    Tend { fire: Fire, log: ItemId },
    /// Work at the building site.
    Build {},
    /// Deal with a threat.
    Quell { threat: HappeningId },
    /// Make the pieces of a crafting order. It is begun by claiming that.
    Order { order: OrderId },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Assignment {
    /// Who does it, and learns from it.
    pub hero: HeroId,
    pub task: Task,
    /// It ends after so many pieces, or goes if it makes none.
    pub count: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub assignment: Assignment,
    pub since: Timestamp,
    /// Towards the next go, in hundredths of a second at plain speed.
    pub progress: u32,
    /// The pieces so far, or the goes.
    pub done: u64,
    /// Whether it waited in the latest minute, for a threat to end or the Smithy to be repaired.
    pub is_held_up: bool,
}

/// What has come of a citizen's work since they last checked in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct JobReport {
    pub since: Timestamp,
    /// By item.
    #[schema(value_type = BTreeMap<String, u64>)]
    pub made: BTreeMap<ItemId, u64>,
    /// By item, what the work took from the bank.
    #[schema(value_type = BTreeMap<String, u64>)]
    pub used: BTreeMap<ItemId, u64>,
    /// The pieces that went to those who had ordered them.
    pub delivered: u64,
    /// The pieces that had no room in the bank, and went to the stockpile.
    pub spilled: u64,
    pub labour: u64,
    /// From work orders.
    pub marbles: u64,
    /// By skill, in thousandths.
    #[schema(value_type = BTreeMap<String, u64>)]
    pub xp: BTreeMap<Discipline, u64>,
    /// By skill, the latest new level.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub levels: BTreeMap<Discipline, u32>,
    /// The latest last.
    pub stoppages: Vec<Stoppage>,
}

/// The end of a job or the start of a wait, or a queued job that could not begin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stoppage {
    pub at: Timestamp,
    pub assignment: Assignment,
    pub reason: Problem,
}

rejections! {
    /// Why a job ends when nothing is wrong with it.
    pub enum Halt {
        Done = (409, "job-done", "The job is done."),
        Unattended { hours: u32 } = (409, "job-unattended", "Work stops {hours} hours after the last command."),
    }
}

impl Citizen {
    pub fn new(trade: TradeId, hero: HeroId, now: Timestamp) -> Self {
        let (hands, job, next, goes, overflow, potions, flasks, change, given, labour) = Default::default();
        let (bound_until, attended_until, report) = (now, now, JobReport::new(now));
        Self {
            trade,
            bound_until,
            hero,
            hands,
            job,
            next,
            attended_until,
            goes,
            overflow,
            potions,
            flasks,
            change,
            given,
            labour,
            report,
        }
    }

    /// The whole points that a hero has earned here.
    pub fn experience_of(&self, hero: HeroId) -> Experience {
        let earned = self.hands.get(&hero).into_iter().flat_map(|hand| &hand.earned);
        earned.map(|(&skill, &thousandths)| (skill, whole(thousandths))).collect()
    }

    /// In the kingdom and here together, in thousandths.
    pub fn xp(&self, hero: HeroId, skill: Discipline) -> u64 {
        let Some(Workhand { earned, brought, .. }) = self.hands.get(&hero) else { return 0 };
        earned.get(&skill).unwrap_or(&0) + brought.get(&skill).map_or(0, |&xp| u64::from(xp) * MILLI)
    }

    pub fn level(&self, hero: HeroId, skill: Discipline, training: &Training) -> u32 {
        training.level(whole(self.xp(hero, skill)))
    }

    pub fn earn(&mut self, hero: HeroId, skill: Discipline, thousandths: u64, training: &Training) {
        let before = self.xp(hero, skill);
        *self.hands.entry(hero).or_default().earned.entry(skill).or_default() += thousandths;
        *self.report.xp.entry(skill).or_default() += thousandths;
        let level = training.level(whole(before + thousandths));
        if training.xp_for(level) > Some(whole(before)) {
            self.report.levels.insert(skill, level);
        }
    }

    /// The job's and the next one's.
    pub fn assignments(&self) -> impl Iterator<Item = &Assignment> {
        self.job.iter().map(|job| &job.assignment).chain(&self.next)
    }
}

impl Task {
    pub fn make(item: &ItemId) -> Self {
        Self::Make { item: item.clone(), second: None }
    }

    /// Whether it ends by itself, once the city or the requester needs no more of it.
    pub fn is_a_favour(&self) -> bool {
        matches!(self, Self::Build {} | Self::Quell { .. } | Self::Order { .. })
    }

    pub fn order(&self) -> Option<OrderId> {
        if let Self::Order { order } = self { Some(*order) } else { None }
    }
}

impl Job {
    pub fn new(assignment: Assignment, since: Timestamp) -> Self {
        Self { assignment, since, progress: 0, done: 0, is_held_up: false }
    }

    /// What is left of it.
    pub fn rest(&self) -> Assignment {
        Assignment {
            count: self.assignment.count.map(|count| count.saturating_sub(self.done)),
            ..self.assignment.clone()
        }
    }
}

impl JobReport {
    pub fn new(since: Timestamp) -> Self {
        let (made, used, delivered, spilled, labour, marbles, xp, levels, stoppages) = Default::default();
        Self { since, made, used, delivered, spilled, labour, marbles, xp, levels, stoppages }
    }

    pub fn is_empty(&self) -> bool {
        self.xp.is_empty() && self.stoppages.is_empty()
    }

    pub fn note_made(&mut self, item: &ItemId, count: u64) {
        tally(&mut self.made, item, count);
    }

    pub fn note_used(&mut self, item: &ItemId, count: u64) {
        tally(&mut self.used, item, count);
    }

    pub fn note_stoppage(&mut self, stoppage: Stoppage) {
        self.stoppages.push(stoppage);
        self.stoppages.drain(..self.stoppages.len().saturating_sub(MAX_STOPPAGES));
    }
}

fn tally(counts: &mut BTreeMap<ItemId, u64>, item: &ItemId, count: u64) {
    match counts.get_mut(item) {
        Some(sum) => *sum += count,
        None if count > 0 => _ = counts.insert(item.clone(), count),
        None => {}
    }
}

fn whole(thousandths: u64) -> u32 {
    (thousandths / MILLI).try_into().unwrap_or(u32::MAX)
}
