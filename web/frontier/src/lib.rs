//! The frontier's screens. They share one view of it, a street of signs, and the strip with the player's job.

mod bank;
mod building;
mod company;
mod defence;
mod desk;
mod enemy;
mod fires;
mod handling;
mod job;
mod joining;
mod kit_bag;
mod marks;
mod orders;
mod past_fights;
mod people;
mod posting;
mod potion;
mod prayer;
mod quarry;
mod raid;
mod recipe;
mod report;
mod standing;
mod tiers;
mod town;
mod war;
mod words;
mod work;

use desk::Desk;
use kit::widgets::{Backdrop, HeroFrame, Icon, Tab, fetched, terrain};
use kit::words::name;
use kit::{api, glyph, links, t};
use leptos::prelude::*;
use shared::endpoints::Nothing;
use shared::endpoints::frontier::GetFrontier;
use shared::endpoints::heroes::HeroView;
use shared::quests::Place;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quarter {
    Town,
    Work,
    Fight,
    Defence,
    Bank,
    Fires,
    Orders,
    People,
}

impl Quarter {
    const ALL: [Self; 8] =
        [Self::Town, Self::Work, Self::Fight, Self::Defence, Self::Bank, Self::Fires, Self::Orders, Self::People];

    /// Its name in the address, and its glyph.
    fn sign(self) -> (&'static str, &'static str) {
        match self {
            Self::Town => ("town", glyph!("well")),
            Self::Work => ("work", glyph!("hammer-nails")),
            Self::Fight => ("fight", glyph!("crossed-swords")),
            Self::Defence => ("defence", glyph!("tower-flag")),
            Self::Bank => ("bank", glyph!("locked-chest")),
            Self::Fires => ("fires", glyph!("campfire")),
            Self::Orders => ("orders", glyph!("scroll-quill")),
            Self::People => ("people", glyph!("three-friends")),
        }
    }
}

pub fn city() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::City) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let id = hero.read_untracked().id;
    fetched(move || api::call::<GetFrontier>(id, Nothing {}), move |loaded| screen(Desk::new(hero, loaded)))
}

fn screen(desk: Desk) -> AnyView {
    let (asked, is_citizen) = (links::in_query("at"), Memo::new(move |_| desk.view.read().citizen.is_some()));
    let quarter = Memo::new(move |_| {
        Quarter::ALL
            .into_iter()
            .find(|quarter| asked.read().as_deref() == Some(quarter.sign().0))
            .unwrap_or(Quarter::Town)
    });
    let body = move || match (is_citizen.get(), quarter.get()) {
        (false, _) => view! { <joining::Joining desk /> }.into_any(),
        (_, Quarter::Town) => view! { <town::Town desk /> }.into_any(),
        (_, Quarter::Work) => view! { <work::Work desk /> }.into_any(),
        (_, Quarter::Fight) => view! { <war::War desk /> }.into_any(),
        (_, Quarter::Defence) => view! { <defence::Defence desk /> }.into_any(),
        (_, Quarter::Bank) => view! { <bank::Bank desk /> }.into_any(),
        (_, Quarter::Fires) => view! { <fires::Fires desk /> }.into_any(),
        (_, Quarter::Orders) => view! { <orders::Board desk /> }.into_any(),
        (_, Quarter::People) => view! { <people::People desk /> }.into_any(),
    };
    let standing = move || {
        let city = &desk.view.read().city;
        t!("city-standing", rank = name("rank", &city.rank), people = city.people())
    };
    view! {
        <Backdrop terrain=terrain(&"beach".into()) horizon=0.27 tall_horizon=0.2 />
        <main class="outmark">
            <header class="street">
                <div>
                    <h1>{t!("field-frontier")}</h1>
                    <p>{standing}</p>
                </div>
                <Show when=move || is_citizen.get()>
                    <Signs desk current=quarter />
                </Show>
            </header>
            <Show when=move || is_citizen.get()>
                <raid::Alarm desk />
                <job::JobStrip
                    desk
                    is_at_work=Signal::derive(move || matches!(quarter.get(), Quarter::Work | Quarter::Fight))
                />
                <raid::UnseenRaid desk />
            </Show>
            {body}
        </main>
    }
    .into_any()
}

#[component]
fn Signs(desk: Desk, current: Memo<Quarter>) -> impl IntoView {
    let sign = move |quarter: Quarter| {
        let (id, glyph) = quarter.sign();
        let badge = move || match quarter {
            Quarter::Orders => desk.view.read().orders.iter().filter(|order| order.can_take).count(),
            Quarter::Bank => desk.view.read().parcels.len(),
            Quarter::Town => desk.view.with(|it| {
                it.city.happenings.iter().filter(|it| it.goes_left > 0).count() + usize::from(it.city.is_hungry)
            }),
            _ => 0,
        };
        view! {
            <a
                href=links::city_at(desk.id(), id)
                aria-current=move || (current.get() == quarter).then_some("page")
                data-noscroll
            >
                <Icon glyph />
                {name("quarter", id)}
                {move || (badge() > 0).then(|| view! { <b class="pip">{badge()}</b> })}
            </a>
        }
    };
    view! {
        <nav class="signs" aria-label=t!("frontier-places")>
            {Quarter::ALL.map(sign)}
            <a href=links::CONQUEST>
                <Icon glyph="ringed-planet" />
                {t!("war-table")}
            </a>
        </nav>
    }
}
