//! Writing an order.

use crate::desk::{Desk, and_then};
use kit::sound::Cue;
use kit::things::item_name;
use kit::widgets::{AmountPicker, Check, Dialog, OfferButton, SearchField, Select};
use kit::words::matches;
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::{ItemId, Lot};
use shared::belongings::Item;
use shared::endpoints::orders::PostOrder;
use shared::frontier::NewOrder;
use shared::orders::OrderKind;
use shared::trades::JobRecipe;
use std::collections::BTreeSet;

#[component]
pub fn Posting(desk: Desk, close: Callback<()>) -> impl IntoView {
    let (kind, query, chosen) =
        (RwSignal::new(OrderKind::Materials), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (amount, reward, provided) = (RwSignal::new(1_u64), RwSignal::new(1), RwSignal::new(BTreeSet::<ItemId>::new()));
    let is_paid = RwSignal::new(desk.view.read_untracked().bank.marbles > 0);
    let wanted = StoredValue::new(goods());
    let options = Memo::new(move |_| {
        let is_listed = |&&(item, ref name): &&(&Item, String)| {
            let recipe = content().trades.recipes.get(&item.id);
            matches(name, &query.read())
                && (kind.get() == OrderKind::Materials || recipe.is_some_and(JobRecipe::can_be_ordered))
        };
        wanted.with_value(|all| {
            all.iter().filter(is_listed).map(|(item, name)| (item.id.to_string(), name.clone())).collect::<Vec<_>>()
        })
    });
    Effect::new(move || {
        if options.read().iter().all(|(id, _)| *id != *chosen.read_untracked()) {
            chosen.set(options.read().first().map(|(id, _)| id.clone()).unwrap_or_default());
        }
    });
    let item = move || ItemId::from(chosen.read().as_str());
    // As much of each reagent as the bank has and the order can use.
    let reagents = Memo::new(move |_| {
        let recipe = content().trades.recipes.get(&item()).filter(|_| kind.get() == OrderKind::Crafting);
        let inputs = recipe.into_iter().flat_map(|recipe| &recipe.inputs);
        inputs
            .map(|(id, &each)| Lot::new(id, desk.banked(id).min(amount.get().saturating_mul(each.into()))))
            .collect::<Vec<_>>()
    });
    let order = move || NewOrder {
        kind: kind.get(),
        item: item(),
        amount: amount.get().into(),
        reward: is_paid.get().then(|| reward.get().into()),
        reagents: reagents
            .get()
            .into_iter()
            .filter(|it| it.count > 0 && provided.read().contains(&it.item))
            .map(Into::into)
            .collect(),
    };
    let offer = and_then(desk.offer::<PostOrder>(order, || (Cue::Rustle, Some(t!("order-posted")))), close);
    let choice = move |own: OrderKind, label: String| {
        view! {
            <button aria-pressed=move || (kind.get() == own).to_string() on:click=move |_| kind.set(own)>
                {label}
            </button>
        }
    };
    let banked = Signal::derive(move || desk.view.read().bank.marbles);
    view! {
        <Dialog title=t!("order-post") close>
            <div class="segments">
                {choice(OrderKind::Materials, t!("order-materials"))}
                {choice(OrderKind::Crafting, t!("order-crafting"))}
            </div>
            <p class="note">
                {move || {
                    if kind.get() == OrderKind::Crafting {
                        t!("order-crafting-about")
                    } else {
                        t!("order-materials-about")
                    }
                }}
            </p>
            <SearchField query />
            <Select label=t!("order-item") options value=chosen />
            <fieldset class="deal">
                <legend>{t!("order-count")}</legend>
                <AmountPicker amount most=u64::from(content().orders.most_pieces) />
            </fieldset>
            {move || reagents.get().into_iter().map(|lot| view! { <Reagent lot provided /> }).collect_view()}
            <Check
                label=t!("order-reward")
                hint=t!("order-reward-held", marbles = t!("marble-count", count = banked.get_untracked()))
                checked=is_paid
            />
            <Show when=move || is_paid.get()>
                <fieldset class="deal" aria-label=t!("order-reward")>
                    <AmountPicker amount=reward most=banked />
                </fieldset>
            </Show>
            <OfferButton offer main=true>
                {t!("order-pin")}
            </OfferButton>
        </Dialog>
    }
}

/// The frontier's goods by tier, and then the kingdom's that the buildings need. Each with its name.
fn goods() -> Vec<(&'static Item, String)> {
    let is_import = |item: &Item| content().city.buildings.iter().any(|building| building.import == item.id);
    let mut items: Vec<_> = content().items.iter().filter(|item| item.ware.is_some() || is_import(item)).collect();
    items.sort_by_key(|item| item.ware.as_ref().map_or(u32::MAX, |ware| ware.tier));
    items.into_iter().map(|item| (item, item_name(&item.id))).collect()
}

#[component]
fn Reagent(lot: Lot, provided: RwSignal<BTreeSet<ItemId>>) -> impl IntoView {
    let (id, is_checked) = (lot.item.clone(), provided.read_untracked().contains(&lot.item));
    let toggle = move |_| provided.update(|all| _ = all.remove(&id) || all.insert(id.clone()));
    view! {
        <label class="check">
            <input type="checkbox" checked=is_checked disabled=lot.count == 0 on:change=toggle />
            <span>{item_name(&lot.item)} <small>{t!("order-reagent-held", count = lot.count)}</small></span>
        </label>
    }
}
