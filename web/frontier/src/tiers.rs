//! Choosing one of the frontier's six tiers.

use crate::desk::Desk;
use kit::things::numeral;
use kit::{content, t};
use leptos::prelude::*;
use shared::training::Discipline;

/// The chosen tier, at first the highest that the hero's `skill` has opened, and the buttons that choose another.
pub fn tier_choice(desk: Desk, discipline: Discipline) -> (ReadSignal<u32>, impl IntoView) {
    let (trades, level) = (&content().trades, move || desk.hero.read().training[&discipline].level);
    let (tier, choose) = signal(trades.tier_at(untrack(level)));
    let rung = move |number: u32| {
        let opens = trades.tier(number).level;
        view! {
            <button
                aria-pressed=move || (tier.get() == number).to_string()
                class:unready=move || level() < opens
                on:click=move |_| choose.set(number)
            >
                {numeral(number)}
                <small>{t!("job-opens", level = opens)}</small>
            </button>
        }
    };
    let buttons = view! {
        <div class="segments tiers" role="group" aria-label=t!("work-tiers")>
            {(1..=trades.tiers.len() as u32).map(rung).collect_view()}
        </div>
    };
    (tier, buttons)
}
