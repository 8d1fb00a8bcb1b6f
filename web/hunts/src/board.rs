//! A lair's best times, and a hero's own hunts.

use crate::looks::seconds;
use kit::widgets::{Medal, build_name, fetched, paged};
use kit::words::{moment, name, say};
use kit::{api, content, links, t};
use leptos::prelude::*;
use shared::basics::{HeroId, LairId};
use shared::endpoints::PageQuery;
use shared::endpoints::hunts::{BoardQuery, GetHuntBoard, HuntRecord, HuntRecords, ListHunts};
use shared::study::hunt_tale;

/// It leads to the replay.
fn entry(record: &HuntRecord, portrait: String, title: String, detail: String) -> AnyView {
    view! {
        <li>
            <a href=links::hunt_replay(record.id)>
                <Medal portrait />
                <span class="who">
                    <bdi>{title}</bdi>
                    <small>{detail}</small>
                </span>
                <b>{t!("second-count", seconds = seconds(record.ticks))}</b>
            </a>
        </li>
    }
    .into_any()
}

#[component]
pub fn Board(lair: &'static LairId) -> impl IntoView {
    let place = |record: &HuntRecord| {
        let (hero, companion) = (&record.hero, name("class", &record.companion));
        let build = t!("level-of", level = hero.level, kind = build_name(&hero.race, &hero.class));
        entry(
            record,
            hero.race.to_string(),
            hero.name.clone(),
            t!("hunt-board-with", build = build, companion = companion),
        )
    };
    let list = move |HuntRecords { hunts }| match hunts.is_empty() {
        true => view! { <p class="note">{t!("hunt-board-empty")}</p> }.into_any(),
        false => view! { <ol class="hunt-list ranked">{hunts.iter().map(place).collect_view()}</ol> }.into_any(),
    };
    fetched(|| api::call::<GetHuntBoard>((), BoardQuery { lair: lair.clone(), assisted: false }), list)
}

#[component]
pub fn History(hero: HeroId) -> impl IntoView {
    let load = move |cursor| async move {
        api::call::<ListHunts>(hero, PageQuery { cursor, limit: Some(5) }).await.map(|page| (page.hunts, page.next))
    };
    let line = |record: HuntRecord| {
        let detail = format!("{} · {}", name("lair", &record.lair), moment(record.finished_at));
        let boss = content().hunts.lairs.get(&record.lair).map(|lair| lair.boss.id.to_string());
        entry(
            &record,
            boss.unwrap_or(record.hero.race.to_string()),
            say(&hunt_tale::ending(record.outcome)).text(),
            detail,
        )
    };
    paged("hunt-list", load, line, || view! { <p class="note">{t!("hunt-history-empty")}</p> }.into_any())
}
