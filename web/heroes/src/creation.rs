//! Making a hero, with every consequence of the choice in view.

use crate::figures::{Skills, StatStrip, Stats};
use atlas::Terrain;
use kit::widgets::{Form, Icon, Medal, Screen, TextField, build_name};
use kit::words::{about, name};
use kit::{api, content, links, t};
use leptos::html;
use leptos::prelude::*;
use shared::endpoints::heroes::{CreateHero, NewHero};
use shared::hero::{Class, Race};

pub fn creation() -> AnyView {
    let (asked_race, asked_class) = links::build_in_query();
    let race = RwSignal::new(asked_race.unwrap_or(&content().races[0]));
    let class = RwSignal::new(asked_class.unwrap_or(&content().classes[0]));
    let hero_name = RwSignal::default();
    Effect::watch(
        move || links::new_hero_as(&race.get().id, &class.get().id),
        |address, _, _| links::amend(address),
        false,
    );
    let sheet = NodeRef::<html::Section>::new();
    let submit = move || {
        let new = NewHero { name: hero_name.get(), race: race.get().id.clone(), class: class.get().id.clone() };
        async move {
            api::call::<CreateHero>((), new).await.map(|hero| links::replace(&links::onward(&links::world(hero.id))))
        }
    };
    view! {
        <Screen title=t!("creation") terrain=Terrain::from_id("oak-wood") back=links::HEROES>
            <div class="creation">
                <section class="sheet frame">
                    {move || view! { <StatStrip race=race.get() class=class.get() /> }} <Races chosen=race />
                    <Classes chosen=class />
                    <button
                        class="button sand onward"
                        on:click=move |_| _ = sheet.get_untracked().map(|sheet| sheet.scroll_into_view())
                    >
                        {t!("creation-onward")}
                    </button>
                </section>
                <section class="sheet vellum" node_ref=sheet>
                    <header class="portrayal">
                        {move || view! { <Medal portrait=race.get().id.to_string() /> }}
                        <h2 aria-live="polite">{move || build_name(&race.get().id, &class.get().id)}</h2>
                    </header>
                    {move || view! { <Stats race=race.get() class=class.get() level=1 /> }}
                    <Form submit button=t!("creation-submit")>
                        <TextField label=t!("creation-name") value=hero_name purpose="off" />
                    </Form>
                    <a class="aside" href=move || links::practice_as(&race.get().id, &class.get().id)>
                        {t!("creation-try")}
                    </a>
                </section>
                <section class="sheet frame">
                    <h2>{t!("skills")}</h2>
                    {move || view! { <Skills class=class.get() level=1 /> }}
                </section>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn Races(chosen: RwSignal<&'static Race>) -> impl IntoView {
    let choice = move |race: &'static Race| {
        view! {
            <label class="choice">
                <input
                    type="radio"
                    name="race"
                    checked=chosen.get_untracked() == race
                    on:change=move |_| chosen.set(race)
                />
                <Medal portrait=race.id.to_string() />
                {name("race", &race.id)}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{t!("creation-race")}</legend>
            <div class="choices races">{content().races.iter().map(choice).collect_view()}</div>
            <p class="flavour">{move || about("race", &chosen.get().id)}</p>
        </fieldset>
    }
}

#[component]
fn Classes(chosen: RwSignal<&'static Class>) -> impl IntoView {
    let choice = move |class: &'static Class| {
        let is_chosen = chosen.get_untracked() == class;
        view! {
            <label class="choice">
                <input type="radio" name="class" checked=is_chosen on:change=move |_| chosen.set(class) />
                <span class="art">
                    <Icon glyph=&class.icon />
                </span>
                {name("class", &class.id)}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{t!("creation-class")}</legend>
            <div class="choices classes">{content().classes.iter().map(choice).collect_view()}</div>
            <p class="flavour">{move || about("class", &chosen.get().id)}</p>
        </fieldset>
    }
}
