//! Choosing which hero to play.

use atlas::Terrain;
use kit::widgets::{Icon, Marbles, Medal, Screen, Vial, build_name, fetched};
use kit::words::{name, number};
use kit::{api, content, links, t};
use leptos::prelude::*;
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{HeroList, HeroView, ListHeroes};
use shared::hero::MAX_HEROES;

pub fn roster() -> AnyView {
    let show = |HeroList { heroes }| {
        let free_places = MAX_HEROES.saturating_sub(heroes.len() as u32);
        view! {
            <ul class="roster">
                {heroes.into_iter().map(|hero| view! { <HeroCard hero /> }).collect_view()}
                {(free_places > 0).then(|| view! { <FreePlace free_places /> })}
            </ul>
        }
        .into_any()
    };
    view! {
        <Screen title=t!("roster") terrain=Terrain::from_id("meadow") back=links::TITLE>
            {fetched(|| api::call::<ListHeroes>((), Nothing {}), show)}
        </Screen>
    }
    .into_any()
}

#[component]
fn HeroCard(hero: HeroView) -> impl IntoView {
    let place = content().kingdom().field(hero.position).map(|field| match field.town {
        Some(town) => name("town", town),
        None => name("field", &field.kind.id),
    });
    let address = links::fight_of(&hero).unwrap_or_else(|| links::agenda(hero.id));
    let whereabouts = hero
        .duel_id
        .map(|_| t!("roster-in-duel"))
        .or(hero.hunt_id.map(|_| t!("roster-in-hunt")))
        .or(hero.is_in_dungeon.then(|| t!("roster-in-dungeon")))
        .or(place);
    view! {
        <li>
            <a href=address>
                <Medal portrait=hero.race.to_string() />
                <div class="plate frame">
                    <h2>{hero.name}</h2>
                    <p class="kind">{t!("level-of", level = hero.level, kind = build_name(&hero.race, &hero.class))}</p>
                    <Vial value=hero.health full=hero.stats.health>
                        <span>{number(hero.health)} " / " {number(hero.stats.health)}</span>
                    </Vial>
                    <p class="spread">
                        <span>{whereabouts}</span>
                        <Marbles count=hero.marbles />
                    </p>
                </div>
            </a>
        </li>
    }
}

#[component]
fn FreePlace(free_places: u32) -> impl IntoView {
    view! {
        <li class="free-place">
            <a href=links::NEW_HERO>
                <span class="medal">
                    <Icon glyph="quill-ink" />
                </span>
                <div class="plate frame">
                    <h2>{t!("creation")}</h2>
                    <p class="kind">{t!("roster-free", count = free_places)}</p>
                </div>
            </a>
        </li>
    }
}
