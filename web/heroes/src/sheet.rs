//! A hero's own page.

use crate::figures::{Skills, Stats};
use kit::widgets::{Form, HeroFrame, Medal, Scenery, Tab, build_name};
use kit::{api, content, links, t};
use leptos::prelude::*;
use shared::basics::HeroId;
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{HeroView, RetireHero};

pub fn sheet() -> AnyView {
    view! { <HeroFrame tab=Tab::Hero screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let HeroView { id, name, race, class, level, position, belongings, .. } = hero.get_untracked();
    let (race, class) = (&content().races[&race], &content().classes[&class]);
    let heading = name.clone();
    view! {
        <Scenery position />
        <main class="page hero-sheet">
            <section class="sheet vellum">
                <header class="portrayal">
                    <Medal portrait=race.id.to_string() />
                    <div>
                        <h1>{heading}</h1>
                        <p class="kind">{t!("level-of", level = level, kind = build_name(&race.id, &class.id))}</p>
                    </div>
                </header>
                <Stats race class level from_gear=content().catalogue().stats_of(belongings.worn.values()) />
                <p class="note">{t!("sheet-growth", percent = content().growth.percent_per_level)}</p>
                <Retirement id name />
            </section>
            <section class="sheet frame">
                <h2>{t!("skills")}</h2>
                <Skills class level />
            </section>
        </main>
    }
    .into_any()
}

#[component]
fn Retirement(id: HeroId, name: String) -> impl IntoView {
    let submit =
        move || async move { api::call::<RetireHero>(id, Nothing {}).await.map(|_| links::replace(links::HEROES)) };
    view! {
        <details class="retirement">
            <summary>{t!("retire")}</summary>
            <Form submit button=t!("retire-submit", name = name)>
                <p>{t!("retire-warning")}</p>
            </Form>
        </details>
    }
}
