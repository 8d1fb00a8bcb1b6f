//! The war table: the way into solo matches and those with friends.

use crate::link::names;
use crate::looks::faction_glyph;
use crate::maker::begin_solo;
use crate::solo::{self, Export};
use kit::browser::{random_digest, read_replay_file};
use kit::widgets::{Icon, Screen, fetched, terrain};
use kit::words::{explain, name};
use kit::{api, attention, content, links, session, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{Problem, Rejection, Secret, decode_text};
use shared::conquest::{Goal, Wits, WorldSettings};
use shared::endpoints::Nothing;
use shared::endpoints::conquest::{EarnedTitle, ListMatches, MatchList, MatchStage, MatchSummary};
use shared::endpoints::heroes::{HeroList, HeroView, ListHeroes};
use shared::replay::{MAX_REPLAY_BYTES, Solo, Unreadable};
use web_sys::{File, HtmlInputElement};

pub fn hall() -> AnyView {
    let start = if session::is_signed_in() { links::HEROES } else { links::TITLE };
    let back = attention::attended().map_or_else(|| start.into(), links::agenda);
    let friends = match session::is_signed_in() {
        true => fetched(load_heroes, friends),
        false => view! {
            <a class="button" href=links::SIGN_IN on:click=|_| links::come_back()>
                {t!("sign-in")}
            </a>
        }
        .into_any(),
    };
    view! {
        <Screen title=t!("conquest") terrain=terrain(&"blackwood".into()) back>
            <div class="war-table">
                <Alone />
                <section class="sheet frame">
                    <h2>{t!("hall-friends")}</h2>
                    <p class="flavour">{t!("hall-friends-about")}</p>
                    {friends}
                </section>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn Alone() -> impl IntoView {
    let (has_save, problem, is_asking) = (solo::saved().is_some(), RwSignal::new(None), RwSignal::new(false));
    let learn = move |_| {
        if has_save && !std::mem::replace(&mut *is_asking.write(), true) {
            return;
        }
        let (faction, guided) = (&content().conquest.factions[0].id, Solo { wits: Wits::Gentle, guided: true });
        begin_solo(WorldSettings::default(), 2, faction, Goal::Conquest, Secret(random_digest()), guided);
    };
    let chosen = move |change: leptos::ev::Event| {
        let field: HtmlInputElement = event_target(&change);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                _ = problem.try_set(import(file).await.err().map(|it| t!("save-refused", why = explain(&it))))
            });
        }
        // The same file may be chosen again once it has been mended.
        field.set_value("");
    };
    view! {
        <section class="sheet vellum">
            <h2>{t!("hall-solo")}</h2>
            <p class="flavour">{t!("hall-solo-about")}</p>
            {has_save
                .then(|| {
                    view! {
                        <a class="button sand" href=links::SOLO_MATCH>
                            {t!("solo-continue")}
                        </a>
                    }
                })}
            <button class="button" class:sand=!has_save on:click=learn>
                <Icon glyph="scroll-quill" />
                {move || if is_asking.get() { t!("solo-guided-sure") } else { t!("solo-guided") }}
            </button>
            <a class="button" href=links::NEW_SOLO_MATCH>
                <Icon glyph="ringed-planet" />
                {t!("solo-new")}
            </a>
            {has_save.then(Export)}
            <label class="button">{t!("save-import")} <input class="for-readers" type="file" on:change=chosen /></label>
            <p class="fault" role="alert">
                {problem}
            </p>
            {has_save.then(|| view! { <p class="note">{t!("save-one")}</p> })}
        </section>
    }
}

/// The saved match is replaced only by one that has been played through without a fault.
async fn import(file: File) -> Result<(), Problem> {
    let bytes = read_replay_file(file).await?;
    if bytes.len() > MAX_REPLAY_BYTES {
        return Err(Unreadable::TooLarge { max: MAX_REPLAY_BYTES as u64 }.to_problem());
    }
    solo::save(&solo::reopen(decode_text(&bytes)).await?);
    links::go(links::SOLO_MATCH);
    Ok(())
}

/// The hero who was played last comes first.
async fn load_heroes() -> Result<Vec<(HeroView, MatchList)>, Problem> {
    let (HeroList { mut heroes }, mut lists) = (api::call::<ListHeroes>((), Nothing {}).await?, Vec::new());
    heroes.sort_by_key(|hero| Some(hero.id) != attention::attended());
    for hero in heroes {
        let list = api::call::<ListMatches>(hero.id, Nothing {}).await?;
        lists.push((hero, list));
    }
    Ok(lists)
}

fn friends(heroes: Vec<(HeroView, MatchList)>) -> AnyView {
    if heroes.is_empty() {
        return view! {
            <a class="button" href=links::NEW_HERO on:click=|_| links::come_back()>
                {t!("make-a-hero")}
            </a>
        }
        .into_any();
    }
    let title = |EarnedTitle { title, times }| view! { <span>{t!("title-times", title = name("title", title.id()), times = times)}</span> };
    let of_hero = |(hero, MatchList { matches, titles }): (HeroView, _)| {
        view! {
            <a class="button" href=links::new_match(hero.id)>
                {t!("hall-host", name = hero.name.as_str())}
            </a>
            <p class="chips" hidden=titles.is_empty()>
                {titles.iter().copied().map(title).collect_view()}
            </p>
            <div class="deeds">{matches.into_iter().map(listing).collect_view()}</div>
        }
    };
    heroes.into_iter().map(of_hero).collect_view().into_any()
}

fn listing(MatchSummary { id, seat, table, round, is_your_turn }: MatchSummary) -> impl IntoView {
    let state = match table.stage {
        MatchStage::Lobby => t!("match-lobby"),
        MatchStage::Over => t!("turn-none"),
        MatchStage::Running if is_your_turn => t!("listing-yours", round = round),
        MatchStage::Running => t!("listing-waiting", round = round),
    };
    let players = names(&table).into_iter().flatten().collect::<Vec<_>>().join(", ");
    view! {
        <a class="deed" class:urgent=is_your_turn href=links::online_match(id)>
            <Icon glyph=faction_glyph(&table.lobby.chairs[seat.index()].faction) />
            <span>
                <b>{state}</b>
                <small>{t!("listing-players", players = players, seats = table.lobby.chairs.len())}</small>
            </span>
        </a>
    }
}
