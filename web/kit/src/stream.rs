//! The tab's one event stream. It only says when to fetch again, so a screen works without it, just later.
//!
//! EventSource cannot send a token, so the stream is read from a fetch.

use crate::browser::{self, Pause};
use crate::connection::{Fetch, Outage, Waiter, patiently};
use crate::session;
use futures_util::future::{AbortHandle, Either, abortable, select};
use gloo_net::http::Request;
use js_sys::Uint8Array;
use leptos::prelude::*;
use shared::basics::Timestamp;
use shared::endpoints::Endpoint;
use shared::endpoints::events::{FollowEvents, StreamEvent, StreamHello, StreamItem, Topic, TopicEvent};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ReadableStreamDefaultReader, ReadableStreamReadResult};

/// The waits before each try to connect again. The last is repeated.
const RETRY_MILLISECONDS: [u32; 4] = [500, 1000, 2000, 5000];
/// The server says something every 15 seconds.
const SILENCE_MILLISECONDS: u32 = 40_000;
/// Names the tab that was last in view, or nothing once that is closed.
const LAST_TAB: &str = "last-tab";

pub enum Heard<'a> {
    /// The stream has opened, and the topic may have had events meanwhile.
    Gap,
    Event {
        number: i64,
        at: Timestamp,
        event: &'a TopicEvent,
    },
}

struct Listener {
    topic: Topic,
    /// The number of the latest event that it knows of.
    known: Cell<Option<i64>>,
    hear: Box<dyn Fn(Heard)>,
}

thread_local! {
    static LISTENERS: RefCell<BTreeMap<u32, Rc<Listener>>> = const { RefCell::new(BTreeMap::new()) };
    static COUNT: Cell<u32> = const { Cell::new(0) };
    static CONNECTION: RefCell<Option<AbortHandle>> = const { RefCell::new(None) };
    static TAB: String = browser::random_digest().to_string();
}

/// Stops listening when it is dropped.
pub struct Following(u32);

pub fn listen(topic: Topic, hear: impl Fn(Heard) + 'static) -> Following {
    let key = COUNT.replace(COUNT.get() + 1);
    LISTENERS.with_borrow_mut(|all| {
        all.insert(key, Rc::new(Listener { topic, known: Cell::new(None), hear: Box::new(hear) }))
    });
    reconnect();
    Following(key)
}

/// Listens for as long as the current screen is shown.
pub fn follow(topic: Topic, hear: impl Fn(Heard) + 'static) {
    let following = listen(topic, hear);
    on_cleanup(move || drop(following));
}

impl Drop for Following {
    fn drop(&mut self) {
        let listener = LISTENERS.with_borrow_mut(|all| all.remove(&self.0));
        drop(listener);
        reconnect();
    }
}

pub(crate) fn start() {
    for change in ["visibilitychange", "online", "offline"] {
        window_event_listener_untyped(change, |_| reconnect());
    }
    browser::on_change_elsewhere(LAST_TAB, || {
        if document().hidden() {
            reconnect();
        }
    });
    window_event_listener_untyped("pagehide", |_| {
        if TAB.with(|own| browser::recall(LAST_TAB).as_ref() == Some(own)) {
            browser::remember(LAST_TAB, "");
        }
    });
}

/// A browser allows only six streams, so of the hidden tabs only the one last in view keeps its own. That is enough
/// for the player to be called to a bout.
fn claim_stream() -> bool {
    TAB.with(|own| {
        let last = browser::recall(LAST_TAB).unwrap_or_default();
        let may_stream = !document().hidden() || last.is_empty() || last == *own;
        if may_stream {
            browser::remember(LAST_TAB, own);
        }
        may_stream
    })
}

fn reconnect() {
    let (task, handle) = abortable(keep_connected());
    if let Some(earlier) = CONNECTION.replace(Some(handle)) {
        earlier.abort();
    }
    spawn_local(async { _ = task.await });
}

async fn keep_connected() {
    let (mut failures, mut outage) = (0, None);
    loop {
        // A seat's key opens only that seat. Once signed out, only a bout can still be followed.
        let may_follow = |topic: &Topic| match session::seat_key() {
            Some(_) => matches!(topic, Topic::Seat(..)),
            None => matches!(topic, Topic::Duel(_)) || session::is_signed_in(),
        };
        let topics: BTreeSet<_> = listeners().iter().map(|listener| listener.topic).filter(may_follow).collect();
        if topics.is_empty() || !claim_stream() {
            return;
        }
        read(&topics.iter().map(Topic::to_string).collect::<Vec<_>>().join(","), &mut failures, &mut outage).await;
        Pause::new(RETRY_MILLISECONDS[failures.min(RETRY_MILLISECONDS.len() - 1)]).await;
        failures += 1;
    }
}

/// Reads until the stream ends, fails or falls silent.
async fn read(topics: &str, failures: &mut usize, outage: &mut Option<Outage>) -> Option<()> {
    let fetch = Fetch::new();
    let mut request =
        Request::get(&FollowEvents::path(())).query([("topics", topics)]).abort_signal(fetch.signal().as_ref());
    if let Some(token) = session::seat_key().or_else(session::access_token) {
        request = request.header("Authorization", &format!("Bearer {token}"));
    }
    let response = patiently(request.send()).await.and_then(Result::ok).filter(|response| response.status() < 500);
    *outage = (response.is_none() && *failures > 0).then(|| Outage::of(Waiter::Stream));
    let response = response?;
    if response.status() == 401 && session::seat_key().is_none() {
        session::renew().await.ok()?;
    }
    let reader: ReadableStreamDefaultReader = response.body().filter(|_| response.ok())?.get_reader().unchecked_into();
    let mut unread = Vec::new();
    loop {
        let Either::Left((chunk, _)) = select(JsFuture::from(reader.read()), Pause::new(SILENCE_MILLISECONDS)).await
        else {
            return None;
        };
        let chunk = chunk.ok()?.unchecked_into::<ReadableStreamReadResult>().get_value();
        unread.extend(chunk.dyn_into::<Uint8Array>().ok()?.to_vec());
        *failures = 0;
        while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
            let line: Vec<_> = unread.drain(..=end).collect();
            line.strip_prefix(b"data: ").and_then(|data| serde_json::from_slice(data).ok()).inspect(deliver);
        }
    }
}

fn listeners() -> Vec<Rc<Listener>> {
    LISTENERS.with_borrow(|all| all.values().cloned().collect())
}

fn deliver(item: &StreamItem) {
    for listener in listeners() {
        let name = listener.topic.to_string();
        let (number, heard) = match item {
            StreamItem::Hello(StreamHello { latest }) => (latest.get(&name), Heard::Gap),
            StreamItem::Event(StreamEvent { topic, number, at, event }) => {
                ((*topic == name).then_some(number), Heard::Event { number: *number, at: *at, event })
            }
        };
        if number.is_some_and(|&number| listener.known.replace(Some(number)) != Some(number)) {
            untrack(|| (listener.hear)(heard));
        }
    }
}
