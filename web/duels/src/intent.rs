//! What the foe may do this round: a monster's moves with their chances, or a hero's skills with their rests.

use crate::forecast::headline;
use crate::stage::Scene;
use kit::skills::{chip, skill_glyph, tint};
use kit::t;
use kit::widgets::Icon;
use kit::words::{chance, name, number};
use leptos::prelude::*;
use shared::duel::{Action, Slot};

#[component]
pub fn Intent(scene: Scene) -> impl IntoView {
    let foe = scene.setup.read_value().fighters[scene.far()].clone();
    let heading = if scene.puzzle.read_value().is_some() { "intent-certain" } else { "intent" };
    let moves =
        foe.fighting_slots().iter().map(|place| view! { <Move scene place action=foe.action(place).clone() /> });
    view! {
        <section class="intent" class:of-hero=foe.monster().is_none()>
            <h2>{t!(heading, name = scene.name(scene.far()))}</h2>
            <ul>{moves.collect_view()}</ul>
        </section>
    }
}

#[component]
fn Move(scene: Scene, place: Slot, action: Action) -> impl IntoView {
    let preview = Memo::new(move |_| scene.preview(scene.far(), place));
    let rules = scene.setup.read_value().rules;
    // The headline already tells of the first clause.
    let lasting = action.formula.clauses().iter().skip(1).filter(|clause| clause.status().is_some());
    let statuses: Vec<_> = lasting.map(|&clause| chip(clause, &rules).0).collect();
    let effect = move || {
        let preview = preview.read();
        let (figure, word) = headline(&preview);
        let first = format!("{figure} {}", word.unwrap_or_else(|| t!("forecast-damage")));
        let heals_besides = preview.plan.heal > 0 && (preview.strike.is_some() || preview.plan.armour > 0);
        let heal = heals_besides.then(|| format!("+{} {}", number(preview.plan.heal), t!("forecast-health")));
        [first].into_iter().chain(heal).chain(statuses.clone()).collect::<Vec<_>>().join(", ")
    };
    let rest_left = move || scene.board.read().rest_left(scene.far(), place);
    let pick_chance = move || preview.read().pick_chance;
    // With open dice, only the move that is coming is shown.
    let is_ruled_out =
        move || scene.puzzle.read_value().as_ref().is_some_and(|it| it.reply(&scene.board.read()).0 != place);
    let is_picked_by_dice = action.weight > 0 && scene.puzzle.read_value().is_none();
    view! {
        <li
            class=tint(&action)
            hidden=is_ruled_out
            class:resting=move || { rest_left() > 0 }
            style=("--chance", move || format!("{}%", pick_chance().to_float()))
        >
            <span class="dial">
                <Icon glyph=skill_glyph(&action.id) />
            </span>
            <strong>{name("skill", &action.id)}</strong>
            <b>{move || is_picked_by_dice.then(|| chance(pick_chance()))}</b>
            <span class="effect">
                {move || if rest_left() > 0 { t!("skill-resting", rounds = rest_left()) } else { effect() }}
            </span>
        </li>
    }
}
