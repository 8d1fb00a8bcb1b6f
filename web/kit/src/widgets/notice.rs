//! A line that shows for a moment over whatever screen is there.

use crate::sound::Cue;
use crate::words::explain;
use leptos::prelude::*;
use shared::basics::Problem;

thread_local! {
    /// The latest notice, with a number that makes a repeat of it a new one.
    static LATEST: ArcRwSignal<Option<(u32, String)>> = ArcRwSignal::new(None);
}

pub fn notify(text: String) {
    LATEST.with(|latest| latest.update(|old| *old = Some((old.as_ref().map_or(0, |(number, _)| number + 1), text))));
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
            <For each=|| LATEST.with(|latest| latest.get()) key=|(number, _)| *number let:notice>
                <p class="notice frame">{notice.1}</p>
            </For>
        </div>
    }
}
