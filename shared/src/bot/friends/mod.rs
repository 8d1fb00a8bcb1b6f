//! Scripted friends who look in on the frontier a few times a day, to measure its pace.

mod choices;
mod errands;

use crate::basics::{AccountId, Hasher, HeroId, MINUTE, RankId, Refusal, Timestamp, TradeId};
use crate::city::{CityEvent, Tidings};
use crate::frontier::{Citizen, Frontier, Tables, Worker};
use crate::ledger::Books;
use crate::raids::RaidOutcome;
use crate::trades::Task;
use crate::training::Discipline;
use serde::Serialize;
use std::collections::BTreeMap;

const MINUTES_A_DAY: u32 = 24 * 60;

#[derive(Debug, Clone)]
pub struct CityPlan {
    /// One friend for each.
    pub trades: Vec<TradeId>,
    pub seed: u64,
    pub days: u32,
    pub visits_a_day: u32,
    /// Whether they scout, drill and sabotage.
    pub prepares: bool,
}

/// How a day ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CityDay {
    pub day: u32,
    pub people: u32,
    pub rank: RankId,
    /// The levels of all buildings together.
    pub building_levels: u32,
    pub is_hungry: bool,
    /// The goods and the labour that the friends have given the city so far.
    pub contributed: u64,
    /// The visits at which a friend found no job to begin.
    pub idle: u32,
    /// So far.
    pub raids_won: u32,
    pub raids_lost: u32,
    /// Each friend's levels.
    pub disciplines: Vec<BTreeMap<Discipline, u32>>,
}

/// One friend on a visit.
struct Friend<'a, 't> {
    worker: Worker<'a, 't>,
    /// The skills that are left to another's trade.
    left_to_others: Vec<Discipline>,
    /// Their part in preparing for raids.
    duties: Vec<Task>,
}

/// Fails if a rule refuses a move that a friend had no way to doubt.
pub fn settle(tables: Tables, plan: &CityPlan) -> Result<Vec<CityDay>, Refusal> {
    let (start, mut books) = (Timestamp(0), Books::default());
    let mut frontier = Frontier::found(tables, Hasher::new("city").number(plan.seed).finish(), start);
    let citizens =
        (1..).zip(&plan.trades).map(|(id, trade)| (AccountId(id), Citizen::new(trade.clone(), HeroId(id), start)));
    frontier.citizens.extend(citizens);
    let mut raids = [0; 2];
    let mut play_day = |day: u32| {
        let mut idle = 0;
        for visit in 1..=plan.visits_a_day {
            for account in (1..=plan.trades.len() as i64).map(AccountId) {
                idle += u32::from(!look_in(&mut frontier, account, plan.prepares, tables, &mut books)?);
            }
            let minutes = (day - 1) * MINUTES_A_DAY + visit * MINUTES_A_DAY / plan.visits_a_day;
            frontier.advance(start.plus_seconds(MINUTE * i64::from(minutes)), tables, &mut books)?;
            for Tidings { tidings, .. } in frontier.commons.news.drain(..) {
                if let CityEvent::Raided { report } = tidings {
                    raids[usize::from(report.outcome == RaidOutcome::Sacked)] += 1;
                }
            }
            frontier.commons.annals.clear();
        }
        Ok(report(&frontier, tables, day, idle, raids))
    };
    (1..=plan.days).map(&mut play_day).collect()
}

/// Says whether the friend left with a job.
fn look_in(
    frontier: &mut Frontier,
    account: AccountId,
    prepares: bool,
    tables: Tables,
    books: &mut Books,
) -> Result<bool, Refusal> {
    let conditions = &frontier.commons.conditions(tables);
    frontier.limit_banks(tables, conditions, books);
    let disciplines_of = |citizen: &Citizen| tables.trades.trades[&citizen.trade].disciplines.clone();
    let mut left_to_others: Vec<_> = frontier.citizens.values().flat_map(disciplines_of).collect();
    let duties = [Task::Scout {}, Task::Drill {}, Task::Fight { enemy: tables.parties.raiders.clone() }];
    let rota = frontier.citizens.keys().rev().cycle().zip(duties);
    let duties = rota.filter(|&(&whose, _)| prepares && whose == account).map(|(_, duty)| duty).collect();
    let Some(citizen) = frontier.citizens.get_mut(&account) else { return Ok(false) };
    left_to_others.retain(|discipline| !disciplines_of(citizen).contains(discipline));
    let worker = Worker { tables, account, citizen, commons: &mut frontier.commons, books, conditions };
    let mut friend = Friend { worker, left_to_others, duties };
    friend.run_errands()?;
    friend.worker.attend();
    let has_a_job = friend.choose_jobs();
    frontier.muster(frontier.commons.city.now.into(), tables, books, conditions).follow_job(account)?;
    Ok(has_a_job)
}

fn report(
    Frontier { commons, citizens, .. }: &Frontier,
    tables: Tables,
    day: u32,
    idle: u32,
    raids: [u32; 2],
) -> CityDay {
    let levels = |citizen: &Citizen| {
        tables.trades.disciplines().map(|it| (it, citizen.level(citizen.hero, it, tables.training))).collect()
    };
    CityDay {
        day,
        people: commons.city.people(),
        rank: commons.city.rank.clone(),
        building_levels: commons.city.levels.values().sum(),
        is_hungry: commons.city.is_hungry,
        contributed: citizens.values().map(|citizen| citizen.given + citizen.labour).sum(),
        idle,
        raids_won: raids[0],
        raids_lost: raids[1],
        disciplines: citizens.values().map(levels).collect(),
    }
}
