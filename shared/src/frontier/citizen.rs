//! What the frontier keeps for one account: its trade, its job, and what its heroes have learned there.

use crate::basics::{Curve, EnemyId, HeroId, ItemId, MINUTE, RaceId, Timestamp, TradeId};
use crate::parties::Veteran;
use crate::raids::{RaidReport, RaidTables, Vigil};
use crate::trades::{Assignment, Job, JobReport, MILLI, Overflow, Task, TradeTables};
use crate::training::{Discipline, Experience};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// After so long without a command, the report is news.
const AWAY_MINUTES: i64 = 30;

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
    /// Of the favour that those two have earned.
    pub favour_spent: u64,
    pub veteran: Veteran,
    /// The number of the latest raid whose battle the player has seen, or that came before they joined.
    pub raid_seen: u32,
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
    pub race: Option<RaceId>,
    /// What they wear of the frontier's gear.
    pub gear: Vec<ItemId>,
}

impl Citizen {
    pub fn new(trade: TradeId, hero: HeroId, now: Timestamp) -> Self {
        let (hands, job, next, goes, overflow, potions, flasks, change, given, labour) = Default::default();
        let (favour_spent, veteran, raid_seen) = Default::default();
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
            favour_spent,
            veteran,
            raid_seen,
            report,
        }
    }

    /// The whole points that a hero has earned here.
    pub fn experience_of(&self, hero: HeroId) -> Experience {
        let earned = self.hands.get(&hero).into_iter().flat_map(|hand| &hand.earned);
        earned.map(|(&discipline, &thousandths)| (discipline, whole(thousandths))).collect()
    }

    /// In the kingdom and here together, in thousandths.
    pub fn xp(&self, hero: HeroId, discipline: Discipline) -> u64 {
        let Some(Workhand { earned, brought, .. }) = self.hands.get(&hero) else { return 0 };
        earned.get(&discipline).unwrap_or(&0) + brought.get(&discipline).map_or(0, |&xp| u64::from(xp) * MILLI)
    }

    pub fn level(&self, hero: HeroId, discipline: Discipline, training: &Curve) -> u32 {
        training.level(whole(self.xp(hero, discipline)))
    }

    pub fn earn(&mut self, hero: HeroId, discipline: Discipline, thousandths: u64, training: &Curve) {
        let before = self.xp(hero, discipline);
        *self.hands.entry(hero).or_default().earned.entry(discipline).or_default() += thousandths;
        *self.report.xp.entry(discipline).or_default() += thousandths;
        let level = training.level(whole(before + thousandths));
        if training.xp_for(level) > Some(whole(before)) {
            self.report.levels.insert(discipline, level);
        }
    }

    pub fn favour(&self, tables: &RaidTables) -> u64 {
        (self.given.saturating_add(self.labour) / u64::from(tables.favour.gifts_a_favour))
            .saturating_sub(self.favour_spent)
    }

    /// Who is to fight what, while that is the job and it is attended to.
    pub fn quarry(&self, now: Timestamp) -> Option<(HeroId, &EnemyId)> {
        match &self.job.as_ref().filter(|_| self.attended_until > now)?.assignment {
            Assignment { hero, task: Task::Fight { enemy }, .. } => Some((*hero, enemy)),
            _ => None,
        }
    }

    /// Whether the report has anything to tell of a time away.
    pub fn has_been_away(&self, now: Timestamp, tables: &TradeTables) -> bool {
        let last_command = self.attended_until.plus_seconds(-i64::from(tables.unattended_hours) * 60 * MINUTE);
        !self.report.is_empty() && now >= last_command.plus_seconds(AWAY_MINUTES * MINUTE)
    }

    pub fn unseen_raid<'a>(&self, vigil: &'a Vigil) -> Option<&'a RaidReport> {
        vigil.last.as_ref().filter(|report| report.setup.number > self.raid_seen)
    }

    /// The job's and the next one's.
    pub fn assignments(&self) -> impl Iterator<Item = &Assignment> {
        self.job.iter().map(|job| &job.assignment).chain(&self.next)
    }
}

fn whole(thousandths: u64) -> u32 {
    (thousandths / MILLI).try_into().unwrap_or(u32::MAX)
}
