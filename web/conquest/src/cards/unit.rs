//! A unit's card.

use super::building::offer;
use super::{Heading, OrderButton};
use crate::desk::Desk;
use crate::looks::{Damage, Figure, ability_glyph, building_glyph, tint, unit_glyph};
use kit::widgets::Icon;
use kit::words::{explain, name, number};
use kit::{glyph, t};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::conquest::{Ability, Blow, Effect, Order, Perk, Stance, Survey, Troop, Unit, UnitStats};

pub fn figures(stats: UnitStats, unit: Option<&Unit>) -> impl IntoView + use<> {
    let of = |now: Option<u32>, full: u32| now.map_or(number(full), |now| format!("{}/{}", number(now), number(full)));
    let figures = [
        (true, glyph!("hearts"), t!("unit-health"), of(unit.map(|it| it.health), stats.health)),
        (stats.shield > 0, glyph!("bolt-shield"), t!("unit-shield"), of(unit.map(|it| it.shield), stats.shield)),
        (stats.attack > 0, glyph!("crossed-swords"), t!("unit-attack"), number(stats.attack)),
        (stats.attack > 0, glyph!("crosshair"), t!("unit-range"), number(stats.range)),
        (!stats.flies(), glyph!("footsteps"), t!("unit-moves"), number(stats.moves)),
        (stats.flies(), glyph!("feathered-wing"), t!("unit-flight"), number(stats.moves)),
        (true, glyph!("weight"), t!("unit-size"), number(stats.size)),
    ];
    figures.map(|(is_shown, glyph, label, text)| is_shown.then(|| view! { <Figure glyph label text /> }))
}

pub fn describe(ability: &Ability) -> String {
    let (range, radius) = (ability.range, ability.radius);
    match &ability.effect {
        &Effect::Rush { moves, attack, health } => t!("effect-rush", moves = moves, attack = attack, health = health),
        Effect::Leap => t!("effect-leap", range = range),
        &Effect::Mend { health } => t!("effect-mend", health = health, radius = radius),
        &Effect::Blast { attack } => t!("effect-blast", attack = attack, range = range, radius = radius),
        Effect::Snare => t!("effect-snare", range = range, radius = radius),
        Effect::Hatch { unit, count } => t!("effect-hatch", unit = name("unit", unit), count = *count),
    }
}

pub fn card(desk: Desk, survey: &Survey, unit: &Unit) -> AnyView {
    let troop = survey.troop(unit.id).ok().filter(|_| desk.is_playing());
    let (figures, states) = (figures(unit.stats, Some(unit)), states(survey, unit, troop).join(" "));
    view! {
        <Heading
            glyph=unit_glyph(&unit.kind)
            title=name("unit", &unit.kind)
            owner=desk.owner_name(unit.owner)
            tint=tint(unit.owner)
        >
            {figures}
        </Heading>
        <p class="state">{states}</p>
        {troop.map(|troop| orders(desk, survey, troop))}
    }
    .into_any()
}

fn states(survey: &Survey, unit: &Unit, troop: Option<&Troop>) -> Vec<String> {
    let doing = troop.map(|Troop { duty, .. }| match &duty.plan {
        Some(plan) => plan.paused.map_or(t!("unit-under-way"), |why| t!("unit-paused", why = name("pause", why.id()))),
        None if survey.is_building(unit) => t!("unit-building"),
        None if !survey.has_the_turn() => t!("unit-can-queue"),
        None if duty.spent => t!("unit-spent"),
        None => t!("unit-moves-left", moves = duty.moves),
    });
    let xp = troop.map(|troop| troop.duty.xp).filter(|&xp| xp > 0).zip(survey.promotion_xp(unit));
    let perks = unit.perks.iter().map(|perk| name("perk", perk.id())).collect::<Vec<_>>().join(", ");
    let states = [
        (unit.stance == Stance::Fortified).then(|| t!("unit-fortified")),
        (unit.stance == Stance::Resting).then(|| t!("unit-resting")),
        unit.snared.then(|| t!("unit-snared")),
        doing,
        xp.map(|(xp, needed)| t!("unit-xp", xp = xp, needed = needed)),
        (!perks.is_empty()).then(|| t!("unit-perks", perks = perks)),
    ];
    states.into_iter().flatten().collect()
}

fn orders(desk: Desk, survey: &Survey, troop: &Troop) -> AnyView {
    let (unit, can_act) = (troop.unit.id, survey.has_the_turn() && !troop.duty.spent);
    let button = |order, glyph, label, hint: String| {
        view! {
            <OrderButton desk order glyph label>
                <small>{hint}</small>
            </OrderButton>
        }
        .into_any()
    };
    let mut buttons = Vec::new();
    if survey.has_the_turn() && survey.has_earned_promotion(troop) {
        let percent = survey.tables().rules.vigour_percent;
        let hints = [t!("perk-strike-does"), t!("perk-vigour-does", percent = percent), t!("perk-swift-does")];
        let promote = |(perk, hint): (Perk, _)| {
            button(Order::Promote { unit, perk }, glyph!("upgrade"), name("perk", perk.id()), hint)
        };
        buttons.extend(Perk::ALL.into_iter().zip(hints).map(promote));
    }
    if can_act {
        buttons.extend(attacks(desk, survey, troop));
        buttons.extend(survey.tables().ability_of(&troop.unit.kind).map(|it| ability(desk, survey, troop, it)));
        let mut kinds: Vec<_> =
            survey.buildable(&troop.unit).filter(|_| survey.building(troop.unit.tile).is_none()).collect();
        kinds.sort_by_key(|kind| survey.suits(kind, troop.unit.tile).is_err());
        let build = |kind| offer(desk, survey, kind, troop.unit.tile, Order::Build { unit, building: kind.id.clone() });
        buttons.extend(kinds.into_iter().map(build));
        let healing = t!("order-rest-does", health = survey.healing(&troop.unit));
        buttons.extend(
            (!troop.duty.stirred).then(|| button(Order::Rest { unit }, glyph!("moon"), t!("order-rest"), healing)),
        );
        if troop.unit.stance != Stance::Fortified {
            buttons.push(button(
                Order::Fortify { unit },
                glyph!("tower-flag"),
                t!("order-fortify"),
                t!("order-fortify-does"),
            ));
        }
    }
    if let Some(plan) = troop.duty.plan.clone().filter(|plan| plan.paused.is_some()) {
        let resume = Order::Queue { unit, to: plan.to, build: plan.build };
        buttons.insert(0, button(resume, glyph!("footsteps"), t!("order-resume"), String::new()));
    }
    if troop.duty.plan.is_some() || troop.unit.stance == Stance::Fortified {
        buttons.push(button(Order::Wake { unit }, glyph!("cancel"), t!("order-wake"), t!("order-wake-does")));
    }
    let disband = survey.has_the_turn().then(|| {
        view! {
            <details>
                <summary>{t!("order-disband")}</summary>
                {button(Order::Disband { unit }, glyph!("cancel"), t!("order-disband-sure"), t!("order-disband-does"))}
            </details>
        }
    });
    view! {
        <div class="deeds">{buttons}</div>
        {disband}
    }
    .into_any()
}

fn attacks(desk: Desk, survey: &Survey, troop: &Troop) -> Vec<AnyView> {
    let attack = |(order, tile, blow): (Order, _, Blow)| {
        let foe = survey.hostiles().find(|it| matches!(order, Order::Attack { foe, .. } if foe == it.id));
        let (glyph, target, toughness) = match (foe, survey.building(tile)) {
            (Some(foe), _) => (unit_glyph(&foe.kind), name("unit", &foe.kind), foe.toughness()),
            (None, building) => {
                building.map(|it| (building_glyph(&it.kind), name("structure", &it.kind), it.health))?
            }
        };
        let upshot = match foe.and_then(|foe| survey.answer(foe, blow.damage, &troop.unit, troop.unit.tile)) {
            _ if blow.damage >= toughness => t!("attack-destroys"),
            Some(answer) => t!("attack-answered", left = toughness - blow.damage, damage = answer.damage),
            None => t!("attack-leaves", left = toughness - blow.damage),
        };
        let view = view! {
            <OrderButton desk order glyph label=t!("order-attack", target = target)>
                <Damage blow />
                <small>{upshot}</small>
            </OrderButton>
        };
        Some(view.into_any())
    };
    survey.strikes(troop, troop.unit.tile).into_iter().filter_map(attack).collect()
}

/// One with a range waits for its tile.
fn ability(desk: Desk, survey: &Survey, troop: &Troop, ability: &Ability) -> AnyView {
    let (refusal, is_aiming) = (survey.ability_is_ready(troop).err(), desk.choice.get().is_aiming);
    let why = refusal
        .map(|it| explain(&it.to_problem()))
        .or_else(|| survey.aims(troop).is_empty().then(|| t!("ability-no-aim")));
    let (order, takes_aim) =
        (Order::Use { unit: troop.unit.id, tile: troop.unit.tile }, ability.range > 0 && why.is_none());
    let press = move |_| if takes_aim { desk.choice.write().is_aiming = !is_aiming } else { desk.give(order.clone()) };
    let is_refused = why.is_some();
    view! {
        <button class="deed" aria-disabled=is_refused.to_string() aria-pressed=is_aiming.to_string() on:click=press>
            <Icon glyph=ability_glyph(&ability.id) />
            <span>
                <b>{name("unit-ability", &ability.id)}</b>
                <small>{if is_aiming { t!("ability-aim") } else { describe(ability) }}</small>
                {why.map(|why| view! { <small class="objection">{why}</small> })}
            </span>
        </button>
    }
    .into_any()
}
