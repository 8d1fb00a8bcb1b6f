//! The workshop: every recipe, and the tree of all that goes into the chosen one.

mod recipes;
mod tree;

use kit::deeds::Offer;
use kit::things::{item, item_name};
use kit::widgets::{AmountPicker, HeroFrame, Icon, OfferButton, Scenery, Tab, Tile};
use kit::words::name;
use kit::{content, links, t};
use leptos::prelude::*;
use recipes::Recipes;
use shared::basics::{Amount, Lot};
use shared::belongings::ItemAmount;
use shared::crafting::{Chain, Recipe, Stock};
use shared::endpoints::crafting::CraftItem;
use shared::endpoints::heroes::HeroView;
use shared::quests::Feat;
use shared::quests::Place;
use tree::{Shortfall, Tree};

pub fn workshop() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Workshop) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let stock = Memo::new(move |_| hero.read().rehearsal(content()).stock());
    let asked = links::in_query("item");
    let chosen = Memo::new(move |_| content().recipes.get(&asked.get()?.as_str().into()));
    // A wide screen has room for a recipe from the start.
    let wanted = wanted(&hero.read_untracked());
    let ready = content().recipes.iter().find(|recipe| recipe.most(&stock.read_untracked()) > 0);
    let suggested = wanted.or(ready).unwrap_or(&content().recipes[0]);
    let shown = Memo::new(move |_| chosen.get().unwrap_or(suggested));
    view! {
        <Scenery position=hero.read_untracked().position />
        <main class="page two-leaves workshop" class:open=move || chosen.read().is_some()>
            <Recipes hero=hero.read_untracked().id stock shown wanted />
            {move || view! { <Bench hero stock recipe=shown.get() /> }}
        </main>
    }
    .into_any()
}

/// The recipe that the quest asks for.
fn wanted(hero: &HeroView) -> Option<&'static Recipe> {
    let goal = hero.quest.as_ref()?.open_goal(&content().quests).filter(|goal| goal.feat == Feat::Craft)?;
    content().recipes.get(&goal.of.as_deref()?.into())
}

#[component]
fn Bench(hero: RwSignal<HeroView>, stock: Memo<Stock>, recipe: &'static Recipe) -> impl IntoView {
    let (id, amount) = (&recipe.id, RwSignal::new(1_u64));
    let most = Memo::new(move |_| recipe.most(&stock.read()));
    let chain = Memo::new(move |_| {
        Chain::of(&Lot::new(id, amount.get().clamp(1, Amount::MAX)), &content().recipes, &mut stock.get())
    });
    let parts_worth: u64 = recipe.parts(1).map(|part| u64::from(item(&part.item).worth) * part.count).sum();
    let held = move || t!("craft-held", count = stock.read().get(id).copied().unwrap_or(0));
    // The tree says better than the button what is lacking.
    let lacks_parts = Signal::derive(move || most.get() == 0 && hero.read().rehearsal(content()).has_bench());
    let craft = move |count: Signal<u64>| Offer::new::<CraftItem>(hero, move || ItemAmount::new(id, count.get()));
    view! {
        <section class="leaf sheet vellum bench">
            <a class="to-list" href=links::workshop(hero.read_untracked().id)>
                <Icon glyph="plain-arrow" />
                {t!("craft-recipes")}
            </a>
            <header class="entry-head">
                <Tile id=id.clone() />
                <div>
                    <h2>
                        <a href=links::codex("items", id)>{item_name(id)}</a>
                    </h2>
                    <p>{name("craft", &recipe.craft)} " · " {held}</p>
                    <p>{t!("craft-worth", count = item(id).worth, parts = parts_worth)}</p>
                </div>
            </header>
            <div class="deal">
                <AmountPicker amount most />
                <OfferButton offer=craft(amount.into()) main=true quiet=lacks_parts>
                    {t!("craft")}
                </OfferButton>
                <Show when=move || { most.get() > 1 }>
                    <OfferButton offer=craft(most.into()) quiet=true>
                        {move || t!("craft-all", count = most.get())}
                    </OfferButton>
                </Show>
            </div>
            <h3>{t!("craft-tree")}</h3>
            {move || view! { <Tree hero chain=chain.get() /> }}
            {move || view! { <Shortfall hero missing=chain.read().shortfall() /> }}
        </section>
    }
}
