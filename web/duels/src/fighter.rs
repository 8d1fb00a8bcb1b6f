//! A fighter's card: portrait, health, armour and statuses.

use crate::effects::Splashes;
use crate::stage::Scene;
use kit::skills::status_name;
use kit::widgets::{Edges, Icon, Medal, Vial, build_name, percent_of};
use kit::words::{name, number};
use kit::{content, t};
use leptos::prelude::*;
use shared::duel::{DuelRules, Fighter, Identity, Range, Side, Stack};

pub fn fighter_name(fighter: &Fighter) -> String {
    match &fighter.identity {
        Identity::Hero { name, .. } => name.clone(),
        Identity::Monster { id } => name("monster", id),
    }
}

#[component]
pub fn FighterCard(scene: Scene, side: Side) -> impl IntoView {
    let (fighter, rules) = scene.setup.with_value(|setup| (setup.fighters[side].clone(), setup.rules));
    let (portrait, kind) = match &fighter.identity {
        Identity::Hero { race, class, .. } => (race.to_string(), build_name(race, class)),
        Identity::Monster { id } => (id.to_string(), t!("duel-monster")),
    };
    let condition = Memo::new(move |_| scene.board.read().sides[side]);
    let (health, full) = (Signal::derive(move || condition.read().health.unsigned_abs()), fighter.stats.health);
    let armour = move || condition.read().armour;
    let statuses =
        move || condition.read().statuses.stacks().map(|stack| view! { <StatusChip stack rules /> }).collect_view();
    let is_foe = side == Side::Right;
    view! {
        <section class="fighter" class:foe=is_foe class:fallen=move || condition.read().is_down()>
            <Medal portrait hostile=is_foe>
                <Splashes scene side />
            </Medal>
            <div class="plate frame">
                <h2>{fighter_name(&fighter)}</h2>
                <p class="kind">{t!("level-of", level = fighter.level, kind = kind)}</p>
                <p class="pool">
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

/// The part of the foe's health that the aimed action would take.
#[component]
fn Ghost(scene: Scene, health: Signal<u32>, full: u32) -> impl IntoView {
    move || {
        let aim = scene.aim.get().filter(|_| !scene.is_over())?;
        let Range { min, max } = scene.preview(Side::Left, aim).strike?.normal;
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
