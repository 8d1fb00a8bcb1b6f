//! The frame of a hero's screens: their bar, and the tabs.

use super::tabs::{Tab, Tabs};
use super::{Marbles, Medal, Vial, fetched, found, set_title};
use crate::agenda::Agenda;
use crate::words::{name, number};
use crate::{api, attention, connection, content, links, t};
use leptos::prelude::*;
use shared::basics::{ClassId, HeroId, Problem, RaceId};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{GetHero, HeroView};
use std::cell::RefCell;

thread_local! {
    static LAST_SHOWN: RefCell<Option<HeroView>> = const { RefCell::new(None) };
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
        move || async move { load(found(id.get())?).await },
        move |loaded| {
            let id = loaded.id;
            set_title(&tab.sign(id).0);
            let hero = RwSignal::new(loaded);
            attention::keep_up(hero);
            Effect::new(move || LAST_SHOWN.set(Some(hero.get())));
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

/// Without a connection the game goes on with the hero as they were, who is fetched anew once that is back.
async fn load(id: HeroId) -> Result<HeroView, Problem> {
    let known = || LAST_SHOWN.with_borrow(Clone::clone).filter(|hero| hero.id == id && connection::is_cut());
    match known() {
        Some(hero) => Ok(hero),
        None => api::call::<GetHero>(id, Nothing {}).await.or_else(|problem| known().ok_or(problem)),
    }
}

#[component]
fn Bar(hero: RwSignal<HeroView>) -> impl IntoView {
    let HeroView { name, race, class, .. } = hero.get_untracked();
    let (level, xp) = (Memo::new(move |_| hero.read().level), move || hero.read().xp);
    let floor = move || content().growth.curve.xp_for(level.get()).unwrap_or(0);
    let ceiling = move || content().growth.curve.xp_for(level.get() + 1);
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
