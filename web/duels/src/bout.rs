//! A duel in the arena, for one of its players or for anyone who watches.

use crate::dock::Dock;
use crate::ending::{Curtain, Verdict, Winnings};
use crate::live::send;
use crate::rematch::Rematch;
use crate::stage::{Scene, Stage};
use kit::busy::Busy;
use kit::widgets::{fetched, found, percent_of};
use kit::words::{duration, say};
use kit::{api, browser, glyph, links, stream, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::arena::Mode;
use shared::basics::{DuelId, Problem};
use shared::duel::Slot;
use shared::endpoints::Nothing;
use shared::endpoints::arena::{BoutView, WatchBout};
use shared::endpoints::duels::{DuelScene, DuelView, GetDuel};
use shared::endpoints::events::Topic;
use shared::study::tale;

/// The clock turns red with this many seconds left.
const HURRY_SECONDS: u32 = 20;
const RETRY_MILLISECONDS: u32 = 2000;

pub fn play(duel: DuelView) -> AnyView {
    let (id, hero) = (duel.scene.id, duel.hero_id);
    let scene = Scene { near: duel.side, ..open(&duel.scene) };
    let (sealed, busy) = (RwSignal::new(None), Busy::default());
    let take_in = move |duel: DuelView| {
        let choice = duel.choice.and_then(|choice| duel.scene.setup.fighters[duel.side].slot_of(&choice));
        if update(scene, duel.scene) {
            sealed.set(choice);
        }
    };
    take_in(duel);
    let look_again = keep_fresh(id, scene, move || api::call::<GetDuel>(id, Nothing {}), take_in);

    let choose = move |slot: Slot| {
        let sending = async move { _ = send(id, scene, slot).await.map(take_in) };
        if scene.setup.read_value().concedes(scene.near, slot) { spawn_local(sending) } else { busy.run(|| sending) }
    };
    let status = scene.status(move || busy.get() || sealed.read().is_some());
    let verdict = Memo::new(move |_| Verdict::on(scene));
    let curtain = move |verdict| {
        let prize = scene.bout.get_untracked().and_then(|bout| bout.prizes).map(|prizes| prizes[scene.near]);
        view! {
            <Curtain verdict onward=links::arena(hero)>
                {prize.map(|prize| view! { <Winnings prize /> })}
                <nav class="ways-on">
                    <a class="button sand" href=links::arena(hero) prop:replace=true>
                        {t!("bout-to-arena")}
                    </a>
                    <Rematch scene hero />
                    <a class="button" href=links::replay(id)>
                        {t!("replay-watch")}
                    </a>
                </nav>
            </Curtain>
        }
    };
    let caption = move || {
        view! {
            <Caption scene />
            <a href=links::arena(hero)>{t!("bout-to-arena")}</a>
        }
    };
    view! {
        <Stage scene caption status clock=move || view! { <Clock scene look_again /> }>
            <Show when=move || verdict.read().is_none() fallback=move || verdict.get().map(curtain)>
                <Dock scene choose sealed />
            </Show>
        </Stage>
    }
    .into_any()
}

pub fn watch() -> AnyView {
    let id = links::id_in_path();
    fetched(move || async move { api::call::<WatchBout>(found(id.get())?, Nothing {}).await }, from_the_stands)
}

fn from_the_stands(duel: DuelScene) -> AnyView {
    let (id, scene): (DuelId, _) = (duel.id, open(&duel));
    let look_again =
        keep_fresh(id, scene, move || api::call::<WatchBout>(id, Nothing {}), move |duel| _ = update(scene, duel));
    let outcome = Memo::new(move |_| scene.board.read().outcome);
    let below = move || match outcome.get() {
        None => view! {
            <section class="curtain">
                <p class="note">{t!("watch-note")}</p>
            </section>
        }
        .into_any(),
        outcome => {
            let title = say(&tale::ending(&scene.setup.read_value(), outcome)).text();
            view! {
                <Curtain verdict=Verdict {
                    class: "victory",
                    glyph: glyph!("laurel-crown"),
                    title,
                }>
                    <a class="button sand" href=links::replay(id)>
                        {t!("replay-watch")}
                    </a>
                </Curtain>
            }
            .into_any()
        }
    };
    let status = Signal::derive(move || if scene.is_over() { t!("duel-over") } else { t!("watch-live") });
    let caption = move || {
        view! {
            <Caption scene />
            <a href=links::STANDS>{t!("stands")}</a>
        }
    };
    view! {
        <Stage scene caption status clock=move || view! { <Clock scene look_again /> }>
            {below}
        </Stage>
    }
    .into_any()
}

fn open(duel: &DuelScene) -> Scene {
    let scene = Scene::new(duel.setup.clone(), duel.board, duel.log.clone());
    scene.bout.set(duel.bout.clone());
    scene
}

/// Fetches the bout at each of its events, and whenever the result is run. No event comes twice, so a fetch that the
/// server did not answer is tried again for as long as the board is shown.
fn keep_fresh<T, F: Future<Output = Result<T, Problem>>>(
    id: DuelId,
    scene: Scene,
    fetch: impl Fn() -> F + Copy + Send + Sync + 'static,
    take_in: impl Fn(T) + Copy + Send + Sync + 'static,
) -> Callback<()> {
    let look_again = move || {
        spawn_local(async move {
            while !scene.log.is_disposed() {
                match fetch().await {
                    Ok(duel) => return take_in(duel),
                    Err(problem) if (400..500).contains(&problem.status) => return,
                    Err(_) => browser::Pause::new(RETRY_MILLISECONDS).await,
                }
            }
        })
    };
    stream::follow(Topic::Duel(id), move |_| look_again());
    look_again.into()
}

/// Shows a reply, unless a later one has overtaken it or the player has left.
fn update(scene: Scene, duel: DuelScene) -> bool {
    let choices =
        |bout: &Option<BoutView>| bout.iter().flat_map(|bout| bout.chosen).filter(|&has_chosen| has_chosen).count();
    let shown = scene.log.try_with_untracked(Vec::len).zip(scene.bout.try_with_untracked(choices));
    let is_news = shown.is_some_and(|shown| (duel.log.len(), choices(&duel.bout)) >= shown);
    if is_news {
        scene.bout.set(duel.bout);
        scene.show(duel.board, &duel.log);
    }
    is_news
}

pub fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Queue => t!("mode-rated"),
        Mode::Champion => t!("mode-champion"),
        Mode::Challenge { terms } if terms.correspondence => t!("mode-correspondence"),
        Mode::Challenge { .. } => t!("mode-friendly"),
    }
}

#[component]
fn Caption(scene: Scene) -> impl IntoView {
    view! { <em>{scene.bout.get_untracked().map(|bout| mode_name(bout.mode))}</em> }
}

/// Counts down from what the server last said, since the player's own clock may be wrong.
#[component]
fn Clock(scene: Scene, look_again: Callback<()>) -> impl IntoView {
    let passed = browser::stopwatch(move || scene.bout.track());
    let given = move || scene.bout.read().as_ref().and_then(|bout| Some((bout.seconds_left?, bout.round_seconds)));
    // Without the stream, this is how a round that has timed out comes to be shown.
    Effect::new(move || {
        let passed = passed.get();
        if untrack(given).is_some_and(|(left, _)| passed > left + 1) {
            look_again.run(());
        }
    });
    move || {
        let (left, whole) = given().map(|(left, whole)| (left.saturating_sub(passed.get()), whole))?;
        Some(view! {
            <p
                class="clock"
                class:hurry=left <= HURRY_SECONDS
                role="timer"
                aria-label=t!("bout-clock")
                style=("--level", percent_of(left, whole))
            >
                {duration(left)}
            </p>
        })
    }
}
