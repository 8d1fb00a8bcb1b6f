//! Watching the replay of a party fight or a raid. The browser runs it again itself.

use crate::looks::{encounter_name, scenery};
use crate::siege::Battle;
use crate::spectacle::PartyScene;
use crate::stage::Sides;
use kit::frames::{Metronome, every_frame};
use kit::widgets::{
    Backdrop, Playhead, PlayheadControls, ReplayDownload, SkirmishSeal, Trouble, fetched, found, set_title, terrain,
};
use kit::{api, in_hand, links, t};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::endpoints::party_fights::{FightQuery, GetPartyReplay};
use shared::endpoints::refusals::RecordRejection;
use shared::parties::{PartyFight, SLICE_TICKS, SceneEvent};
use shared::replay::{AnyReplay, PartyReplay};

/// Of a jump, only the latest are told.
const MOST_EVENTS: usize = 40;

/// One of the account's own fights.
pub fn replay() -> AnyView {
    let (id, number) = (links::id_in_path(), links::in_query("number"));
    let load = move || async move {
        let query = FightQuery { number: found(number.get().and_then(|number| number.parse().ok()))? };
        let file = api::call_for_json::<GetPartyReplay>(found(id.get())?, query).await?;
        AnyReplay::read(file.as_bytes()).map_err(|unreadable| unreadable.to_problem())
    };
    fetched(load, move |replay| theatre(Some(replay), id.get().map(|hero| links::fights(hero, "past"))))
}

/// That of a file.
pub fn recorded() -> AnyView {
    theatre(in_hand::replay(), None)
}

fn theatre(replay: Option<AnyReplay>, way_back: Option<String>) -> AnyView {
    let holds = replay.as_ref().is_some_and(|replay| replay.verify().is_ok());
    let (title, place, file_name, spectacle) = match replay.clone() {
        Some(AnyReplay::Party(fight)) => {
            let id = fight.setup.encounter.id().to_owned();
            (
                encounter_name(&fight.setup.encounter),
                scenery(&id),
                format!("party-{id}.json"),
                holds.then(|| play(*fight)),
            )
        }
        Some(AnyReplay::Raid(raid)) => {
            let number = raid.setup.number;
            let battle = view! {
                <section class="sheet frame">
                    <Battle replay=*raid />
                </section>
            };
            (
                t!("raid-number", number = number),
                "steppe".into(),
                format!("raid-{number}.json"),
                holds.then(|| battle.into_any()),
            )
        }
        _ => return view! { <Trouble problem=RecordRejection::NotFound.to_problem() /> }.into_any(),
    };
    set_title(&title);
    let seal = replay.map(|replay| {
        view! {
            <SkirmishSeal replay=replay.clone() />
            <ReplayDownload replay file_name />
        }
    });
    view! {
        <Backdrop terrain=terrain(&place) />
        <main class="party-theatre">
            <header class="frame">
                <h1>{title}</h1>
                <a class="button" href=way_back.unwrap_or_else(|| links::REPLAYS.into())>
                    {t!("back")}
                </a>
            </header>
            {spectacle}
            <section class="sheet frame">{seal}</section>
        </main>
    }
    .into_any()
}

/// A fight is short, so each slice is played again from the start.
fn play(replay: PartyReplay) -> AnyView {
    let at = |replay: &PartyReplay, tick| {
        let (mut fight, mut events) = (PartyFight::unchained(&replay.setup, replay.secret), Vec::new());
        fight.follow(&replay.commands, tick, &mut |tick, event| {
            events.push(SceneEvent { number: events.len() as u32 + 1, tick, event })
        });
        (fight.into_melee(), events)
    };
    let (playhead, metronome) = (Playhead::new(at(&replay, u32::MAX).0.tick), Metronome::default());
    let spectacle = PartyScene::new(replay.setup.clone(), None, at(&replay, 0).0);
    every_frame(move |ticks| playhead.advance(metronome.beats(ticks * playhead.pace())));
    let slice = Memo::new(move |_| playhead.tick.get() / SLICE_TICKS);
    Effect::new(move || {
        slice.with(|_| ());
        let (melee, events) = at(&replay, playhead.tick.get_untracked());
        untrack(|| {
            if melee.tick < spectacle.melee.read().tick {
                spectacle.forget();
            }
            spectacle.present(melee, &events[events.len().saturating_sub(MOST_EVENTS)..]);
        });
    });
    view! {
        <section class="melee" aria-label=t!("party-fight")>
            <Sides spectacle />
            <footer>
                <PlayheadControls playhead />
            </footer>
        </section>
    }
    .into_any()
}
