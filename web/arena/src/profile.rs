//! A hero, as anyone may see them.

use crate::stands::replays;
use kit::skills::stat_name;
use kit::things::item_name;
use kit::widgets::{
    Edges, Icon, Medal, Screen, Tile, build_name, complain, fetched, found, notify, set_title, terrain,
};
use kit::words::number;
use kit::{api, attention, content, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{HeroId, ItemId, Stat};
use shared::endpoints::Nothing;
use shared::endpoints::chat::{Mute, SetMute};
use shared::endpoints::replays::ReplayQuery;
use shared::endpoints::standings::{GetProfile, HeroCard, HeroProfile, Standing};

pub fn profile() -> AnyView {
    let id = links::id_in_path();
    view! {
        <Screen title=t!("profile") terrain=terrain(&"ruins".into()) back=links::STANDS detour=true>
            {fetched(move || async move { api::call::<GetProfile>(found(id.get())?, Nothing {}).await }, page)}
        </Screen>
    }
    .into_any()
}

fn page(HeroProfile { hero, stats, worn, standing, rank, online, titles }: HeroProfile) -> AnyView {
    set_title(&hero.name);
    let stat = |stat| {
        view! {
            <div>
                <dt>{stat_name(stat)}</dt>
                <dd>{number(stats[stat])}</dd>
            </div>
        }
    };
    let piece = |id: ItemId| {
        view! {
            <li title=item_name(&id)>
                <span class="for-readers">{item_name(&id)}</span>
                <Tile id=id.clone() />
            </li>
        }
    };
    let marks: Vec<_> = [rank.map(|rank| t!("profile-rank", rank = rank)), online.then(|| t!("profile-online"))]
        .into_iter()
        .flatten()
        .chain(titles.iter().map(|earned| kit::words::name("title", earned.title.id())))
        .collect();
    let (id, dealings) = (hero.id, dealings(attention::attended().filter(|&own| own != hero.id), &hero));
    view! {
        <div class="stands">
            <section class="profile sheet vellum">
                <header class="portrayal">
                    <Medal portrait=hero.race.to_string() />
                    <div>
                        <h2>{hero.name}</h2>
                        <p class="kind">
                            {t!("level-of", level = hero.level, kind = build_name(&hero.race, &hero.class))}
                        </p>
                        <p>{marks.join(" · ")}</p>
                    </div>
                </header>
                <Rating standing />
                <dl class="figures">{Stat::ALL.map(stat)}</dl>
                <Edges profile=content().races[&hero.race].profile />
                <ul class="worn">{worn.into_values().map(piece).collect_view()}</ul>
                {dealings}
            </section>
            <section class="sheet frame">
                <h2>{t!("replays")}</h2>
                {replays(ReplayQuery {
                    hero_id: Some(id),
                    ..Default::default()
                })}
            </section>
        </div>
    }
    .into_any()
}

/// What the player's `own` hero can do about another.
fn dealings(own: Option<HeroId>, other: &HeroCard) -> impl IntoView + use<> {
    let (hero_id, name) = (other.id, other.name.clone());
    let mute = move |_| {
        spawn_local(async move {
            if api::call::<SetMute>((), Mute { hero_id, muted: true }).await.inspect_err(complain).is_ok() {
                notify(t!("chat-muted-now"));
            }
        });
    };
    view! {
        <nav class="answers">
            {own
                .map(|own| {
                    view! {
                        <a class="button sand" href=links::challenging(own, &name)>
                            <Icon glyph="crossed-swords" />
                            {t!("challenge-send")}
                        </a>
                    }
                })} <a class="button" href=links::lab_with(own, Some(hero_id))>
                <Icon glyph="round-bottom-flask" />
                {t!("profile-simulate")}
            </a>
            {own
                .map(|_| {
                    view! {
                        <button class="button" on:click=mute>
                            <Icon glyph="mute" />
                            {t!("chat-mute", name = name.as_str())}
                        </button>
                    }
                })}
        </nav>
    }
}

#[component]
pub fn Rating(#[prop(into)] standing: Signal<Standing>) -> impl IntoView {
    move || {
        let Standing { rating, deviation, wins, draws, losses } = standing.get();
        view! {
            <div class="rating">
                <Icon glyph="laurel-crown" />
                <p>
                    {t!("standing-rating")} " " <b>{rating}</b> " "
                    <span title=t!("standing-deviation")>"±" {deviation}</span>
                </p>
                <small>{t!("standing-record", wins = wins, draws = draws, losses = losses)}</small>
            </div>
        }
    }
}
