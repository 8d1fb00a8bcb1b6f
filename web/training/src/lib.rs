//! The skills that rise with work, and what each of their levels buys.

use kit::things::perk_name;
use kit::widgets::{HeroFrame, Scenery, Tab, TrainingBar};
use kit::words::{about, name};
use kit::{content, links, t};
use leptos::prelude::*;
use shared::adventure::Perk;
use shared::endpoints::heroes::HeroView;
use shared::training::Discipline;

pub fn disciplines() -> AnyView {
    view! { <HeroFrame tab=Tab::Training screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    view! {
        <Scenery position=hero.read_untracked().position />
        <main class="page training">
            <h1>{t!("training")} <small>{t!("training-about", top = content().training.top_level())}</small></h1>
            {Discipline::ALL.map(|discipline| view! { <Path hero discipline /> })}
        </main>
    }
    .into_any()
}

#[component]
fn Path(hero: RwSignal<HeroView>, discipline: Discipline) -> impl IntoView {
    let (reached, perks) = (hero.read_untracked().training[&discipline].level, Perk::all_of(discipline, content()));
    let next = perks.iter().find(|(level, _)| *level > reached);
    let prospect = next.map_or_else(
        || if perks.is_empty() { t!("training-quicker") } else { t!("training-complete") },
        |(level, perk)| t!("training-next", level = *level, perk = perk_name(perk)),
    );
    let is_tier = |(_, perk): &(u32, Perk)| matches!(perk, Perk::Tier(_) | Perk::GearTier(_));
    let (has_own_perks, has_jobs) = (!perks.iter().all(is_tier), discipline != Discipline::Gambling);
    let milestone = |(level, perk): &(u32, Perk)| {
        let (is_reached, is_next) = (*level <= reached, next.is_some_and(|(next, _)| next == level));
        view! {
            <li class:reached=is_reached aria-current=is_next.then_some("step")>
                <b title=t!("level", level = *level)>{*level}</b>
                {perk_name(perk)}
            </li>
        }
    };
    view! {
        <section class="sheet vellum" aria-label=name("discipline", discipline.id())>
            <TrainingBar hero discipline />
            <p class="flavour">{about("discipline", discipline.id())}</p>
            <p class="prospect">{prospect}</p>
            {has_own_perks.then(|| view! { <ol class="milestones">{perks.iter().map(milestone).collect_view()}</ol> })}
            {has_jobs
                .then(|| {
                    view! {
                        <a class="aside" href=links::work(hero.read_untracked().id, discipline)>
                            {t!("training-at-frontier")}
                        </a>
                    }
                })}
        </section>
    }
}
