//! A duel that the server decides.

use crate::commitments::witness;
use crate::dock::Dock;
use crate::ending::{Curtain, Takings, Verdict};
use crate::stage::{Scene, Stage};
use kit::busy::Busy;
use kit::widgets::{complain, fetched, found};
use kit::{api, attention, links, news, t};
use leptos::prelude::*;
use shared::adventure::Spoils;
use shared::basics::{DuelId, Position};
use shared::duel::Slot;
use shared::endpoints::Nothing;
use shared::endpoints::arena::WatchBout;
use shared::endpoints::duels::{Choice, CommandDuel, DuelScene, DuelView, GetDuel};
use shared::endpoints::replays::GetDuelReplay;

pub fn live() -> AnyView {
    let id = links::id_in_path();
    let load = move || async move {
        let id = found(id.get())?;
        let duel = api::call::<GetDuel>(id, Nothing {}).await;
        if duel.as_ref().is_err_and(|problem| problem.code == "not-yours") {
            show_to_stranger(id).await;
        }
        duel
    };
    fetched(load, board)
}

/// Someone who was handed a player's own address is led to the stands or the replay, if the duel has either.
async fn show_to_stranger(id: DuelId) {
    if api::call::<WatchBout>(id, Nothing {}).await.is_ok() {
        links::replace(&links::watch(id));
    } else if api::call::<GetDuelReplay>(id, Nothing {}).await.is_ok() {
        links::replace(&links::replay(id));
    }
}

fn board(duel: DuelView) -> AnyView {
    attention::attend(duel.hero_id);
    if duel.scene.log.is_empty() {
        witness(duel.scene.id, &duel.scene.setup, duel.scene.commitment);
    }
    let Some(Position { x, y }) = duel.position else { return crate::bout::play(duel) };
    let DuelView { scene: DuelScene { id, setup, board, log, .. }, hero_id, spoils, .. } = duel;
    let scene = Scene::new(setup, board, log);
    let (spoils, busy) = (RwSignal::new(spoils), Busy::default());
    let choose = move |slot| {
        busy.run(|| async move {
            if let Some(duel) = send(id, scene, slot).await {
                scene.show(duel.scene.board, &duel.scene.log);
                spoils.try_set(duel.spoils);
            }
        });
    };
    let status = scene.status(move || busy.get());
    let curtain = move |(spoils, verdict): (Spoils, Verdict)| {
        view! {
            <Curtain verdict onward=links::world(hero_id)>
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
            <Show
                when=move || spoils.read().is_none()
                fallback=move || spoils.get().zip(untrack(|| Verdict::on(scene))).map(curtain)
            >
                <Dock scene choose />
            </Show>
        </Stage>
    }
    .into_any()
}

/// The duel after the command. If that was refused, as when another tab got there first, the duel as it now stands.
pub async fn send(id: DuelId, scene: Scene, slot: Slot) -> Option<DuelView> {
    let action = scene.setup.try_read_value()?.fighters[scene.near].action(slot).id.clone();
    let choice = Choice { round: scene.board.get_untracked().round, action };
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
