//! What there is to fight: the areas with their races and bosses, the dungeons, and the frontier's own troubles.

use crate::desk::Desk;
use crate::enemy::{EnemyCard, OpenedEnemy};
use crate::marks::Heap;
use crate::tiers::tier_choice;
use kit::sound::Cue;
use kit::widgets::{Marbles, OfferButton};
use kit::words::{about, name};
use kit::{content, t};
use leptos::prelude::*;
use parties::looks::EnemyMedal;
use shared::basics::Lot;
use shared::endpoints::parties::{Descent, EnterDungeon};
use shared::parties::{Breed, Dungeon, Haunt, MAX_ALLIES};
use shared::training::Discipline;

#[component]
pub fn Expeditions(desk: Desk) -> impl IntoView {
    let (tables, (tier, tiers)) = (&content().parties, tier_choice(desk, Discipline::Combat));
    let area = move || &tables.areas[tier.get() as usize - 1].id;
    let breeds = Signal::derive(move || tables.enemies.iter().filter(|it| it.area.as_ref() == Some(area())).collect());
    view! {
        {tiers}
        <h3>{move || name("area", area())} <span class="note">{move || about("area", area())}</span></h3>
        <Cards desk breeds tab="expeditions" />
        {tables.dungeons.iter().map(|dungeon| view! { <DungeonCard desk dungeon /> }).collect_view()}
    }
}

#[component]
pub fn Troubles(desk: Desk) -> impl IntoView {
    let tables = &content().parties;
    let is_about = move |breed: &&Breed| match tables.haunt(breed) {
        Some(Haunt::Threat(threat)) => desk.view.read().city.happenings.iter().any(|it| it.id == *threat),
        haunt => matches!(haunt, Some(Haunt::Roads | Haunt::Camp)),
    };
    let breeds = Signal::derive(move || tables.enemies.iter().filter(is_about).collect());
    view! {
        <p class="note">{t!("troubles-about", goes = tables.camp.goes_a_win)}</p>
        <Cards desk breeds tab="frontier" />
    }
}

#[component]
fn Cards(desk: Desk, breeds: Signal<Vec<&'static Breed>>, tab: &'static str) -> impl IntoView {
    view! {
        <ul class="jobs">
            <For
                each=move || breeds.get()
                key=|breed| &breed.id
                children=move |breed| view! { <EnemyCard desk breed tab /> }
            />
        </ul>
        <OpenedEnemy desk tab />
    }
}

#[component]
fn DungeonCard(desk: Desk, dungeon: &'static Dungeon) -> impl IntoView {
    let tables = &content().parties;
    let offer = desk.offer::<EnterDungeon>(|| Descent { dungeon: dungeon.id.clone() }, || (Cue::Ambush, None));
    let bosses = dungeon.pulls.iter().flat_map(|pull| &pull.enemies).filter(|enemy| tables.is_boss(enemy));
    let boss = |id: &'static _| {
        view! {
            <li class="line">
                <EnemyMedal id=Clone::clone(id) />
                <span>{name("enemy", id)} <small>{about("role", &tables.enemies[id].role)}</small></span>
            </li>
        }
    };
    let lots = dungeon.goods.iter().map(|(item, &count)| Lot::new(item, count.into())).collect();
    view! {
        <section class="dungeon-card">
            <h3>
                {name("dungeon", &dungeon.id)}
                <span class="note">
                    {t!("dungeon-terms", most = MAX_ALLIES, level = dungeon.level, pulls = dungeon.pulls.len())}
                </span>
            </h3>
            <p>{about("dungeon", &dungeon.id)}</p>
            <ul>{bosses.map(boss).collect_view()}</ul>
            <div class="deal">
                <strong>{t!("dungeon-pay")}</strong>
                <Marbles count=u64::from(dungeon.marbles) />
                <Heap lots />
            </div>
            <OfferButton offer>{t!("dungeon-enter")}</OfferButton>
        </section>
    }
}
