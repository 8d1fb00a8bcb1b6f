//! A match's chat.

use crate::link::Link;
use kit::t;
use kit::widgets::{Check, Composer};
use kit::words::time_of_day;
use leptos::prelude::*;
use shared::conquest::Seat;
use shared::endpoints::conquest::{MatchMessage, NewMatchMessage, SayInMatch};

#[component]
pub fn Talk(link: Link) -> impl IntoView {
    Effect::new(move || {
        link.messages.track();
        link.unread.set(0);
    });
    let to_team = RwSignal::new(false);
    let has_allies = link.table.with_untracked(|table| {
        let team = |seat: Seat| table.lobby.chairs[seat.index()].team;
        link.play.is_some() && table.lobby.players().any(|(seat, _)| seat != link.seat && team(seat) == team(link.seat))
    });
    let line = |MatchMessage { at, name, text, to_team, .. }| {
        view! {
            <p>
                <time>{time_of_day(at)}</time>
                <bdi class="value">{name}</bdi>
                " "
                {to_team.then(|| view! { <small>{t!("chat-team-mark")} " "</small> })}
                <bdi>{text}</bdi>
            </p>
        }
    };
    let say = move |text| {
        let message = NewMatchMessage { text, to_team: to_team.get() };
        link.call::<SayInMatch>(|| message)
    };
    view! {
        <div class="said" role="log" tabindex="0" aria-label=t!("match-chat")>
            <div>
                {move || link.messages.get().into_iter().rev().map(line).collect_view()}
                {move || link.messages.read().is_empty().then(|| view! { <p class="note">{t!("chat-empty")}</p> })}
            </div>
        </div>
        <Composer say />
        {has_allies.then(|| view! { <Check label=t!("chat-team") hint=String::new() checked=to_team /> })}
    }
}
