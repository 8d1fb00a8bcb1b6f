//! The arena as a hero sees it.

use crate::challenges::{Challenges, Dare};
use crate::gate::Gate;
use chat::Chat;
use kit::busy::Busy;
use kit::widgets::{Backdrop, HeroFrame, Icon, Portrait, Tab, complain, fetched, terrain};
use kit::words::say;
use kit::{api, links, stream, summons, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{HeroId, Problem};
use shared::endpoints::Nothing;
use shared::endpoints::arena::{GetArenaLobby, Lobby};
use shared::endpoints::duels::DuelSummary;
use shared::endpoints::events::Topic;
use shared::endpoints::heroes::HeroView;
use shared::quests::Place;
use shared::study::tale;

/// A hero's lobby, as the server last gave it.
#[derive(Clone, Copy)]
pub struct Desk {
    pub hero: HeroId,
    pub lobby: RwSignal<Lobby>,
    busy: Busy,
    /// Counts the requests, so that a slow reply cannot undo a later one.
    asked: StoredValue<u32>,
}

impl Desk {
    /// Shows the lobby that a request gives, and goes to any bout that it began.
    pub async fn take_in(self, request: impl Future<Output = Result<Lobby, Problem>>) -> Result<(), Problem> {
        self.asked.try_update_value(|asked| *asked += 1);
        let number = self.asked.try_get_value();
        let lobby = request.await?;
        summons::heed(self.hero, &lobby);
        lobby.duel_id.inspect(|&duel| links::go(&links::duel(duel)));
        if self.asked.try_get_value() == number {
            self.lobby.try_set(lobby);
        }
        Ok(())
    }

    /// Sends a command unless another is on its way.
    pub fn send(self, command: impl Future<Output = Result<Lobby, Problem>> + 'static) {
        self.busy.run(|| async move {
            _ = self.take_in(command).await.inspect_err(complain);
            self.refresh();
        });
    }

    pub fn refresh(self) {
        spawn_local(async move { _ = self.take_in(api::call::<GetArenaLobby>(self.hero, Nothing {})).await });
    }
}

pub fn lobby() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Arena) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let id = hero.read_untracked().id;
    let floor = move |lobby| {
        let (busy, asked) = Default::default();
        let desk = Desk { hero: id, lobby: RwSignal::new(lobby), busy, asked };
        stream::follow(Topic::Hero(id), move |_| desk.refresh());
        view! {
            <div class="floor">
                <div class="stack">
                    <Bouts desk />
                    <Challenges desk />
                    <Gate desk hero />
                </div>
                <div class="stack">
                    <Dare desk />
                </div>
                <div class="stack">
                    <Chat hero=id />
                </div>
            </div>
        }
        .into_any()
    };
    view! {
        <Backdrop terrain=terrain(&"town".into()) horizon=0.27 tall_horizon=0.24 />
        <main class="town arena">
            <header class="street">
                <div>
                    <h1>{t!("arena")}</h1>
                    <p>{t!("arena-about")}</p>
                </div>
                <nav class="signs" aria-label=t!("arena")>
                    <a href=links::STANDS>
                        <Icon glyph="podium-winner" />
                        {t!("stands")}
                    </a>
                    <a href=links::profile(id)>
                        <Icon glyph="elf-helmet" />
                        {t!("profile")}
                    </a>
                    <a href=links::REPLAYS>
                        <Icon glyph="theater-curtains" />
                        {t!("replays")}
                    </a>
                    <a href=links::DAILY>
                        <Icon glyph="sunrise" />
                        {t!("daily")}
                    </a>
                </nav>
            </header>
            {fetched(move || api::call::<GetArenaLobby>(id, Nothing {}), floor)}
        </main>
    }
    .into_any()
}

#[component]
fn Bouts(desk: Desk) -> impl IntoView {
    let row = |DuelSummary { listing, side, awaited, .. }| {
        let foe = listing.fighters[side.other()].identity.clone();
        let name = say(&tale::fighter_name(&foe)).text();
        view! {
            <li>
                <a class="line hero-link" href=links::duel(listing.id)>
                    <Portrait identity=foe hostile=true />
                    <span>
                        <bdi>{name}</bdi>
                        <small>{t!("duel-round", round = listing.rounds + 1)}</small>
                    </span>
                    <b class:awaited=awaited>{if awaited { t!("duel-your-move") } else { t!("bouts-their-move") }}</b>
                </a>
            </li>
        }
    };
    let bouts = Memo::new(move |_| desk.lobby.read().bouts.clone());
    view! {
        <Show when=move || !bouts.read().is_empty()>
            <section class="sheet frame">
                <h2>{t!("bouts")}</h2>
                <ul>{move || bouts.get().into_iter().map(row).collect_view()}</ul>
            </section>
        </Show>
    }
}
