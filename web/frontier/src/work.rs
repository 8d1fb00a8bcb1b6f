//! The skills, and each one's jobs tier by tier.

use crate::desk::Desk;
use crate::fires::Fires;
use crate::joining::Changing;
use crate::potion::Potion;
use crate::recipe::RecipeSheet;
use crate::tiers::tier_choice;
use crate::words::{discipline_name, span, yield_name};
use kit::things::{item_name, numeral};
use kit::widgets::{Icon, Tile, TrainingBar, discipline_glyph};
use kit::words::name;
use kit::{content, links, t};
use leptos::prelude::*;
use shared::basics::ItemId;
use shared::belongings::Virtue;
use shared::orders::OrderKind;
use shared::trades::{Assignment, JobRecipe, Task};
use shared::training::Discipline;

/// They are trained in places of their own.
const OF_WAR: [Discipline; 3] = [Discipline::Combat, Discipline::Prayer, Discipline::Reconnaissance];

#[component]
pub fn Work(desk: Desk) -> impl IntoView {
    let (trades, asked, is_changing) = (&content().trades, links::in_query("discipline"), RwSignal::new(false));
    let trade = Memo::new(move |_| desk.citizen(|citizen| trades.trades.get(&citizen.trade)));
    let is_own = move |discipline| trade.get().is_some_and(|trade| trade.disciplines.contains(&discipline));
    let discipline = Memo::new(move |_| {
        let named = trades.disciplines().find(|discipline| asked.read().as_deref() == Some(discipline.id()));
        named.or_else(|| trade.get()?.disciplines.first().copied()).unwrap_or(Discipline::Mining)
    });
    let entry = move |own: Discipline| {
        let waiting = move || orders_for(desk, own);
        view! {
            <a
                href=links::work(desk.id(), own)
                class:own=move || is_own(own)
                aria-current=move || (discipline.get() == own).then_some("page")
                prop:replace=true
                data-noscroll
            >
                <Icon glyph=discipline_glyph(own) />
                <span>{discipline_name(own)}</span>
                <b>{move || desk.hero.read().training[&own].level}</b>
                {move || (waiting() > 0).then(|| view! { <i class="pip">{waiting()}</i> })}
            </a>
        }
    };
    view! {
        <div class="workplace">
            <section class="sheet frame">
                <nav class="skill-list" aria-label=t!("work-skills")>
                    {trades.disciplines().chain(OF_WAR).map(entry).collect_view()}
                </nav>
                <button class="aside" on:click=move |_| is_changing.set(true)>
                    {t!("trade-own")}
                    ": "
                    {move || trade.get().map(|trade| name("trade", &trade.id))}
                </button>
            </section>
            <For
                each=move || [discipline.get()]
                key=|discipline| discipline.id()
                children=move |discipline| view! { <DisciplineSheet desk discipline /> }
            />
        </div>
        <Show when=move || is_changing.get()>
            <Changing desk close=Callback::new(move |()| is_changing.set(false)) />
        </Show>
    }
}

/// How many orders for the skill's goods the hero could take.
fn orders_for(desk: Desk, discipline: Discipline) -> usize {
    let is_its = |item| content().trades.recipes.get(item).is_some_and(|recipe| recipe.discipline == discipline);
    desk.view.read().orders.iter().filter(|open| open.can_take && is_its(&open.order.item)).count()
}

#[component]
fn DisciplineSheet(desk: Desk, discipline: Discipline) -> impl IntoView {
    let banner = move || {
        let waiting = Some(orders_for(desk, discipline)).filter(|&count| count > 0)?;
        Some(view! {
            <a class="prospect" href=links::city_at(desk.id(), "orders")>
                <Icon glyph="scroll-quill" />
                {t!("work-orders-wait", count = waiting)}
            </a>
        })
    };
    let tools = move || {
        let serves = |id: &ItemId| content().catalogue().ware(id).filter(|ware| ware.serves == Some(discipline));
        let racked: Vec<_> =
            desk.view.read().rack.iter().map(|lot| lot.item.clone()).filter(|id| serves(id).is_some()).collect();
        match racked.iter().any(|id| serves(id).is_some_and(|ware| ware.virtue == Some(Virtue::Tool))) {
            true => t!("work-tool", tool = racked.iter().map(item_name).collect::<Vec<_>>().join(", ")),
            false => t!("work-no-tool", tier = numeral(content().trades.tool_from_tier)),
        }
    };
    view! {
        <section class="sheet frame skill-sheet" aria-label=discipline_name(discipline)>
            <TrainingBar hero=desk.hero discipline />
            {banner}
            {match discipline {
                Discipline::Firekeeping => view! { <Fires desk /> }.into_any(),
                _ => view! { <Jobs desk discipline /> }.into_any(),
            }}
            <p class="note">{tools}</p>
            <Potion desk discipline />
        </section>
    }
}

#[component]
fn Jobs(desk: Desk, discipline: Discipline) -> impl IntoView {
    let (trades, (tier, tiers), asked) = (&content().trades, tier_choice(desk, discipline), links::in_query("job"));
    let opened =
        move || trades.recipes.get(&asked.get()?.as_str().into()).filter(|recipe| recipe.discipline == discipline);
    let recipes = move || {
        trades.recipes.iter().filter(move |it| it.discipline == discipline && it.tier == tier.get()).collect::<Vec<_>>()
    };
    let close = Callback::new(move |()| links::amend(&links::work(desk.id(), discipline)));
    view! {
        {tiers}
        <ul class="jobs">
            <For each=recipes key=|recipe| &recipe.id children=move |recipe| view! { <JobCard desk recipe /> } />
        </ul>
        {move || opened().map(|recipe| view! { <RecipeSheet desk recipe close /> })}
    }
}

#[component]
fn JobCard(desk: Desk, recipe: &'static JobRecipe) -> impl IntoView {
    let task = || Task::make(&recipe.id);
    let prospects = Memo::new(move |_| {
        let assignment = Assignment { hero: desk.id(), task: task(), count: None };
        desk.consult(|worker| Ok((worker.rate(&assignment)?, worker.admit(&assignment).is_ok()))).ok()
    });
    let figures = move || {
        let (rate, _) = prospects.get()?;
        let to_level = rate.minutes_to_level.map(|minutes| t!("job-to-level", time = span(minutes)));
        Some(view! {
            <small>{yield_name(&task(), &rate)}</small>
            <small>{to_level}</small>
        })
    };
    let is_current =
        move || desk.citizen(|citizen| citizen.job.as_ref().is_some_and(|job| job.assignment.task == task()));
    let is_asked_for = move || {
        desk.view.read().orders.iter().any(|it| it.order.item == recipe.id && it.order.kind == OrderKind::Materials)
    };
    view! {
        <li>
            <button
                class="line"
                class:unready=move || prospects.read().as_ref().is_none_or(|(_, is_ready)| !is_ready)
                aria-current=move || is_current().then_some("true")
                on:click=move |_| links::amend(&links::job(desk.id(), recipe))
            >
                {move || view! { <Tile id=recipe.id.clone() amount=desk.banked(&recipe.id) /> }}
                <span>{item_name(&recipe.id)} {figures}</span>
                <Show when=is_asked_for>
                    <Icon glyph="scroll-quill" />
                </Show>
            </button>
        </li>
    }
}
