//! The way from one of a hero's screens to another. It grows with the places that the hero knows.

use super::Icon;
use crate::agenda::Agenda;
use crate::{glyph, links, places, t};
use leptos::prelude::*;
use shared::adventure::Matter;
use shared::basics::HeroId;
use shared::endpoints::heroes::HeroView;
use shared::quests::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Agenda,
    World,
    Bag,
    At(Place),
    Hero,
    Quests,
    Training,
    Map,
    Chat,
    Duels,
    Codex,
    Heroes,
    Settings,
}

impl Tab {
    /// The other places are reached from the agenda.
    const MAIN: [Self; 7] = [
        Self::Agenda,
        Self::World,
        Self::At(Place::Town),
        Self::Bag,
        Self::At(Place::Workshop),
        Self::At(Place::City),
        Self::At(Place::Arena),
    ];
    const MORE: [Self; 9] = [
        Self::Hero,
        Self::Quests,
        Self::Training,
        Self::Map,
        Self::Chat,
        Self::Duels,
        Self::Codex,
        Self::Heroes,
        Self::Settings,
    ];

    /// Its name, its glyph and its address.
    pub(super) fn sign(self, hero: HeroId) -> (String, &'static str, String) {
        match self {
            Self::Agenda => (t!("agenda"), glyph!("hourglass"), links::agenda(hero)),
            Self::World => (t!("tab-world"), glyph!("boot-prints"), links::world(hero)),
            Self::Bag => (t!("tab-bag"), glyph!("knapsack"), links::bag(hero)),
            Self::At(place) => (places::name(place), places::glyph(place), places::address(place, hero)),
            Self::Hero => (t!("tab-hero"), glyph!("elf-helmet"), links::hero(hero)),
            Self::Quests => (t!("tab-quests"), glyph!("scroll-unfurled"), links::quests(hero)),
            Self::Training => (t!("training"), glyph!("upgrade"), links::training(hero)),
            Self::Map => (t!("tab-map"), glyph!("treasure-map"), links::map(hero)),
            Self::Chat => (t!("chat"), glyph!("conversation"), links::chat(hero)),
            Self::Duels => (t!("tab-duels"), glyph!("crossed-swords"), links::history(hero)),
            Self::Codex => (t!("codex"), glyph!("open-book"), links::CODEX.into()),
            Self::Heroes => (t!("tab-heroes"), glyph!("three-friends"), links::HEROES.into()),
            Self::Settings => (t!("tab-settings"), glyph!("cog"), links::SETTINGS.into()),
        }
    }
}

#[component]
pub(super) fn Tabs(hero: RwSignal<HeroView>, agenda: Agenda, current: Tab) -> impl IntoView {
    let id = hero.read_untracked().id;
    let is_known = move |tab: &Tab| match tab {
        Tab::At(place) => *tab == current || hero.read().places.contains(place),
        _ => true,
    };
    // What waits on the current screen is seen to there.
    let is_calling = move |tab: Tab| {
        agenda.any(|matter| {
            let at = match matter {
                Matter::Loot { .. } => Tab::Bag,
                _ => matter.place().map_or(Tab::Agenda, Tab::At),
            };
            matter.is_pressing() && ![tab, at].contains(&current) && [at, Tab::Agenda].contains(&tab)
        })
    };
    let is_reached_from_agenda = matches!(current, Tab::At(_)) && !Tab::MAIN.contains(&current);
    let link = move |tab: Tab| {
        let (name, glyph, address) = tab.sign(id);
        view! {
            <a
                href=address
                class:current=tab == Tab::Agenda && is_reached_from_agenda
                aria-current=(tab == current).then_some("page")
                title=move || is_calling(tab).then(|| t!("agenda-call"))
            >
                <Icon glyph />
                {name}
            </a>
        }
    };
    view! {
        <nav class="nav">
            <For
                each=move || Vec::from_iter(Tab::MAIN.into_iter().filter(is_known))
                key=move |tab| tab.sign(id).1
                children=link
            />
            <button popovertarget="more" class:current=Tab::MORE.contains(&current)>
                <Icon glyph="tied-scroll" />
                {t!("tab-more")}
            </button>
            <div id="more" class="more frame" popover>
                {Tab::MORE.map(link)}
            </div>
        </nav>
    }
}
