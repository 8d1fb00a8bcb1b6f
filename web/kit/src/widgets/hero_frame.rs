//! The frame of a hero's screens: their bar, and the way from one screen to another.

use super::{Icon, Marbles, Medal, Vial, fetched, found, set_title};
use crate::words::{name, number};
use crate::{api, content, glyph, links, t};
use leptos::prelude::*;
use shared::basics::{ClassId, HeroId, RaceId};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{GetHero, HeroView};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    World,
    Map,
    Hero,
    Duels,
    Heroes,
    Settings,
}

impl Tab {
    const ALL: [Self; 6] = [Self::World, Self::Map, Self::Hero, Self::Duels, Self::Heroes, Self::Settings];

    /// Its name, its glyph and its address.
    fn sign(self, hero: HeroId) -> (String, &'static str, String) {
        match self {
            Self::World => (t!("tab-world"), glyph!("boot-prints"), links::world(hero)),
            Self::Map => (t!("tab-map"), glyph!("treasure-map"), links::map(hero)),
            Self::Hero => (t!("tab-hero"), glyph!("elf-helmet"), links::hero(hero)),
            Self::Duels => (t!("tab-duels"), glyph!("crossed-swords"), links::history(hero)),
            Self::Heroes => (t!("tab-heroes"), glyph!("three-friends"), links::HEROES.into()),
            Self::Settings => (t!("tab-settings"), glyph!("cog"), links::SETTINGS.into()),
        }
    }
}

/// Such as "Elf Mage".
pub fn build_name(race: &RaceId, class: &ClassId) -> String {
    t!("build", race = name("race", race), class = name("class", class))
}

/// Fetches the hero that the address names. `screen` keeps the signal up to date, and the bar follows.
#[component]
pub fn HeroFrame(tab: Tab, screen: fn(RwSignal<HeroView>) -> AnyView) -> impl IntoView {
    let id = links::id_in_path();
    fetched(
        move || async move { api::call::<GetHero>(found(id.get())?, Nothing {}).await },
        move |loaded| {
            let id = loaded.id;
            set_title(&tab.sign(id).0);
            let hero = RwSignal::new(loaded);
            view! {
                <div class="hero-frame">
                    <header>
                        <Bar hero />
                        <Tabs hero=id current=tab />
                    </header>
                    {screen(hero)}
                </div>
            }
            .into_any()
        },
    )
}

#[component]
fn Bar(hero: RwSignal<HeroView>) -> impl IntoView {
    let HeroView { name, race, class, level, stats, xp, .. } = hero.get_untracked();
    let (floor, ceiling) = (content().growth.xp_for(level).unwrap_or(0), content().growth.xp_for(level + 1));
    let experience = ceiling.map_or_else(|| t!("bar-xp-top", xp = xp), |next| t!("bar-xp", xp = xp, next = next));
    let health = Signal::derive(move || hero.read().health);
    view! {
        <div class="bar">
            <Medal portrait=race.to_string()>
                <b class="level" title=t!("level", level = level)>
                    {level}
                </b>
            </Medal>
            <div class="vitals">
                <p>
                    <strong>{name}</strong>
                    <em>{build_name(&race, &class)}</em>
                </p>
                <Vial value=health full=stats.health>
                    <span title=t!("stat-health")>{move || number(health.get())} " / " {number(stats.health)}</span>
                </Vial>
                <div class="xp">
                    <Vial value=xp - floor full=ceiling.map_or(0, |next| next - floor) />
                    <span>{experience}</span>
                </div>
            </div>
            <Marbles count=Signal::derive(move || hero.read().marbles) />
        </div>
    }
}

#[component]
fn Tabs(hero: HeroId, current: Tab) -> impl IntoView {
    let link = |tab: Tab| {
        let (name, glyph, address) = tab.sign(hero);
        view! {
            <a href=address aria-current=(tab == current).then_some("page")>
                <Icon glyph />
                {name}
            </a>
        }
    };
    view! { <nav class="nav">{Tab::ALL.map(link)}</nav> }
}
