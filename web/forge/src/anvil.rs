//! The hearth, and the piece that was forged last.

use belongings::{Pick, Stowage, own_uses};
use kit::sound::Cue;
use kit::spectacle::Spectacle;
use kit::things::{item, item_kind, item_name, stat_gains};
use kit::widgets::{Icon, Tile};
use kit::{browser, t};
use leptos::html;
use leptos::prelude::*;
use shared::adventure::HeroEvent;
use shared::basics::{Grade, ItemId};
use shared::endpoints::heroes::HeroView;

const SPARKS: u32 = 9;

#[component]
pub fn Anvil(spectacle: Spectacle) -> impl IntoView {
    let forged = Memo::new(move |_| match spectacle.outcome.get()? {
        HeroEvent::Forged { item, candidates, .. } => Some((item, candidates)),
        _ => None,
    });
    let section = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if forged.read().is_some() {
            Cue::Find.play();
        }
        if forged.read().is_some() || spectacle.is_playing() {
            request_animation_frame(move || {
                section.try_get_untracked().flatten().into_iter().for_each(|it| browser::reveal(&it))
            });
        }
    });
    let sparks = (0..SPARKS).map(|number| view! { <i style=("--spark", number.to_string())></i> });
    let card = move || match forged.get() {
        Some((id, candidates)) => view! { <Piece hero=spectacle.hero id candidates /> }.into_any(),
        None => view! { <p class="flavour">{t!("forge-waiting")}</p> }.into_any(),
    };
    view! {
        <section class="anvil" node_ref=section>
            <div class="hearth" class:striking=move || spectacle.is_playing() aria-hidden="true">
                <Icon glyph="anvil" />
                <span class="hammer">
                    <Icon glyph="flat-hammer" />
                </span>
                {sparks.collect_view()}
                {move || forged.get().map(|(id, _)| view! { <Tile id /> })}
            </div>
            <div class="sheet vellum" role="status">
                {card}
            </div>
        </section>
    }
}

#[component]
fn Piece(hero: RwSignal<HeroView>, id: ItemId, candidates: Vec<Grade>) -> impl IntoView {
    let (piece, pick) = (item(&id), StoredValue::new(Pick { place: Stowage::Carried, item: id.clone() }));
    let is_carried = Memo::new(move |_| pick.read_value().held(&hero.read()) > 0);
    let is_worn = move || hero.read().belongings.worn.values().any(|worn| *worn == pick.read_value().item);
    // The button that wears it is about to go, and would take the focus with it.
    let heading = NodeRef::<html::H2>::new();
    Effect::new(move || {
        if !is_carried.get() && untrack(is_worn) {
            heading.get_untracked().inspect(|heading| _ = heading.focus());
        }
    });
    let uses = move || match is_carried.get() {
        true => own_uses(hero, pick.get_value()),
        false => view! { <p class="flavour">{move || if is_worn() { t!("forge-worn") } else { t!("forge-gone") }}</p> }
            .into_any(),
    };
    view! {
        <header>
            <h2 tabindex="-1" node_ref=heading>
                {item_name(&id)}
            </h2>
            <p>{item_kind(&piece)}</p>
            <p class="value">{stat_gains(piece.stats())}</p>
        </header>
        <Candidates grades=candidates />
        {uses}
    }
}

/// The grades that were rolled. A grade that was bought had no rivals.
#[component]
pub fn Candidates(grades: Vec<Grade>) -> impl IntoView {
    let badge = |grade: &Grade| view! { <b class=format!("badge grade-{}", grade.letter())>{grade.letter()}</b> };
    (grades.len() > 1)
        .then(|| view! { <p class="candidates">{t!("forge-candidates")} {grades.iter().map(badge).collect_view()}</p> })
}
