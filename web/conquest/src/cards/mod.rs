//! The cards of what is chosen: a tile, and a unit or a building on it.

mod building;
mod errand;
mod unit;

pub use unit::describe;

use crate::desk::{Choice, Desk};
use crate::looks::{building_glyph, terrain_name, tint, unit_glyph};
use kit::t;
use kit::widgets::Icon;
use kit::words::{explain, name};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::conquest::{Order, Survey, Tile, Troop};

/// An order with its glyph, and with its reason if it would be refused. The card around it is made anew at each change.
#[component]
pub fn OrderButton(
    desk: Desk,
    order: Order,
    glyph: &'static str,
    label: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let why = untrack(|| desk.refusal(&order)).map(|rejection| explain(&rejection.to_problem()));
    let is_refused = why.is_some();
    view! {
        <button class="deed" aria-disabled=is_refused.to_string() on:click=move |_| desk.give(order.clone())>
            <Icon glyph />
            <span>
                <b>{label}</b>
                {children.map(|children| children())}
                {why.map(|why| view! { <small class="objection">{why}</small> })}
            </span>
        </button>
    }
}

#[component]
pub fn Cards(desk: Desk) -> impl IntoView {
    move || {
        let Choice { tile: Some(tile), unit, sender, .. } = desk.choice.get() else {
            return view! { <p class="note">{t!("cards-hint")}</p> }.into_any();
        };
        desk.survey(|survey| {
            let card = match (survey.units().find(|it| Some(it.id) == unit), survey.building(tile)) {
                (Some(unit), _) => unit::card(desk, survey, unit),
                (None, Some(building)) => building::card(desk, survey, building),
                (None, None) => ().into_any(),
            };
            let sender =
                sender.and_then(|id| survey.troop(id).ok()).filter(|it| it.unit.tile != tile && desk.is_playing());
            // Whoever taps something of their own most likely wants its card.
            let is_own = survey.outlook.troops.iter().any(|it| it.unit.tile == tile)
                || survey.own_buildings().any(|it| it.tile == tile);
            let is_meant =
                |troop: &&Troop| !is_own || survey.check(&Order::Move { unit: troop.unit.id, to: tile }).is_ok();
            let errand = |troop| errand::card(desk, survey, troop, tile);
            view! {
                {sender.filter(is_meant).map(errand)}
                {pieces(desk, survey, tile)}
                {card}
                {sender.filter(|troop| !is_meant(troop)).map(errand)}
                <p class="note">{terrain_name(tile, survey.chart.get(tile))}</p>
            }
            .into_any()
        })
    }
}

/// The choice between the things on one tile, if there are several.
fn pieces(desk: Desk, survey: &Survey, tile: Tile) -> Option<impl IntoView + use<>> {
    let units = survey.units().filter(|unit| unit.tile == tile);
    let units = units.map(|it| (Some(it.id), unit_glyph(&it.kind), name("unit", &it.kind), it.owner));
    let building =
        survey.building(tile).map(|it| (None, building_glyph(&it.kind), name("structure", &it.kind), it.owner));
    let (all, chosen): (Vec<_>, _) = (units.chain(building).collect(), desk.choice.get().unit);
    let piece = |(unit, glyph, label, owner): (_, _, String, _)| {
        view! {
            <button
                aria-pressed=(unit == chosen).to_string()
                aria-label=label.clone()
                title=label
                style=("--tint", tint(owner))
                on:click=move |_| desk.choose(tile, unit)
            >
                <Icon glyph />
            </button>
        }
    };
    (all.len() > 1).then(|| view! { <div class="segments pieces">{all.into_iter().map(piece).collect_view()}</div> })
}

#[component]
fn Heading(glyph: &'static str, title: String, owner: String, tint: String, children: Children) -> impl IntoView {
    view! {
        <header class="piece" style=("--tint", tint)>
            <span class="art">
                <Icon glyph />
            </span>
            <div>
                <h2>{title} " " <small>{owner}</small></h2>
                <p class="figures-line">{children()}</p>
            </div>
        </header>
    }
}
