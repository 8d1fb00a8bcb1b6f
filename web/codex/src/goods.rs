//! The pages of items, recipes and towns. Each gives the line under its name, and its body.

use crate::creatures::stats;
use crate::sections::{Section, fact, part};
use kit::things::{item_kind, item_worth, origin_name, potion_effect, ware_facts};
use kit::words::{about, count, name};
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::ItemId;
use shared::belongings::{Goods, Item, LadderKind};
use shared::crafting::Recipe;
use shared::economy::Origin;
use shared::towns::Vendor;
use shared::world::Town;

pub fn times(amount: u32) -> String {
    format!("×{}", count(amount.into()))
}

pub fn item(item: &Item) -> (String, AnyView) {
    let (content, id) = (content(), &item.id);
    let origins = content.economy().origins(id);
    let sources = origins.iter().flat_map(|&origin| match origin {
        Origin::Field(..) | Origin::Lair(_) | Origin::Job(_) | Origin::Enemy(..) => {
            vec![fact(origin_name(origin), String::new())]
        }
        Origin::Monster(monster, percent) => vec![Section::Monsters.link(&monster.id, t!("percent", value = percent))],
        Origin::Shaft(shaft, percent) => vec![Section::Shafts.link(&shaft.id, t!("percent", value = percent))],
        Origin::Tree(crop) => vec![Section::Crops.link(&crop.id, times(crop.count))],
        Origin::Vendor(vendor) => sellers(vendor, item),
        Origin::Recipe(_) => Vec::new(),
    });
    // Only a generated piece is not listed.
    let droppers = content.monsters.iter().filter_map(|monster| {
        let mut weights = content.gear.grade_weights(monster.level);
        let note = if *id == content.forge.orb {
            times(content.forge.dropped(monster.level, 100))
        } else if content.items.get(id).is_none() && weights.any(|(grade, weight)| grade == item.grade && weight > 0) {
            t!("level", level = monster.level)
        } else {
            return None;
        };
        Some(Section::Monsters.link(&monster.id, note))
    });
    let body = view! {
        <p>{item_worth(item)}</p>
        {item.pouch.then(|| view! { <p>{about("item", id)}</p> })}
        {item.potion.map(|potion| view! { <p>{potion_effect(potion)}</p> })}
        {item.ware.as_ref().map(|_| view! { <p>{ware_facts(item).join(" · ")}</p> })}
        {item.gear.as_ref().map(|gear| stats(gear.stats))}
        {content
            .recipes
            .get(id)
            .map(|recipe| &recipe.inputs)
            .or(content.trades.recipes.get(id).map(|job| &job.inputs))
            .map(inputs)}
        {part(t!("codex-comes-from"), sources.chain(droppers))}
        {part(t!("codex-feeds"), uses(id))}
    };
    (item_kind(item), body.into_any())
}

fn sellers(vendor: &Vendor, item: &Item) -> Vec<AnyView> {
    let towns = content().towns.iter().filter(|town| town.vendors.contains(&vendor.id));
    let markets = towns.filter_map(|town| content().market(town.position).ok());
    let offer = |price| t!("codex-offer", vendor = name("vendor", &vendor.id), count = price);
    markets.map(|market| Section::Towns.link(&market.town.id, offer(market.price(item)))).collect()
}

fn inputs(goods: &Goods) -> AnyView {
    part(t!("codex-made-of"), goods.iter().map(|(input, &amount)| Section::Items.link(input, times(amount))))
}

fn uses(id: &ItemId) -> Vec<AnyView> {
    let recipes = content().recipes.iter();
    let recipes = recipes.filter_map(|recipe| Some(Section::Items.link(&recipe.id, times(*recipe.inputs.get(id)?))));
    let rungs =
        LadderKind::ALL.into_iter().flat_map(|kind| content().ladders[kind].rungs.iter().map(move |rung| (kind, rung)));
    let rungs = rungs.filter_map(|(kind, rung)| {
        Some(fact(
            t!("news-upgraded", what = name("ladder", kind.id()), slots = rung.slots),
            times(*rung.goods.get(id)?),
        ))
    });
    let homestead = &content().homestead;
    let buildings =
        homestead.buildings.iter().filter_map(|it| Some(Section::Buildings.link(&it.id, times(*it.goods.get(id)?))));
    let crops = homestead.orchard.crops.iter().filter(|crop| [&crop.id, &homestead.orchard.soil].contains(&id));
    let crops = crops.map(|crop| Section::Crops.link(&crop.id, t!("plot-plant")));
    let settling = (*id == homestead.deed).then(|| fact(t!("settle-about"), String::new()));
    let jobs =
        content().trades.recipes.iter().filter_map(|it| Some(Section::Items.link(&it.id, times(*it.inputs.get(id)?))));
    let importers = content().city.buildings.iter().filter(|building| building.import == *id);
    let importers = importers.map(|building| fact(name("city-building", &building.id), t!("field-frontier")));
    recipes.chain(jobs).chain(importers).chain(rungs).chain(buildings).chain(crops).chain(settling).collect()
}

pub fn recipe(recipe: &Recipe) -> (String, AnyView) {
    let worth = |id: &ItemId| u64::from(content().items[id].worth);
    let parts: u64 = recipe.inputs.iter().map(|(input, &amount)| worth(input) * u64::from(amount)).sum();
    let body = view! {
        <p>{t!("craft-worth", count = worth(&recipe.id), parts = parts)}</p>
        {inputs(&recipe.inputs)}
        {part(t!("codex-feeds"), uses(&recipe.id))}
    };
    (name("craft", &recipe.craft), body.into_any())
}

pub fn town(town: &Town) -> (String, AnyView) {
    let shops = content().market(town.position).into_iter().flat_map(|market| {
        market.present().map(move |vendor| {
            let price = |id| t!("marble-count", count = market.price(&content().items[id]));
            let wares = vendor.stock.iter().map(|id| Section::Items.link(id, price(id)));
            let quote = vendor.stock.is_empty().then(|| fact(about("vendor", &vendor.id), String::new()));
            part(name("vendor", &vendor.id), wares.chain(quote))
        })
    });
    let body = view! {
        <p class="spread">
            <span>{t!("town-prices", percent = town.price_percent)}</span>
            <span>{t!("field-position", x = town.position.x, y = town.position.y)}</span>
        </p>
        {shops.collect_view()}
    };
    (about("town", &town.id), body.into_any())
}
