//! A job, and the report of what has come of it.

use super::Fire;
use crate::basics::{EnemyId, HappeningId, HeroId, ItemId, OrderId, Problem, Timestamp};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// The frontier counts experience, and the market's prices, in thousandths.
pub const MILLI: u64 = 1000;
/// A report keeps the latest stoppages.
const MAX_STOPPAGES: usize = 4;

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
    /// Fight one kind of enemy, pack after pack, in a party that others can tag into.
    Fight { enemy: EnemyId },
    /// Gather intel on the next raid.
    Scout {},
    /// Drill the militia for it.
    Drill {},
    /// Bury bones, for prayer points.
    Bury { bones: ItemId },
    /// Offer bones at the Temple, as devotion.
    Offer { bones: ItemId },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Assignment {
    /// Who does it, and learns from it.
    pub hero: HeroId,
    pub task: Task,
    /// It ends after so many pieces, or goes or wins if it makes none.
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
    /// Of party fights.
    pub wins: u64,
    pub knockouts: u64,
    /// From work orders and dungeons.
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
        KnockedOut { count: u32 } = (409, "job-knocked-out", "The hero was knocked out {count} times in a row."),
    }
}

impl Task {
    pub fn make(item: &ItemId) -> Self {
        Self::Make { item: item.clone(), second: None }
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
        let (made, used, delivered, spilled, labour, wins, knockouts, marbles, xp, levels, stoppages) =
            Default::default();
        Self { since, made, used, delivered, spilled, labour, wins, knockouts, marbles, xp, levels, stoppages }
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
