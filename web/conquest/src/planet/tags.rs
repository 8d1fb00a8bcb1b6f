//! What is written over the planet: a tag for each unit, the damage on each target, and a button for each move.

use super::lay::Lay;
use super::scene::{FLIGHT_HEIGHT, Marks, Motion, stand};
use crate::desk::Desk;
use crate::looks::{Damage, terrain_name, tint, unit_glyph};
use kit::widgets::{Icon, percent_of};
use kit::words::number;
use kit::{glyph, t};
use leptos::prelude::*;
use shared::conquest::{Event, Order, Stance, Survey, Tile, Unit, UnitId};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Tag {
    id: UnitId,
    tile: Tile,
    /// In hundredths of a step.
    offset: [i32; 3],
    glyph: &'static str,
    /// What it is about, if anything.
    badge: Option<&'static str>,
    tint: String,
    health: String,
    is_hostile: bool,
    is_spent: bool,
}

impl Tag {
    fn of(survey: &Survey, unit: &Unit) -> Self {
        let (troop, [x, y, _]) = (survey.troop(unit.id).ok(), stand(survey, unit));
        let badge = match (troop.and_then(|troop| troop.duty.plan.as_ref()), unit.stance) {
            (Some(plan), _) if plan.paused.is_some() => Some(glyph!("pause-button")),
            _ if troop.is_some_and(|troop| survey.has_earned_promotion(troop)) => Some(glyph!("upgrade")),
            (Some(_), _) => Some(glyph!("footsteps")),
            _ if unit.snared => Some(glyph!("spider-web")),
            (_, Stance::Resting) => Some(glyph!("moon")),
            (_, Stance::Fortified) => Some(glyph!("tower-flag")),
            _ => None,
        };
        let up = if unit.stats.flies() { FLIGHT_HEIGHT } else { 0.0 } + 0.12 + 0.05 * unit.stats.size as f32;
        Self {
            id: unit.id,
            tile: unit.tile,
            offset: [x, y + 0.04, up].map(|part| (part * 100.0) as i32),
            glyph: unit_glyph(&unit.kind),
            badge,
            tint: tint(unit.owner),
            health: percent_of(unit.toughness(), unit.stats.health + unit.stats.shield),
            is_hostile: survey.is_hostile(unit.owner),
            is_spent: survey.has_the_turn() && troop.is_some_and(|troop| troop.duty.spent),
        }
    }
}

/// Keeps its children over a place on a tile.
#[component]
fn Pin(desk: Desk, tile: Tile, #[prop(optional)] offset: [f32; 3], children: Children) -> impl IntoView {
    let top = desk.lay.top(tile, desk.chart.read_untracked().get(tile));
    let at = Memo::new(move |_| desk.camera.with_lens(|lens| Lay::seen(desk.lay.site(top, lens).point(offset), lens)));
    let translate =
        move || at.get().map(|[x, y]| format!("{:.2}cqw {:.2}cqh", 100.0 * x, 100.0 * y)).unwrap_or_default();
    view! {
        <span class="planet-pin" hidden=move || at.get().is_none() style=("translate", translate)>
            {children()}
        </span>
    }
}

#[component]
pub fn Tags(desk: Desk, marks: Memo<Marks>, motions: RwSignal<Vec<Motion>>) -> impl IntoView {
    let tags = move || desk.survey(|survey| survey.units().map(|unit| Tag::of(survey, unit)).collect::<Vec<_>>());
    let tag = move |Tag { id, tile, offset, glyph, badge, tint, health, is_hostile, is_spent }| {
        view! {
            <Pin desk tile offset=offset.map(|part| part as f32 / 100.0)>
                <span
                    class="unit-tag"
                    data-unit=id.0
                    class:hostile=is_hostile
                    class:done=is_spent
                    style=("--tint", tint)
                >
                    <Icon glyph />
                    <i style=("--level", health)></i>
                    {badge.map(|glyph| view! { <Icon glyph /> })}
                </span>
            </Pin>
        }
    };
    let targets = move || {
        let mut strikes = marks.read().strikes.clone();
        strikes.dedup_by_key(|&mut (_, tile, _)| tile);
        let target = |(_, tile, blow)| {
            view! {
                <Pin desk tile offset=[0.0, -0.48, 0.0]>
                    <Damage blow />
                </Pin>
            }
        };
        strikes.into_iter().map(target).collect_view()
    };
    let hits = move || {
        let hit = |motion: &Motion| {
            let Event::Struck { target, damage, .. } = &motion.entry.event else { return None };
            let text = format!("−{}", number(*damage));
            Some(view! {
                <Pin desk tile=target.tile offset=[0.0, 0.0, 0.6]>
                    <b class="hit">{text}</b>
                </Pin>
            })
        };
        motions.read().iter().filter_map(hit).collect::<Vec<_>>()
    };
    view! {
        <div aria-hidden="true">
            <For each=tags key=Tag::clone children=tag />
            {targets}
            <For each=move || [motions.read().first().map(|it| it.began.to_bits())] key=|began| *began let:_>
                {untrack(hits)}
            </For>
        </div>
        <Steps desk marks />
    }
}

/// A pointer goes through these to the planet. They are there for keys and for readers.
#[component]
fn Steps(desk: Desk, marks: Memo<Marks>) -> impl IntoView {
    move || {
        let (Marks { reach, aims, .. }, unit) = (marks.get(), desk.choice.get().unit?);
        let place = |tile| terrain_name(tile, desk.chart.read().get(tile));
        let moves = reach.into_iter().map(|to| (to, t!("step-move", place = place(to)), Order::Move { unit, to }));
        let uses = aims.into_iter().map(|tile| (tile, t!("step-aim", place = place(tile)), Order::Use { unit, tile }));
        let step = |(tile, label, order): (Tile, String, Order)| {
            view! {
                <Pin desk tile>
                    <button class="war-step" aria-label=label on:click=move |_| desk.give(order.clone())></button>
                </Pin>
            }
        };
        Some(moves.chain(uses).map(step).collect_view())
    }
}
