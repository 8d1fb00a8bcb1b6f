//! A vendor's wares, and buying one of them.

use belongings::{Counter, Fitting, PickTile, Stowage};
use kit::deeds::Offer;
use kit::things::{item, item_name};
use kit::widgets::{AmountPicker, Marbles, OfferButton};
use kit::{content, t};
use leptos::prelude::*;
use shared::adventure::Purchase;
use shared::basics::{ItemId, Lot};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::towns::BuyItem;
use shared::ledger::Holder;
use shared::towns::{Market, Vendor};

#[component]
pub fn Shelves(counter: Counter, market: Market<'static>, vendor: &'static Vendor) -> impl IntoView {
    let mut stock: Vec<_> = vendor.stock.iter().map(|id| (market.price(&item(id)), id)).collect();
    stock.sort_by_key(|&(price, _)| price);
    let ware = move |(price, id): (u64, &ItemId)| {
        view! {
            <li class:dear=move || counter.hero.read().marbles < price>
                <small aria-hidden="true">{item_name(id)}</small>
                <PickTile counter place=Stowage::Shelf lot=Lot::new(id, 1) />
                <Marbles count=price />
            </li>
        }
    };
    (!stock.is_empty()).then(|| view! { <ul class="shelves">{stock.into_iter().map(ware).collect_view()}</ul> })
}

pub fn buying(hero: RwSignal<HeroView>, market: Market<'static>, vendor: &'static Vendor, id: ItemId) -> AnyView {
    let (ware, amount) = (&content().items[&id], RwSignal::new(1_u64));
    let price = market.price(ware);
    let purchase =
        move |wear| Purchase { vendor: vendor.id.clone(), item: ware.id.clone(), amount: amount.get().into(), wear };
    let buy = Offer::new::<BuyItem>(hero, move || purchase(None));
    let cost = Signal::derive(move || price.saturating_mul(amount.get()));
    if let Ok(slot) = hero.read_untracked().rehearsal(content()).slot_for(&id).map(RwSignal::new) {
        let wear = Offer::new::<BuyItem>(hero, move || purchase(Some(slot.get())));
        return view! {
            <Fitting hero piece=id target=slot />
            <div class="deal">
                <OfferButton offer=buy quiet=true>
                    {t!("buy")}
                    <Marbles count=cost />
                </OfferButton>
                <OfferButton offer=wear main=true>
                    {t!("buy-and-wear")}
                    <Marbles count=cost />
                </OfferButton>
            </div>
        }
        .into_any();
    }
    let most = Signal::derive(move || {
        let hero = hero.read();
        let room = hero.rehearsal(content()).books.room_for(Holder::Hero(hero.id, ware.pocket()), &ware.id);
        room.min(hero.marbles / price.max(1))
    });
    view! {
        <div class="deal">
            <AmountPicker amount most />
            <OfferButton offer=buy main=true>
                {t!("buy")}
                <Marbles count=cost />
            </OfferButton>
        </div>
    }
    .into_any()
}
