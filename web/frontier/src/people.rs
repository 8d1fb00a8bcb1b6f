//! The roster of who is doing what, and the chronicle of who gave what.

use crate::company::TagInButton;
use crate::desk::Desk;
use crate::marks::task_mark;
use crate::raid::WatchRaid;
use crate::words::{task_name, tidings};
use kit::widgets::{Medal, paged};
use kit::words::{moment, name};
use kit::{api, links, stream, t};
use leptos::prelude::*;
use shared::city::{CityEvent, Tidings};
use shared::endpoints::PageQuery;
use shared::endpoints::city::{ListCitizens, ReadChronicle, RosterEntry};
use shared::endpoints::events::Topic;

#[component]
pub fn People(desk: Desk) -> impl IntoView {
    let news = Trigger::new();
    stream::follow(Topic::City, move |heard| {
        if matches!(heard, stream::Heard::Event { .. }) {
            news.notify();
        }
    });
    let citizens = move |cursor| {
        news.track();
        async move {
            api::call::<ListCitizens>((), PageQuery { cursor, limit: None }).await.map(|it| (it.citizens, it.next))
        }
    };
    let entries = move |cursor| {
        news.track();
        async move {
            api::call::<ReadChronicle>((), PageQuery { cursor, limit: None }).await.map(|it| (it.entries, it.next))
        }
    };
    let no_entries = || view! { <p class="note">{t!("chronicle-empty")}</p> }.into_any();
    view! {
        <div class="annals">
            <section class="sheet frame">
                <h2>{t!("roster-title")}</h2>
                {paged("citizens", citizens, move |entry| citizen(desk, entry), || ().into_any())}
            </section>
            <section class="sheet vellum">
                <h2>{t!("chronicle-title")}</h2>
                {paged("tidings", entries, entry, no_entries)}
            </section>
        </div>
    }
}

fn citizen(desk: Desk, RosterEntry { hero, trade, task, party, given, labour }: RosterEntry) -> AnyView {
    let doing = task.as_ref().map_or_else(|| t!("roster-resting"), |task| task_name(task, &desk.view.read_untracked()));
    view! {
        <li>
            <a class="line" href=links::profile(hero.id)>
                <Medal portrait=hero.race.to_string() />
                <span>
                    <bdi>{hero.name}</bdi>
                    <small>{name("trade", trade)} " · " {doing}</small>
                    <small>{t!("roster-given", given = given, labour = labour)}</small>
                </span>
                {task_mark(task.as_ref())}
            </a>
            {party.map(|party| view! { <TagInButton desk party /> })}
        </li>
    }
    .into_any()
}

pub fn entry(Tidings { at, tidings: event }: Tidings) -> AnyView {
    let is_milestone = matches!(event, CityEvent::Raised { .. } | CityEvent::Promoted { .. });
    let report = if let CityEvent::Raided { report } = &event { Some(*report.clone()) } else { None };
    view! {
        <li class:milestone=is_milestone>
            <small>{moment(at)}</small>
            {tidings(&event)}
            {report.map(|report| view! { <WatchRaid report /> })}
        </li>
    }
    .into_any()
}
