//! Watching a replay. The browser runs the duel again itself, and shows only what it worked out.

use crate::commitments::witnessed;
use crate::stage::{Scene, Stage};
use kit::widgets::{Icon, Trouble, fetched, found};
use kit::words::explain;
use kit::{api, links, t};
use leptos::prelude::*;
use shared::basics::{Digest, Rejection};
use shared::duel::Board;
use shared::endpoints::duels::GetReplay;
use shared::endpoints::{Endpoint, Nothing};
use shared::replay::{Divergence, Replay, Verified};
use std::time::Duration;

const ROUND_TIME: Duration = Duration::from_millis(1700);

pub fn replay() -> AnyView {
    let id = links::id_in_path();
    let load = move || async move {
        let id = found(id.get())?;
        Ok((id, api::call::<GetReplay>(id, Nothing {}).await?))
    };
    fetched(load, |(id, replay): (_, Replay)| {
        let witnessed = witnessed(id, &replay.setup);
        view! {
            <Theatre replay witnessed>
                <a class="button" href=GetReplay::path(id) download=format!("sandglass-duel-{id}.json")>
                    {t!("replay-download")}
                </a>
                <button class="button" on:click=|_| links::back(links::TITLE)>
                    {t!("back")}
                </button>
            </Theatre>
        }
        .into_any()
    })
}

/// `witnessed` is the commitment that this browser saw as the duel began. The children are the ways on.
#[component]
pub fn Theatre(replay: Replay, #[prop(optional_no_strip)] witnessed: Option<Digest>, children: Children) -> AnyView {
    if let Err(unreadable) = replay.check() {
        return view! { <Trouble problem=unreadable.to_problem() /> }.into_any();
    }
    let scene = Scene::new(replay.setup.clone(), Board::new(&replay.setup), Vec::new());
    let verified = replay.verify();
    let divergence = verified.as_ref().err().cloned();
    let dice_match = witnessed.map(|seen| seen == replay.commitment);
    let caption = || view! { <a href=links::TITLE>{t!("to-title")}</a> };
    view! {
        <Stage scene caption status=t!("replay") looks_back=true>
            <section class="theatre">
                <Seal divergence dice_match />
                {verified.ok().map(|verified| view! { <Controls scene verified /> })}
                <nav class="ways-on">{children()}</nav>
            </section>
        </Stage>
    }
    .into_any()
}

/// Says what was proved, and no more.
#[component]
fn Seal(divergence: Option<Divergence>, dice_match: Option<bool>) -> impl IntoView {
    let holds = divergence.is_none() && dice_match != Some(false);
    let rounds = divergence.map_or_else(|| t!("replay-consistent"), |divergence| explain(&divergence.to_problem()));
    let dice = match dice_match {
        Some(true) => t!("replay-dice-fixed"),
        Some(false) => t!("replay-dice-changed"),
        None => t!("replay-dice-unseen"),
    };
    view! {
        <div class="seal" class:broken=!holds role="status">
            {if holds {
                view! { <Icon glyph="wax-seal" /> }
            } else {
                view! { <Icon glyph="cracked-disc" /> }
            }}
            <h2>{if holds { t!("replay-verified") } else { t!("replay-not-verified") }}</h2>
            <p>{rounds} " " {dice}</p>
        </div>
    }
}

#[component]
fn Controls(scene: Scene, verified: Verified) -> impl IntoView {
    let (last, verified) = (verified.rounds.len(), StoredValue::new(verified));
    let is_playing = RwSignal::new(!kit::browser::prefers_reduced_motion());
    let shown = move || scene.log.read().len();
    let show = move |rounds: usize| {
        let rounds = rounds.min(last);
        verified.with_value(|duel| scene.show(duel.boards[rounds], &duel.rounds[..rounds]));
        if rounds == last {
            is_playing.set(false);
        }
    };
    let seek = move |rounds| {
        is_playing.set(false);
        show(rounds);
    };
    let play_or_pause = move |_| {
        if shown() == last {
            show(0);
        }
        is_playing.update(|is_playing| *is_playing = !*is_playing);
    };
    Effect::new(move || {
        let advance = move || show(untrack(shown) + 1);
        if let Some(timer) = is_playing.get().then(|| set_interval_with_handle(advance, ROUND_TIME).ok()).flatten() {
            on_cleanup(move || timer.clear());
        }
    });
    view! {
        <div class="controls">
            <button class="button" aria-label=t!("replay-previous") on:click=move |_| seek(shown().saturating_sub(1))>
                <Icon glyph="previous-button" />
            </button>
            <button class="button sand play" on:click=play_or_pause>
                {move || if is_playing.get() { t!("replay-pause") } else { t!("replay-play") }}
            </button>
            <button class="button" aria-label=t!("replay-next") on:click=move |_| seek(shown() + 1)>
                <Icon glyph="next-button" />
            </button>
            <input
                type="range"
                max=last
                aria-label=t!("replay-position")
                prop:value=shown
                on:input=move |event| seek(event_target_value(&event).parse().unwrap_or_default())
            />
            <output>{shown} " / " {last}</output>
        </div>
    }
}
