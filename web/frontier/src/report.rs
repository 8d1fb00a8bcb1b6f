//! What has come of the work since the player last checked in.

use crate::desk::{Desk, rustle};
use crate::marks::DisciplineMark;
use crate::people::entry;
use crate::words::{discipline_name, task_name};
use kit::news::listed;
use kit::things::item_name;
use kit::widgets::{Dialog, Tile, fetched};
use kit::words::{count, explain, moment};
use kit::{api, content, t};
use leptos::prelude::*;
use shared::basics::{Lot, Timestamp};
use shared::city::{CityEvent, Tidings, Track};
use shared::endpoints::city::ReadChronicle;
use shared::endpoints::trades::CheckIn;
use shared::endpoints::{MAX_PAGE, Nothing, PageQuery};
use shared::trades::{JobReport, MILLI, Stoppage};

const NEWS_SHOWN: usize = 6;

/// However it is closed, that checks in.
#[component]
pub fn Report(desk: Desk, close: Callback<()>) -> impl IntoView {
    let since = untrack(|| desk.citizen(|citizen| Some(citizen.report.since)));
    let check_in = move |()| {
        desk.send::<CheckIn>(Nothing {}, rustle());
        close.run(());
    };
    view! {
        <Dialog title=t!("report") close=check_in way_out=t!("report-check-in")>
            {move || desk.citizen(|citizen| Some(citizen.report.clone())).map(|report| account(desk, report))}
            {since.map(city_news)}
        </Dialog>
    }
}

fn account(desk: Desk, report: JobReport) -> impl IntoView {
    let is_empty = report.is_empty();
    let JobReport { since, made, used, delivered, spilled, labour, wins, knockouts, marbles, xp, levels, stoppages } =
        report;
    let piece = |(item, made)| {
        view! {
            <li class="line">
                <Tile id=Clone::clone(&item) />
                <span>{item_name(&item)}</span>
                <b>"+" {count(made)}</b>
            </li>
        }
    };
    let lesson = |(discipline, thousandths): (_, u64)| {
        let level = levels
            .get(&discipline)
            .map(|&level| t!("report-level", discipline = discipline_name(discipline), level = level));
        view! {
            <li class="line" class:levelled=level.is_some()>
                <DisciplineMark discipline />
                <span>{level.clone().unwrap_or_else(|| discipline_name(discipline))}</span>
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
    let used: Vec<_> = used.iter().map(|(item, &count)| Lot::new(item, count)).collect();
    let remarks = [
        is_empty.then(|| t!("report-nothing")),
        (!used.is_empty()).then(|| t!("report-used", things = listed(0, &used))),
        (wins + knockouts > 0).then(|| t!("report-fights", wins = wins, knockouts = knockouts)),
        (delivered > 0).then(|| t!("report-delivered", count = delivered)),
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

/// The latest of what has befallen the city, without who gave what and without the passing fortunes.
fn city_news(since: Timestamp) -> AnyView {
    let matters = move |Tidings { at, tidings }: &Tidings| {
        use CityEvent::*;
        let is_fortune = |id| matches!(content().happenings.get(id), Some((Track::Fortune, _)));
        *at > since
            && match tidings {
                Happened { happening, .. } => !is_fortune(happening),
                other => matches!(other, Raised { .. } | Promoted { .. } | Hungry {} | Filled { .. } | Raided { .. }),
            }
    };
    let latest = || api::call::<ReadChronicle>((), PageQuery { cursor: None, limit: Some(MAX_PAGE) });
    fetched(latest, move |page| {
        let lines: Vec<_> = page.entries.into_iter().filter(matters).take(NEWS_SHOWN).map(entry).collect();
        (!lines.is_empty())
            .then(|| {
                view! {
                    <h3>{t!("chronicle-title")}</h3>
                    <ul class="tidings">{lines}</ul>
                }
            })
            .into_any()
    })
}
