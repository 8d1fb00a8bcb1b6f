//! An online match, from its lobby to its end.

use crate::board::{Board, Tool};
use crate::desk::Desk;
use crate::link::{Link, names};
use crate::lobby::Lobby;
use crate::talk::Talk;
use kit::browser::{recall, remember, stopwatch};
use kit::widgets::{LinkField, complain, fetched, found};
use kit::words::duration;
use kit::{api, glyph, in_hand, links, server, session, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{MatchId, Problem};
use shared::conquest::{Seat, SeatView};
use shared::endpoints::Nothing;
use shared::endpoints::conquest::{Absence, CreateSeatKey, GetMatch, GetMatchReplay, MatchView, NewSeatKey, SetAway};

pub fn online() -> AnyView {
    let (id, outdated) = (links::id_in_path(), Trigger::new());
    on_cleanup(|| session::hold_seat_key(None));
    let load = move || {
        outdated.track();
        let id = id.get();
        async move { load(found(id)?).await }
    };
    fetched(load, move |view: Option<MatchView>| {
        let Some(view) = view else { return crate::joining::sign_in_first(t!("match-sign-in")) };
        let (invitation, link) = (view.invitation.clone(), Link::new(view, outdated));
        link.play.map_or_else(|| view! { <Lobby link invitation /> }.into_any(), |play| screen(link, play))
    })
}

/// Tries a link that has just been opened, then the account, and then the last link that worked on this device. None if
/// there is no link that works and nobody is signed in.
async fn load(id: MatchId) -> Result<Option<MatchView>, Problem> {
    let (kept, mut refusal) = (format!("seat-key.{id}"), None);
    let is_a_key = |key: &String| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
    let [opened, earlier] = [links::take_fragment(), recall(&kept)].map(|key| key.filter(is_a_key).map(Some));
    for key in [opened, session::is_signed_in().then_some(None), earlier].into_iter().flatten() {
        session::hold_seat_key(key.clone());
        match api::call::<GetMatch>(id, Nothing {}).await {
            Err(problem @ Problem { status: 401 | 403, .. }) => refusal = refusal.or(key.is_none().then_some(problem)),
            answer => {
                key.inspect(|key| remember(&kept, key));
                return answer.map(Some);
            }
        }
    }
    session::hold_seat_key(None);
    refusal.map_or(Ok(None), Err)
}

fn screen(link: Link, play: RwSignal<SeatView>) -> AnyView {
    let names = Memo::new(move |_| names(&link.table.read()));
    let desk = Desk::new(play, names.into(), Some(Callback::new(move |order| link.give(order))));
    let is_away = Callback::new(move |seat: Seat| link.table.read().lobby.chairs[seat.index()].away);
    let passed = stopwatch(move || link.seconds_left.track());
    let left = move || link.seconds_left.get().map(|left| duration(left.saturating_sub(passed.get() * server().speed)));
    let status = move || view! { <time role="timer">{left}</time> };
    let tools = move || {
        view! {
            <Tool
                glyph=glyph!("talk")
                title=t!("match-chat")
                count=link.unread
                sheet=move |_| view! { <Talk link /> }.into_any()
            />
        }
    };
    let set_away = move |away| link.send::<SetAway>(move || Absence { away });
    let banner = move || {
        view! {
            <Show when=move || is_away.run(link.seat) && desk.is_playing()>
                <aside class="caption frame">
                    <p>{t!("away-now")}</p>
                    <button class="button sand" on:click=move |_| set_away(false)>
                        {t!("away-return")}
                    </button>
                </aside>
            </Show>
        }
    };
    let menu = move || {
        let away = move || is_away.run(link.seat);
        view! {
            <button class="button" hidden=move || !desk.is_playing() on:click=move |_| set_away(!away())>
                {move || if away() { t!("away-return") } else { t!("away-go") }}
            </button>
            <SeatLink link />
        }
    };
    let watch = move |_| {
        spawn_local(async move {
            _ = api::call::<GetMatchReplay>(link.id, Nothing {}).await.map(in_hand::show).inspect_err(complain)
        });
    };
    let afterwards = move || {
        view! {
            <button class="button" hidden=move || play.read().outlook.outcome.is_none() on:click=watch>
                {t!("match-watch")}
            </button>
            <a class="button sand" href=links::CONQUEST>
                {t!("war-table")}
            </a>
        }
    };
    view! { <Board desk is_away status tools banner menu afterwards /> }.into_any()
}

/// Only a device that is signed in to the account can make one.
#[component]
pub fn SeatLink(link: Link) -> impl IntoView {
    let address = RwSignal::new(None);
    let make = move |_| {
        spawn_local(async move {
            let key = api::try_call::<CreateSeatKey>((), NewSeatKey { match_id: link.id }).await.inspect_err(complain);
            address.try_set(key.ok().map(|key| format!("{}#{}", links::online_match(link.id), key.secret)));
        });
    };
    let offer = move || match address.get() {
        Some(address) => view! { <LinkField address /> }.into_any(),
        None => view! {
            <button class="button" on:click=make>
                {t!("seat-link")}
            </button>
        }
        .into_any(),
    };
    session::seat_key().is_none().then(|| {
        view! {
            {offer}
            <p class="note">{t!("seat-link-about")}</p>
        }
    })
}
