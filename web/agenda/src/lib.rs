//! A hero's home screen: what waits for them, the quest that they are on, and the places that they know.

mod matters;
mod places;

use kit::widgets::{HeroFrame, Scenery, Tab, fetched};
use kit::{api, links, t};
use leptos::prelude::*;
use quests::CurrentQuest;
use shared::basics::HeroId;
use shared::endpoints::Nothing;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::quests::GetJournal;

pub fn today() -> AnyView {
    view! { <HeroFrame tab=Tab::Agenda screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let HeroView { id, position, quest, .. } = hero.get_untracked();
    let terms = move |journal| view! { <CurrentQuest hero journal /> }.into_any();
    let quest = quest.map_or_else(
        || epilogue(id),
        |_| {
            view! {
                <section class="sheet vellum next-quest" aria-label=t!("agenda-quest")>
                    <a class="spread" href=links::quests(id)>
                        {t!("agenda-quest")}
                        <u>{t!("agenda-all-quests")}</u>
                    </a>
                    {fetched(move || api::call::<GetJournal>(id, Nothing {}), terms)}
                </section>
            }
            .into_any()
        },
    );
    view! {
        <Scenery position />
        <main class="page agenda">
            <h1 class="for-readers">{t!("agenda")}</h1>
            <div class="stack">
                <matters::Matters hero />
                {quest}
            </div>
            <places::Places hero />
        </main>
    }
    .into_any()
}

/// It stands where the quests stood.
fn epilogue(hero: HeroId) -> AnyView {
    view! {
        <section class="sheet vellum next-quest">
            <h2>{t!("epilogue")}</h2>
            <p class="flavour">{t!("epilogue-about")}</p>
            <p>{t!("epilogue-next")}</p>
            <a class="button sand" href=links::quests(hero)>
                {t!("achievements")}
            </a>
        </section>
    }
    .into_any()
}
