//! A hero at the forge: the order, the anvil, and the salvage. The public rolls use the same order.

mod anvil;
mod odds;
mod order;
mod salvage;

pub use anvil::Candidates;
pub use odds::OddsTable;
pub use order::{ForgeOrder, OrderForm};

use anvil::Anvil;
use kit::sound::Cue;
use kit::spectacle::Spectacle;
use kit::widgets::{Backdrop, HeroFrame, Icon, OfferButton, Orbs, Signpost, Tab, terrain};
use kit::words::about;
use kit::{content, glyph, links, t};
use leptos::prelude::*;
use salvage::SalvageHeap;
use shared::endpoints::forge::ForgePiece;
use shared::endpoints::heroes::HeroView;
use shared::quests::Place;

pub fn smithy() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Forge) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let HeroView { id, position, .. } = hero.get_untracked();
    if content().market(position).is_err() {
        return view! {
            <Signpost hero=id position>
                <Annexes />
            </Signpost>
        }
        .into_any();
    }
    let owned = Memo::new(move |_| hero.read().rehearsal(content()).orbs());
    let (order, spectacle) = (ForgeOrder::within(owned.get_untracked()), Spectacle::new(hero));
    let offer = spectacle.offer::<ForgePiece>(Cue::Craft, move || order.forging());
    view! {
        <Backdrop terrain=terrain(&"town".into()) horizon=0.3 tall_horizon=0.24 />
        <main class="page forge">
            <h1>{t!("forge")} <small>{t!("forge-about")}</small></h1>
            <section class="sheet frame">
                <h2 class="spread">{t!("forge-order")} <Orbs count=owned /></h2>
                <Show when=move || owned.get() == 0>
                    <p>{about("item", &content().forge.orb)}</p>
                </Show>
                <OrderForm order most=owned />
                <OfferButton offer main=true>
                    <Icon glyph="anvil-impact" />
                    {t!("forge-strike")}
                    <Orbs count=Signal::derive(move || order.cost()) />
                </OfferButton>
            </section>
            <Anvil spectacle />
            <div class="stack">
                <SalvageHeap hero />
                <Annexes />
            </div>
        </main>
    }
    .into_any()
}

/// The ways to what anyone may use for free.
#[component]
pub fn Annexes() -> impl IntoView {
    let here = leptos_router::hooks::use_location().pathname.get_untracked();
    let way = |(address, glyph, words): (&'static str, _, String)| {
        view! {
            <a href=address aria-current=(here == address).then_some("page")>
                <Icon glyph />
                {words}
            </a>
        }
    };
    let ways = [
        (links::ROLLS, glyph!("rolling-dices"), t!("rolls")),
        (links::ARMOURY, glyph!("battle-gear"), t!("armoury")),
        (links::MAZE, glyph!("maze"), t!("maze")),
        (links::ARMIES, glyph!("rally-the-troops"), t!("armies")),
    ];
    view! {
        <nav class="segments annexes" aria-label=t!("forge-annexes")>
            {ways.map(way)}
        </nav>
    }
}
