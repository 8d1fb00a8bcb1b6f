//! A fighter's card: portrait, health, armour and statuses.

use crate::effects::Splashes;
use crate::stage::Scene;
use kit::skills::status_name;
use kit::widgets::{Edges, Icon, Portrait, Vial, fighter_name, percent_of};
use kit::words::{number, say};
use kit::{content, t};
use leptos::prelude::*;
use shared::duel::{DuelRules, Range, Side, Stack};
use shared::study::tale;

#[component]
pub fn FighterCard(scene: Scene, side: Side) -> impl IntoView {
    let (fighter, rules) = scene.setup.with_value(|setup| (setup.fighters[side].clone(), setup.rules));
    let condition = Memo::new(move |_| scene.board.read().sides[side]);
    let (health, full) = (Signal::derive(move || condition.read().health.unsigned_abs()), fighter.stats.health);
    let armour = move || condition.read().armour;
    let statuses =
        move || condition.read().statuses.stacks().map(|stack| view! { <StatusChip stack rules /> }).collect_view();
    let is_foe = side == scene.far();
    view! {
        <section class="fighter" class:foe=is_foe class:fallen=move || condition.read().is_down()>
            <Portrait identity=fighter.identity.clone() hostile=is_foe>
                <Splashes scene side />
                <Readiness scene side />
            </Portrait>
            <div class="plate frame">
                <h2>{fighter_name(&fighter.identity)}</h2>
                <p class="kind">{say(&tale::fighter_kind(&fighter.identity, fighter.level)).text()}</p>
                <p class="pool">
                    <span class="for-readers">{t!("stat-health")}</span>
                    <span title=t!("stat-health")>
                        <Icon glyph="hearts" />
                        <b>{move || number(health.get())}</b>
                        " / "
                        {number(full)}
                    </span>
                    <span class="guarded" class:bare=move || armour() == 0>
                        <Icon glyph="shield" />
                        <b>{move || number(armour())}</b>
                        " "
                        <span>{t!("duel-armour")}</span>
                    </span>
                </p>
                <Vial value=health full>
                    {is_foe.then(|| view! { <Ghost scene health full /> })}
                    <i class="armour" style=("--armour-level", move || percent_of(armour(), full))></i>
                </Vial>
                <ul class="statuses">{statuses}</ul>
                <Edges profile=fighter.profile />
            </div>
        </section>
    }
}

/// In a bout, whether a hero has chosen, and how near they are to a forfeit.
#[component]
fn Readiness(scene: Scene, side: Side) -> impl IntoView {
    move || {
        let bout = scene.bout.get().filter(|bout| !scene.is_over() && bout.heroes[side].is_some())?;
        let (has_chosen, missed, limit) =
            (bout.chosen[side], bout.missed_in_a_row[side], scene.setup.read_value().rules.forfeit_rounds);
        Some(view! {
            <span class="readiness" class:chosen=has_chosen>
                {if has_chosen { t!("bout-chosen") } else { t!("bout-choosing") }}
                {(missed > 0).then(|| view! { <b>{t!("bout-missed", missed = missed, limit = limit)}</b> })}
            </span>
        })
    }
}

/// The part of the foe's health that the aimed action would take.
#[component]
fn Ghost(scene: Scene, health: Signal<u32>, full: u32) -> impl IntoView {
    move || {
        let aim = scene.aim.get().filter(|_| !scene.is_over())?;
        let Range { min, max } = match scene.foresee(aim) {
            Some([_, change]) => Range { min: change.min(0).unsigned_abs(), max: change.min(0).unsigned_abs() },
            None => scene.preview(scene.near, aim).strike?.normal,
        };
        let (least, most) = (min.min(health.get()), max.min(health.get()));
        Some(
            view! { <i class="ghost" style=("--most", percent_of(most, full)) style=("--sure", percent_of(least, most))></i> },
        )
    }
}

#[component]
fn StatusChip(stack: Stack, rules: DuelRules) -> impl IntoView {
    let Stack { status, rounds, .. } = stack;
    let look = &content().statuses[&status.id().into()];
    let effect = t!(&format!("status-{}-now", status.id()), amount = rules.strength(stack));
    let meaning = format!("{effect} {}", t!("status-rounds", rounds = rounds));
    view! {
        <li class=look.tint.id() class:boon=!status.is_harmful() tabindex="0">
            <Icon glyph=&look.icon />
            {status_name(status)}
            <b aria-hidden="true">{rounds}</b>
            <span class="meaning">{meaning}</span>
        </li>
    }
}
