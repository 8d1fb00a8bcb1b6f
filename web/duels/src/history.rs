//! A hero's duels, newest first.

use crate::ending::{Takings, badge};
use kit::widgets::{Backdrop, HeroFrame, Icon, Medal, Tab, complain, fetched, terrain};
use kit::words::{moment, name};
use kit::{api, glyph, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::HeroId;
use shared::endpoints::PageQuery;
use shared::endpoints::duels::{DuelPage, DuelSummary, ListDuels};
use shared::endpoints::heroes::HeroView;

pub fn history() -> AnyView {
    view! { <HeroFrame tab=Tab::Duels screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let hero = hero.read_untracked().id;
    let list = move |first| view! { <Chronicle hero first /> }.into_any();
    view! {
        <Backdrop terrain=terrain(&"ruins".into()) />
        <main class="page history">
            <h1>{t!("history")}</h1>
            {fetched(move || api::call::<ListDuels>(hero, PageQuery::default()), list)}
        </main>
    }
    .into_any()
}

#[component]
fn Chronicle(hero: HeroId, first: DuelPage) -> impl IntoView {
    let invitation = first.duels.is_empty().then(|| {
        view! {
            <div class="sheet narrow frame">
                <p>{t!("history-empty")}</p>
                <a class="button sand" href=links::world(hero)>
                    {t!("duel-to-map")}
                </a>
            </div>
        }
    });
    let (duels, next) = (RwSignal::new(first.duels), RwSignal::new(first.next));
    let more = move |_| {
        let Some(cursor) = next.write().take() else { return };
        spawn_local(async move {
            let answer = api::call::<ListDuels>(hero, PageQuery { cursor: Some(cursor), limit: None }).await;
            let page = answer.inspect_err(complain).unwrap_or(DuelPage { duels: Vec::new(), next: Some(cursor) });
            duels.try_update(|duels| duels.extend(page.duels));
            next.try_set(page.next);
        });
    };
    view! {
        {invitation}
        <ol class="chronicle">
            <For each=move || duels.get() key=|duel| duel.id let:duel>
                <Entry duel />
            </For>
        </ol>
        <Show when=move || next.read().is_some()>
            <button class="button" on:click=more>
                {t!("history-more")}
            </button>
        </Show>
    }
}

#[component]
fn Entry(duel: DuelSummary) -> impl IntoView {
    let (address, (class, glyph, verdict)) = match &duel.spoils {
        Some(spoils) => (links::replay(duel.id), badge(spoils.ending)),
        None => (links::duel(duel.id), ("", glyph!("crossed-swords"), t!("roster-in-duel"))),
    };
    view! {
        <li>
            <a class=format!("frame {class}") href=address>
                <Medal portrait=duel.monster.to_string() hostile=true />
                <div>
                    <h2>{name("monster", &duel.monster)}</h2>
                    <p class="kind">{moment(duel.started_at)} " · " {t!("history-rounds", count = duel.rounds)}</p>
                    {duel.spoils.map(|spoils| view! { <Takings spoils /> })}
                </div>
                <strong class="verdict">
                    <Icon glyph />
                    {verdict}
                </strong>
                <Icon glyph="play-button" />
            </a>
        </li>
    }
}
