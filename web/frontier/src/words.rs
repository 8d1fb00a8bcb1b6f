//! Tasks, spans of time, effects and tidings in words.

use kit::news::listed;
use kit::things::{item_name, lot_name};
use kit::words::{count, name, say, signed};
use kit::{content, t};
use shared::basics::{BuildingId, Timestamp};
use shared::city::{CityEffect, CityEvent};
use shared::endpoints::frontier::FrontierView;
use shared::frontier::Rate;
use shared::ledger::Hoard;
use shared::raids::RaidReport;
use shared::study::raid_tale;
use shared::trades::Task;
use shared::training::Discipline;

const MINUTES_A_DAY: u64 = 24 * 60;

pub fn discipline_name(discipline: Discipline) -> String {
    name("discipline", discipline)
}

pub fn building_name(id: &BuildingId) -> String {
    name("city-building", id)
}

pub fn hoard_name(hoard: &Hoard) -> String {
    listed(hoard.marbles, &hoard.lots)
}

pub fn span(minutes: u64) -> String {
    match minutes {
        0..60 => t!("minute-count", count = minutes),
        _ if minutes < 2 * MINUTES_A_DAY => t!("hours-minutes", hours = minutes / 60, minutes = minutes % 60),
        _ => t!("days-hours", days = minutes / MINUTES_A_DAY, hours = minutes % MINUTES_A_DAY / 60),
    }
}

pub fn span_until(now: Timestamp, then: Timestamp) -> String {
    span((then.0 - now.0).max(0).cast_unsigned().div_ceil(60))
}

pub fn task_name(task: &Task, view: &FrontierView) -> String {
    match task {
        Task::Make { item, second: None } => item_name(item),
        Task::Make { item, second: Some(second) } => {
            t!("task-two-crops", first = item_name(item), second = item_name(second))
        }
        Task::Tend { fire, .. } => t!("task-tend", fire = name("fire", fire.id())),
        Task::Build {} => t!("task-build"),
        Task::Fight { enemy } => t!("task-fight", enemy = name("enemy", enemy)),
        Task::Scout {} => t!("defence-scout"),
        Task::Drill {} => t!("defence-drill"),
        Task::Bury { bones } => t!("task-bury", item = item_name(bones)),
        Task::Offer { bones } => t!("task-offer", item = item_name(bones)),
        Task::Quell { threat } => t!("task-quell", threat = name("happening", threat)),
        Task::Order { order } => match view.orders.iter().find(|open| open.order.id == *order) {
            Some(open) => t!("task-order-of", item = item_name(&open.order.item)),
            None => t!("task-order"),
        },
    }
}

/// What it brings in an hour.
pub fn yield_name(task: &Task, rate: &Rate) -> String {
    let count = (rate.an_hour.to_float() * 10.0).round() / 10.0;
    match task {
        Task::Make { .. } | Task::Order { .. } => t!("job-an-hour", count = count),
        Task::Build {} => t!("job-labour-an-hour", count = count),
        Task::Fight { .. } => t!("job-wins-an-hour", count = count.round()),
        Task::Bury { .. } => t!("job-points-an-hour", count = count.round()),
        Task::Offer { .. } => t!("job-devotion-an-hour", count = count.round()),
        Task::Tend { .. } | Task::Quell { .. } | Task::Scout {} | Task::Drill {} => {
            t!("job-goes-an-hour", count = count)
        }
    }
}

/// Each effect, at `percent` of its strength.
pub fn effect_names(effects: &[CityEffect], percent: u32) -> Vec<String> {
    let words = |CityEffect { boon, discipline, value }| {
        t!(
            &format!("boon-{}", boon.id()),
            discipline = discipline.map_or_else(|| t!("boon-all-work"), discipline_name),
            value = signed(value)
        )
    };
    effects.iter().map(|effect| words(effect.scaled(percent))).collect()
}

pub fn tidings(event: &CityEvent) -> String {
    use CityEvent::*;
    match event {
        Joined { name: who, trade, .. } => t!("tidings-joined", name = who.as_str(), trade = name("trade", trade)),
        Gave { name, goods, building: None, .. } => {
            t!("tidings-gave", name = name.as_str(), things = hoard_name(goods))
        }
        Gave { name, goods, building: Some(id), .. } => {
            t!("tidings-gave-fund", name = name.as_str(), things = hoard_name(goods), building = building_name(id))
        }
        Allotted { name, goods, building, .. } => {
            t!("tidings-allotted", name = name.as_str(), things = hoard_name(goods), building = building_name(building))
        }
        Funded { building, level } => t!("tidings-funded", building = building_name(building), level = *level),
        Raised { building, level } => t!("tidings-raised", building = building_name(building), level = *level),
        Repaired { building } => t!("tidings-repaired", building = building_name(building)),
        Fitted { name, fitting, .. } => t!("tidings-fitted", name = name.as_str(), fitting = item_name(fitting)),
        Promoted { rank } => t!("tidings-promoted", rank = name("rank", rank)),
        Hungry {} => t!("tidings-hungry"),
        Happened { happening, shelter_percent, lost, people, damaged } => {
            let effects =
                content().happenings.get(happening).map(|(_, it)| effect_names(&it.effects, 100 - shelter_percent));
            let sentences = [
                Some(t!("tidings-happened", happening = name("happening", happening))),
                effects.filter(|effects| !effects.is_empty()).map(|effects| effects.join(", ") + "."),
                (*shelter_percent > 0).then(|| t!("tidings-softened", percent = *shelter_percent)),
                (!lost.is_empty()).then(|| t!("tidings-lost", things = hoard_name(lost))),
                (*people > 0).then(|| t!("tidings-people", people = count((*people).into()))),
                damaged.as_ref().map(|id| t!("tidings-damaged", building = building_name(id))),
            ];
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        Quelled { happening } => t!("tidings-quelled", happening = name("happening", happening)),
        Filled { lot, .. } => t!("tidings-filled", things = lot_name(lot)),
        Scouted { level } => t!("tidings-scouted", level = *level),
        Hired { name: who, helper, .. } => {
            t!("tidings-hired", name = who.as_str(), helper = name("helper", helper.id()))
        }
        Alarm { .. } => t!("tidings-alarm"),
        Raided { report } => {
            let heading =
                [t!("tidings-raided", number = report.setup.number), say(&raid_tale::ending(report.outcome)).text()];
            heading.into_iter().chain(consequences(report)).collect::<Vec<_>>().join(" ")
        }
        Posted { name, lot, .. } => t!("tidings-posted", name = name.as_str(), things = lot_name(lot)),
    }
}

/// What a raid cost, and what it won.
pub fn consequences(RaidReport { spent, lost, people, damaged, plunder, .. }: &RaidReport) -> Vec<String> {
    let lines = [
        (*plunder > 0).then(|| t!("raid-plunder", marbles = t!("marble-count", count = *plunder))),
        (!spent.is_empty()).then(|| t!("raid-spent", things = hoard_name(spent))),
        (!lost.is_empty()).then(|| t!("tidings-lost", things = hoard_name(lost))),
        (*people > 0).then(|| t!("tidings-people", people = count((*people).into()))),
        damaged.as_ref().map(|id| t!("tidings-damaged", building = building_name(id))),
    ];
    lines.into_iter().flatten().collect()
}
