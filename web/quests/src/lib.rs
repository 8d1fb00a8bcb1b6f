//! The journal: the road of quests to the Overlord, and the achievements beside it.

use kit::news::reward;
use kit::quest::{Lead, hint, lead, open_goal};
use kit::widgets::{GoalLine, HeroFrame, Icon, Scenery, Tab, WayTo, fetched};
use kit::words::{about, name};
use kit::{api, content, links, t};
use leptos::prelude::*;
use shared::endpoints::Nothing;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::quests::{GetJournal, JournalView};
use shared::quests::{Achievement, Feat, Goal, Journal, Quest};

pub fn journal() -> AnyView {
    view! { <HeroFrame tab=Tab::Quests screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let HeroView { id, position, quest, .. } = hero.get_untracked();
    let pages = move |view: JournalView| {
        let journal = &view.journal;
        let step = |step: &'static Quest| match &quest {
            Some(current) if current.id == step.id => view! {
                <li aria-current="step">
                    <CurrentQuest hero journal=view.clone() />
                </li>
            }
            .into_any(),
            _ => {
                let is_done = journal.quests.contains(&step.id);
                let state = if is_done { t!("quest-done") } else { reward(&step.reward) };
                view! {
                    <li class:done=is_done>
                        <h2>{name("quest", &step.id)}</h2>
                        <small>{state}</small>
                    </li>
                }
                .into_any()
            }
        };
        let (quests, achievements) = (&content().quests, &content().achievements);
        view! {
            <section class="sheet vellum">
                <header class="spread">
                    <h1>{t!("tab-quests")}</h1>
                    <p>{t!("done-of", done = journal.quests.len(), all = quests.len())}</p>
                </header>
                <ol class="road">{quests.iter().map(step).collect_view()}</ol>
            </section>
            <section class="sheet frame">
                <h2 class="spread">
                    {t!("achievements")}
                    <small>{t!("done-of", done = journal.achievements.len(), all = achievements.len())}</small>
                </h2>
                <ul class="trophies">{achievements.iter().map(|it| trophy(it, journal)).collect_view()}</ul>
            </section>
        }
        .into_any()
    };
    view! {
        <Scenery position />
        <main class="page journal">{fetched(move || api::call::<GetJournal>(id, Nothing {}), pages)}</main>
    }
    .into_any()
}

/// Its terms, and the way to where it goes on.
#[component]
pub fn CurrentQuest(hero: RwSignal<HeroView>, journal: JournalView) -> impl IntoView {
    let JournalView { journal, pointer } = journal;
    let hero = hero.get_untracked();
    // On the field itself there may be no screen to go into, and then the map is the place.
    let way = match lead(&hero, pointer).unwrap_or(Lead::Field(pointer.unwrap_or(hero.position))) {
        Lead::Prowl(_) => view! { <WayTo hero=hero.id goal=hero.position /> }.into_any(),
        Lead::Field(goal) => view! { <WayTo hero=hero.id goal /> }.into_any(),
        Lead::Screen { address, words, glyph } => view! {
            <a class="button sand" href=address>
                <Icon glyph />
                {t!(words)}
            </a>
        }
        .into_any(),
    };
    let hint = hint(&hero).map(|hint| match open_goal(&hero) {
        Some(Goal { feat: Feat::Craft, of: Some(item), .. }) => view! {
            <a href=links::recipe(hero.id, &item.as_str().into())>
                <u>{hint}</u>
            </a>
        }
        .into_any(),
        _ => view! { <p>{hint}</p> }.into_any(),
    });
    journal.current(&content().quests).map(|quest| {
        let goals = quest.goals.iter().map(|goal| view! { <GoalLine goal progress=journal.progress(goal) /> });
        view! {
            <h2>{name("quest", &quest.id)}</h2>
            <p class="flavour">{about("quest", &quest.id)}</p>
            {goals.collect_view()}
            {hint}
            <p>{t!("quest-reward", things = reward(&quest.reward))}</p>
            {way}
        }
    })
}

fn trophy(Achievement { id, icon, goal }: &'static Achievement, journal: &Journal) -> AnyView {
    view! {
        <li class:earned=journal.achievements.contains(id)>
            <span class="art">
                <Icon glyph=icon />
            </span>
            <h3>{name("achievement", id)}</h3>
            <GoalLine goal progress=journal.progress(goal) />
        </li>
    }
    .into_any()
}
