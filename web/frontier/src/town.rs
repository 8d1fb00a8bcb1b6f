//! The drawn town, which grows with its buildings and its people.

use crate::building::BuildingSheet;
use crate::desk::Desk;
use crate::standing::{Counsel, Queue, Standing, Times};
use crate::words::building_name;
use kit::widgets::percent_of;
use kit::{content, t};
use leptos::prelude::*;
use shared::city::{CityBuilding, Track};

/// One figure in the streets stands for so many people.
const PEOPLE_A_FIGURE: u32 = 6;
/// The most that stand before one plot.
const FIGURES_A_PLOT: u32 = 2;

#[component]
pub fn Town(desk: Desk) -> impl IntoView {
    let opened = RwSignal::new(None);
    let close = Callback::new(move |()| opened.set(None));
    view! {
        <Counsel desk />
        <div class="township">
            <Scene desk opened />
            <Queue desk />
            <Times desk />
            <Standing desk />
        </div>
        {move || opened.get().map(|building| view! { <BuildingSheet desk building close /> })}
    }
}

/// With `opened`, a building can be picked.
#[component]
pub fn Scene(desk: Desk, #[prop(optional)] opened: Option<RwSignal<Option<&'static CityBuilding>>>) -> impl IntoView {
    let (tables, happenings) = (&content().city, &content().happenings);
    let mut buildings: Vec<_> = tables.buildings.iter().collect();
    buildings.sort_by_key(|building| building.plot);
    let weather = move || {
        let ongoing = desk.view.read().city.happenings.clone().into_iter();
        ongoing
            .map(|it| it.id)
            .find(|id| matches!(happenings.get(id), Some((Track::Weather, _))))
            .map(|id| id.to_string())
    };
    view! {
        <section
            class="townscape"
            aria-label=t!("quarter-town")
            data-weather=weather
            data-season=move || happenings.season(&desk.view.read().city).id.to_string()
        >
            <img
                class="skyline"
                src=move || format!("/assets/city/skyline-{}.svg", desk.view.read().city.rank)
                alt=""
            />
            <div class="city-plots">
                {buildings.into_iter().map(|building| view! { <Plot desk building opened /> }).collect_view()}
            </div>
        </section>
    }
}

/// A building has three pictures: for its first two levels, for the next two, and for its top.
pub fn picture(building: &CityBuilding, level: u32) -> String {
    match level {
        0 => "/assets/city/plot.svg".into(),
        _ => format!("/assets/city/{}-{}.svg", building.id, level.div_ceil(2).min(3)),
    }
}

#[component]
fn Plot(
    desk: Desk,
    building: &'static CityBuilding,
    opened: Option<RwSignal<Option<&'static CityBuilding>>>,
) -> impl IntoView {
    let level = Memo::new(move |_| desk.view.read().city.level(&building.id));
    let overlay = move || {
        let city = &desk.view.read().city;
        let is_rising = city.queue.iter().any(|site| site.building == building.id);
        let name = if city.damaged.contains(&building.id) { Some("smoke") } else { is_rising.then_some("scaffold") };
        name.map(|name| view! { <img src=format!("/assets/city/{name}.svg") alt="" /> })
    };
    let funded = move || {
        let cost = content().city.cost(building, level.get() + 1)?;
        let held = desk.view.read().funds.get(&building.id)?.within(&cost);
        Some(percent_of(held.pieces() as u32, cost.pieces() as u32))
    };
    let figures = move || {
        let (all, plots) = (desk.view.read().city.people() / PEOPLE_A_FIGURE, content().city.buildings.len() as u32);
        (0..FIGURES_A_PLOT).map(move |round| round * plots + building.plot).filter(move |&number| number <= all)
    };
    let open = move |_| opened.into_iter().for_each(|opened| opened.set(Some(building)));
    view! {
        <button class="city-plot" disabled=opened.is_none() on:click=open>
            <span class="elevation">
                <Show when=move || level.get() == 0>
                    <img class="planned" src=picture(building, 1) alt="" />
                </Show>
                <img src=move || picture(building, level.get()) alt="" />
                {overlay}
            </span>
            <span class="nameplate" style=("--funded", move || funded().unwrap_or_else(|| "0%".into()))>
                {building_name(&building.id)}
                {move || {
                    (level.get() > 0).then(|| view! { <b title=t!("level", level = level.get())>{level.get()}</b> })
                }}
            </span>
            <For each=figures key=|number| *number children=figure />
        </button>
    }
}

fn figure(number: u32) -> impl IntoView {
    let picture = format!("/assets/city/folk-{}.svg", number % 3 + 1);
    view! { <img class="townsperson" src=picture alt="" style=("--figure", number.to_string()) /> }
}
