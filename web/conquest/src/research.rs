//! The sheet of a realm's research.

use crate::cards::{OrderButton, describe};
use crate::desk::Desk;
use crate::looks::{Cost, research_glyph};
use kit::t;
use kit::words::name;
use leptos::prelude::*;
use shared::conquest::{Order, Research, Survey};

fn gives(survey: &Survey, research: &Research) -> String {
    let tables = survey.tables();
    let opened = tables.units_of(survey.faction()).filter(|kind| kind.tier == research.tier + 1);
    let units = opened.map(|kind| name("unit", &kind.id)).collect::<Vec<_>>().join(", ");
    let ability = research.unlocks.as_ref().map(|id| &tables.abilities[id]);
    let gains = [
        research.raises_tier.then(|| t!("research-opens", units = units)),
        (research.attack > 0).then(|| t!("research-attack", attack = research.attack)),
        (research.health_percent > 0).then(|| t!("research-health", percent = research.health_percent)),
        ability.map(|it| format!("{}: {}", name("unit-ability", &it.id), describe(it))),
    ];
    gains.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[component]
pub fn Studies(desk: Desk) -> impl IntoView {
    move || {
        desk.survey(|survey| {
            let realm = &survey.outlook.realm;
            let offer = |it: &Research| {
                let (order, price, turns, gives) =
                    (Order::Research { research: it.id.clone() }, it.price, it.turns, gives(survey, it));
                view! {
                    <OrderButton desk order glyph=research_glyph(&it.id) label=name("research", &it.id)>
                        <Cost price turns />
                        <small>{gives}</small>
                    </OrderButton>
                }
            };
            let (done, open): (Vec<_>, _) =
                survey.tables().research_of(survey.faction()).partition(|it| realm.researched.contains(&it.id));
            let done = done.iter().map(|it| name("research", &it.id)).collect::<Vec<_>>().join(", ");
            let study = realm
                .study
                .as_ref()
                .map(|it| t!("research-now", research = name("research", &it.research), turns = it.turns_left));
            view! {
                <p role="status">{study.unwrap_or_else(|| t!("research-none"))}</p>
                <div class="deeds">{open.into_iter().map(offer).collect::<Vec<_>>()}</div>
                {(!done.is_empty()).then(|| view! { <p class="note">{t!("research-done", research = done)}</p> })}
            }
        })
    }
}
