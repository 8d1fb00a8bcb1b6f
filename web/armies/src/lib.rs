//! The battle of two armies: one that is rolled from the address's seed, or a recorded one.

mod figures;
mod roster;
mod show;
mod sight;
mod strokes;

use forge::Annexes;
use kit::widgets::{Dialog, PlayheadControls, ReplayDownload, Screen, SkirmishSeal, Trouble, terrain};
use kit::words::say;
use kit::{browser, content, in_hand, links, t};
use leptos::html;
use leptos::prelude::*;
use rolls::{CharacterSheet, SeedForm, rolled};
use roster::Roster;
use shared::basics::Rejection;
use shared::endpoints::refusals::RecordRejection;
use shared::endpoints::rolls::RollArmies;
use shared::replay::{AnyReplay, BattleReplay};
use shared::study::{battle_difference, battle_tale};
use show::Show;
use sight::Sight;

pub fn armies() -> AnyView {
    let stage = rolled::<RollArmies>(|setup| {
        let replay = BattleReplay::of(&content().roller().battle(setup.seed).finish());
        replay.map(|replay| view! { <Stage replay has_sheets=true /> }).into_any()
    });
    let form = view! {
        <p class="note">{t!("armies-about")} " " {t!("armies-legend")}</p>
        <SeedForm path=links::ARMIES choices=Vec::new follows=false />
    };
    frame(stage, form)
}

/// The battle of a file that was opened in the theatre.
pub fn recorded() -> AnyView {
    let Some(AnyReplay::Armies(replay)) = in_hand::replay() else {
        return view! { <Trouble problem=RecordRejection::NotFound.to_problem() /> }.into_any();
    };
    let (has_sheets, file) = (battle_difference(content(), &replay).is_none(), AnyReplay::Armies(replay.clone()));
    let stage = replay.verify().is_ok().then(|| view! { <Stage replay=*replay has_sheets /> });
    frame(stage, view! { <SkirmishSeal replay=file /> })
}

fn frame(stage: impl IntoView + 'static, foot: impl IntoView + 'static) -> AnyView {
    view! {
        <Screen title=t!("armies") terrain=terrain(&"steppe".into()) back=links::TITLE detour=true>
            <div class="armies">{stage} <section class="sheet frame mustering">{foot} <Annexes /></section></div>
        </Screen>
    }
    .into_any()
}

/// Soldiers have sheets only if this content rolls these very ones.
#[component]
fn Stage(replay: BattleReplay, has_sheets: bool) -> impl IntoView {
    let (show, seed, studied) = (Show::new(&replay), replay.setup.seed, RwSignal::new(None));
    let sheet = move || {
        let character = content().roller().character(seed.derive(u32::from(studied.get()?)), true);
        Some(view! {
            <Dialog title=t!("maze-sheet") close=move |()| studied.set(None)>
                <div class="long-sheet" tabindex="0" role="group" aria-label=t!("maze-sheet")>
                    <CharacterSheet character />
                </div>
            </Dialog>
        })
    };
    let study = has_sheets.then_some(Callback::new(move |place: u8| {
        show.playhead.is_playing.set(false);
        studied.set(Some(place));
    }));
    let outcome = Memo::new(move |_| show.field.read().battle.ranks().outcome);
    let ending = move || {
        let outcome = outcome.get()?;
        let (survivors, replay) = (show.field.read_untracked().battle.living().count(), replay.clone());
        Some(view! {
            <div class="sheet vellum">
                <h2>{say(&battle_tale::ending(outcome)).text()}</h2>
                <p>{t!("armies-survivors", count = survivors)}</p>
                <ReplayDownload replay file_name=format!("armies-{seed}.json") />
            </div>
        })
    };
    // The form that rolls a new battle is far below it.
    let field = NodeRef::<html::Div>::new();
    field.on_load(|field| request_animation_frame(move || browser::reveal(&field)));
    view! {
        <div class="battlefield" node_ref=field>
            <Sight show />
            <div class="battle-ending" role="status">
                {ending}
            </div>
            <PlayheadControls playhead=show.playhead />
            <p class="note">{t!("armies-gestures")} " " <span class="with-keys">{t!("armies-keys")}</span></p>
        </div>
        <Roster show army=0 study />
        <Roster show army=1 study />
        {sheet}
    }
}
