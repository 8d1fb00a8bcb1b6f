//! The current quest on the map: its card, and the pointer to where it leads.

use crate::marks::At;
use crate::walker::Walker;
use kit::homesteads::among;
use kit::quest::{Lead, hint, lead, open_goal};
use kit::widgets::{GoalLine, Icon};
use kit::words::{about, name};
use kit::{content, links, t};
use leptos::prelude::*;
use shared::basics::Position;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::homestead::HomesteadMark;
use shared::quests::QuestProgress;

/// Further off than this, the pointer may be out of sight, and a needle by the pawn shows the way.
const IN_SIGHT_STEPS: u32 = 3;

pub fn pointer(hero: &HeroView, settled: &[HomesteadMark]) -> Option<Position> {
    among(settled, hero).pointer(open_goal(hero)?)
}

/// Pressing the card's button lays out the route to the pointer, or does there what the quest needs.
#[component]
pub fn QuestCard(walker: Walker, pointer: Memo<Option<Position>>, goal: RwSignal<Option<Position>>) -> impl IntoView {
    let hero = walker.hero;
    let quest = Memo::new(move |_| hero.read().quest.clone());
    let missing = move || hint(&hero.read()).map(|hint| view! { <p class="missing">{hint}</p> });
    let next_step = Memo::new(move |_| lead(&hero.read(), pointer.get()));
    let button = move |lead: Lead| match lead {
        Lead::Screen { address, words, glyph } => view! {
            <a href=address aria-label=t!(words) title=t!(words)>
                <Icon glyph />
            </a>
        }
        .into_any(),
        Lead::Prowl(path) => view! {
            <button aria-label=t!("quest-prowl") title=t!("quest-prowl") on:click=move |_| walker.walk(path.clone())>
                <Icon glyph="crossed-swords" />
            </button>
        }
        .into_any(),
        Lead::Field(field) => view! {
            <button aria-label=t!("show-way") title=t!("show-way") on:click=move |_| goal.set(Some(field))>
                <Icon glyph="compass" />
            </button>
        }
        .into_any(),
    };
    let card = move |QuestProgress { id, progress }| {
        let goals = content().quests.get(&id).into_iter().flat_map(|quest| &quest.goals).zip(progress);
        view! {
            <aside class="quest frame">
                <a class="terms" href=links::quests(hero.read_untracked().id)>
                    <h2>{name("quest", &id)}</h2>
                    <p class="hint">{about("quest", &id)}</p>
                    {goals.map(|(goal, progress)| view! { <GoalLine goal progress /> }).collect_view()}
                    {missing}
                </a>
                {move || next_step.get().map(button)}
            </aside>
        }
    };
    move || quest.get().map(card)
}

#[component]
pub fn PointerMark(pointer: Memo<Option<Position>>) -> impl IntoView {
    move || {
        pointer.get().map(|position| {
            view! {
                <At position class="pointer">
                    <i></i>
                </At>
            }
        })
    }
}

#[component]
pub fn Needle(pawn: RwSignal<Position>, pointer: Memo<Option<Position>>) -> impl IntoView {
    let bearing = move || {
        let (from, to) = (pawn.get(), pointer.get()?);
        let radians = f64::from(to.y - from.y).atan2((to.x - from.x).into());
        (from.distance(to) > IN_SIGHT_STEPS)
            .then(|| view! { <i class="needle" style=("--bearing", format!("{radians}rad"))></i> })
    };
    view! {
        <At position=pawn class="pawn">
            {bearing}
        </At>
    }
}
