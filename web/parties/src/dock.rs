//! The player's abilities: each can be pressed, and left to auto or not.

use crate::link::Link;
use crate::looks::{Glyph, knack_facts};
use crate::spectacle::PartyScene;
use kit::widgets::{complain, percent_of};
use kit::words::name;
use kit::{browser, t};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::parties::{AutoRule, Knack, Melee, PartyCommand, PressRejection, Sway};
use shared::skirmish::TICKS_A_SECOND;

#[component]
pub fn Dock(link: Link, spectacle: PartyScene, fight: u64, own: u8) -> impl IntoView {
    let knacks = spectacle.setup.read_value().ally(own).knacks.clone();
    // Cooldowns run on by the browser's clock.
    let verdict = move |slot| {
        let melee = Melee { tick: spectacle.tick.get(), ..spectacle.melee.get() };
        melee.allows(&spectacle.setup.read_value(), PartyCommand::Press { ally: own, slot })
    };
    let press = Callback::new(move |slot: u8| {
        let Some(knack) = spectacle.setup.read_value().ally(own).knacks.get(usize::from(slot)).cloned() else { return };
        match untrack(|| verdict(slot)) {
            Ok(()) => link.press(fight, spectacle.tick.get_untracked(), knack.id),
            Err(PressRejection::Cooling { .. } | PressRejection::Late) => {}
            Err(rejection) => complain(&rejection.to_problem()),
        }
    });
    browser::on_key(move |key| {
        if let Some(slot) = key
            .code()
            .strip_prefix("Digit")
            .and_then(|digit| digit.parse::<u8>().ok()?.checked_sub(1))
            .filter(|_| !key.repeat())
        {
            press.run(slot);
        }
    });
    let key = move |(slot, knack)| {
        let verdict = Memo::new(move |_| verdict(slot));
        view! { <Key link spectacle own place=slot knack verdict press /> }
    };
    view! {
        <ul class="knacks" aria-label=t!("party-abilities")>
            {(0..).zip(knacks).map(key).collect_view()}
        </ul>
    }
}

#[component]
fn Key(
    link: Link,
    spectacle: PartyScene,
    own: u8,
    place: u8,
    knack: Knack,
    verdict: Memo<Result<(), PressRejection>>,
    press: Callback<u8>,
) -> impl IntoView {
    let facts = spectacle.setup.with_value(|setup| knack_facts(&knack, setup.ally(own).damage, &setup.rules));
    let (id, called) = (StoredValue::new(knack.id.clone()), name("knack", &knack.id));
    let left = move || if let Err(PressRejection::Cooling { ticks }) = verdict.get() { ticks } else { 0 };
    let (interrupts, braces) = (knack.interrupts, knack.sway == Some(Sway::Braced));
    let is_called_for =
        spectacle.watch(move |melee, setup| {
            let mut casts = melee.standing_enemies().filter_map(|enemy| melee.cast_of(setup, enemy));
            casts.any(|(casting, it)| {
                if it.is_interruptible { interrupts } else { braces && casting.victim.is_none_or(|it| it == own) }
            })
        });
    let is_by_hand = move || link.by_hand.read().contains(&id.read_value());
    let switch = match knack.auto {
        AutoRule::Never => view! { <span class="hands">{t!("party-you")}</span> }.into_any(),
        _ => view! {
            <button
                class="hands"
                aria-pressed=move || is_by_hand().to_string()
                aria-label=t!("party-by-hand", ability = called.as_str())
                on:click=move |_| link.toggle(&id.read_value())
            >
                <span>{t!("party-auto")}</span>
                <span>{t!("party-you")}</span>
            </button>
        }
        .into_any(),
    };
    view! {
        <li>
            <button
                class="knack"
                class:called-for=move || is_called_for.get() && verdict.read().is_ok()
                title=facts
                aria-disabled=move || verdict.read().is_err().to_string()
                style=("--wait", move || percent_of(left(), knack.cooldown_ticks))
                on:click=move |_| press.run(place)
            >
                <kbd>{place + 1}</kbd>
                <Glyph icon=knack.icon />
                <strong>{called}</strong>
                <small>
                    {move || (left() > 0).then(|| t!("second-count", seconds = left().div_ceil(TICKS_A_SECOND)))}
                </small>
            </button>
            {switch}
        </li>
    }
}
