//! The page that an invitation opens. Someone who has no account or no hero yet is told how to get one.

use kit::browser::{recall, remember};
use kit::widgets::{Medal, Screen, complain, fetched, terrain};
use kit::{api, links, session, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::endpoints::Nothing;
use shared::endpoints::conquest::{JoinMatch, MatchInvitation};
use shared::endpoints::heroes::{HeroList, HeroView, ListHeroes};

/// The browser keeps the code while its player signs up and makes a hero.
const INVITATION: &str = "match-invitation";

pub fn joining() -> AnyView {
    let invitation = links::take_fragment().inspect(|code| remember(INVITATION, code)).or_else(|| recall(INVITATION));
    if !session::is_signed_in() {
        return sign_in_first(t!("joining-sign-in"));
    }
    let invitation = StoredValue::new(invitation.unwrap_or_default());
    let heroes = move |HeroList { heroes }| {
        let first = heroes.is_empty().then(|| {
            view! {
                <a class="button sand" href=links::NEW_HERO on:click=move |_| links::come_back()>
                    {t!("make-a-hero")}
                </a>
            }
        });
        (first, heroes.into_iter().map(|hero| acceptance(invitation, hero)).collect_view()).into_any()
    };
    letter(t!("joining-about"), fetched(|| api::call::<ListHeroes>((), Nothing {}), heroes))
}

pub fn sign_in_first(why: String) -> AnyView {
    let ways_in = view! {
        <a class="button sand" href=links::SIGN_IN on:click=|_| links::come_back()>
            {t!("sign-in")}
        </a>
        <a class="button" href=links::SIGN_UP on:click=|_| links::come_back()>
            {t!("title-begin")}
        </a>
    };
    letter(why, ways_in.into_any())
}

fn letter(text: String, ways_on: AnyView) -> AnyView {
    view! {
        <Screen title=t!("conquest") terrain=terrain(&"ruins".into()) back=links::CONQUEST>
            <section class="sheet narrow vellum">
                <p>{text}</p>
                {ways_on}
            </section>
        </Screen>
    }
    .into_any()
}

fn acceptance(invitation: StoredValue<String>, hero: HeroView) -> impl IntoView {
    let id = hero.id;
    let accept = move |_| {
        let asked = MatchInvitation { invitation: invitation.get_value() };
        spawn_local(async move {
            if let Ok(lobby) = api::call::<JoinMatch>(id, asked).await.inspect_err(complain) {
                links::replace(&links::online_match(lobby.id));
            }
        });
    };
    view! {
        <button class="button sand" on:click=accept>
            <Medal portrait=hero.race.to_string() />
            {t!("joining-as", name = hero.name.as_str())}
        </button>
    }
}
