//! Watching a replay. Its address holds the round, and whether it has been forked.

use crate::controls::{Controls, Playhead};
use crate::fork::{ForkChooser, fork};
use crate::review::Review;
use crate::seal::Seal;
use crate::working::working;
use duels::{Scene, Stage};
use kit::widgets::{Dialog, Icon, LinkField, Trouble, fetched, found};
use kit::{api, browser, in_hand, links, t};
use leptos::prelude::*;
use shared::basics::{DuelId, Rejection};
use shared::duel::{Board, DuelEvent, Side};
use shared::endpoints::replays::GetDuelReplay;
use shared::endpoints::{Endpoint, Nothing};
use shared::replay::{Replay, Run};

/// A replay that verifies, with the duel that the server holds it as.
#[derive(Clone)]
pub struct Reel {
    pub id: Option<DuelId>,
    pub replay: Replay,
    pub run: Run,
}

impl Reel {
    /// The address of the moment after so many rounds.
    pub fn address(&self, rounds: usize) -> String {
        format!("{}?round={rounds}", self.id.map_or(links::REPLAY_IN_HAND.into(), links::replay))
    }
}

/// What is open over the stage.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Working(u32, DuelEvent),
    Fork,
    Link,
}

pub fn replay() -> AnyView {
    let name = links::id_in_path::<String>();
    let load = move || async move {
        let name = found(name.get())?;
        match name.parse() {
            Ok(id) => Ok((Some(id), api::call::<GetDuelReplay>(id, Nothing {}).await?)),
            Err(_) => Ok((
                None,
                found(
                    in_hand::replay()
                        .and_then(|it| it.into_duel().ok())
                        .filter(|_| links::REPLAY_IN_HAND.ends_with(&format!("/{name}"))),
                )?,
            )),
        }
    };
    fetched(load, |(id, replay): (_, Replay)| match replay.check().map(|()| replay.verify()) {
        Err(unreadable) => view! { <Trouble problem=unreadable.to_problem() /> }.into_any(),
        Ok(Err(divergence)) => {
            let scene = Scene::new(replay.setup.clone(), Board::new(&replay.setup), Vec::new());
            view! {
                <Stage scene caption status=t!("replay") looks_back=true>
                    <section class="theatre">
                        <Seal replay id divergence=Some(divergence) />
                    </section>
                </Stage>
            }
            .into_any()
        }
        Ok(Ok(run)) => {
            let (reel, forked) = (StoredValue::new(Reel { id, replay, run }), links::in_query("fork"));
            let side = move || Side::BOTH.into_iter().find(|side| forked.read().as_deref() == Some(side.id()));
            let screen = move |side: Option<Side>| side.map_or_else(|| theatre(reel), |side| fork(reel, side));
            view! { <For each=move || [side()] key=|side| side.map(Side::id) children=screen /> }.into_any()
        }
    })
}

fn caption() -> impl IntoView {
    view! {
        <a href=links::REPLAYS on:click=links::retrace(links::REPLAYS)>
            {t!("back")}
        </a>
    }
}

pub fn round_in_query(last: usize) -> Option<usize> {
    links::in_query("round").get_untracked()?.parse().ok().map(|round: usize| round.min(last))
}

fn theatre(reel: StoredValue<Reel>) -> AnyView {
    let Reel { id, replay, run } = reel.get_value();
    let (last, overlay, is_reviewing) = (run.rounds.len(), RwSignal::new(None), RwSignal::new(false));
    let asked = round_in_query(last);
    let is_playing = RwSignal::new(asked.is_none() && last > 0 && !browser::prefers_reduced_motion());
    let (start, playhead) =
        (asked.unwrap_or(0), Playhead { shown: RwSignal::new(asked.unwrap_or(0)), last, is_playing });
    let open = move |what| {
        is_playing.set(false);
        overlay.set(Some(what));
    };
    let inspect = Some(Callback::new(move |(round, event)| open(Overlay::Working(round, event))));
    let scene = Scene { inspect, ..Scene::new(replay.setup.clone(), run.boards[start], run.rounds[..start].to_vec()) };
    Effect::watch(
        move || playhead.shown.get(),
        move |&rounds, _, _| {
            scene.show(run.boards[rounds], &run.rounds[..rounds]);
            links::amend(&reel.read_value().address(rounds));
        },
        false,
    );

    let close = Callback::new(move |()| overlay.set(None));
    let over_the_stage = move |what| match what {
        Overlay::Working(round, event) => reel
            .with_value(|reel| {
                reel.replay.hindsight(&reel.run).nth(round as usize - 1).map(|round| working(round, event, close))
            })
            .into_any(),
        Overlay::Fork => view! { <ForkChooser reel rounds=playhead.shown.get_untracked() close /> }.into_any(),
        Overlay::Link => {
            let address = reel.read_value().address(playhead.shown.get_untracked());
            view! {
                <Dialog title=t!("replay-link") close>
                    <LinkField address />
                </Dialog>
            }
            .into_any()
        }
    };
    let file =
        id.map_or_else(|| browser::text_file(&serde_json::to_string(&replay).unwrap_or_default()), GetDuelReplay::path);
    let file_name = format!("sandglass-duel{}.json", id.map(|id| format!("-{id}")).unwrap_or_default());
    view! {
        <Stage scene caption status=t!("replay") looks_back=true>
            <section class="theatre">
                <Seal replay id divergence=None />
                <Controls playhead />
                <nav class="ways-on">
                    <button
                        class="button"
                        aria-expanded=move || is_reviewing.get().to_string()
                        on:click=move |_| is_reviewing.update(|is| *is = !*is)
                    >
                        <Icon glyph="chart" />
                        {t!("review")}
                    </button>
                    <button class="button" on:click=move |_| open(Overlay::Fork)>
                        <Icon glyph="split-arrows" />
                        {t!("fork")}
                    </button>
                    {id
                        .map(|_| {
                            view! {
                                <button class="button" on:click=move |_| open(Overlay::Link)>
                                    <Icon glyph="linked-rings" />
                                    {t!("link")}
                                </button>
                            }
                        })}
                    <a class="button" href=file download=file_name>
                        <Icon glyph="save-arrow" />
                        {t!("replay-download")}
                    </a>
                </nav>
                <Show when=move || is_reviewing.get()>
                    <Review reel playhead />
                </Show>
            </section>
        </Stage>
        {move || overlay.get().map(over_the_stage)}
    }
    .into_any()
}
