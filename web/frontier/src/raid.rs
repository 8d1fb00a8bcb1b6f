//! A raid as it lands: the alarm, the battle that every player sees once, and then the report.

use crate::desk::{Desk, rustle};
use crate::words::consequences;
use kit::widgets::{Dialog, Icon};
use kit::words::{duration, moment, say};
use kit::{in_hand, links, t};
use leptos::prelude::*;
use parties::Battle;
use shared::endpoints::raids::{SeeRaid, SeenRaid};
use shared::raids::RaidReport;
use shared::replay::RaidReplay;
use shared::study::raid_tale;

#[component]
pub fn Alarm(desk: Desk) -> impl IntoView {
    let lands_at = Memo::new(move |_| desk.view.with(|view| view.vigil.is_alarmed.then_some(view.vigil.lands[0])));
    let left =
        move || lands_at.get().map(|at| t!("raid-alarm-in", time = duration((at.0 - desk.now().0).max(0) as u32)));
    view! {
        <Show when=move || lands_at.read().is_some()>
            <a class="alarm" href=links::city_at(desk.id(), "defence")>
                <Icon glyph="ringing-bell" />
                {left}
            </a>
        </Show>
    }
}

/// It waits for one who is in a dungeon.
pub fn unseen(desk: Desk) -> Option<RaidReport> {
    desk.citizen(|it| it.unseen_raid(&desk.view.read().vigil).filter(|_| it.veteran.delver.is_none()).cloned())
}

/// The latest battle, until the player has closed it.
#[component]
pub fn UnseenRaid(desk: Desk) -> impl IntoView {
    let closed = RwSignal::new(0);
    let battle = move |report: RaidReport| {
        let (number, is_over) = (report.setup.number, RwSignal::new(false));
        let close = move |()| {
            desk.send::<SeeRaid>(SeenRaid { number }, rustle());
            closed.set(number);
        };
        let replay = RaidReplay::of(&report.setup, report.secret);
        view! {
            <Dialog title=t!("raid-number", number = number) close>
                <Battle replay is_over />
                {move || is_over.get().then(|| account(&report))}
            </Dialog>
        }
    };
    let each = move || unseen(desk).filter(|report| report.setup.number != closed.get());
    view! { <For each key=|report| report.setup.number children=battle /> }
}

#[component]
pub fn LastRaid(desk: Desk) -> impl IntoView {
    let last = Memo::new(move |_| desk.view.read().vigil.last.clone().filter(|_| unseen(desk).is_none()));
    move || {
        let report = last.get()?;
        Some(view! {
            <section class="sheet vellum last-raid">
                <h2>{t!("raid-last")} " " <small>{moment(report.at)}</small></h2>
                <p>
                    <strong>{say(&raid_tale::ending(report.outcome)).text()}</strong>
                </p>
                {account(&report)}
                <WatchRaid report />
            </section>
        })
    }
}

#[component]
pub fn WatchRaid(report: RaidReport) -> impl IntoView {
    view! {
        <button class="aside" on:click=move |_| in_hand::show(RaidReplay::of(&report.setup, report.secret))>
            {t!("raid-watch")}
        </button>
    }
}

fn account(report: &RaidReport) -> impl IntoView + use<> {
    let sides = t!("raid-sides", defence = report.setup.defence.total(), strength = report.setup.strength);
    view! {
        <ul class="raid-report">
            {[sides].into_iter().chain(consequences(report)).map(|line| view! { <li>{line}</li> }).collect_view()}
        </ul>
    }
}
