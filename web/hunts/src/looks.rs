//! The glyphs and the words of elements, skills and times.

use kit::widgets::Icon;
use kit::words::{name, say};
use kit::{content, glyph, t};
use leptos::prelude::*;
use shared::hunts::{Ability, Affliction, Delivery, HuntElement, HuntRules, Hunter, Reaction};
use shared::skirmish::{PACE, TICKS_A_SECOND};
use shared::study::hunt_tale;

pub fn element_glyph(element: HuntElement) -> &'static str {
    match element {
        HuntElement::Fire => glyph!("flame"),
        HuntElement::Frost => glyph!("snowflake-1"),
        HuntElement::Lightning => glyph!("power-lightning"),
    }
}

pub fn affliction_glyph(affliction: Affliction) -> &'static str {
    match affliction {
        Affliction::Stunned => glyph!("knocked-out-stars"),
        Affliction::Guarded => glyph!("shield-reflect"),
        Affliction::Shattered => glyph!("cracked-shield"),
    }
}

/// The class that gives something its element's colour.
pub fn tint(element: Option<HuntElement>) -> &'static str {
    element.map_or("physical", HuntElement::id)
}

/// A replay may name a skill that this content does not have.
pub fn skill_glyph(skill: &Ability) -> &'static str {
    content().hunts.abilities().find(|known| known.id == skill.id).map_or(glyph!("magic-swirl"), |known| &known.icon)
}

pub fn hunter_name(hunter: &Hunter) -> String {
    say(&hunt_tale::hunter(hunter)).text()
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_A_SECOND)
}

fn paces(length: u32) -> f64 {
    (f64::from(length) * 10.0 / f64::from(PACE)).round() / 10.0
}

#[component]
pub fn ElementName(element: HuntElement) -> impl IntoView {
    view! {
        <b class=format!("element {}", element.id())>
            <Icon glyph=element_glyph(element) />
            {name("element", element.id())}
        </b>
    }
}

/// All that a hunter's skill does and costs.
pub fn skill_facts(skill: &Ability, attack: u32, rules: &HuntRules) -> String {
    let around = match skill.delivery {
        Some(Delivery::Shot { burst: radius, .. } | Delivery::Circle { radius } | Delivery::Leap { radius }) => radius,
        Some(Delivery::Ring { outer, .. }) => outer,
        _ => 0,
    };
    let damage = skill.force(attack).round();
    let facts = [
        skill.delivery.map(|_| t!("ability-damage", damage = damage)),
        skill.delivery.map(|_| t!("ability-range", paces = paces(skill.range))),
        matches!(skill.delivery, Some(Delivery::Leap { .. })).then(|| t!("ability-leap")),
        (around > 0).then(|| t!("ability-area", paces = paces(around))),
        (skill.stun_ticks > 0).then(|| t!("ability-stun", seconds = seconds(skill.stun_ticks))),
        (skill.heal_percent > 0).then(|| t!("ability-heal", percent = skill.heal_percent)),
        (skill.guard_ticks > 0)
            .then(|| t!("ability-guard", percent = rules.guard_percent, seconds = seconds(skill.guard_ticks))),
        (skill.dash > 0).then(|| t!("ability-dash", paces = paces(skill.dash))),
        Some(t!("ability-stamina", stamina = skill.stamina)),
        (skill.cooldown_ticks > 0).then(|| t!("ability-cooldown", seconds = seconds(skill.cooldown_ticks))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn Skills(hunter: Hunter, rules: HuntRules) -> impl IntoView {
    let line = |skill: &Ability| {
        view! {
            <li class=tint(skill.element)>
                <Icon glyph=skill_glyph(skill) />
                <span>
                    <strong>{name("ability", &skill.id)}</strong>
                    " "
                    {skill.element.map(|element| view! { <ElementName element /> })}
                    <small>{skill_facts(skill, hunter.attack, &rules)}</small>
                </span>
            </li>
        }
    };
    view! { <ul class="hunt-skills">{hunter.skills.iter().map(line).collect_view()}</ul> }
}

/// What each pair of elements does.
#[component]
pub fn Reactions(rules: HuntRules) -> impl IntoView {
    let line = move |reaction: Reaction| {
        let ([aura, element], times) = (reaction.elements(), f64::from(rules.reaction_percent(Some(reaction))) / 100.0);
        let effect = match reaction {
            Reaction::Quench | Reaction::Melt => t!("reaction-multiplies", times = times),
            Reaction::Shatter => {
                t!("reaction-cuts", percent = rules.shatter_percent, seconds = seconds(rules.shatter_ticks))
            }
            Reaction::Explosion => {
                t!("reaction-blasts", percent = rules.explosion_percent, paces = paces(rules.explosion_radius))
            }
        };
        view! {
            <li>
                <span>
                    <ElementName element=aura />
                    " → "
                    <ElementName element />
                </span>
                <small>
                    <b>{name("reaction", reaction.id())}</b>
                    ": "
                    {effect}
                </small>
            </li>
        }
    };
    view! { <ul class="reactions">{Reaction::ALL.map(line)}</ul> }
}
