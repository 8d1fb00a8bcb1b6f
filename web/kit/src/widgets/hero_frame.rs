//! The frame of a hero's screens: their bar, and the tabs.

use super::tabs::{Tab, Tabs};
use super::{Marbles, Medal, Vial, fetched, found, set_title};
use crate::agenda::Agenda;
use crate::words::{name, number};
use crate::{api, attention, content, links, t};
use leptos::prelude::*;
use shared::basics::{ClassId, RaceId};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{GetHero, HeroView};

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
            let agenda = Agenda::follow(hero);
            provide_context(agenda);
            view! {
                <div class="hero-frame">
                    <header>
                        <Bar hero />
                        <Tabs hero agenda current=tab />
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
