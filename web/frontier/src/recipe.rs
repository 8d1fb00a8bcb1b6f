//! One job in full, before it is begun: what it makes, what it takes, and how fast it goes.

use crate::desk::Desk;
use crate::job::Starting;
use crate::marks::{Figures, Need};
use crate::words::discipline_name;
use kit::things::{item, item_name, ware_facts};
use kit::widgets::{AmountPicker, Check, Dialog, Select, Tile};
use kit::words::name;
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::{Find, ItemId, Lot};
use shared::endpoints::trades::NewJob;
use shared::trades::{JobRecipe, Task, TradeBonus};
use shared::training::Discipline;

/// What the amount field starts with.
const FIRST_AMOUNT: u64 = 10;
/// Gear, tools and fittings take at least this long.
const SLOW_SECONDS: u32 = 300;

#[component]
pub fn RecipeSheet(desk: Desk, recipe: &'static JobRecipe, close: Callback<()>) -> impl IntoView {
    // Nobody wants a bank full of pickaxes by mistake.
    let is_single = recipe.seconds >= SLOW_SECONDS;
    let (is_limited, second) = (RwSignal::new(is_single), RwSignal::new(String::new()));
    let amount = RwSignal::new(if is_single { 1 } else { FIRST_AMOUNT });
    let task = Memo::new(move |_| Task::Make {
        item: recipe.id.clone(),
        second: Some(second.get()).filter(|id| !id.is_empty()).map(|id| id.as_str().into()),
    });
    let job =
        Signal::derive(move || NewJob { task: task.get(), amount: is_limited.get().then(|| amount.get().into()) });
    let rate =
        Memo::new(move |_| desk.rate(task.get(), job.read().amount.as_ref().and_then(|amount| amount.count().ok())));
    let inputs = move || rate.read().as_ref().map(|rate| rate.inputs.clone()).unwrap_or_default();
    let most = Signal::derive(move || {
        let supplied = inputs().iter().map(|lot| desk.banked(&lot.item) / lot.count * u64::from(recipe.batch)).min();
        supplied.unwrap_or(desk.view.read().room.stack.into())
    });
    let need = move |Lot { item, count }| view! { <Need hero=desk.id() has=desk.banked(&item) needs=count note=origin(&item) item /> };
    let fire = move || {
        let fire = recipe.fire?;
        let is_paying = desk.view.read().fires[fire].heat() >= recipe.tier;
        Some(if is_paying { t!("job-fire-pays") } else { t!("job-fire-cold", fire = name("fire", fire.id())) })
    };
    view! {
        <Dialog title=item_name(&recipe.id) close>
            <div class="ware-head">
                <Tile id=recipe.id.clone() />
                <ul>
                    {ware_facts(&item(&recipe.id))
                        .into_iter()
                        .chain((recipe.batch > 1).then(|| t!("job-batch", count = recipe.batch)))
                        .chain(finds(recipe))
                        .map(|fact| view! { <li>{fact}</li> })
                        .collect_view()}
                </ul>
            </div>
            {move || rate.get().map(|rate| view! { <Figures task=task.get() rate /> })}
            {(!recipe.is_gathering())
                .then(|| {
                    view! {
                        <h3>{t!("job-takes")}</h3>
                        <ul class="price">{move || inputs().into_iter().map(need).collect_view()}</ul>
                    }
                })}
            {move || fire().map(|words| view! { <p class="note">{words}</p> })}
            {untrack(|| other_crops(desk, recipe))
                .map(|options| view! { <Select label=t!("job-second") options value=second /> })}
            <Check label=t!("job-limit") hint=String::new() checked=is_limited />
            <Show when=move || is_limited.get()>
                <div class="deal">
                    <AmountPicker amount most />
                </div>
            </Show>
            <Starting desk job after=close />
        </Dialog>
    }
}

/// Where a part comes from.
pub fn origin(id: &ItemId) -> String {
    let trades = &content().trades;
    let dropper =
        || content().parties.expedition_drops().find(|(_, drop)| drop.item == id).and_then(|(it, _)| it.area.as_ref());
    trades.recipes.get(id).map_or_else(
        || t!("ware-spoils", area = dropper().map(|area| name("area", area)).unwrap_or_default()),
        |recipe| format!("{} {}", discipline_name(recipe.discipline), trades.tier(recipe.tier).level),
    )
}

fn finds(recipe: &JobRecipe) -> Option<String> {
    let odds = |Find { item, percent }: &Find| format!("{} {}", item_name(item), t!("percent", value = *percent));
    let own = (recipe.percent < 100).then(|| Find { item: recipe.id.clone(), percent: recipe.percent });
    let things: Vec<_> = own.iter().chain(&recipe.finds).map(odds).collect();
    (!things.is_empty()).then(|| t!("job-finds", things = things.join(", ")))
}

/// What a homesteader can grow beside a crop.
fn other_crops(desk: Desk, crop: &JobRecipe) -> Option<Vec<(String, String)>> {
    let (trades, level) = (&content().trades, desk.hero.read().training[&Discipline::Farming].level);
    let has_plots = desk.citizen(|it| matches!(trades.trades[&it.trade].bonus, TradeBonus::Plots { .. }));
    let is_other =
        |it: &&JobRecipe| it.discipline == crop.discipline && it.id != crop.id && it.tier <= trades.tier_at(level);
    let others = trades.recipes.iter().filter(is_other).map(|it| (it.id.to_string(), item_name(&it.id)));
    (has_plots && crop.discipline == Discipline::Farming)
        .then(|| [(String::new(), t!("job-same-crop"))].into_iter().chain(others).collect())
}
