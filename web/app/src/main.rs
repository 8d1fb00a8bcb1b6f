//! The Sandglass client: which screen stands at which address.

mod parts;

use kit::connection::OutageBanner;
use kit::updates::UpdateBanner;
use kit::widgets::{Notices, Tints, Trouble};
use kit::{browser, links, session, t};
use leptos::prelude::*;
use leptos_router::components::{Outlet, ParentRoute, Route, Router, Routes};
use leptos_router::path;
use shared::basics::Rejection;
use shared::endpoints::refusals::RecordRejection;

/// How long to wait before trying again when the server did not answer at the start.
const RESTART_MILLISECONDS: u32 = 3000;
/// Under this the browser remembers whether the bar is open, since each of its shortcuts loads the page again.
const DEV_BAR: &str = "dev-bar";

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(Start);
}

/// The page shows a sandglass until the words and the content have come.
#[component]
fn Start() -> impl IntoView {
    let is_ready = RwSignal::new(false);
    leptos::task::spawn_local(async move {
        while kit::start().await.is_err() {
            browser::Pause::new(RESTART_MILLISECONDS).await;
        }
        if let Some(sandglass) = document().get_element_by_id("starting") {
            sandglass.remove();
        }
        is_ready.set(true);
    });
    view! {
        <Show when=move || is_ready.get()>
            <Router>
                <Screens />
            </Router>
            {kit::server().dev.then(DevBar)}
            <UpdateBanner />
            <OutageBanner />
            <Notices />
            <Tints />
        </Show>
    }
}

/// The testers' shortcuts, which are fetched when the bar is first opened.
#[component]
fn DevBar() -> impl IntoView {
    let is_open = RwSignal::new(browser::recall(DEV_BAR).as_deref() == Some("true"));
    Effect::new(move || browser::remember(DEV_BAR, &is_open.get().to_string()));
    let close = move |key: leptos::ev::KeyboardEvent| {
        if key.key() == "Escape" {
            is_open.set(false);
        }
    };
    view! {
        <aside on:keydown=close class="dev-bar" aria-label=t!("dev")>
            <button aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|it| *it = !*it)>
                {t!("dev")}
            </button>
            {move || is_open.get().then(|| view! { <div class="frame">{parts::shortcuts()}</div> })}
        </aside>
    }
}

#[component]
fn Screens() -> impl IntoView {
    links::connect_router();
    view! {
        <Routes fallback=|| view! { <Trouble problem=RecordRejection::NotFound.to_problem() /> }>
            <Route path=path!("/") view=accounts::title />
            <Route path=path!("/sign-up") view=accounts::sign_up />
            <Route path=path!("/sign-in") view=accounts::sign_in />
            <Route path=path!("/recover") view=accounts::recover />
            <Route path=path!("/settings") view=parts::settings />
            <Route path=path!("/practice") view=parts::practice />
            <Route path=path!("/replays/:id") view=parts::replay />
            <Route path=path!("/codex") view=parts::codex_pages />
            <Route path=path!("/replays") view=parts::foyer />
            <Route path=path!("/daily") view=parts::daily />
            <Route path=path!("/lab") view=parts::laboratory />
            <Route path=path!("/rolls") view=parts::free_rolls />
            <Route path=path!("/armoury") view=parts::racks />
            <Route path=path!("/maze") view=parts::expedition />
            <Route path=path!("/maze/file") view=parts::recorded_expedition />
            <Route path=path!("/armies") view=parts::battle />
            <Route path=path!("/armies/file") view=parts::recorded_battle />
            <Route path=path!("/hunts/practice") view=parts::practice_hunt />
            <Route path=path!("/hunts/file") view=parts::recorded_hunt />
            <Route path=path!("/hunts/:id/replay") view=parts::hunt_replay />
            <Route path=path!("/parties/file") view=parts::recorded_party />
            <Route path=path!("/conquest") view=parts::war_table />
            <Route path=path!("/conquest/new") view=parts::world_maker />
            <Route path=path!("/conquest/solo") view=parts::solo_match />
            <Route path=path!("/conquest/join") view=parts::match_invitation />
            <Route path=path!("/conquest/matches/:id") view=parts::online_match />
            <Route path=path!("/conquest/file") view=parts::recorded_match />
            <Route path=path!("/arena") view=parts::stands />
            <Route path=path!("/watch/:id") view=parts::watch />
            <Route path=path!("/profiles/:id") view=parts::profile />
            <Route path=path!("/challenges/:id") view=parts::invitation />
            <ParentRoute path=path!("") view=SignedIn>
                <Route path=path!("/heroes") view=parts::roster />
                <Route path=path!("/heroes/new") view=parts::creation />
                <Route path=path!("/heroes/:id") view=parts::sheet />
                <Route path=path!("/heroes/:id/today") view=parts::today />
                <Route path=path!("/heroes/:id/world") view=parts::walking />
                <Route path=path!("/heroes/:id/map") view=parts::full_map />
                <Route path=path!("/heroes/:id/bag") view=parts::bag />
                <Route path=path!("/heroes/:id/town") view=parts::town />
                <Route path=path!("/heroes/:id/craft") view=parts::workshop />
                <Route path=path!("/heroes/:id/homestead") view=parts::home />
                <Route path=path!("/heroes/:id/forge") view=parts::smithy />
                <Route path=path!("/heroes/:id/mine") view=parts::shafts />
                <Route path=path!("/heroes/:id/city") view=parts::city />
                <Route path=path!("/heroes/:id/fight") view=parts::party_replay />
                <Route path=path!("/heroes/:id/gambling") view=parts::tables />
                <Route path=path!("/heroes/:id/training") view=parts::disciplines />
                <Route path=path!("/heroes/:id/quests") view=parts::journal />
                <Route path=path!("/heroes/:id/duels") view=parts::history />
                <Route path=path!("/heroes/:id/hunts") view=parts::lairs />
                <Route path=path!("/hunts/:id") view=parts::live_hunt />
                <Route path=path!("/duels/:id") view=parts::live />
                <Route path=path!("/heroes/:id/arena") view=parts::lobby />
                <Route path=path!("/heroes/:id/chat") view=parts::tavern />
            </ParentRoute>
        </Routes>
    }
}

/// Asks for a sign-in on the spot, so that the player then arrives where they were going.
#[component]
fn SignedIn() -> impl IntoView {
    // One account's screen never outlives its session.
    let screen = |account: Option<_>| if account.is_some() { Outlet().into_any() } else { accounts::sign_in_here() };
    view! { <For each=|| [session::account_id()] key=|account| *account children=screen /> }
}
