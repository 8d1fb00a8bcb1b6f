//! A building's card, and the offer to build one.

use super::{Heading, OrderButton, unit};
use crate::desk::Desk;
use crate::looks::{Cost, Figure, building_glyph, tint, unit_glyph};
use kit::words::{explain, name, number};
use kit::{glyph, t};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::conquest::{Building, BuildingKind, Order, OrderRejection, Price, Purpose, Survey, Tile, UnitKind};

fn gives(kind: &BuildingKind, yields: Price) -> String {
    let gains = [
        (yields.metal > 0).then(|| t!("gives-metal", amount = yields.metal)),
        (yields.crystal > 0).then(|| t!("gives-crystal", amount = yields.crystal)),
        (kind.feeds > 0).then(|| t!("gives-supply", amount = kind.feeds)),
        kind.purpose.trains().then(|| t!("gives-units")),
    ];
    gains.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn offer(desk: Desk, survey: &Survey, kind: &BuildingKind, tile: Tile, order: Order) -> AnyView {
    let crystal = kind.yields.crystal + if kind.purpose == Purpose::Harvester { survey.crystal_under(tile) } else { 0 };
    let (price, turns, gives) = (kind.price, kind.turns, gives(kind, Price { crystal, ..kind.yields }));
    view! {
        <OrderButton desk order glyph=building_glyph(&kind.id) label=name("structure", &kind.id)>
            <Cost price turns />
            <small>{gives}</small>
        </OrderButton>
    }
    .into_any()
}

pub fn card(desk: Desk, survey: &Survey, building: &Building) -> AnyView {
    let (kind, is_own) = (&survey.tables().buildings[&building.kind], building.owner == Some(survey.seat()));
    let rules = survey.tables().rules;
    let state = match building.turns_left {
        _ if kind.purpose == Purpose::Camp => {
            t!("camp-bounty", metal = rules.bounty_metal, crystal = rules.bounty_crystal)
        }
        0 if is_own => gives(kind, survey.yield_of(building)),
        0 => String::new(),
        turns => t!("building-unfinished", turns = turns),
    };
    let health = format!("{}/{}", number(building.health), number(kind.health));
    let title = if building.is_capital { t!("building-capital") } else { name("structure", &kind.id) };
    let can_train = is_own && building.is_finished() && kind.purpose.trains() && desk.is_playing();
    view! {
        <Heading glyph=building_glyph(&kind.id) title owner=desk.owner_name(building.owner) tint=tint(building.owner)>
            <Figure glyph=glyph!("hearts") label=t!("unit-health") text=health />
        </Heading>
        <p class="state">{state}</p>
        {can_train.then(|| training(desk, survey, building.tile))}
    }
    .into_any()
}

fn training(desk: Desk, survey: &Survey, tile: Tile) -> AnyView {
    let (realm, tables) = (&survey.outlook.realm, survey.tables());
    let under_way = realm.training_at(tile).map(|it| {
        let label = t!("training-now", unit = name("unit", &it.kind), turns = it.turns_left);
        let hint = if survey.is_besieged(tile) { t!("training-besieged") } else { t!("training-cancel") };
        view! {
            <OrderButton desk order=Order::Cancel { tile } glyph=glyph!("cancel") label>
                <small>{hint}</small>
            </OrderButton>
        }
    });
    let queued = realm.queued_at(tile).map(|kind| name("unit", kind)).collect::<Vec<_>>().join(", ");
    let queue = (!queued.is_empty()).then(|| {
        let (order, label) =
            (Order::QueueTraining { tile, recruits: Vec::new() }, t!("training-queued", units = queued));
        view! {
            <OrderButton desk order glyph=glyph!("cancel") label>
                <small>{t!("training-clear")}</small>
            </OrderButton>
        }
    });
    let mut kinds: Vec<_> = tables.units_of(survey.faction()).collect();
    kinds.sort_by_key(|kind| (kind.tier > survey.tier(), survey.trains(tile, kind).is_err()));
    let offers = kinds.into_iter().map(|kind| recruit(desk, survey, tile, kind)).collect::<Vec<_>>();
    view! { <div class="deeds">{under_way} {queue} {offers}</div> }.into_any()
}

/// What cannot be trained now but can later is queued.
fn recruit(desk: Desk, survey: &Survey, tile: Tile, kind: &UnitKind) -> AnyView {
    let (tables, realm) = (survey.tables(), &survey.outlook.realm);
    let train = Order::Train { tile, recruit: kind.id.clone() };
    let is_offered = kind.tier <= survey.tier() && survey.trains(tile, kind).is_ok();
    let (order, note) = match survey.check(&train) {
        Err(rejection) if is_offered => {
            let recruits = realm.queued_at(tile).chain([&kind.id]).cloned().collect();
            let why =
                if rejection == OrderRejection::NotYourTurn { String::new() } else { explain(&rejection.to_problem()) };
            (Order::QueueTraining { tile, recruits }, Some(t!("training-queue", why = why)))
        }
        _ => (train, None),
    };
    let label = name("unit", &kind.id) + &if kind.twins > 0 { format!(" ×{}", kind.twins + 1) } else { String::new() };
    let (price, turns, supply) = (kind.price, kind.turns, number(kind.supply * (1 + kind.twins)));
    let figures = unit::figures(tables.stats_of(kind, &realm.researched, &[]), None);
    let ability = tables.ability_of(&kind.id).map(|it| name("unit-ability", &it.id));
    let extra = ability.or((kind.feeds > 0).then(|| t!("gives-supply", amount = kind.feeds)));
    view! {
        <OrderButton desk order glyph=unit_glyph(&kind.id) label>
            <span class="figures-line">
                <Cost price turns />
                <Figure glyph=glyph!("cargo-crate") label=t!("conquest-supply") text=supply />
            </span>
            <small class="figures-line">{figures} {extra}</small>
            {note.map(|note| view! { <small>{note}</small> })}
        </OrderButton>
    }
    .into_any()
}
