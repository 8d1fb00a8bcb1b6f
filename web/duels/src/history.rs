//! A hero's duels, newest first.

use crate::bout::mode_name;
use crate::ending::{Takings, Verdict, Winnings};
use kit::widgets::fighter_name;
use kit::widgets::{Backdrop, HeroFrame, Icon, Portrait, Tab, complain, paged, terrain};
use kit::words::moment;
use kit::{api, glyph, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::DuelId;
use shared::endpoints::PageQuery;
use shared::endpoints::duels::{DuelSummary, ListDuels};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::replays::{Pin, PinReplay};

pub fn history() -> AnyView {
    view! { <HeroFrame tab=Tab::Duels screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let hero = hero.read_untracked().id;
    let load = move |cursor| async move {
        api::call::<ListDuels>(hero, PageQuery { cursor, limit: None }).await.map(|page| (page.duels, page.next))
    };
    let invitation = move || {
        view! {
            <div class="sheet narrow frame">
                <p>{t!("history-empty")}</p>
                <a class="button sand" href=links::world(hero)>
                    {t!("duel-to-map")}
                </a>
            </div>
        }
        .into_any()
    };
    view! {
        <Backdrop terrain=terrain(&"ruins".into()) />
        <main class="page history">
            <h1>{t!("history")}</h1>
            {paged("chronicle", load, entry, invitation)}
        </main>
    }
    .into_any()
}

fn entry(DuelSummary { listing: duel, side, kept, spoils, prize, .. }: DuelSummary) -> AnyView {
    let foe = duel.fighters[side.other()].identity.clone();
    let (address, Verdict { class, glyph, title }) = match duel.outcome {
        Some(outcome) => (links::replay(duel.id), Verdict::of(outcome, side, duel.mode.is_some())),
        None => {
            (links::duel(duel.id), Verdict { class: "", glyph: glyph!("crossed-swords"), title: t!("roster-in-duel") })
        }
    };
    let pin = spoils.is_some().then(|| view! { <PinButton duel=duel.id kept /> });
    view! {
        <li>
            <a class=format!("frame {class}") href=address>
                <Portrait identity=foe.clone() hostile=true />
                <div>
                    <h2>{fighter_name(&foe)}</h2>
                    <p class="kind">
                        {duel.mode.map(|mode| mode_name(mode) + " · ")} {moment(duel.started_at)} " · "
                        {t!("history-rounds", count = duel.rounds)}
                    </p>
                    {spoils.map(|spoils| view! { <Takings spoils /> })}
                    {prize.map(|prize| view! { <Winnings prize /> })}
                </div>
                <strong class="verdict">
                    <Icon glyph />
                    {title}
                </strong>
                <Icon glyph="play-button" />
            </a>
            {pin}
        </li>
    }
    .into_any()
}

#[component]
fn PinButton(duel: DuelId, kept: bool) -> impl IntoView {
    let is_pinned = RwSignal::new(kept);
    let toggle = move |_| {
        let pin = Pin { pinned: !is_pinned.get() };
        spawn_local(async move {
            _ = api::call::<PinReplay>(duel, pin).await.inspect_err(complain).map(|pin| is_pinned.try_set(pin.pinned))
        });
    };
    view! {
        <button
            class="pin"
            aria-label=t!("history-pin")
            title=t!("history-pin")
            aria-pressed=move || is_pinned.get().to_string()
            on:click=toggle
        >
            <Icon glyph="pin" />
        </button>
    }
}
