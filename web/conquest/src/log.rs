//! What has happened since the seat's turn: as a list, and as a flight from one event to the next.

use crate::desk::{Choice, Desk};
use kit::t;
use kit::widgets::Said;
use kit::words::{Phrase, say};
use leptos::prelude::*;
use shared::conquest::{Entry, Event};
use shared::study::conquest_tale;
use std::time::Duration;

const SCENE: Duration = Duration::from_millis(2200);

/// The steps of one march are told as one move.
fn folded<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Entry> {
    let mut told: Vec<Entry> = Vec::new();
    for entry in entries {
        match (told.last_mut().map(|last| &mut last.event), &entry.event) {
            (Some(Event::Moved { piece, path }), Event::Moved { piece: same, path: onward })
                if piece.unit == same.unit =>
            {
                path.extend(onward);
                path.dedup();
                piece.tile = same.tile;
            }
            _ => told.push(entry.clone()),
        }
    }
    told
}

/// Since the seat last ended a turn, without what it has ordered in this one.
fn news(desk: Desk) -> Vec<Entry> {
    let view = desk.view.read();
    let is_news = |entry: &&Entry| match &entry.event {
        Event::Moved { .. } | Event::Begun { .. } | Event::Used { .. } => entry.event.seat() != Some(view.outlook.seat),
        Event::Promoted { .. } | Event::Disbanded { .. } => entry.event.seat() != Some(view.outlook.seat),
        _ => true,
    };
    folded(view.log.iter().filter(|entry| entry.number > view.outlook.realm.heard).filter(is_news))
}

/// The news after the entry that was `read` last, without the seat's own attacks.
pub fn unread(desk: Desk, read: u32) -> usize {
    let seat = Some(desk.view.read().outlook.seat);
    let is_own_attack = |event: &Event| matches!(event, Event::Struck { attacker: Some(it), .. } if it.owner == seat);
    news(desk).iter().filter(|entry| entry.number > read && !is_own_attack(&entry.event)).count()
}

fn sentence(desk: Desk, entry: &Entry) -> Phrase {
    say(&conquest_tale::event(&entry.event, &|seat| desk.seat_words(seat)))
}

fn retell(desk: Desk, entry: Option<Entry>) {
    entry.as_ref().and_then(|entry| entry.event.tile()).inspect(|&tile| desk.look_at(tile));
    desk.retold.set(entry);
}

/// `close` puts away the sheet that it is on.
#[component]
pub fn Log(desk: Desk, close: Callback<()>) -> impl IntoView {
    let show = move |entry: Option<Entry>| {
        desk.choice.set(Choice::default());
        retell(desk, entry);
        close.run(());
    };
    let lines = move |entries: Vec<Entry>| {
        let line = |entry: Entry| {
            let (phrase, round) = (sentence(desk, &entry), entry.round);
            view! {
                <li>
                    <button on:click=move |_| show(Some(entry.clone()))>
                        <small>{round}</small>
                        <span>
                            <Said phrase />
                        </span>
                    </button>
                </li>
            }
        };
        view! { <ol class="war-log">{entries.into_iter().map(line).collect_view()}</ol> }
    };
    let news = untrack(|| news(desk));
    let earlier =
        desk.view.with_untracked(|it| folded(it.log.iter().filter(|entry| entry.number <= it.outlook.realm.heard)));
    let tour = match news.first().cloned() {
        Some(first) => view! {
            <button class="button sand" on:click=move |_| show(Some(first.clone()))>
                {t!("log-tour")}
            </button>
        }
        .into_any(),
        None => view! { <p class="note">{t!("log-quiet")}</p> }.into_any(),
    };
    view! {
        {tour}
        {lines(news)}
        <details hidden=earlier.is_empty()>
            <summary>{t!("log-earlier")}</summary>
            {lines(earlier.iter().rev().cloned().collect())}
        </details>
    }
}

/// The caption of the event that the camera is at. News moves on by itself.
#[component]
pub fn Caption(desk: Desk) -> impl IntoView {
    let onward = move || {
        let now = desk.retold.get().map(|entry| entry.number).filter(|&now| now > desk.view.read().outlook.realm.heard);
        retell(desk, now.and_then(|now| news(desk).into_iter().find(|entry| entry.number > now)));
    };
    let caption = move |entry: Entry| {
        if let Ok(timer) = set_timeout_with_handle(move || untrack(onward), SCENE) {
            on_cleanup(move || timer.clear());
        }
        view! { <Said phrase=untrack(|| sentence(desk, &entry)) /> }
    };
    view! {
        <Show when=move || desk.retold.read().is_some()>
            <aside class="caption frame">
                <p role="status">{move || desk.retold.get().map(caption)}</p>
                <button class="button" on:click=move |_| onward()>
                    {t!("log-next")}
                </button>
                <button class="button" on:click=move |_| desk.retold.set(None)>
                    {t!("log-stop")}
                </button>
            </aside>
        </Show>
    }
}
