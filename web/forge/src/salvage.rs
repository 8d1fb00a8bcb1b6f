//! Choosing gear to break down.

use kit::deeds::{Offer, rehearse};
use kit::things::{item, lot_name, stat_gains};
use kit::widgets::{OfferButton, Tile};
use kit::{content, t};
use leptos::prelude::*;
use shared::adventure::Salvage;
use shared::basics::{Decimal, ItemId, Lot};
use shared::belongings::{ItemAmount, MAX_ITEMS};
use shared::endpoints::forge::SalvageGear;
use shared::endpoints::heroes::HeroView;
use std::collections::{BTreeMap, BTreeSet};

/// The gear that is in the bag or waiting, the poorest first.
fn spare_gear(hero: &HeroView) -> Vec<Lot> {
    let mut counts = BTreeMap::new();
    for lot in hero.belongings.bag.iter().chain(&hero.belongings.waiting).filter(|lot| item(&lot.item).gear.is_some()) {
        *counts.entry((item(&lot.item).grade, &lot.item)).or_default() += lot.count;
    }
    counts.into_iter().take(MAX_ITEMS as usize).map(|((_, id), count)| Lot::new(id, count)).collect()
}

fn orbs(hundredths: u64) -> f64 {
    Decimal::from_hundredths(hundredths).to_float()
}

#[component]
pub fn SalvageHeap(hero: RwSignal<HeroView>) -> impl IntoView {
    let (spare, marked) = (Memo::new(move |_| spare_gear(&hero.read())), RwSignal::new(BTreeSet::<ItemId>::new()));
    // A mark must not outlive its piece, or it would fall on the next one that is just like it.
    Effect::new(move || {
        spare.with(|spare| marked.update(|it| it.retain(|id| spare.iter().any(|lot| lot.item == *id))))
    });
    let chosen = move || {
        let lots = spare.get().into_iter().filter(|lot| marked.read().contains(&lot.item));
        Salvage { items: lots.map(ItemAmount::from).collect() }
    };
    let gain = move || {
        let hundredths = |hero: &HeroView| 100 * hero.rehearsal(content()).orbs() + u64::from(hero.orb_dust);
        let hero = hero.read();
        orbs(rehearse::<SalvageGear>(&hero, chosen()).map_or(0, |after| hundredths(&after) - hundredths(&hero)))
    };
    let offer = Offer::new::<SalvageGear>(hero, chosen);
    view! {
        <section class="sheet frame salvage">
            <h2>{t!("salvage")}</h2>
            <p class="note">{t!("salvage-about", percent = content().forge.salvage_percent)}</p>
            <Show when=move || !spare.read().is_empty() fallback=|| view! { <p>{t!("salvage-nothing")}</p> }>
                <div class="heap">
                    <For each=move || spare.get() key=|lot| (lot.item.clone(), lot.count) let:lot>
                        <Scrap lot marked />
                    </For>
                </div>
                <OfferButton offer quiet=true>
                    {t!("salvage-marked")}
                    ": +"
                    {move || t!("orb-count", count = gain())}
                </OfferButton>
            </Show>
            <p class="note">{move || t!("salvage-dust", orbs = orbs(hero.read().orb_dust.into()))}</p>
        </section>
    }
}

#[component]
fn Scrap(lot: Lot, marked: RwSignal<BTreeSet<ItemId>>) -> impl IntoView {
    let (piece, id) = (item(&lot.item), StoredValue::new(lot.item.clone()));
    let returns = orbs(u64::from(content().forge.salvage_hundredths(piece.grade)) * lot.count);
    let toggle = move |_| marked.update(|marked| _ = marked.remove(&id.read_value()) || marked.insert(id.get_value()));
    view! {
        <label class="line">
            <input type="checkbox" prop:checked=move || marked.read().contains(&id.read_value()) on:change=toggle />
            <Tile id=lot.item.clone() amount=lot.count />
            <span>{lot_name(&lot)} <small>{stat_gains(piece.stats())}</small></span>
            <b>{t!("orb-count", count = returns)}</b>
        </label>
    }
}
