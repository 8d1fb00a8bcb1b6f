//! A hero's own field: the scene, and beside it whatever is chosen in it.

mod planting;
mod plot;
mod scene;
mod settling;
mod site;
mod spot;
mod storehouse;

use kit::spectacle::Spectacle;
use kit::widgets::{Backdrop, HeroFrame, Tab, TrainingBar, WayTo, set_title, terrain};
use kit::{content, links, t};
use leptos::prelude::*;
use plot::PlotSheet;
use scene::Scene;
use settling::{Moving, Settling};
use shared::endpoints::heroes::HeroView;
use shared::quests::Place;
use shared::training::Discipline;
use site::SiteSheet;
use spot::Spot;

pub fn home() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Homestead) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    set_title(&t!("homestead"));
    let (spectacle, asked) = (Spectacle::new(hero), links::in_query("at"));
    let home = Memo::new(move |_| hero.read().homestead.as_ref().map(|grounds| grounds.position));
    let HeroView { id, name, position: here, .. } = hero.get_untracked();
    // What is suggested must not change under the player's hands, so it is worked out once for each field.
    let suggested = Memo::new(move |_| home.get().and_then(|_| Spot::suggested(&hero.read_untracked())));
    let chosen = Memo::new(move |_| {
        let is_there = |spot: &Spot| hero.read().homestead.as_ref().is_some_and(|grounds| spot.is_on(grounds));
        asked.get().and_then(|name| Spot::parse(&name)).filter(is_there).or(suggested.get())
    });
    let ground = |position| {
        let field = content().kingdom().field(position)?;
        Some(view! { <Backdrop terrain=terrain(&field.kind.id) horizon=0.42 tall_horizon=0.27 /> })
    };
    let sheet = move |spot| match spot {
        Some(Spot::Site(kind)) => view! { <SiteSheet spectacle kind /> }.into_any(),
        Some(Spot::Plot(number)) => view! { <PlotSheet spectacle number /> }.into_any(),
        None => view! { <Settling spectacle /> }.into_any(),
    };
    let away = move || {
        let goal = home.get().filter(|&home| home != here)?;
        Some(view! {
            <section class="sheet frame">
                <p>{t!("homestead-away")}</p>
                <WayTo hero=id goal />
                <Moving spectacle />
            </section>
        })
    };
    let title = move || home.get().map_or_else(|| t!("settle-title"), |_| t!("homestead-of", name = name.as_str()));
    view! {
        <For each=move || [home.get().unwrap_or(here)] key=|position| *position children=ground />
        <main class="page homestead">
            <h1>{title} <small>{move || home.get().map(|_| t!("homestead-hint"))}</small></h1>
            <Scene spectacle chosen />
            <div class="stack">
                {away} <For each=move || [chosen.get()] key=|spot| spot.map(|spot| spot.to_string()) children=sheet />
                <section class="sheet frame">
                    <TrainingBar hero discipline=Discipline::Farming />
                </section>
            </div>
        </main>
    }
    .into_any()
}
