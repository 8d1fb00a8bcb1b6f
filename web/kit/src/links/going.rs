//! Going from one screen to another, and back.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use std::cell::{Cell, OnceCell};

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static NAVIGATE: OnceCell<Navigate> = const { OnceCell::new() };
    static ERRAND: Cell<Option<String>> = const { Cell::new(None) };
    /// Whether the player has been on another screen since the page was loaded.
    static HAS_MOVED: Cell<bool> = const { Cell::new(false) };
}

/// Lets [`go`] work from anywhere, also after an `await`. The app calls it once, inside its router.
pub fn connect_router() {
    NAVIGATE.with(|navigate| _ = navigate.set(Box::new(use_navigate())));
    let path = use_location().pathname;
    Effect::watch(move || path.get(), |_, _, _| HAS_MOVED.set(true), false);
}

pub fn go(address: &str) {
    if location_pathname().as_deref() != Some(address) || location().search().is_ok_and(|query| !query.is_empty()) {
        navigate(address, NavigateOptions::default());
    }
}

/// Returns to the screen before, or goes to `otherwise` if this one was opened from a link.
pub fn back(otherwise: &str) {
    if HAS_MOVED.get() {
        _ = window().history().and_then(|history| history.back());
    } else {
        go(otherwise);
    }
}

/// Notes the current screen as the one to return to, once the player has signed in or made a hero.
pub fn come_back() {
    ERRAND.set(location_pathname());
}

/// The screen that asked to be returned to, or else `usual`.
pub fn onward(usual: &str) -> String {
    ERRAND.take().unwrap_or_else(|| usual.into())
}

/// Makes a link to `otherwise` lead [`back`].
pub fn retrace(otherwise: &'static str) -> impl Fn(leptos::ev::MouseEvent) + Copy {
    move |click| {
        click.prevent_default();
        back(otherwise);
    }
}

/// Leaves a screen that the Back button should not return to.
pub fn replace(address: &str) {
    navigate(address, NavigateOptions { replace: true, ..Default::default() });
}

/// Keeps a choice in the current screen's address, so that a reload or the Back button finds it again.
pub fn amend(address: &str) {
    navigate(address, NavigateOptions { replace: true, scroll: false, ..Default::default() });
}

fn navigate(address: &str, options: NavigateOptions) {
    NAVIGATE.with(|navigate| navigate.get().map(|navigate| navigate(address, options)));
}
