//! Enemies, kinds of damage and abilities, in pictures and in words.

use kit::widgets::Icon;
use kit::words::name;
use kit::{content, glyph, t};
use leptos::prelude::*;
use shared::basics::{EnemyId, FieldTypeId};
use shared::parties::{DamageKind, Encounter, Haunt, Knack, Onslaught, PartyRules, Sway, Venture};
use shared::skirmish::TICKS_A_SECOND;

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_A_SECOND)
}

/// A glyph that the content names, in the colour of the text.
#[component]
pub fn Glyph(#[prop(into)] icon: String) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("/assets/things.svg#{icon}") />
        </svg>
    }
}

/// Its glyph, cast like an item's, in a brass ring. One that the content lacks has an empty ring.
#[component]
pub fn EnemyMedal(id: EnemyId) -> impl IntoView {
    let cast = content().parties.enemies.get(&id).map(|breed| {
        let glyph = format!("/assets/things.svg#{}", breed.icon);
        view! {
            <svg class="thing" viewBox="0 0 512 512" aria-hidden="true">
                <use class="outline" href=glyph.clone() />
                <use href=glyph fill=format!("url(#tint-{}) currentColor", breed.tint) filter="url(#bevel)" />
            </svg>
        }
    });
    view! { <span class="medal hostile">{cast}</span> }
}

pub fn damage_glyph(kind: DamageKind) -> &'static str {
    match kind {
        DamageKind::Slashing => glyph!("sword-slice"),
        DamageKind::Blunt => glyph!("flat-hammer"),
        DamageKind::Piercing => glyph!("arrowhead"),
        DamageKind::Magic => glyph!("magic-swirl"),
    }
}

/// Each with its sign, so that colour is not the only cue.
#[component]
pub fn Weaknesses(weak: DamageKind, resists: DamageKind, percent: u32) -> impl IntoView {
    let edge = |kind: DamageKind, class: &'static str, words: String, sign: &'static str| {
        view! {
            <span class=class title=words.clone()>
                <Icon glyph=damage_glyph(kind) />
                <b aria-hidden="true">{sign}</b>
                <span class="for-readers">{words.clone()}</span>
            </span>
        }
    };
    view! {
        <span class="weaknesses">
            {edge(weak, "weak", t!("enemy-weak", kind = name("damage", weak.id()), percent = percent), "+")}
            {edge(resists, "tough", t!("enemy-resists", kind = name("damage", resists.id()), percent = percent), "−")}
        </span>
    }
}

pub fn venture_name(venture: &Venture) -> String {
    match venture {
        Venture::Enemy(enemy) => name("enemy", enemy),
        Venture::Run(run) => name("dungeon", &run.dungeon),
    }
}

pub fn encounter_name(encounter: &Encounter) -> String {
    match encounter {
        Encounter::Pack { enemy, .. } => name("enemy", enemy),
        Encounter::Pull { dungeon, pull } => {
            t!("dungeon-pull-of", dungeon = name("dungeon", dungeon), pull = u64::from(*pull) + 1)
        }
    }
}

/// Where the enemy or the dungeon with this id is met.
pub fn scenery(id: &str) -> FieldTypeId {
    let tables = &content().parties;
    match tables.enemies.get(&id.into()).and_then(|breed| tables.haunt(breed)) {
        Some(Haunt::Area(tier)) => tables.areas[tier as usize - 1].scenery.clone(),
        Some(_) => "steppe".into(),
        None => tables.dungeons.get(&id.into()).map_or("ruins".into(), |dungeon| dungeon.scenery.clone()),
    }
}

/// What it does for one whose swing does `damage`, one fact after another.
pub fn knack_facts(knack: &Knack, damage: u32, rules: &PartyRules) -> String {
    let some = |points: u32| (points > 0).then_some(points);
    let sway = |sway: Sway| {
        let measure = match sway {
            Sway::Stunned | Sway::Seamed => 0,
            Sway::Bleeding => knack.bleeds(damage),
            Sway::Slowed => rules.slowed_percent,
            Sway::Marked => rules.marked_percent,
            Sway::Barricaded => rules.barricaded_percent,
            Sway::Walled => rules.walled_percent,
            Sway::Braced => rules.braced_percent,
            Sway::Mending => rules.mending_percent,
            Sway::Frenzied => rules.frenzied_percent,
        };
        let key = format!("sway-{}-about", sway.id());
        t!(&key, measure = measure, seconds = seconds(knack.sway_ticks), pulse = seconds(rules.pulse_ticks))
    };
    let facts = [
        Some(name("reach", knack.reach.id())),
        some(knack.damage(damage)).map(|damage| t!("knack-damage", damage = damage)),
        some(knack.heals(damage)).map(|health| t!("knack-heals", health = health)),
        some(knack.absorbs(damage)).map(|damage| t!("knack-absorbs", damage = damage)),
        knack.sway.map(sway),
        knack.interrupts.then(|| t!("knack-interrupts")),
        knack.taunts.then(|| t!("knack-taunts")),
        (knack.arrows > 0).then(|| t!("knack-arrows", count = knack.arrows)),
        Some(t!("knack-cooldown", seconds = seconds(knack.cooldown_ticks))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What answers it.
pub fn counter(onslaught: &Onslaught) -> Option<String> {
    match (onslaught.is_interruptible, onslaught.cast_ticks) {
        (_, 0) => None,
        (true, _) => Some(t!("onslaught-interrupt")),
        (false, _) => Some(t!("onslaught-brace")),
    }
}
