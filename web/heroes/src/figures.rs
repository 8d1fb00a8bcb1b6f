//! What a race and a class add up to: the stats, where they come from, and the skills.

use kit::skills::{SkillEntry, stat_name};
use kit::widgets::{Edges, Said, Vial};
use kit::words::{about, number};
use kit::{content, phrase, t};
use leptos::prelude::*;
use shared::basics::Stat;
use shared::hero::{Class, Race};

#[component]
pub fn Stats(
    race: &'static Race,
    class: &'static Class,
    level: u32,
    #[prop(optional)] from_gear: shared::basics::Stats,
) -> impl IntoView {
    let growth = &content().growth;
    let stats = growth.stats(race, class, level) + from_gear;
    let row = move |stat: Stat| {
        let best = content().builds().map(|(race, class)| growth.stats(race, class, level)[stat]).max();
        view! {
            <div class:main-stat=stat == class.main_stat>
                <dt>{stat_name(stat)} <small>{about("stat", stat.id())}</small></dt>
                <dd>
                    <Vial value=stats[stat] full=best.unwrap_or_default() />
                    <b>{number(stats[stat])}</b>
                </dd>
            </div>
        }
    };
    let feed = phrase!(
        "build-feed",
        percent = class.feed_percent,
        main = class.main_stat.id(),
        points = growth.feed(race, class),
        healthPercent = growth.off_stat_health_percent,
        health = growth.off_stat_health(race, class),
    );
    view! {
        <dl class="stats">{Stat::ALL.map(row)}</dl>
        <p class="feed">
            <Said phrase=feed />
        </p>
        <Edges profile=race.profile />
        <p class="note">{t!("build-edge", percent = content().duel.edge_percent)}</p>
    }
}

/// A new hero's stats in one line, for a screen that is too small to show [`Stats`] beside the choices.
#[component]
pub fn StatStrip(race: &'static Race, class: &'static Class) -> impl IntoView {
    let stats = content().growth.stats(race, class, 1);
    let figure = |stat| view! { <span>{stat_name(stat)} <b>{number(stats[stat])}</b></span> };
    view! {
        <p class="stat-strip" aria-hidden="true">
            {Stat::ALL.map(figure)}
        </p>
    }
}

#[component]
pub fn Skills(class: &'static Class, level: u32) -> impl IntoView {
    let skills = content().kit(class).map(|skill| view! { <SkillEntry action=skill.action(0) level /> });
    view! { <ul class="kit">{skills.collect_view()}</ul> }
}
