//! The place for fighting: the player's party, what there is to fight, and what they take into it.

use crate::company::{Others, Own};
use crate::desk::Desk;
use crate::kit_bag::KitBag;
use crate::past_fights::PastFights;
use crate::prayer::Shrine;
use crate::quarry::{Expeditions, Troubles};
use kit::widgets::TrainingBar;
use kit::words::name;
use kit::{links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use parties::Link;
use shared::training::Discipline;

const TABS: [&str; 4] = ["expeditions", "frontier", "prayer", "past"];

#[component]
pub fn War(desk: Desk) -> impl IntoView {
    let link = Link::new(desk.id(), untrack(|| desk.citizen(|citizen| citizen.veteran.by_hand.clone())));
    // Each tells the other when it is behind.
    let told = Memo::new(move |_| desk.citizen(|citizen| (citizen.veteran.party, citizen.veteran.hirelings)));
    Effect::watch(move || told.get(), move |_, _, _| spawn_local(link.refresh()), false);
    let seen = Memo::new(move |_| {
        link.party.read().as_ref().map(|it| (it.id, it.scene.as_ref().map(|it| (it.fight, it.melee.outcome))))
    });
    Effect::watch(move || seen.get(), move |_, _, _| spawn_local(desk.refresh()), false);

    let asked = links::in_query("tab");
    let tab = Memo::new(move |_| TABS.into_iter().find(|tab| asked.read().as_deref() == Some(tab)).unwrap_or(TABS[0]));
    let sign = move |own: &'static str| {
        view! {
            <a
                href=links::fights(desk.id(), own)
                aria-current=move || (tab.get() == own).then_some("page")
                prop:replace=true
                data-noscroll
            >
                {name("war-tab", own)}
            </a>
        }
    };
    let leaf = move || match tab.get() {
        "frontier" => view! { <Troubles desk /> }.into_any(),
        "prayer" => view! { <Shrine desk /> }.into_any(),
        "past" => view! { <PastFights desk /> }.into_any(),
        _ => view! { <Expeditions desk /> }.into_any(),
    };
    let discipline = move || if tab.get() == "prayer" { Discipline::Prayer } else { Discipline::Combat };
    view! {
        <Own desk link />
        <div class="warfare">
            <section class="sheet frame skill-sheet" aria-label=t!("quarter-fight")>
                <nav class="segments" aria-label=t!("war-tabs")>
                    {TABS.map(sign)}
                </nav>
                {move || view! { <TrainingBar hero=desk.hero discipline=discipline() /> }}
                {leaf}
            </section>
            <Others desk />
            <KitBag desk />
        </div>
    }
}
