//! The card of the thing that is picked: what it is, and what can be done with it.

use crate::pick::{Counter, Pick, Stowage};
use kit::things::{item, item_kind, item_name, item_worth, potion_effect, stat_gains, ware_facts};
use kit::widgets::{Comparison, Icon};
use kit::words::{about, name};
use kit::{browser, content, links, t};
use leptos::prelude::*;
use leptos::{ev, html};
use shared::basics::{GearSlot, ItemId, Stats};
use shared::endpoints::heroes::HeroView;

/// Shows the pick if it lies in a place that `shows` accepts. `uses` gives the controls.
#[component]
pub fn Card(counter: Counter, shows: fn(Stowage) -> bool, uses: Callback<Pick, AnyView>) -> impl IntoView {
    let card = move |pick: Pick| {
        let (thing, heading) = (item(&pick.item), NodeRef::<html::H3>::new());
        heading.on_load(|heading| _ = heading.focus());
        let card = NodeRef::<html::Section>::new();
        card.on_load(|card| request_animation_frame(move || browser::reveal(&card)));
        let close_on_escape = move |event: ev::KeyboardEvent| {
            if event.key() == "Escape" {
                counter.put_down();
            }
        };
        view! {
            <section class="item-card" node_ref=card on:keydown=close_on_escape>
                <div class="vellum">
                    <header>
                        <h3 tabindex="-1" node_ref=heading>
                            {item_name(&pick.item)}
                        </h3>
                        <p>{item_kind(&thing)} " · " {item_worth(&thing)}</p>
                        <a href=links::codex("items", &pick.item) aria-label=t!("item-page") title=t!("item-page")>
                            <Icon glyph="open-book" />
                        </a>
                        <button aria-label=t!("close") on:click=move |_| counter.put_down()>
                            "×"
                        </button>
                    </header>
                    <p class="virtue">{thing.potion.map_or_else(|| stat_gains(thing.stats()), potion_effect)}</p>
                    {thing.pouch.then(|| view! { <p class="note">{about("item", &pick.item)}</p> })}
                    {thing.ware.as_ref().map(|_| view! { <p class="note">{ware_facts(&thing).join(" · ")}</p> })}
                    <Feeds id=pick.item.clone() />
                    {uses.run(pick.clone())}
                </div>
            </section>
        }
    };
    view! { <For each=move || counter.picked.get().filter(|pick| shows(pick.place)) key=Clone::clone children=card /> }
}

#[component]
fn Feeds(id: ItemId) -> impl IntoView {
    let goods = content().recipes.iter().filter(|recipe| recipe.inputs.contains_key(&id));
    let names: Vec<_> = goods.map(|recipe| item_name(&recipe.id)).collect();
    (!names.is_empty()).then(|| view! { <p class="note">{t!("codex-feeds")} ": " {names.join(", ")}</p> })
}

/// The hero's stats before and after putting `piece` on. Where it fits two slots, the player picks `target`.
#[component]
pub fn Fitting(hero: RwSignal<HeroView>, piece: ItemId, target: RwSignal<GearSlot>) -> impl IntoView {
    let slots = item(&piece).slots().to_vec();
    let choice = move |choice: &GearSlot| {
        let choice = *choice;
        view! {
            <button aria-pressed=move || (target.get() == choice).to_string() on:click=move |_| target.set(choice)>
                {name("slot", choice.id())}
            </button>
        }
    };
    let comparison = move || {
        let (before, outfit) = hero.with(|hero| (hero.stats, hero.belongings.worn.clone()));
        let (catalogue, worn) = (content().catalogue(), outfit.get(&target.get()).cloned());
        let (gained, lost) =
            (item(&piece).stats(), catalogue.stats_of(catalogue.displaced(&piece, target.get(), outfit).values()));
        let after = Stats::from_fn(|stat| before[stat] + gained[stat] - lost[stat]);
        let title = worn.map_or_else(|| t!("compare-empty"), |worn| t!("compare-against", item = item_name(&worn)));
        view! { <Comparison title before after /> }
    };
    view! {
        {(slots.len() > 1).then(|| view! { <div class="segments">{slots.iter().map(choice).collect_view()}</div> })}
        {comparison}
    }
}
