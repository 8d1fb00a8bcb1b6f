//! What the monster may do this round, and how likely each move is.

use crate::forecast::headline;
use crate::stage::Scene;
use kit::skills::{chip, skill_glyph, tint};
use kit::t;
use kit::widgets::Icon;
use kit::words::{chance, name};
use leptos::prelude::*;
use shared::duel::{Action, Side, Slot};

#[component]
pub fn Intent(scene: Scene) -> impl IntoView {
    let foe = scene.setup.read_value().fighters[Side::Right].clone();
    let moves =
        foe.slots().map(|(slot, action)| view! { <Move scene place=slot action=action.clone() /> }).collect_view();
    foe.monster().is_some().then(|| {
        view! {
            <section class="intent">
                <h2>{t!("intent", name = scene.name(Side::Right))}</h2>
                <ul>{moves}</ul>
            </section>
        }
    })
}

#[component]
fn Move(scene: Scene, place: Slot, action: Action) -> impl IntoView {
    let preview = Memo::new(move |_| scene.preview(Side::Right, place));
    let rules = scene.setup.read_value().rules;
    // The headline already tells of the first clause.
    let lasting = action.formula.clauses().iter().skip(1).filter(|clause| clause.status().is_some());
    let statuses: Vec<_> = lasting.map(|&clause| chip(clause, &rules).0).collect();
    let effect = move || {
        let (figure, word) = headline(&preview.read());
        let first = format!("{figure} {}", word.unwrap_or_else(|| t!("forecast-damage")));
        [vec![first], statuses.clone()].concat().join(", ")
    };
    view! {
        <li class=tint(&action) style=("--chance", move || format!("{}%", preview.read().pick_chance.to_float()))>
            <span class="dial">
                <Icon glyph=skill_glyph(&action.id) />
            </span>
            <strong>{name("skill", &action.id)}</strong>
            <b>{move || chance(preview.read().pick_chance)}</b>
            <span class="effect">{effect}</span>
        </li>
    }
}
