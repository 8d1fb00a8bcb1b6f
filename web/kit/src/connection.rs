//! Noticing that the server is out of reach, and saying so for as long as something waits for it.

use crate::browser::Pause;
use crate::{attention, t};
use futures_util::future::{Either, select};
use leptos::ev;
use leptos::prelude::*;
use std::pin::pin;
use web_sys::{AbortController, AbortSignal};

const PATIENCE_MILLISECONDS: u32 = 15_000;

/// A cut connection often fails with nothing but silence.
pub(crate) async fn patiently<T>(answer: impl Future<Output = T>) -> Option<T> {
    match select(pin!(answer), Pause::new(PATIENCE_MILLISECONDS)).await {
        Either::Left((answer, _)) => Some(answer),
        Either::Right(_) => None,
    }
}

/// Ends a fetch when it is dropped, which frees one of the browser's few connections.
pub(crate) struct Fetch(Option<AbortController>);

impl Fetch {
    pub(crate) fn new() -> Self {
        Self(AbortController::new().ok())
    }

    pub(crate) fn signal(&self) -> Option<AbortSignal> {
        self.0.as_ref().map(AbortController::signal)
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortController::abort);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Waiter {
    Stream,
    Command,
}

thread_local! {
    static WAITERS: ArcRwSignal<Vec<Waiter>> = ArcRwSignal::new(Vec::new());
}

/// The banner shows until it is dropped.
pub(crate) struct Outage(Waiter);

impl Outage {
    pub(crate) fn of(waiter: Waiter) -> Self {
        WAITERS.with(|waiters| waiters.write().push(waiter));
        Self(waiter)
    }
}

impl Drop for Outage {
    fn drop(&mut self) {
        WAITERS.with(|waiters| {
            let mut waiters = waiters.write();
            waiters.iter().position(|&waiter| waiter == self.0).map(|place| waiters.swap_remove(place))
        });
        if !is_cut() {
            attention::look_again();
        }
    }
}

pub(crate) fn is_cut() -> bool {
    WAITERS.with(|waiters| !waiters.read_untracked().is_empty())
}

pub(crate) fn is_waiting(waiter: Waiter) -> bool {
    WAITERS.with(|waiters| waiters.read().contains(&waiter))
}

#[component]
pub fn OutageBanner() -> impl IntoView {
    // The waiting command lives only in this page.
    window_event_listener(ev::beforeunload, |leaving| {
        if untrack(|| is_waiting(Waiter::Command)) {
            leaving.prevent_default();
        }
    });
    let words = Memo::new(|_| match is_waiting(Waiter::Command) {
        true => Some(t!("outage-command")),
        false => is_waiting(Waiter::Stream).then(|| t!("outage")),
    });
    move || {
        words.get().map(|words| {
            view! {
                <aside class="outage frame" role="alert">
                    <img src="/assets/sandglass.svg" alt="" />
                    {words}
                </aside>
            }
        })
    }
}
