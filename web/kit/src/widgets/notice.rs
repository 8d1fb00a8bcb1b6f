//! Lines that show for a moment over whatever screen is there.

use crate::sound::Cue;
use crate::words::explain;
use leptos::prelude::*;
use shared::basics::Problem;
use std::cell::Cell;
use std::time::Duration;

const MAX_SHOWN: u32 = 3;
/// The stylesheet has the same figure.
const LINGER: Duration = Duration::from_secs(4);

thread_local! {
    /// Each notice that is shown, with a number that makes a repeat of it a new one.
    static SHOWN: ArcRwSignal<Vec<(u32, String)>> = ArcRwSignal::new(Vec::new());
    static COUNT: Cell<u32> = const { Cell::new(0) };
}

pub fn notify(text: String) {
    let (shown, number) = (SHOWN.with(Clone::clone), COUNT.replace(COUNT.get() + 1));
    shown.update(|notices| {
        notices.retain(|(older, said)| *said != text && older + MAX_SHOWN > number);
        notices.push((number, text));
    });
    set_timeout(move || shown.update(|notices| notices.retain(|(other, _)| *other != number)), LINGER);
}

/// Says why something was refused.
pub fn complain(problem: &Problem) {
    Cue::Refusal.play();
    notify(explain(problem));
}

#[component]
pub fn Notices() -> impl IntoView {
    view! {
        <div class="notices" role="status">
            <For each=|| SHOWN.with(|shown| shown.get()) key=|(number, _)| *number let:notice>
                <p class="notice frame">{notice.1}</p>
            </For>
        </div>
    }
}
