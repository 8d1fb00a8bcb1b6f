//! What every skirmish that is watched has: the controls of its playing, and the seal on its replay.

use super::Icon;
use crate::browser::{prefers_reduced_motion, text_file};
use crate::words::{duration, explain};
use crate::{content, glyph, t};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::replay::AnyReplay;
use shared::skirmish::TICKS_A_SECOND;
use shared::study::difference;

const HASTE: f64 = 4.0;

/// Where the playing of a skirmish with a known end stands. Whoever shows it follows `tick`.
#[derive(Clone, Copy)]
pub struct Playhead {
    pub tick: RwSignal<u32>,
    pub last: u32,
    pub is_playing: RwSignal<bool>,
    is_hurried: RwSignal<bool>,
}

impl Playhead {
    pub fn new(last: u32) -> Self {
        let (tick, is_hurried) = Default::default();
        Self { tick, last, is_playing: RwSignal::new(!prefers_reduced_motion()), is_hurried }
    }

    /// The ticks of the fight in one of real time.
    pub fn pace(self) -> f64 {
        match (self.is_playing.get_untracked(), self.is_hurried.get_untracked()) {
            (false, _) => 0.0,
            (true, false) => 1.0,
            (true, true) => HASTE,
        }
    }

    pub fn advance(self, ticks: u32) {
        if ticks > 0 {
            self.tick.update(|tick| *tick = self.last.min(*tick + ticks));
            if self.tick.get_untracked() == self.last {
                self.is_playing.set(false);
            }
        }
    }

    /// At the end, it starts over.
    pub fn toggle(self) {
        if self.tick.get_untracked() == self.last {
            self.tick.set(0);
        }
        self.is_playing.update(|is_playing| *is_playing = !*is_playing);
    }
}

#[component]
pub fn PlayheadControls(playhead: Playhead) -> impl IntoView {
    let Playhead { tick, last, is_playing, is_hurried } = playhead;
    let toggle = move || match is_playing.get() {
        true => (view! { <Icon glyph="pause-button" /> }, t!("replay-pause")),
        false => (view! { <Icon glyph="play-button" /> }, t!("replay-play")),
    };
    let seconds = Memo::new(move |_| tick.get() / TICKS_A_SECOND);
    view! {
        <div class="playback">
            <button class="button sand" on:click=move |_| playhead.toggle()>
                {toggle}
            </button>
            <button
                class="button"
                aria-pressed=move || is_hurried.get().to_string()
                on:click=move |_| is_hurried.update(|it| *it = !*it)
            >
                <Icon glyph="fast-forward-button" />
                {t!("hurry")}
            </button>
            <input
                type="range"
                max=last
                aria-label=t!("reel-position")
                aria-valuetext=move || duration(seconds.get())
                prop:value=tick
                on:input=move |event| tick.set(event_target_value(&event).parse().unwrap_or_default())
            />
            <span>{move || duration(seconds.get())}</span>
        </div>
    }
}

/// What was proved of a replay. `dice_match` says whether its commitment is the one that this browser saw at the start.
/// The children add what else is known of it.
#[component]
pub fn SkirmishSeal(
    replay: AnyReplay,
    #[prop(optional_no_strip)] dice_match: Option<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let divergence = replay.verify().err().map(|divergence| explain(&divergence.to_problem()));
    let (holds, other_rules) =
        (divergence.is_none() && dice_match != Some(false), difference(content(), &replay).is_some());
    view! {
        <div class="seal" class:broken=!holds role="status">
            <Icon glyph=if holds { glyph!("wax-seal") } else { glyph!("cracked-disc") } />
            <h2>{if holds { t!("replay-verified") } else { t!("replay-not-verified") }}</h2>
            <p>
                {divergence.unwrap_or_else(|| t!("skirmish-consistent"))} " "
                {dice_match.map(|is_kept| if is_kept { t!("replay-dice-fixed") } else { t!("replay-dice-changed") })}
                " " {children.filter(|_| holds).map(|children| children())} " "
                {other_rules.then(|| view! { <b>{t!("replay-other-rules")}</b> })}
            </p>
        </div>
    }
}

#[component]
pub fn ReplayDownload(#[prop(into)] replay: AnyReplay, file_name: String) -> impl IntoView {
    let file = text_file(&serde_json::to_string(&replay).unwrap_or_default());
    view! {
        <a class="button" href=file download=file_name rel="external">
            <Icon glyph="save-arrow" />
            {t!("replay-download")}
        </a>
    }
}
