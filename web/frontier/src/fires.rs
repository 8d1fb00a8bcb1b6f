//! The four shared fires, each with its flame and its keepers' piles.

use crate::desk::Desk;
use crate::job::Starting;
use crate::marks::{Figures, Gauge};
use crate::words::span;
use kit::things::{item_name, numeral};
use kit::widgets::{Icon, Select};
use kit::words::{about, count, name};
use kit::{content, t};
use leptos::prelude::*;
use shared::endpoints::trades::NewJob;
use shared::trades::{Fire, Pile, Task};
use shared::training::Discipline;

/// The piles that are listed, the largest first.
const KEEPERS_SHOWN: usize = 5;

#[component]
pub fn Fires(desk: Desk) -> impl IntoView {
    let (trades, level) =
        (&content().trades, Memo::new(move |_| desk.hero.read().training[&Discipline::Firekeeping].level));
    let open = move || trades.tiers.iter().filter(move |tier| tier.level <= level.get());
    let best = untrack(|| open().rfind(|tier| desk.banked(&tier.log) > 0)).unwrap_or(trades.tier(1));
    let log = RwSignal::new(best.log.to_string());
    let options = Memo::new(move |_| {
        let words = |log| format!("{} ({})", item_name(log), count(desk.banked(log)));
        open().map(|tier| (tier.log.to_string(), words(&tier.log))).collect::<Vec<_>>()
    });
    view! {
        <div class="fires">
            <div class="sheet frame fuel">
                <p>{t!("fires-about", percent = trades.fires.warmth_percent)}</p>
                <Select label=t!("fire-log") options value=log />
                <p class="note">{move || t!("fire-log-burns", minutes = trades.fires.log_minutes.at(level.get()))}</p>
            </div>
            {Fire::ALL.map(|fire| view! { <Hearth desk fire log level /> })}
        </div>
    }
}

fn flame_of(heat: u32) -> &'static str {
    heat.checked_sub(1).and_then(|place| content().trades.tiers.get(place as usize)).map_or("cold", |tier| &tier.flame)
}

#[component]
fn Hearth(desk: Desk, fire: Fire, log: RwSignal<String>, level: Memo<u32>) -> impl IntoView {
    let hearth = Memo::new(move |_| desk.view.read().fires[fire].clone());
    let (heat, task) =
        (Memo::new(move |_| hearth.read().heat()), move || Task::Tend { fire, log: log.read().as_str().into() });
    let state = move || match heat.get() {
        0 => view! { <strong>{t!("fire-out")}</strong> }.into_any(),
        heat => view! {
            <strong>{name("flame", flame_of(heat))}</strong>
            {t!("fire-burns", tier = numeral(heat), time = span(hearth.read().minutes()))}
        }
        .into_any(),
    };
    let own = move || {
        let minutes = hearth.read().piles.get(&desk.view.read().account).map_or(0, Pile::minutes);
        let most = content().trades.fires.pile_minutes.at(level.get());
        view! {
            <small>{t!("fire-own-pile", minutes = minutes, most = most)}</small>
            <Gauge done=minutes.into() all=most.into() />
        }
    };
    let keepers = move || {
        let mut piles: Vec<_> = hearth.get().piles.into_values().collect();
        piles.sort_by_key(|pile| std::cmp::Reverse(pile.minutes()));
        let keeper = |pile: Pile| {
            view! {
                <li data-flame=flame_of(pile.heat())>
                    <Icon glyph="small-fire" />
                    <bdi>{desk.view.read().names.get(&pile.hero).cloned()}</bdi>
                    <b>{span(pile.minutes().into())}</b>
                </li>
            }
        };
        piles.into_iter().take(KEEPERS_SHOWN).map(keeper).collect_view()
    };
    view! {
        <section class="sheet frame shared-fire" data-flame=move || flame_of(heat.get())>
            <div class="fireplace" aria-hidden="true">
                <img src=format!("/assets/city/fire-{}.svg", fire.id()) alt="" />
                <Icon glyph="flame" />
            </div>
            <header>
                <h2>{name("fire", fire.id())}</h2>
                <p class="blaze">{state}</p>
            </header>
            <p class="note">{about("fire", fire.id())}</p>
            <div class="pile">{own}</div>
            <ul class="keepers">{keepers}</ul>
            {move || desk.rate(task(), None).map(|rate| view! { <Figures task=task() rate /> })}
            <Starting
                desk
                job=Signal::derive(move || NewJob {
                    task: task(),
                    amount: None,
                })
                label=t!("fire-tend")
            />
        </section>
    }
}
