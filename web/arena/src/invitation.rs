//! The page that a challenge's link opens. Someone who has no account or no hero yet is told how to get one.

use crate::challenges::terms_line;
use kit::widgets::{HeroLink, Medal, Screen, complain, fetched, found, terrain};
use kit::words::moment;
use kit::{api, links, session, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::arena::ArenaRejection;
use shared::basics::{ChallengeId, Problem, Rejection};
use shared::endpoints::Nothing;
use shared::endpoints::arena::{AnswerChallenge, ChallengeAnswer, ChallengeView, GetChallenge};
use shared::endpoints::heroes::{HeroList, HeroView, ListHeroes};

pub fn invitation() -> AnyView {
    let id = links::id_in_path();
    let letter = |ChallengeView { id, from, terms, expires_at, duel_id, .. }| {
        let challenger = from.id;
        let ways_on = match duel_id {
            Some(duel) => view! {
                <p>{t!("invitation-taken")}</p>
                <a class="button sand" href=links::watch(duel)>
                    {t!("watch")}
                </a>
            }
            .into_any(),
            None if session::is_signed_in() => fetched(
                || api::call::<ListHeroes>((), Nothing {}),
                move |HeroList { heroes }| {
                    if heroes.iter().any(|own| own.id == challenger) {
                        return view! { <p>{t!("invitation-own")}</p> }.into_any();
                    }
                    let first = heroes.is_empty().then(|| {
                        view! {
                            <a class="button sand" href=links::NEW_HERO on:click=move |_| links::come_back()>
                                {t!("make-a-hero")}
                            </a>
                        }
                    });
                    (first, heroes.into_iter().map(|hero| acceptance(id, hero)).collect_view()).into_any()
                },
            ),
            None => view! {
                <a class="button sand" href=links::SIGN_IN on:click=|_| links::come_back()>
                    {t!("sign-in")}
                </a>
                <a class="button" href=links::SIGN_UP on:click=|_| links::come_back()>
                    {t!("title-begin")}
                </a>
            }
            .into_any(),
        };
        view! {
            <section class="invitation sheet narrow vellum">
                <h2>{t!("news-challenged", name = from.name.as_str())}</h2>
                <HeroLink hero=from.clone() />
                <p>{terms_line(terms)}</p>
                <p class="note">{t!("invitation-until", moment = moment(expires_at))} " " {t!("withheld-friendly")}</p>
                {ways_on}
            </section>
        }
        .into_any()
    };
    let load = move || async move {
        let gone =
            |problem: Problem| if problem.status == 404 { ArenaRejection::ChallengeGone.to_problem() } else { problem };
        api::call::<GetChallenge>(found(id.get())?, Nothing {}).await.map_err(gone)
    };
    view! {
        <Screen title=t!("challenge") terrain=terrain(&"town".into()) back=links::TITLE>
            {fetched(load, letter)}
        </Screen>
    }
    .into_any()
}

fn acceptance(challenge_id: ChallengeId, hero: HeroView) -> impl IntoView {
    let id = hero.id;
    let accept = move |_| {
        spawn_local(async move {
            let answer = api::call::<AnswerChallenge>(id, ChallengeAnswer { challenge_id, accept: true }).await;
            answer
                .inspect_err(complain)
                .ok()
                .and_then(|lobby| lobby.duel_id)
                .inspect(|&duel| links::replace(&links::duel(duel)));
        });
    };
    view! {
        <button class="button sand" on:click=accept>
            <Medal portrait=hero.race.to_string() />
            {t!("invitation-accept", name = hero.name.as_str())}
        </button>
    }
}
