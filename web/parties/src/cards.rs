//! The frame of one fighter. Pressing it picks a target, or someone to heal.

use crate::looks::{EnemyMedal, Weaknesses, counter, damage_glyph};
use crate::spectacle::PartyScene;
use kit::t;
use kit::widgets::{Icon, Medal, Vial, percent_of};
use kit::words::{duration, name, number, say};
use leptos::prelude::*;
use shared::parties::{EnemyRank, Melee, PartyEvent, SceneEvent, Sway, Unit};
use shared::skirmish::{Effects, TICKS_A_SECOND};
use shared::study::party_tale;

#[component]
pub fn AllyCard(spectacle: PartyScene, place: u8, aim: Option<Callback<Unit>>) -> impl IntoView {
    let (ally, unit) = (spectacle.setup.read_value().ally(place).clone(), Unit::Ally(place));
    let health = spectacle.watch(move |melee, _| if melee.ally(place).has_left { 0 } else { melee.ally(place).health });
    let is_picked =
        spectacle.watch(move |melee, _| spectacle.own.is_some_and(|own| melee.ally(own).tended == Some(place)));
    let absorbs = spectacle.watch(move |melee, _| melee.ally(place).absorbs);
    let signs = Memo::new(move |_| {
        let mut signs = sways(&spectacle.melee.read().ally(place).effects, spectacle.tick.get());
        signs.extend((absorbs.get() > 0).then(|| t!("party-absorbs", damage = absorbs.get())));
        signs.extend(spectacle.melee.read().ally(place).has_left.then(|| t!("party-gone-away")));
        signs
    });
    let medal = match &ally.loadout.race {
        Some(race) => view! { <Medal portrait=race.to_string() /> }.into_any(),
        None => view! {
            <span class="medal">
                <Icon glyph=damage_glyph(ally.kind) />
            </span>
        }
        .into_any(),
    };
    view! {
        <li class:own=spectacle.own == Some(place)>
            <Frame spectacle unit health full=ally.health is_picked signs aim medal>
                ""
            </Frame>
        </li>
    }
}

#[component]
pub fn EnemyCard(spectacle: PartyScene, place: u8, aim: Option<Callback<Unit>>) -> impl IntoView {
    let (setup, unit) = (spectacle.setup.read_value(), Unit::Enemy(place));
    let (enemy, percent) =
        (setup.kind(spectacle.melee.read_untracked().enemy(place).kind).clone(), setup.rules.edge_percent);
    // A replay that is wound back takes the adds away before their frames.
    let state = spectacle.watch(move |melee, _| melee.enemies.get(usize::from(place)).cloned().unwrap_or_default());
    let health = Memo::new(move |_| state.read().health);
    let is_picked = spectacle.watch(move |melee, _| {
        melee.outcome.is_none() && spectacle.own.is_some_and(|own| melee.target_of(own) == Some(place))
    });
    let timer = enemy.enrage.and_then(|enrage| enrage.after_seconds);
    let signs = Memo::new(move |_| {
        let (melee, state, tick) = (spectacle.melee.read(), state.read(), spectacle.tick.get());
        let left = timer.map(|seconds| seconds.saturating_sub(tick / TICKS_A_SECOND));
        let rage = if state.is_enraged {
            Some(t!("party-enraged-sign"))
        } else {
            left.map(|left| t!("party-enrages-in", time = duration(left)))
        };
        rage.into_iter()
            .chain(sways(&state.effects, tick))
            .filter(|_| state.health > 0 && melee.outcome.is_none())
            .collect()
    });
    let medal = view! { <EnemyMedal id=enemy.id.clone() /> }.into_any();
    view! {
        <li class:great=enemy.rank != EnemyRank::Common>
            <Frame spectacle unit health full=enemy.health is_picked signs aim medal>
                <Weaknesses weak=enemy.weak resists=enemy.resists percent />
                <Intent spectacle place />
            </Frame>
        </li>
    }
}

fn sways(effects: &Effects<Sway>, tick: u32) -> Vec<String> {
    effects.at(tick).map(|effect| name("sway", effect.kind.id())).collect()
}

#[component]
fn Frame(
    spectacle: PartyScene,
    unit: Unit,
    health: Memo<u32>,
    full: u32,
    is_picked: Memo<bool>,
    signs: Memo<Vec<String>>,
    aim: Option<Callback<Unit>>,
    medal: AnyView,
    children: Children,
) -> impl IntoView {
    let floats = move || spectacle.flashes.read().iter().filter_map(|&it| float(it, unit)).collect::<Vec<_>>();
    view! {
        <button
            class="fighter-frame"
            class:downed=move || health.get() == 0
            disabled=move || aim.is_none() || health.get() == 0
            aria-pressed=move || aim.map(|_| is_picked.get().to_string())
            on:click=move |_| aim.into_iter().for_each(|aim| aim.run(unit))
        >
            {medal}
            <bdi>{spectacle.name(unit)}</bdi>
            <Vial value=health full>
                <span>
                    <b class="for-readers">{t!("stat-health")} " "</b>
                    {move || format!("{} / {}", number(health.get()), number(full))}
                </span>
            </Vial>
            {children()}
            <span class="chips">
                {move || signs.get().into_iter().map(|sign| view! { <span>{sign}</span> }).collect_view()}
            </span>
            <For each=floats key=|(number, ..)| *number let:float>
                <b
                    class=format!("party-float {}", float.1)
                    style=("--lane", (float.0 % 3).to_string())
                    aria-hidden="true"
                >
                    {float.2}
                </b>
            </For>
        </button>
    }
}

/// Its number, its class and its words, if the event is seen on `unit`.
fn float(SceneEvent { number: order, event, .. }: SceneEvent, unit: Unit) -> Option<(u32, &'static str, String)> {
    let (on, class, words) = match event {
        PartyEvent::Hit { target, damage, critical, .. } => {
            (target, if critical { "crit" } else { "harm" }, format!("−{}", number(damage)))
        }
        PartyEvent::Bled { enemy, damage } => (Unit::Enemy(enemy), "harm", format!("−{}", number(damage))),
        PartyEvent::Healed { ally, health } | PartyEvent::Drank { ally, health } => {
            (Unit::Ally(ally), "gain", format!("+{}", number(health)))
        }
        PartyEvent::Missed { target, .. } => (target, "word", t!("party-float-missed")),
        PartyEvent::Blocked { target, .. } => (target, "word", t!("party-float-blocked")),
        PartyEvent::Interrupted { enemy, .. } => (Unit::Enemy(enemy), "word gain", t!("party-float-interrupted")),
        _ => return None,
    };
    (on == unit).then_some((order, class, words))
}

/// What an enemy is casting, and how far it has come. Otherwise, whom it is after.
#[component]
fn Intent(spectacle: PartyScene, place: u8) -> impl IntoView {
    let is_on = move |melee: &Melee| melee.outcome.is_none() && melee.standing_enemies().any(|it| it == place);
    let cast = spectacle.watch(move |melee, setup| {
        is_on(melee).then(|| melee.cast_of(setup, place))?.map(|(casting, it)| (casting, it.clone()))
    });
    let tank = spectacle.watch(move |melee, setup| {
        let tank = (is_on(melee) && setup.allies.len() > 1).then(|| melee.tank_of(place))??;
        Some(say(&party_tale::ally(setup.ally(tank))).text())
    });
    move || match cast.get() {
        Some((casting, onslaught)) => {
            let come = move || {
                percent_of(
                    (spectacle.tick.get() + onslaught.cast_ticks).saturating_sub(casting.until),
                    onslaught.cast_ticks,
                )
            };
            view! {
                <span class="cast" class:breakable=onslaught.is_interruptible style=("--level", come)>
                    {name("onslaught", &onslaught.id)}
                    " "
                    <b>{counter(&onslaught)}</b>
                </span>
            }
            .into_any()
        }
        None => view! { <small class="after">{move || tank.get().map(|name| t!("party-after", name = name))}</small> }
            .into_any(),
    }
}
