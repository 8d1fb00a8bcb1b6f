//! How the city stands: its building site, its people and stores, and what is happening to it.

use crate::desk::Desk;
use crate::job::Starting;
use crate::marks::{Emblem, Gauge, Heap};
use crate::words::{building_name, discipline_name, effect_names, span, span_until};
use kit::widgets::Marbles;
use kit::words::name;
use kit::{content, links, t};
use leptos::prelude::*;
use shared::city::{Boon, Happening, Ongoing, Site};
use shared::endpoints::trades::NewJob;
use shared::trades::Task;

/// What the city needs most, while there is anything.
#[component]
pub fn Counsel(desk: Desk) -> impl IntoView {
    let words = move || match (minutes_of_food(desk), desk.view.read().city.queue.is_empty()) {
        (Some(0), _) => Some(t!("city-hungry")),
        (_, true) if desk.view.read().city.levels.is_empty() => Some(t!("city-first-steps")),
        _ => None,
    };
    move || words().map(|words| view! { <p class="prospect counsel">{words}</p> })
}

/// None if the city grows all that it eats.
fn minutes_of_food(desk: Desk) -> Option<u64> {
    let view = desk.view.read();
    view.city.minutes_of_food(view.stockpile.lots.clone(), content().catalogue(), &content().city, &desk.effects())
}

#[component]
pub fn Queue(desk: Desk) -> impl IntoView {
    let sites = Memo::new(move |_| desk.view.read().city.queue.clone());
    let site = move |Site { building, is_repair, labour, labour_done }| {
        let (named, level) = (building_name(&building), desk.view.read().city.level(&building) + 1);
        let what = if is_repair {
            t!("city-queue-repair", building = named)
        } else {
            t!("city-queue-level", building = named, level = level)
        };
        view! {
            <li>
                <p class="spread">
                    <strong>{what}</strong>
                    <small>{t!("city-queue-labour", done = labour_done, all = labour)}</small>
                </p>
                <Gauge done=labour_done all=labour />
            </li>
        }
    };
    let trickle = move || desk.view.read().city.labour_a_day(&content().city, &desk.effects()) / 100;
    view! {
        <section class="sheet frame building-site">
            <h2>{t!("city-queue")}</h2>
            <Show
                when=move || !sites.read().is_empty()
                fallback=|| view! { <p class="note">{t!("city-queue-empty")}</p> }
            >
                <ol class="stack">{move || sites.get().into_iter().map(site).collect_view()}</ol>
                <p class="note">{move || t!("city-queue-folk", labour = trickle())}</p>
                <Starting
                    desk
                    job=NewJob {
                        task: Task::Build {},
                        amount: None,
                    }
                    label=t!("city-labour")
                />
            </Show>
        </section>
    }
}

#[component]
pub fn Standing(desk: Desk) -> impl IntoView {
    let figures = move || {
        let (tables, view, effects) = (&content().city, desk.view.read(), desk.effects());
        let (city, homes) = (&view.city, effects.count(Boon::Homes));
        let next = tables.ranks.as_slice().get(tables.standing(&city.rank) + 1).map(|rank| {
            t!(
                "city-next-rank",
                rank = name("rank", &rank.id),
                people = rank.people,
                cap = rank.cap,
                slots = rank.bank_slots
            )
        });
        let (eaten, lasts) = (city.meals_a_day(tables, &effects), minutes_of_food(desk));
        let taxes = (city.taxes_a_day(tables, &effects) / 1000) as f64 / 10.0;
        view! {
            <dl class="city-figures">
                <dt>{t!("city-people")}</dt>
                <dd>
                    {t!("city-homes", people = city.people(), homes = homes)}
                    <Gauge done=city.people().into() all=homes.into() /> <small>{next}</small>
                </dd>
                <dt>{t!("city-food")}</dt>
                <dd>
                    {lasts.map_or_else(|| t!("city-food-grown"), |minutes| t!("city-food-lasts", time = span(minutes)))}
                    <small>{t!("city-food-eaten", meals = eaten)}</small>
                </dd>
                <dt>{t!("city-treasury")}</dt>
                <dd>
                    <Marbles count=view.stockpile.marbles />
                    <small>{t!("city-taxes", marbles = taxes)}</small>
                </dd>
            </dl>
            <h3>{t!("city-stockpile")}</h3>
            {view.stockpile.lots.is_empty().then(|| view! { <p class="note">{t!("city-stockpile-empty")}</p> })}
            <Heap lots=view.stockpile.lots.clone() />
        }
    };
    view! {
        <section class="sheet frame city-standing">
            <h2>{move || name("rank", &desk.view.read().city.rank)}</h2>
            {figures}
        </section>
    }
}

#[component]
pub fn Times(desk: Desk) -> impl IntoView {
    let tables = &content().happenings;
    let season = move || {
        let city = &desk.view.read().city;
        let (season, left) = (tables.season(city), span_until(city.now, tables.season_ends(city)));
        line(
            &season.icon,
            name("season", &season.id),
            effect_names(&season.effects, 100),
            Some(t!("city-season-ends", time = left)),
        )
    };
    let ids = move || {
        desk.view.read().city.happenings.iter().filter_map(|it| Some(tables.get(&it.id)?.1)).collect::<Vec<_>>()
    };
    let happening = move |happening: &'static Happening| {
        let state = move || {
            let city = &desk.view.read().city;
            let &Ongoing { until, percent, goes_left, .. } = city.happenings.iter().find(|it| it.id == happening.id)?;
            let work = happening
                .quell
                .map(|quell| t!("city-quell-left", discipline = discipline_name(quell.discipline), goes = goes_left));
            let term = work.or(until.map(|until| t!("city-season-ends", time = span_until(city.now, until))));
            Some(line(
                &happening.icon,
                name("happening", &happening.id),
                effect_names(&happening.effects, percent),
                term,
            ))
        };
        let enemy = content().parties.enemies.iter().find(|breed| breed.threat.as_ref() == Some(&happening.id));
        let job = NewJob { task: Task::Quell { threat: happening.id.clone() }, amount: None };
        view! {
            <li class:menace=happening
                .quell
                .is_some()>
                {state} {happening.quell.map(|_| view! { <Starting desk job label=t!("city-quell") /> })}
                {enemy
                    .map(|it| {
                        view! {
                            <a class="aside" href=links::enemy(desk.id(), "frontier", &it.id)>
                                {t!("city-fight-it")}
                            </a>
                        }
                    })}
            </li>
        }
    };
    view! {
        <section class="sheet frame times">
            <h2>{t!("city-times")}</h2>
            <ul class="stack">
                <li>{season}</li>
                <For each=ids key=|happening| &happening.id children=happening />
            </ul>
        </section>
    }
}

fn line(icon: &'static str, title: String, effects: Vec<String>, term: Option<String>) -> impl IntoView + use<> {
    view! {
        <div class="line">
            <Emblem icon />
            <span>{title} <small>{effects.join(" · ")}</small> <small>{term}</small></span>
        </div>
    }
}
