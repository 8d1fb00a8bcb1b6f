//! The few things that the client asks of the browser. None of them needs HTTPS.

use crate::api::trouble;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use shared::basics::{Digest, Problem};
use shared::replay::MAX_REPLAY_BYTES;
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

pub use gloo_timers::future::TimeoutFuture as Pause;

/// A press that travels further than this is a drag.
const DRAG_PIXELS: u32 = 24;
const STOPWATCH_PERIOD: Duration = Duration::from_millis(250);
const POLL_PERIOD: Duration = Duration::from_secs(8);

/// What [`remember`] stored. A browser that allows no storage has forgotten everything.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&stored_key(key)).ok()?
}

pub fn remember(key: &str, value: &str) {
    try_to_remember(key, value);
}

/// Says whether the browser had room, and allowed it.
pub fn try_to_remember(key: &str, value: &str) -> bool {
    window().local_storage().ok().flatten().is_some_and(|storage| storage.set_item(&stored_key(key), value).is_ok())
}

/// Up to one byte more than a replay may have, so that a huge file is refused at once.
pub async fn read_replay_file(file: web_sys::File) -> Result<Vec<u8>, Problem> {
    let unreadable = |_| trouble("file-unreadable");
    let start = file.slice_with_i32_and_i32(0, MAX_REPLAY_BYTES as i32 + 1).map_err(unreadable)?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await.map_err(unreadable)?).to_vec())
}

/// Runs `task` whenever another tab remembers something new under `key`.
pub fn on_change_elsewhere(key: &'static str, task: impl Fn() + 'static) {
    window_event_listener(ev::storage, move |event| {
        if event.key() == Some(stored_key(key)) {
            task();
        }
    });
}

fn stored_key(key: &str) -> String {
    format!("sandglass.{key}")
}

pub fn random_digest() -> Digest {
    let mut bytes = [0; 32];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser that runs WebAssembly has getRandomValues");
    bytes.into()
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// Scrolls no further than it takes to show all of `element`.
pub fn reveal(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn reload() {
    _ = window().location().reload();
}

/// An address from which `text` can be saved as a file.
pub fn text_file(text: &str) -> String {
    format!("data:text/plain;charset=utf-8,{}", js_sys::encode_uri_component(text))
}

/// Listens for the game's keys while the current screen is shown. Typing and the browser's shortcuts are left alone.
pub fn on_key(handler: impl Fn(&KeyboardEvent) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        let is_typing = target.is_some_and(|element| matches!(element.tag_name().as_str(), "INPUT" | "SELECT"));
        if !(is_typing || event.ctrl_key() || event.alt_key() || event.meta_key()) {
            handler(&event);
        }
    });
    on_cleanup(move || listener.remove());
}

/// Runs `task` now, and then again and again while the current screen is shown and its tab is in view.
pub fn poll(task: impl Fn() + 'static) {
    poll_every(POLL_PERIOD, task);
}

pub(crate) fn poll_every(period: Duration, task: impl Fn() + 'static) {
    task();
    let if_visible = move || {
        if !document().hidden() {
            task();
        }
    };
    if let Ok(interval) = set_interval_with_handle(if_visible, period) {
        on_cleanup(move || interval.clear());
    }
}

/// The seconds since `start` last changed, by the browser's own clock, for as long as the current screen is shown.
pub fn stopwatch(start: impl Fn() + Send + Sync + 'static) -> Signal<u32> {
    let (started, now) = (RwSignal::new(js_sys::Date::now()), RwSignal::new(0.0));
    Effect::new(move || {
        start();
        started.set(js_sys::Date::now());
    });
    if let Ok(interval) = set_interval_with_handle(move || now.set(js_sys::Date::now()), STOPWATCH_PERIOD) {
        on_cleanup(move || interval.clear());
    }
    Memo::new(move |_| ((now.get() - started.get()) / 1000.0) as u32).into()
}

/// Tells a first tap, which previews, from a second tap or a click, which acts. A finger cannot hover.
#[derive(Clone, Copy, Default)]
pub struct Taps {
    by_finger: StoredValue<bool>,
    pressed_at: StoredValue<(i32, i32)>,
}

impl Taps {
    pub fn pointer_down(self, event: &ev::PointerEvent) {
        self.by_finger.set_value(event.pointer_type() != "mouse");
        self.pressed_at.set_value((event.client_x(), event.client_y()));
    }

    /// Whether this click only ends a drag.
    pub fn was_drag(self, click: &ev::MouseEvent) -> bool {
        let (x, y) = self.pressed_at.get_value();
        x.abs_diff(click.client_x()) + y.abs_diff(click.client_y()) > DRAG_PIXELS
    }

    /// Whether the click that is being handled came from a finger or a pen.
    pub fn take_was_tap(self) -> bool {
        self.by_finger.try_update_value(std::mem::take).unwrap_or_default()
    }
}
