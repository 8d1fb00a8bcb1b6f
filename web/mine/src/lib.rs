//! Luikach Mine: its entrances with the day's digs, and a cut through its shafts.

mod shaft;

use kit::widgets::{Backdrop, HeroFrame, Icon, Medal, Tab, TrainingBar, WayTo, terrain};
use kit::words::{about, name};
use kit::{content, links, t};
use leptos::prelude::*;
use shaft::Gallery;
use shared::basics::MonsterId;
use shared::endpoints::heroes::HeroView;
use shared::mine::Entrance;
use shared::quests::Place;
use shared::training::Discipline;

pub fn shafts() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Mine) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let (mine, here) = (&content().mine, hero.read_untracked().position);
    let mut entrances: Vec<_> = mine.entrances.iter().collect();
    entrances.sort_by_key(|entrance| entrance.position.distance(here));
    let nearest = entrances[0];
    let dweller = content().kingdom().field(nearest.position).and_then(|field| field.monster);
    view! {
        <Backdrop terrain=terrain(&"mine".into()) horizon=0.3 tall_horizon=0.24 />
        <main class="page mine">
            <h1>{t!("mine")} <small>{t!("mine-about")}</small></h1>
            <section class="sheet frame pithead">
                <TrainingBar hero discipline=Discipline::Mining />
                <Adit hero entrance=nearest />
            </section>
            <div class="workings">
                {mine.shafts.iter().map(|shaft| view! { <Gallery hero shaft /> }).collect_view()}
            </div>
            <section class="sheet frame">
                {entrances[1..].iter().map(|&entrance| view! { <Adit hero entrance /> }).collect_view()}
                <p class="note">{t!("mine-reset")}</p> {dweller.map(|monster| view! { <Dweller monster /> })}
            </section>
        </main>
    }
    .into_any()
}

#[component]
fn Adit(hero: RwSignal<HeroView>, entrance: &'static Entrance) -> impl IntoView {
    let HeroView { id, position, .. } = hero.get_untracked();
    let digs = Memo::new(move |_| hero.read().digs[&entrance.id]);
    let all = move || digs.get().made + digs.get().left;
    let lamp = move |number: u32| view! { <i class:lit=move || number < digs.get().left></i> };
    let is_here = position == entrance.position;
    let way = (!is_here).then(|| {
        view! {
            <p class="note">{about("entrance", &entrance.id)}</p>
            <WayTo hero=id goal=entrance.position />
        }
    });
    view! {
        <section class="adit">
            <h2 class="spread">
                {name("entrance", &entrance.id)} {is_here.then(|| view! { <small>{t!("mine-here")}</small> })}
            </h2>
            <p class="lamps" aria-hidden="true">
                <For each=move || 0..all() key=|number| *number children=lamp />
            </p>
            <p>{move || t!("mine-digs-left", left = digs.get().left, all = all())}</p>
            {way}
        </section>
    }
}

#[component]
fn Dweller(monster: &'static MonsterId) -> impl IntoView {
    view! {
        <a class="line" href=links::codex("monsters", monster)>
            <Medal portrait=monster.to_string() hostile=true />
            <span>{name("monster", monster)} <small>{t!("mine-dweller")}</small></span>
            <Icon glyph="open-book" />
        </a>
    }
}
