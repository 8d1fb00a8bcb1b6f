//! How far a hero has come in a discipline.

use super::{Icon, Vial};
use crate::words::name;
use crate::{content, glyph, links, t};
use leptos::prelude::*;
use shared::endpoints::heroes::HeroView;
use shared::training::Discipline;

pub fn discipline_glyph(discipline: Discipline) -> &'static str {
    match discipline {
        Discipline::Mining => glyph!("war-pick"),
        Discipline::Farming => glyph!("watering-can"),
        Discipline::Gambling => glyph!("rolling-dices"),
        Discipline::Woodcutting => glyph!("wood-axe"),
        Discipline::Hunting => glyph!("deer-track"),
        Discipline::Fishing => glyph!("fishing-pole"),
        Discipline::Smithing => glyph!("anvil"),
        Discipline::Jewelcrafting => glyph!("cut-diamond"),
        Discipline::Construction => glyph!("hand-saw"),
        Discipline::Cooking => glyph!("cooking-pot"),
        Discipline::Leatherworking => glyph!("animal-hide"),
        Discipline::Tailoring => glyph!("sewing-needle"),
        Discipline::Herblore => glyph!("herbs-bundle"),
        Discipline::Firekeeping => glyph!("campfire"),
        Discipline::Combat => glyph!("crossed-swords"),
        Discipline::Prayer => glyph!("prayer"),
        Discipline::Reconnaissance => glyph!("spyglass"),
    }
}

/// It leads to the page that says what the levels buy.
#[component]
pub fn TrainingBar(hero: RwSignal<HeroView>, discipline: Discipline) -> impl IntoView {
    let reached = Memo::new(move |_| hero.read().training[&discipline]);
    let floor = move || content().training.xp_for(reached.get().level).unwrap_or(0);
    let ceiling = move || content().training.xp_for(reached.get().level + 1);
    let left = move || match (reached.get(), ceiling()) {
        (now, Some(next)) => t!("training-to-next", xp = next - now.xp, level = now.level + 1),
        (now, None) => t!("bar-xp-top", xp = now.xp),
    };
    view! {
        <a class="training-bar" href=links::training(hero.read_untracked().id)>
            <span class="art">
                <Icon glyph=discipline_glyph(discipline) />
            </span>
            <p class="spread">
                <strong>{name("discipline", discipline.id())}</strong>
                <b>{move || t!("level", level = reached.get().level)}</b>
            </p>
            <Vial
                value=Signal::derive(move || ceiling().map_or(1, |_| reached.get().xp - floor()))
                full=Signal::derive(move || ceiling().map_or(1, |next| next - floor()))
            />
            <small>{left}</small>
        </a>
    }
}
