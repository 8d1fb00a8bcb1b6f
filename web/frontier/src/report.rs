//! What has come of the work since the player last checked in.

use crate::desk::{Desk, rustle};
use crate::marks::SkillMark;
use crate::words::{skill_name, task_name};
use kit::t;
use kit::things::item_name;
use kit::widgets::{Dialog, Tile};
use kit::words::{count, explain, moment};
use leptos::prelude::*;
use shared::endpoints::Nothing;
use shared::endpoints::trades::CheckIn;
use shared::trades::{JobReport, MILLI, Stoppage};

/// However it is closed, that checks in.
#[component]
pub fn Report(desk: Desk, close: Callback<()>) -> impl IntoView {
    let check_in = move |()| {
        desk.send::<CheckIn>(Nothing {}, rustle());
        close.run(());
    };
    view! {
        <Dialog title=t!("report") close=check_in way_out=t!("report-check-in")>
            {move || desk.citizen(|citizen| Some(citizen.report.clone())).map(|report| account(desk, report))}
        </Dialog>
    }
}

fn account(desk: Desk, report: JobReport) -> impl IntoView {
    let is_empty = report.is_empty();
    let JobReport { since, made, spilled, labour, marbles, xp, levels, stoppages } = report;
    let piece = |(item, made)| {
        view! {
            <li class="line">
                <Tile id=Clone::clone(&item) />
                <span>{item_name(&item)}</span>
                <b>"+" {count(made)}</b>
            </li>
        }
    };
    let lesson = |(skill, thousandths): (_, u64)| {
        let level = levels.get(&skill).map(|&level| t!("report-level", skill = skill_name(skill), level = level));
        view! {
            <li class="line" class:levelled=level.is_some()>
                <SkillMark skill />
                <span>{level.clone().unwrap_or_else(|| skill_name(skill))}</span>
                <b>{t!("spoils-xp", xp = thousandths / MILLI)}</b>
            </li>
        }
    };
    let stoppage = |Stoppage { at, assignment, reason }| {
        let heading =
            t!("report-stopped", time = moment(at), job = task_name(&assignment.task, &desk.view.read_untracked()));
        view! {
            <p class="stoppage">
                <small>{heading}</small>
                {explain(&reason)}
            </p>
        }
    };
    let remarks = [
        is_empty.then(|| t!("report-nothing")),
        (labour > 0).then(|| t!("report-labour", count = labour)),
        (marbles > 0).then(|| t!("report-marbles", marbles = t!("marble-count", count = marbles))),
        (spilled > 0).then(|| t!("report-spilled", count = spilled)),
    ];
    view! {
        <p class="note">{t!("report-since", time = moment(since))}</p>
        <ul class="job-report">
            {made.into_iter().map(piece).collect_view()} {xp.into_iter().map(lesson).collect_view()}
        </ul>
        {remarks.into_iter().flatten().map(|remark| view! { <p>{remark}</p> }).collect_view()}
        {stoppages.into_iter().map(stoppage).collect_view()}
    }
}
