//! A solo match. The browser keeps its one save, and the worker plays the bots.

use crate::board::Board;
use crate::desk::Desk;
use kit::browser::{recall, text_file, try_to_remember};
use kit::widgets::{Icon, complain, fetched, notify};
use kit::words::{about, name};
use kit::{api, in_hand, links, t, worker};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{Problem, Rejection};
use shared::conquest::{Lesson, Order};
use shared::solo::{PLAYER, Reopened, SoloMatch};
use shared::study::Job;
use std::cell::RefCell;

const SAVE: &str = "conquest-save";

thread_local! {
    /// The latest save, if the browser would not take it. It lasts until the page is closed.
    static UNSTORED: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn saved() -> Option<String> {
    UNSTORED.with_borrow(Clone::clone).or_else(|| recall(SAVE))
}

/// Gives the text of the save, and whether the browser has taken it.
pub fn save(game: &SoloMatch) -> (String, bool) {
    let text = serde_json::to_string(&game.save()).unwrap_or_default();
    let is_stored = try_to_remember(SAVE, &text);
    UNSTORED.set((!is_stored).then(|| text.clone()));
    (text, is_stored)
}

/// Plays a save again, which proves it sound.
pub async fn reopen(text: String) -> Result<SoloMatch, Problem> {
    worker::ask::<Result<Reopened, Problem>>(&Job::Reopen(text)).await?.map(SoloMatch::from)
}

#[component]
pub fn Export() -> impl IntoView {
    view! {
        <a class="button" href=text_file(&saved().unwrap_or_default()) download="conquest-save.json" rel="external">
            <Icon glyph="save-arrow" />
            {t!("save-export")}
        </a>
    }
}

pub fn solo() -> AnyView {
    let opened = Trigger::new();
    let load = move || {
        opened.track();
        async {
            let text = saved().ok_or_else(|| api::trouble("save-none"))?;
            Ok((reopen(text.clone()).await?, text))
        }
    };
    fetched(load, move |(game, text)| screen(Sitting::new(game, text, opened)))
}

#[derive(Clone, Copy)]
struct Sitting {
    game: RwSignal<SoloMatch>,
    /// The save as this tab last knew it.
    text: StoredValue<String>,
    is_stored: RwSignal<bool>,
    /// Whether the bots could not play.
    is_stalled: RwSignal<bool>,
    opened: Trigger,
}

impl Sitting {
    fn new(game: SoloMatch, text: String, opened: Trigger) -> Self {
        let is_stored = RwSignal::new(UNSTORED.with_borrow(Option::is_none));
        Self {
            game: RwSignal::new(game),
            text: StoredValue::new(text),
            is_stored,
            is_stalled: RwSignal::new(false),
            opened,
        }
    }

    /// Another tab may have played on. Its save is then opened, and not written over.
    fn change(self, change: impl FnOnce(&mut SoloMatch)) {
        if saved().is_some_and(|saved| saved != *self.text.read_value()) {
            notify(t!("save-elsewhere"));
            return self.opened.notify();
        }
        self.game.update(change);
        let (text, is_stored) = save(&self.game.read_untracked());
        self.text.set_value(text);
        self.is_stored.set(is_stored);
        self.play_bots();
    }

    fn play_bots(self) {
        let Some(turns) = self.game.read_untracked().bot_turns() else { return };
        self.is_stalled.set(false);
        spawn_local(async move {
            match worker::ask(&Job::Bots(turns.into())).await.inspect_err(complain) {
                _ if self.game.is_disposed() => {}
                Ok(played) => self.change(|game| game.take(played)),
                Err(_) => self.is_stalled.set(true),
            }
        });
    }

    fn give(self, order: Order) {
        if self.game.read_untracked().bot_turns().is_none() {
            self.change(|game| game.give(order).unwrap_or_else(|rejection| complain(&rejection.to_problem())));
        }
    }
}

fn screen(sitting: Sitting) -> AnyView {
    let view = RwSignal::new(sitting.game.read_untracked().game().view(PLAYER));
    Effect::watch(
        move || sitting.game.track(),
        move |(), _, _| view.set(sitting.game.read_untracked().game().view(PLAYER)),
        false,
    );
    let desk = Desk::new(view, Signal::stored(Vec::new()), Some(Callback::new(move |order| sitting.give(order))));
    sitting.play_bots();
    let is_kept = keep_offline();
    let lesson = Memo::new(move |_| sitting.game.read().lesson().filter(|_| desk.is_playing()));
    let banner = move || {
        view! {
            {move || lesson.get().map(|(number, lesson)| view! { <Teaching number lesson /> })}
            <Show when=move || !sitting.is_stored.get()>
                <p class="caption frame" role="alert">
                    {t!("save-unstored")}
                </p>
            </Show>
            <Show when=move || sitting.is_stalled.get()>
                <button class="button sand" on:click=move |_| sitting.play_bots()>
                    {t!("try-again")}
                </button>
            </Show>
        }
    };
    let menu = move || {
        view! {
            <Export />
            <p class="note">{move || if is_kept.get() { t!("offline-kept") } else { t!("offline-not-kept") }}</p>
        }
    };
    let afterwards = move || {
        view! {
            <button class="button" on:click=move |_| in_hand::show(sitting.game.read().save())>
                {t!("match-watch")}
            </button>
            <a class="button sand" href=links::NEW_SOLO_MATCH>
                {t!("solo-new")}
            </a>
        }
    };
    view! { <Board desk banner menu afterwards /> }.into_any()
}

#[component]
fn Teaching(number: u32, lesson: Lesson) -> impl IntoView {
    view! {
        <details class="lesson vellum" open>
            <summary>
                {t!("lesson", number = number, count = Lesson::ALL.len(), title = name("lesson", lesson.id()))}
            </summary>
            <p>{about("lesson", lesson.id())}</p>
        </details>
    }
}

/// Has `offline.js` keep the page's files, and says when it has.
fn keep_offline() -> RwSignal<bool> {
    let is_kept = RwSignal::new(false);
    let listener = window_event_listener_untyped("kept-offline", move |_| is_kept.set(true));
    on_cleanup(move || listener.remove());
    // By the next frame the screen has asked for its fonts.
    request_animation_frame(|| {
        _ = web_sys::Event::new("keep-offline").and_then(|event| window().dispatch_event(&event))
    });
    is_kept
}
