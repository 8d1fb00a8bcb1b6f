//! The places that the hero knows, and for the impatient those that are still to come.

use kit::widgets::{Backdrop, Icon, terrain};
use kit::words::about;
use kit::{content, places, t};
use leptos::prelude::*;
use shared::basics::HeroId;
use shared::endpoints::heroes::HeroView;
use shared::quests::Place;

#[component]
pub fn Places(hero: RwSignal<HeroView>) -> impl IntoView {
    let HeroView { id, places: known, quest, .. } = hero.get_untracked();
    let newest = quest.and_then(|quest| content().quests.get(&quest.id)?.introduces);
    let coming: Vec<_> = Place::ALL.into_iter().filter(|place| !known.contains(place)).collect();
    let (is_open, coming_count) = (RwSignal::new(false), coming.len());
    let cards = move |places: &[Place]| {
        let card = |&place| view! { <Card hero=id place is_new=newest == Some(place) /> };
        view! { <ul class="places">{places.iter().map(card).collect_view()}</ul> }
    };
    let preview = (coming_count > 0).then(|| {
        view! {
            <p class="flavour">{t!("places-coming", count = coming_count)}</p>
            <button
                class="button"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|it| *it = !*it)
            >
                {t!("places-preview")}
            </button>
            {move || is_open.get().then(|| cards(&coming))}
        }
    });
    view! {
        <section class="sheet frame">
            <h2>{t!("places")}</h2>
            {(!known.is_empty()).then(|| cards(&known))}
            {preview}
        </section>
    }
}

#[component]
fn Card(hero: HeroId, place: Place, is_new: bool) -> impl IntoView {
    view! {
        <li class:new=is_new>
            <a href=places::address(place, hero)>
                <span class="postcard">
                    <Backdrop terrain=terrain(&scenery(place).into()) horizon=0.62 />
                    <Icon glyph=places::glyph(place) />
                    {is_new.then(|| view! { <b>{t!("place-new")}</b> })}
                </span>
                <h3>{places::name(place)}</h3>
                <p>{about("place", place.id())}</p>
            </a>
        </li>
    }
}

fn scenery(place: Place) -> &'static str {
    match place {
        Place::Town => "town",
        Place::Arena => "ruins",
        Place::Workshop => "birch-wood",
        Place::Daily => "lake",
        Place::City => "beach",
        Place::Conquest => "citadel",
        Place::Gambling => "oasis",
        Place::Lab => "marsh",
        Place::Forge => "rocky-ground",
        Place::Homestead => "farmland",
        Place::Hunts => "blackwood",
        Place::Mine => "mountains",
    }
}
