//! A duel that the server decides.

use crate::commitments::witness;
use crate::dock::Dock;
use crate::ending::{Curtain, Takings};
use crate::stage::{Scene, Stage};
use kit::widgets::{complain, fetched, found};
use kit::{api, links, news, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::adventure::Spoils;
use shared::basics::{DuelId, Position};
use shared::endpoints::Nothing;
use shared::endpoints::duels::{Choice, CommandDuel, DuelView, GetDuel};

pub fn live() -> AnyView {
    let id = links::id_in_path();
    fetched(move || async move { api::call::<GetDuel>(found(id.get())?, Nothing {}).await }, board)
}

fn board(duel: DuelView) -> AnyView {
    let DuelView { id, hero_id, position: Position { x, y }, commitment, setup, board, log, spoils, .. } = duel;
    if log.is_empty() {
        witness(id, &setup, commitment);
    }
    let scene = Scene::new(setup, board, log);
    let (spoils, is_waiting) = (RwSignal::new(spoils), RwSignal::new(false));
    let choose = move |action| {
        if is_waiting.get_untracked() {
            return;
        }
        is_waiting.set(true);
        let choice = Choice { round: scene.board.read_untracked().round, action };
        spawn_local(async move {
            if let Some(duel) = send(id, choice).await {
                scene.show(duel.board, &duel.log);
                spoils.try_set(duel.spoils);
            }
            is_waiting.try_set(false);
        });
    };
    let status = Signal::derive(move || match (scene.is_over(), is_waiting.get()) {
        (true, _) => t!("duel-over"),
        (false, true) => t!("duel-waiting"),
        (false, false) => t!("duel-your-move"),
    });
    let curtain = move |spoils: Spoils| {
        view! {
            <Curtain ending=spoils.ending onward=links::world(hero_id)>
                <Takings spoils />
                <nav class="ways-on">
                    <a class="button sand" href=links::world(hero_id) prop:replace=true>
                        {t!("duel-to-map")}
                    </a>
                    <a class="button" href=links::replay(id)>
                        {t!("replay-watch")}
                    </a>
                </nav>
            </Curtain>
        }
    };
    let caption = move || {
        view! {
            <em>{t!("field-position", x = x, y = y)}</em>
            <a href=links::HEROES>{t!("tab-heroes")}</a>
        }
    };
    view! {
        <Stage scene caption status>
            <Show when=move || spoils.read().is_none() fallback=move || spoils.get().map(curtain)>
                <Dock scene choose />
            </Show>
        </Stage>
    }
    .into_any()
}

/// The duel after the command. If that was refused, as when another tab got there first, the duel as it now stands.
async fn send(id: DuelId, choice: Choice) -> Option<DuelView> {
    match api::call::<CommandDuel>(id, choice).await {
        Ok(progress) => {
            news::announce(&progress.events);
            progress.duel
        }
        Err(problem) => {
            complain(&problem);
            api::call::<GetDuel>(id, Nothing {}).await.ok()
        }
    }
}
