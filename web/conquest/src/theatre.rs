//! The replay of a match, turn by turn, through the eyes of any seat.

use crate::board::Board;
use crate::desk::Desk;
use kit::widgets::Pick;
use kit::widgets::{ReplayDownload, SkirmishSeal, Trouble};
use kit::{in_hand, t};
use leptos::prelude::*;
use shared::basics::Rejection;
use shared::conquest::Seat;
use shared::endpoints::refusals::RecordRejection;
use shared::replay::{AnyReplay, ConquestReplay};

pub fn recorded() -> AnyView {
    match in_hand::replay() {
        Some(AnyReplay::Conquest(replay)) => untrack(|| screen(*replay)),
        _ => view! { <Trouble problem=RecordRejection::NotFound.to_problem() /> }.into_any(),
    }
}

fn screen(replay: ConquestReplay) -> AnyView {
    let (last, seats) = (replay.hashes.len(), replay.setup.seats());
    let (game, replay) = (StoredValue::new(replay.rewind()), StoredValue::new(replay));
    let (turn, seat) = (RwSignal::new(0), RwSignal::new(Seat(0)));
    let view = RwSignal::new(game.read_value().view(Seat(0)));
    Effect::new(move || {
        let (replay, mut game) = (replay.read_value(), game.write_value());
        if turn.get() < game.record().hashes.len() {
            *game = replay.rewind();
        }
        while game.record().hashes.len() < turn.get() && replay.play_on(&mut game) {}
        view.set(game.view(seat.get()));
    });
    let desk = Desk::new(view, Signal::stored(Vec::new()), None);
    let eyes = Memo::new(move |_| view.read().outlook.seat);
    Effect::watch(move || eyes.get(), move |_, _, _| desk.look_homeward(), false);
    let options = StoredValue::new(seats.map(|seat| (seat, desk.owner_name(Some(seat)))).collect::<Vec<_>>());
    let afterwards = move || {
        view! {
            <Pick
                label=t!("theatre-eyes")
                options=options.get_value()
                value=move || seat.get()
                pick=move |it| seat.set(it)
            />
            <button class="button sand" on:click=move |_| turn.update(|turn| *turn = (*turn + 1).min(last))>
                {t!("theatre-next-turn")}
            </button>
            <input
                type="range"
                max=last
                aria-label=t!("reel-position")
                prop:value=turn
                on:change=move |event| turn.set(event_target_value(&event).parse().unwrap_or_default())
            />
        }
    };
    let menu = move || {
        view! {
            <SkirmishSeal replay=replay.get_value().into() />
            <ReplayDownload replay=replay.get_value() file_name="conquest.json".into() />
        }
    };
    view! { <Board desk menu afterwards /> }.into_any()
}
