//! Selling, and buying back.

use belongings::{Counter, Pick, PickTile, Stowage, amount_of};
use kit::deeds::Offer;
use kit::things::item;
use kit::widgets::{AmountPicker, Marbles, OfferButton};
use kit::{content, links, t};
use leptos::prelude::*;
use shared::adventure::Sale;
use shared::basics::Lot;
use shared::belongings::{ItemAmount, MAX_ITEMS};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::towns::{BuyBack, SellItems};

pub fn selling(hero: RwSignal<HeroView>, pick: Pick) -> AnyView {
    if item(&pick.item).worth == 0 {
        return view! {
            <a class="button" href=links::forge(hero.read_untracked().id)>
                {t!("forge-go")}
            </a>
        }
        .into_any();
    }
    let (id, (amount, most)) = (pick.item.clone(), amount_of(hero, pick));
    let (worth, is_plain) = (u64::from(item(&id).worth), item(&id).gear.is_none() && item(&id).potion.is_none());
    let offer = Offer::new::<SellItems>(hero, move || Sale { items: vec![ItemAmount::new(&id, amount.get())] });
    view! {
        <div class="deal">
            <AmountPicker amount most />
            <OfferButton offer main=is_plain>
                {t!("sell")}
                <Marbles count=Signal::derive(move || worth.saturating_mul(amount.get())) />
            </OfferButton>
        </div>
    }
    .into_any()
}

pub fn buying_back(hero: RwSignal<HeroView>, pick: Pick) -> AnyView {
    let receipts = hero.get_untracked().receipts;
    let price = receipts.iter().rfind(|receipt| receipt.item == pick.item).map_or(0, |receipt| receipt.price);
    let (id, (amount, most)) = (pick.item.clone(), amount_of(hero, pick));
    let offer = Offer::new::<BuyBack>(hero, move || ItemAmount::new(&id, amount.get()));
    view! {
        <div class="deal">
            <AmountPicker amount most />
            <OfferButton offer main=true>
                {t!("buy-back")}
                <Marbles count=Signal::derive(move || price.saturating_mul(amount.get())) />
            </OfferButton>
        </div>
    }
    .into_any()
}

/// The buttons that sell many things at once.
#[component]
pub fn Clearance(hero: RwSignal<HeroView>) -> impl IntoView {
    view! {
        <SellLots
            hero
            label="sell-raw"
            choose=|hero| hero.rehearsal(content()).spare_finds(hero.quest.as_ref().map(|quest| &quest.id))
        />
        <SellLots hero label="sell-waiting" choose=|hero| hero.belongings.waiting.clone() />
    }
}

#[component]
fn SellLots(hero: RwSignal<HeroView>, label: &'static str, choose: fn(&HeroView) -> Vec<Lot>) -> impl IntoView {
    let lots = Memo::new(move |_| {
        let saleable = choose(&hero.read()).into_iter().filter(|lot| item(&lot.item).worth > 0);
        saleable.take(MAX_ITEMS as usize).collect::<Vec<_>>()
    });
    let worth =
        Signal::derive(move || lots.read().iter().map(|lot| u64::from(item(&lot.item).worth) * lot.count).sum());
    let offer =
        Offer::new::<SellItems>(hero, move || Sale { items: lots.get().into_iter().map(ItemAmount::from).collect() });
    view! {
        <Show when=move || !lots.read().is_empty()>
            <OfferButton offer>{t!(label)} <Marbles count=worth /></OfferButton>
        </Show>
    }
}

#[component]
pub fn JustSold(counter: Counter) -> impl IntoView {
    let sold = Memo::new(move |_| counter.hero.read().receipts.clone());
    let tiles = move || {
        let lots = sold.get().into_iter().rev().map(|receipt| Lot { item: receipt.item, count: receipt.count });
        lots.map(|lot| view! { <PickTile counter place=Stowage::Sold lot /> }).collect_view()
    };
    view! {
        <Show when=move || !sold.read().is_empty()>
            <section class="held">
                <h3>{t!("just-sold")}</h3>
                <div class="pockets">{tiles}</div>
            </section>
        </Show>
    }
}
