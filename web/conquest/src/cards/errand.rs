//! Sending the unit that was chosen before to the tile that is chosen now.

use super::OrderButton;
use super::building::offer;
use crate::desk::Desk;
use crate::looks::unit_glyph;
use kit::t;
use kit::words::name;
use leptos::prelude::*;
use shared::conquest::{Order, Survey, Tile, Troop};

pub fn card(desk: Desk, survey: &Survey, troop: &Troop, to: Tile) -> AnyView {
    let (unit, who) = (troop.unit.id, name("unit", &troop.unit.kind));
    let steps = survey.route(&troop.unit, to).map(|route| route.len());
    let (order, hint) = match (survey.check(&Order::Move { unit, to }), steps) {
        (Ok(()), _) => (Order::Move { unit, to }, t!("errand-now")),
        (Err(_), Some(steps)) => (Order::Queue { unit, to, build: None }, t!("errand-queued", steps = steps)),
        (Err(_), None) => return ().into_any(),
    };
    let kinds = survey.buildable(&troop.unit).filter(|kind| survey.suits(kind, to).is_ok());
    let offers =
        kinds.map(|kind| offer(desk, survey, kind, to, Order::Queue { unit, to, build: Some(kind.id.clone()) }));
    let offers: Vec<_> = offers.collect();
    view! {
        <div class="deeds">
            <OrderButton desk order glyph=unit_glyph(&troop.unit.kind) label=t!("errand-send", unit = who)>
                <small>{hint}</small>
            </OrderButton>
            {(!offers.is_empty()).then(|| view! { <p class="state">{t!("errand-build")}</p> })}
            {offers}
        </div>
    }
    .into_any()
}
