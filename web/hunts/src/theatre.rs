//! Watching the replay of a hunt. The browser runs it again itself.

use crate::scene::Scene;
use crate::stage::Stage;
use kit::frames::{Metronome, every_frame};
use kit::widgets::{Playhead, PlayheadControls, ReplayDownload, SkirmishSeal, Trouble, fetched, found};
use kit::{api, browser, in_hand, links, t};
use leptos::prelude::*;
use shared::basics::{Digest, HuntId, Rejection};
use shared::endpoints::Nothing;
use shared::endpoints::hunts::{FindHunt, GetHuntReplay, HuntQuery};
use shared::endpoints::refusals::RecordRejection;
use shared::replay::{AnyReplay, HuntReplay};

/// Under this the browser remembers the commitment of the latest hunt that it saw begin.
const WITNESSED: &str = "hunt-commitment";
/// A longer way forward is a jump, whose events are not shown.
const LONGEST_STRIDE: u32 = 20;

pub fn witness(id: HuntId, commitment: Digest) {
    browser::remember(WITNESSED, &format!("{id} {commitment}"));
}

pub fn replay() -> AnyView {
    let id = links::id_in_path();
    let load = move || async move {
        let id = found(id.get())?;
        let file = api::call_for_json::<GetHuntReplay>(id, Nothing {}).await?;
        AnyReplay::read(file.as_bytes()).map(|replay| (id, replay)).map_err(|unreadable| unreadable.to_problem())
    };
    fetched(load, |(id, replay)| theatre(Some(replay), Some(id)))
}

/// That of a file or a practice.
pub fn recorded() -> AnyView {
    theatre(in_hand::replay(), None)
}

fn theatre(replay: Option<AnyReplay>, id: Option<HuntId>) -> AnyView {
    let Some(AnyReplay::Hunt(replay)) = replay else {
        return view! { <Trouble problem=RecordRejection::NotFound.to_problem() /> }.into_any();
    };
    let (file, origin) = (HuntReplay::clone(&replay), id.is_none().then(|| origin(&replay)));
    let dice_match = id.and_then(|id| dice_match(id, &replay));
    let scene = Scene::new(replay.setup.clone(), replay.rewind().fray().clone());
    let playhead = replay.verify().is_ok().then(|| play(scene, *replay));
    let back = view! {
        <a class="button" href=links::REPLAYS on:click=links::retrace(links::REPLAYS)>
            {t!("back")}
        </a>
    };
    let file_name = format!("hunt-{}.json", id.map_or(file.setup.lair.to_string(), |id| id.to_string()));
    view! {
        <main class="hunting">
            <Stage scene corner=back.into_any()>
                <section class="hunt-theatre">
                    <SkirmishSeal replay=file.clone().into() dice_match>
                        {origin}
                    </SkirmishSeal>
                    {playhead.map(|playhead| view! { <PlayheadControls playhead /> })}
                    <ReplayDownload replay=file file_name />
                </section>
            </Stage>
        </main>
    }
    .into_any()
}

/// Whether a replay from a file was played here.
fn origin(replay: &HuntReplay) -> impl IntoView + use<> {
    let final_hash = replay.final_hash();
    let asked = LocalResource::new(move || async move {
        let found = api::call::<FindHunt>((), HuntQuery { final_hash: final_hash? }).await.ok()?;
        Some(if found.hunts.is_empty() { t!("replay-not-played-here") } else { t!("replay-played-here") })
    });
    move || asked.get().flatten()
}

fn dice_match(id: HuntId, replay: &HuntReplay) -> Option<bool> {
    Some(browser::recall(WITNESSED)?.strip_prefix(&format!("{id} "))? == replay.commitment.to_string())
}

fn play(scene: Scene, replay: HuntReplay) -> Playhead {
    let (playhead, metronome) = (Playhead::new(replay.run(|_, _| {}).fray().tick), Metronome::default());
    let hunt = StoredValue::new(replay.rewind());
    every_frame(move |ticks| playhead.advance(metronome.beats(ticks * playhead.pace())));
    Effect::new(move || {
        let (goal, mut hunt, mut events) = (playhead.tick.get(), hunt.write_value(), Vec::new());
        let is_stride = (hunt.fray().tick..hunt.fray().tick + LONGEST_STRIDE).contains(&goal);
        if goal < hunt.fray().tick {
            *hunt = replay.rewind();
        }
        while hunt.fray().tick < goal && hunt.follow(&replay.commands, &mut events) {}
        scene.show(hunt.fray().clone(), if is_stride { &events } else { &[] });
    });
    playhead
}
