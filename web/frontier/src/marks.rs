//! Small pieces that several of the frontier's screens show.

use crate::words::{span, yield_name};
use kit::things::{item_name, lot_name};
use kit::widgets::{Icon, Tile, Vial, discipline_glyph};
use kit::words::{count, explain};
use kit::{content, glyph, links, t};
use leptos::prelude::*;
use parties::looks::{EnemyMedal, Glyph};
use shared::basics::{HeroId, ItemId, Lot};
use shared::frontier::Rate;
use shared::trades::Task;
use shared::training::Discipline;

/// A glyph that the frontier's content names, on enamel.
#[component]
pub fn Emblem(icon: &'static str) -> impl IntoView {
    view! {
        <span class="art emblem">
            <Glyph icon />
        </span>
    }
}

#[component]
pub fn DisciplineMark(discipline: Discipline) -> impl IntoView {
    view! {
        <span class="art emblem">
            <Icon glyph=discipline_glyph(discipline) />
        </span>
    }
}

pub fn task_mark(task: Option<&Task>) -> AnyView {
    let plain = |glyph| {
        view! {
            <span class="art emblem">
                <Icon glyph />
            </span>
        }
        .into_any()
    };
    match task {
        Some(
            Task::Make { item, .. }
            | Task::Tend { log: item, .. }
            | Task::Bury { bones: item }
            | Task::Offer { bones: item },
        ) => view! { <Tile id=item.clone() /> }.into_any(),
        Some(Task::Build {}) => plain(discipline_glyph(Discipline::Construction)),
        Some(Task::Fight { enemy }) => view! { <EnemyMedal id=enemy.clone() /> }.into_any(),
        Some(Task::Scout {}) => plain(discipline_glyph(Discipline::Reconnaissance)),
        Some(Task::Drill {}) => plain(discipline_glyph(Discipline::Combat)),
        Some(Task::Order { .. }) => plain(glyph!("scroll-quill")),
        Some(Task::Quell { threat }) => {
            content().happenings.get(threat).map(|(_, threat)| view! { <Emblem icon=&threat.icon /> }).into_any()
        }
        None => plain(glyph!("hourglass")),
    }
}

/// A job's rate an hour, and the time to the next level.
#[component]
pub fn Figures(task: Task, rate: Rate) -> impl IntoView {
    let figures = [
        Some(yield_name(&task, &rate)),
        rate.win_percent.map(|percent| t!("job-win-percent", percent = percent)),
        Some(t!("job-xp-an-hour", xp = rate.xp_an_hour.to_float().round())),
        rate.minutes_to_finish.map(|minutes| t!("job-finishes", time = span(minutes))),
        rate.minutes_to_level.map(|minutes| t!("job-to-level", time = span(minutes))),
        (rate.speed_percent != 100).then(|| t!("job-speed", percent = rate.speed_percent)),
        rate.minutes_of_materials.filter(|&it| it > 0).map(|minutes| t!("job-materials-last", time = span(minutes))),
    ];
    view! {
        <ul class="job-figures">{figures.into_iter().flatten().map(|it| view! { <li>{it}</li> }).collect_view()}</ul>
        {rate.hindrance.as_ref().map(|problem| view! { <p class="fault">{explain(problem)}</p> })}
    }
}

/// One good, with how much there is of what is needed. It leads to where it is made.
#[component]
pub fn Need(hero: HeroId, item: ItemId, has: u64, needs: u64, #[prop(optional)] note: String) -> impl IntoView {
    let is_short = has < needs;
    let job = content().trades.recipes.get(&item).map(|recipe| links::job(hero, recipe));
    let href = job.or_else(|| content().recipes.get(&item).map(|_| links::recipe(hero, &item)));
    view! {
        <li>
            <a class="line" href=href>
                <Tile id=item.clone() />
                <span>{item_name(&item)} <small>{note}</small></span>
                <b class:short=is_short>{format!("{} / {}", count(has), count(needs))}</b>
            </a>
        </li>
    }
}

/// Goods that are only to be looked at.
#[component]
pub fn Heap(lots: Vec<Lot>) -> impl IntoView {
    let tile = |lot: Lot| {
        view! {
            <li title=lot_name(&lot)>
                <span class="for-readers">{lot_name(&lot)}</span>
                <Tile id=lot.item.clone() amount=lot.count />
            </li>
        }
    };
    view! { <ul class="goods-heap">{lots.into_iter().map(tile).collect_view()}</ul> }
}

#[component]
pub fn Gauge(done: u64, all: u64) -> impl IntoView {
    view! { <Vial value=(1000 * done / all.max(1)).min(1000) as u32 full=1000_u32 /> }
}
