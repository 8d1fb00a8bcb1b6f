//! A hunt with nothing at stake. It runs in the browser alone, with the two hirelings.

use crate::curtain::{Briefing, Ending};
use crate::play::{Play, Referee};
use crate::scene::Scene;
use crate::stage::PlayStage;
use kit::widgets::{Icon, ReplayDownload};
use kit::words::name;
use kit::{browser, content, in_hand, links, t};
use leptos::prelude::*;
use shared::basics::Secret;
use shared::hunts::{Fray, Hunt, HuntCommand, HuntEvent, HuntRejection, Lair};
use shared::replay::HuntReplay;

struct Local {
    hunt: Hunt,
    events: Vec<HuntEvent>,
    /// Where the hunt is kept while it does not run.
    shelf: StoredValue<Hunt>,
}

impl Referee for Local {
    fn fray(&self) -> &Fray {
        self.hunt.fray()
    }

    fn give(&mut self, command: HuntCommand) -> Result<(), HuntRejection> {
        self.hunt.command(command, &mut self.events)
    }

    fn tick(&mut self) {
        self.hunt.step(&mut self.events);
    }

    fn report(&mut self) -> (Fray, Vec<HuntEvent>) {
        (self.hunt.fray().clone(), std::mem::take(&mut self.events))
    }

    fn pause(&mut self) {
        self.shelf.set_value(self.hunt.clone());
    }
}

pub fn practice() -> AnyView {
    let (asked, tries, lairs) = (links::in_query("lair"), RwSignal::new(0), &content().hunts.lairs);
    let lair = move || asked.get().and_then(|id| lairs.get(&id.as_str().into())).unwrap_or(&lairs[0]);
    view! {
        <For each=move || [(lair(), tries.get())] key=|&(lair, tries)| (&lair.id, tries) let:attempt>
            <Attempt lair=attempt.0 tries />
        </For>
    }
    .into_any()
}

#[component]
fn Attempt(lair: &'static Lair, tries: RwSignal<u32>) -> impl IntoView {
    let hunt = Hunt::new(content().practice_hunt(lair), Secret(browser::random_digest()));
    let (scene, shelf) = (Scene::new(hunt.setup().clone(), hunt.fray().clone()), StoredValue::new(hunt));
    let (play, is_over) = (Play::new(scene), scene.watch(|fray, _| fray.outcome.is_some()));
    Effect::watch(move || is_over.get(), move |_, _, _| play.pause(), false);
    let way_back = || {
        view! {
            <a class="button" href=links::TITLE on:click=links::retrace(links::TITLE)>
                {t!("back")}
            </a>
        }
    };
    let ending = move |replay: HuntReplay| {
        let (outcome, shown) = (replay.outcome, replay.clone());
        view! {
            <Ending outcome ticks=shelf.read_value().fray().tick>
                <button class="button sand" on:click=move |_| *tries.write() += 1>
                    <Icon glyph="cycle" />
                    {t!("hunt-again")}
                </button>
                <button class="button" on:click=move |_| in_hand::show(shown.clone())>
                    <Icon glyph="theater-curtains" />
                    {t!("hunt-watch")}
                </button>
                <ReplayDownload replay file_name=format!("hunt-{}.json", lair.id) />
                {way_back()}
            </Ending>
        }
    };
    let choice = move |other: &'static Lair| {
        view! {
            <a
                href=links::practice_hunt(&other.id)
                aria-current=(other.id == lair.id).then_some("page")
                prop:replace=true
            >
                {name("creature", &other.boss.id)}
            </a>
        }
    };
    let briefing = move || {
        view! {
            <Briefing
                scene
                go_on=move || {
                    play.run(Local {
                        hunt: shelf.get_value(),
                        events: Vec::new(),
                        shelf,
                    })
                }
            >
                {way_back()}
                <nav class="segments" aria-label=t!("hunt-lairs")>
                    {content().hunts.lairs.iter().map(choice).collect_view()}
                </nav>
            </Briefing>
        }
    };
    let curtain =
        move || HuntReplay::of(&shelf.read_value()).map_or_else(|| briefing().into_any(), |it| ending(it).into_any());
    view! { <PlayStage play curtain /> }
}
