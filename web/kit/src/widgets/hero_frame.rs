//! The frame of a hero's screens: their bar, and the way from one screen to another.

use super::{Icon, Marbles, Medal, Vial, fetched, found, set_title};
use crate::words::{name, number};
use crate::{api, attention, city_notices, content, glyph, links, summons, t};
use leptos::prelude::*;
use shared::basics::{ClassId, HeroId, RaceId};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{GetHero, HeroView};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    World,
    Town,
    Bag,
    Craft,
    Quests,
    Homestead,
    City,
    Mine,
    Forge,
    Hunts,
    Training,
    Arena,
    Chat,
    Hero,
    Map,
    Duels,
    Daily,
    Lab,
    Codex,
    Heroes,
    Settings,
}

impl Tab {
    const MAIN: [Self; 7] = [Self::World, Self::Town, Self::Bag, Self::Craft, Self::Homestead, Self::City, Self::Arena];
    const MORE: [Self; 14] = [
        Self::Hero,
        Self::Quests,
        Self::Training,
        Self::Map,
        Self::Mine,
        Self::Forge,
        Self::Hunts,
        Self::Chat,
        Self::Duels,
        Self::Daily,
        Self::Lab,
        Self::Codex,
        Self::Heroes,
        Self::Settings,
    ];

    /// Its name, its glyph and its address.
    fn sign(self, hero: HeroId) -> (String, &'static str, String) {
        match self {
            Self::World => (t!("tab-world"), glyph!("boot-prints"), links::world(hero)),
            Self::Bag => (t!("tab-bag"), glyph!("knapsack"), links::bag(hero)),
            Self::Craft => (t!("tab-craft"), glyph!("anvil"), links::workshop(hero)),
            Self::Quests => (t!("tab-quests"), glyph!("scroll-unfurled"), links::quests(hero)),
            Self::Homestead => (t!("tab-home"), glyph!("wood-cabin"), links::homestead(hero)),
            Self::City => (t!("tab-city"), glyph!("village"), links::city(hero)),
            Self::Mine => (t!("tab-mine"), glyph!("gold-mine"), links::mine(hero)),
            Self::Forge => (t!("forge"), glyph!("foundry-bucket"), links::forge(hero)),
            Self::Hunts => (t!("hunts"), glyph!("hunting-horn"), links::hunts(hero)),
            Self::Training => (t!("training"), glyph!("upgrade"), links::training(hero)),
            Self::Arena => (t!("arena"), glyph!("coliseum"), links::arena(hero)),
            Self::Chat => (t!("chat"), glyph!("conversation"), links::chat(hero)),
            Self::Daily => (t!("daily"), glyph!("sunrise"), links::DAILY.into()),
            Self::Lab => (t!("lab"), glyph!("round-bottom-flask"), links::lab_with(Some(hero), None)),
            Self::Hero => (t!("tab-hero"), glyph!("elf-helmet"), links::hero(hero)),
            Self::Map => (t!("tab-map"), glyph!("treasure-map"), links::map(hero)),
            Self::Duels => (t!("tab-duels"), glyph!("crossed-swords"), links::history(hero)),
            Self::Codex => (t!("codex"), glyph!("open-book"), links::CODEX.into()),
            Self::Heroes => (t!("tab-heroes"), glyph!("three-friends"), links::HEROES.into()),
            Self::Settings => (t!("tab-settings"), glyph!("cog"), links::SETTINGS.into()),
            Self::Town => (t!("field-town"), glyph!("medieval-gate"), links::town(hero)),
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
            attention::keep_up(hero);
            view! {
                <div class="hero-frame">
                    <header>
                        <Bar hero />
                        <Tabs hero current=tab />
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
    let HeroView { name, race, class, .. } = hero.get_untracked();
    let (level, xp) = (Memo::new(move |_| hero.read().level), move || hero.read().xp);
    let floor = move || content().growth.xp_for(level.get()).unwrap_or(0);
    let ceiling = move || content().growth.xp_for(level.get() + 1);
    let experience =
        move || ceiling().map_or_else(|| t!("bar-xp-top", xp = xp()), |next| t!("bar-xp", xp = xp(), next = next));
    let (health, max_health) = (move || hero.read().health, move || hero.read().stats.health);
    view! {
        <div class="bar">
            <Medal portrait=race.to_string()>
                <b class="level" title=move || t!("level", level = level.get())>
                    {level}
                </b>
            </Medal>
            <div class="vitals">
                <p>
                    <strong>{name}</strong>
                    <em>{build_name(&race, &class)}</em>
                </p>
                <Vial value=Signal::derive(health) full=Signal::derive(max_health)>
                    <span title=t!(
                        "stat-health"
                    )>{move || format!("{} / {}", number(health()), number(max_health()))}</span>
                </Vial>
                <div class="xp">
                    <Vial
                        value=Signal::derive(move || xp().saturating_sub(floor()))
                        full=Signal::derive(move || ceiling().map_or(0, |next| next - floor()))
                    />
                    <span>{experience}</span>
                </div>
            </div>
            <Marbles count=Signal::derive(move || hero.read().marbles) />
        </div>
    }
}

#[component]
fn Tabs(hero: RwSignal<HeroView>, current: Tab) -> impl IntoView {
    let (has_orders, hero) = (city_notices::has_any(hero), hero.read_untracked().id);
    let is_awaited = summons::is_awaited(hero);
    let link = |tab: Tab| {
        let call = move || match tab {
            Tab::Arena => is_awaited.get().then(|| t!("arena-waits")),
            Tab::City => has_orders.get().then(|| t!("orders-wait")),
            _ => None,
        };
        let (name, glyph, address) = tab.sign(hero);
        view! {
            <a href=address aria-current=(tab == current).then_some("page") title=call>
                <Icon glyph />
                {name}
            </a>
        }
    };
    view! {
        <nav class="nav">
            {Tab::MAIN.map(link)} <button popovertarget="more" class:current=Tab::MORE.contains(&current)>
                <Icon glyph="tied-scroll" />
                {t!("tab-more")}
            </button> <div id="more" class="more frame" popover>
                {Tab::MORE.map(link)}
            </div>
        </nav>
    }
}
