//! A hero's page of hunts: each lair with its boss, its bounty and its board, and setting out.

use crate::board::{Board, History};
use crate::looks::{ElementName, Reactions, Skills, hunter_name};
use kit::things::item_name;
use kit::widgets::{Backdrop, HeroFrame, Icon, Medal, Orbs, Select, Tab, Tile, WayTo, terrain};
use kit::words::{about, name, number};
use kit::{api, content, deeds, links, t};
use leptos::prelude::*;
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{HeroView, ListHeroes};
use shared::endpoints::hunts::{BeginHunt, Companion, NewHunt};
use shared::hunts::{Hunter, Lair};
use shared::quests::Place;

pub fn lairs() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Hunts) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    Effect::new(move || hero.read().hunt_id.into_iter().for_each(|hunt| links::replace(&links::hunt(hunt))));
    let (HeroView { id, position, .. }, asked, tables) =
        (hero.get_untracked(), links::in_query("lair"), &content().hunts);
    let chosen = Memo::new(move |_| {
        let asked = asked.get().and_then(|id| tables.lairs.get(&id.as_str().into()));
        asked.or(tables.lair_at(position).ok()).unwrap_or(&tables.lairs[0])
    });
    let tab = move |lair: &'static Lair| {
        let current = move || (chosen.get().id == lair.id).then_some("page");
        view! {
            <a href=links::lair(id, &lair.id) aria-current=current prop:replace=true data-noscroll>
                {name("lair", &lair.id)}
            </a>
        }
    };
    view! {
        {move || view! { <Backdrop terrain=terrain(&chosen.get().scenery) horizon=0.3 tall_horizon=0.24 /> }}
        <main class="page lairs">
            <h1>{t!("hunts")} <small>{t!("hunts-about")}</small></h1>
            <section class="sheet frame">
                <nav class="segments" aria-label=t!("hunt-lairs")>
                    {tables.lairs.iter().map(tab).collect_view()}
                </nav>
                {move || view! { <Quarry hero lair=chosen.get() /> }}
            </section>
            <Party hero chosen />
            <section class="sheet frame">
                <h2>{t!("hunt-reactions")}</h2>
                <Reactions rules=tables.rules />
                <h2>{t!("hunt-board")}</h2>
                {move || view! { <Board lair=&chosen.get().id /> }}
                <h2>{t!("hunt-history")}</h2>
                <History hero=id />
            </section>
        </main>
    }
    .into_any()
}

#[component]
fn Quarry(hero: RwSignal<HeroView>, lair: &'static Lair) -> impl IntoView {
    let (Lair { boss, bounty, .. }, a_day) = (lair, content().hunts.bounties_a_day);
    let left = move || hero.read().rehearsal(content()).bounties_left(&lair.id);
    view! {
        <header class="quarry">
            <Medal portrait=boss.id.to_string() hostile=true />
            <h2>{name("creature", &boss.id)}</h2>
            <p>
                {t!("level", level = lair.level)} " · " {t!("stat-health")} " " {number(boss.health)} " · "
                {t!("stat-defence")} " " {number(boss.defence)}
                {boss
                    .aura
                    .map(|element| {
                        view! {
                            " · "
                            {t!("hunt-immune-to")}
                            " "
                            <ElementName element />
                        }
                    })}
            </p>
        </header>
        <p class="flavour">{about("lair", &lair.id)}</p>
        <p>{about("creature", &boss.id)}</p>
        <div class="bounty">
            <Orbs count=u64::from(bounty.orbs) />
            <Tile id=bounty.trophy.clone() />
            <a href=links::codex("items", &bounty.trophy)>{item_name(&bounty.trophy)}</a>
        </div>
        <p class="note">{move || t!("hunt-bounties-left", left = left(), all = a_day)}</p>
    }
}

/// The choice of a companion is a hireling's class or a hero's id.
#[component]
fn Party(hero: RwSignal<HeroView>, chosen: Memo<&'static Lair>) -> impl IntoView {
    let (HeroView { id, position, class, .. }, tables) = (hero.get_untracked(), &content().hunts);
    let roster = LocalResource::new(|| async { api::call::<ListHeroes>((), Nothing {}).await.ok() });
    let others = move || roster.get().flatten().into_iter().flat_map(|list| list.heroes).filter(move |it| it.id != id);
    let options = Signal::derive(move || {
        let hired =
            tables.hirelings.iter().map(|it| (it.class.to_string(), t!("hunt-hire", class = name("class", &it.class))));
        hired.chain(others().map(|other| (other.id.to_string(), other.name))).collect()
    });
    let unlike = tables.hirelings.iter().find(|it| it.class != class).unwrap_or(&tables.hirelings[0]);
    let value = RwSignal::new(unlike.class.to_string());
    let companion =
        move || value.with(|it| it.parse().map_or(Companion::Hireling(it.as_str().into()), Companion::Hero));
    let second = move || match companion() {
        Companion::Hireling(class) => hero.read().rehearsal(content()).hire(&class).ok(),
        Companion::Hero(other) => others().find(|it| it.id == other)?.rehearsal(content()).hunter().ok(),
    };
    let kit = |hunter: Hunter| {
        view! {
            <h3>
                <bdi>{hunter_name(&hunter)}</bdi>
                " "
                <small>{t!("level", level = hunter.level)}</small>
            </h3>
            <Skills hunter rules=tables.rules />
        }
    };
    let begin = move |_| deeds::send(hero, api::call::<BeginHunt>(id, NewHunt { companion: untrack(companion) }));
    let way = move || match chosen.get().position {
        goal if goal != position => view! { <WayTo hero=id goal /> }.into_any(),
        _ => view! {
            <button class="button sand" on:click=begin>
                <Icon glyph="hunting-horn" />
                {t!("hunt-begin")}
            </button>
        }
        .into_any(),
    };
    view! {
        <section class="sheet frame">
            <h2>{t!("hunt-party")}</h2>
            <Select label=t!("hunt-companion") options value />
            <div class="ways">
                {way} <a class="button" href=move || links::practice_hunt(&chosen.get().id)>
                    {t!("hunt-practise")}
                </a>
            </div>
            <p class="note">{t!("hunt-no-risk")}</p>
            {move || hero.read().rehearsal(content()).hunter().ok().map(kit)}
            {move || second().map(kit)}
        </section>
    }
}
