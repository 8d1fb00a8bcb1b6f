//! A raid's battle before the gates. The browser plays it again from its secret.

use kit::frames::{Metronome, every_frame};
use kit::sound::Cue;
use kit::t;
use kit::widgets::{Playhead, PlayheadControls, Said, Vial};
use kit::words::{number, say};
use leptos::prelude::*;
use shared::raids::{RaidEvent, RaidOutcome, Siege};
use shared::replay::RaidReplay;
use shared::study::raid_tale;

/// Of each side. They fall as it is worn down.
const FIGURES: u32 = 8;

/// `is_over` is set once it has been played to its end.
#[component]
pub fn Battle(replay: RaidReplay, #[prop(optional)] is_over: RwSignal<bool>) -> impl IntoView {
    let (setup, Siege { events, outcome, .. }) = (replay.setup, replay.run());
    let (playhead, metronome) = (Playhead::new(events.last().map_or(0, |last| last.tick)), Metronome::default());
    every_frame(move |ticks| playhead.advance(metronome.beats(ticks * playhead.pace())));
    let latest = Memo::new(move |_| events.iter().rfind(|event| event.tick <= playhead.tick.get()).copied());
    let has_ended = Memo::new(move |_| playhead.tick.get() == playhead.last);
    Effect::new(move || match (has_ended.get(), latest.get()) {
        (true, _) => {
            is_over.set(true);
            if outcome == RaidOutcome::Held { Cue::Victory } else { Cue::Defeat }.play();
        }
        (_, Some(event)) => if event.stroke.is_the_citys() { Cue::Hit } else { Cue::Hurt }.play(),
        _ => {}
    });
    let full = [setup.defence.total(), setup.strength];
    let left = move |side: usize| Signal::derive(move || latest.get().map_or(full[side], |event| event.left[side]));
    let figures = move |side: usize, kind: &'static str, pictures: u32| {
        let figure = move |place: u32| {
            let is_down =
                move || u64::from(left(side).get()) * u64::from(FIGURES) <= u64::from(place) * u64::from(full[side]);
            view! {
                <img
                    class:fallen=is_down
                    src=format!("/assets/city/{kind}-{}.svg", place % pictures + 1)
                    alt=""
                    style=("--place", place.to_string())
                />
            }
        };
        (0..FIGURES).map(figure).collect_view().into_any()
    };
    let raiders = match setup.is_dragon {
        true => view! { <img class="dragon" class:fallen=move || left(1).get() == 0 src="/assets/city/dragon.svg" alt="" /> }.into_any(),
        false => figures(1, "raider", 3),
    };
    let gauge = move |side: usize, label: String| {
        view! {
            <p>
                <strong>{label}</strong>
                <Vial value=left(side) full=full[side]>
                    <span>{move || format!("{} / {}", number(left(side).get()), number(full[side]))}</span>
                </Vial>
            </p>
        }
    };
    let told = move || match (has_ended.get(), latest.get()) {
        (true, _) => say(&raid_tale::ending(outcome)),
        (_, Some(event)) => say(&raid_tale::event(event)),
        _ => kit::phrase!("raid-begins"),
    };
    let striking = move || {
        latest
            .get()
            .filter(|_| !has_ended.get())
            .map(|RaidEvent { stroke, .. }| if stroke.is_the_citys() { "city" } else { "raiders" })
    };
    view! {
        <div
            class="siege"
            data-striking=striking
            data-stroke=move || latest.get().filter(|_| !has_ended.get()).map(|it| it.stroke.id())
        >
            <img class="gates" src="/assets/city/walls-2.svg" alt="" />
            <div class="defenders">{figures(0, "militia", 2)}</div>
            <div class="attackers">{raiders}</div>
        </div>
        <div class="siege-gauges">
            {gauge(0, t!("raid-defence"))}
            {gauge(1, if setup.is_dragon { t!("raid-dragon") } else { t!("raid-raiders") })}
        </div>
        <p class="siege-tale">{move || view! { <Said phrase=told() /> }}</p>
        <PlayheadControls playhead />
    }
}
