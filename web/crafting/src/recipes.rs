//! The list of recipes, with those that can be made now at its head.

use kit::things::item_name;
use kit::widgets::{Icon, SearchField, Tile};
use kit::words::{count, matches, name};
use kit::{content, links, t};
use leptos::prelude::*;
use shared::basics::HeroId;
use shared::crafting::{Craft, Recipe, Stock};

#[component]
pub fn Recipes(
    hero: HeroId,
    stock: Memo<Stock>,
    shown: Memo<&'static Recipe>,
    wanted: Option<&'static Recipe>,
) -> impl IntoView {
    let query = RwSignal::new(String::new());
    let line = move |recipe: &'static Recipe| {
        let most =
            move || Some(recipe.most(&stock.read())).filter(|&most| most > 0).map(|most| format!("×{}", count(most)));
        let current = move || (shown.get().id == recipe.id).then_some("true");
        view! {
            <li>
                <a class="line" href=links::recipe(hero, &recipe.id) aria-current=current>
                    <Tile id=recipe.id.clone() />
                    <span>{item_name(&recipe.id)}</span>
                    <b class="ready">{most}</b>
                </a>
            </li>
        }
    };
    let group = move |glyph: &'static str, title: String, belongs: Callback<&'static Recipe, bool>| {
        let is_found =
            move |recipe: &&'static Recipe| belongs.run(recipe) && matches(&item_name(&recipe.id), &query.read());
        let found = move || content().recipes.iter().filter(is_found).collect::<Vec<_>>();
        view! {
            <section class="group">
                <h2>
                    <Icon glyph />
                    {title}
                </h2>
                <ul>
                    <For each=found key=|recipe| &recipe.id children=line />
                </ul>
            </section>
        }
    };
    let is_at_hand = Callback::new(move |recipe: &Recipe| Some(recipe) == wanted || recipe.most(&stock.read()) > 0);
    let of_craft = move |craft: &'static Craft| {
        group(&craft.icon, name("craft", &craft.id), Callback::new(move |recipe: &Recipe| recipe.craft == craft.id))
    };
    view! {
        <section class="index sheet frame">
            <h1>{t!("craft-recipes")}</h1>
            <SearchField query />
            <div class="groups">
                {group(kit::glyph!("hammer-nails"), t!("craft-at-hand"), is_at_hand)}
                {content().crafts.iter().map(of_craft).collect_view()}
                <p class="note none-found">{t!("search-nothing")}</p>
            </div>
        </section>
    }
}
