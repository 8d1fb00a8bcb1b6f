//! The way into the theatre: a file from anywhere, or any duel that was fought here.

use duels::Listing;
use kit::widgets::{Icon, Screen, paged, terrain};
use kit::words::explain;
use kit::{api, browser, in_hand, links, t};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{Problem, Rejection};
use shared::endpoints::replays::{ListReplays, ReplayQuery};
use shared::replay::AnyReplay;
use web_sys::{File, FileList, HtmlInputElement};

pub fn foyer() -> AnyView {
    let load = |cursor| async move {
        api::call::<ListReplays>((), ReplayQuery { cursor, ..Default::default() })
            .await
            .map(|page| (page.duels, page.next))
    };
    let none = || view! { <p class="note">{t!("foyer-empty")}</p> }.into_any();
    view! {
        <Screen title=t!("foyer") terrain=terrain(&"blackwood".into()) back=links::TITLE detour=true>
            <div class="foyer">
                <FileDrop />
                <section class="sheet frame">
                    <h2>{t!("foyer-latest")}</h2>
                    {paged("listings", load, |duel| view! { <Listing duel /> }.into_any(), none)}
                </section>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn FileDrop() -> impl IntoView {
    let problem = RwSignal::new(None);
    let open = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            read(file).await.map_or_else(|it| _ = problem.try_set(Some(explain(&it))), in_hand::show)
        });
    };
    let listeners = [
        window_event_listener(ev::dragover, |drag| drag.prevent_default()),
        window_event_listener(ev::drop, move |drop| {
            drop.prevent_default();
            open(drop.data_transfer().and_then(|dragged| dragged.files()));
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
    let chosen = move |change: ev::Event| {
        let field: HtmlInputElement = event_target(&change);
        open(field.files());
        // The same file may be chosen again once it has been mended.
        field.set_value("");
    };
    view! {
        <section class="sheet vellum file-drop">
            <Icon glyph="theater-curtains" />
            <p>{t!("foyer-drop")}</p>
            <p class="fault" role="alert">
                {problem}
            </p>
            <label class="button sand">
                {t!("foyer-choose")} <input class="for-readers" type="file" on:change=chosen />
            </label>
        </section>
    }
}

async fn read(file: File) -> Result<AnyReplay, Problem> {
    AnyReplay::read(&browser::read_replay_file(file).await?).map_err(|unreadable| unreadable.to_problem())
}
