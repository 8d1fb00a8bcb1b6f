//! The gambling house, with its two tables. The codex shows the same odds.

mod high_low;
mod odds;
mod slots;
mod stake;

pub use odds::{Bonuses, Paytable};

use high_low::{CardTable, Collecting};
use kit::widgets::{Backdrop, HeroFrame, Signpost, Tab, TrainingBar, set_title, terrain};
use kit::words::name;
use kit::{content, links, t};
use leptos::prelude::*;
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;
use shared::quests::Place;
use shared::training::Discipline;
use slots::SlotMachine;

pub fn tables() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Town) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let HeroView { id, position, hand, .. } = hero.get_untracked();
    set_title(&t!("gambling"));
    if content().market(position).is_err() {
        return view! {
            <Signpost hero=id position>
                <Collecting hero />
            </Signpost>
        }
        .into_any();
    }
    // A phone shows one table at a time. An open hand comes first.
    if hand.is_some() {
        links::amend(&links::gambling(id, Game::HighLow));
    }
    let asked = links::in_query("at");
    let shown =
        move || Game::ALL.into_iter().find(|game| asked.read().as_deref() == Some(game.id())).unwrap_or(Game::Slots);
    let tab = move |game: Game| {
        let current = move || (shown() == game).then_some("page");
        view! {
            <a href=links::gambling(id, game) aria-current=current prop:replace=true data-noscroll>
                {name("game", game.id())}
            </a>
        }
    };
    let gambling = &content().gambling;
    view! {
        <Backdrop terrain=terrain(&"town".into()) horizon=0.27 tall_horizon=0.24 />
        <main class="page gambling" data-table=move || shown().id()>
            <h1>{t!("gambling")} <small>{t!("gambling-about")}</small></h1>
            <nav class="segments" aria-label=t!("gambling")>
                {Game::ALL.map(tab)}
            </nav>
            <SlotMachine hero />
            <CardTable hero />
            <section class="sheet frame regular">
                <TrainingBar hero discipline=Discipline::Gambling />
                <p class="note">{t!("stake-xp", marbles = gambling.marbles_per_xp, max = gambling.max_xp)}</p>
            </section>
        </main>
    }
    .into_any()
}
