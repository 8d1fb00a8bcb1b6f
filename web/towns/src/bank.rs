//! The bank's counter and the deposit box.

use crate::selling::amount_of;
use belongings::{Counter, Pick, Place, Pockets};
use kit::deeds::Offer;
use kit::widgets::{AmountPicker, Marbles, OfferButton};
use kit::{content, t};
use leptos::prelude::*;
use shared::belongings::{LadderKind, Order, Parcel};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::towns::{Deposit, Withdraw};

#[component]
pub fn Bank(counter: Counter) -> impl IntoView {
    let hero = counter.hero;
    let (carried, banked) = (move || hero.read().marbles, move || hero.read().belongings.banked_marbles);
    let (paid_in, drawn) = (RwSignal::new(untrack(carried).max(1)), RwSignal::new(untrack(banked).max(1)));
    let marbles = |amount: RwSignal<u64>| move || Parcel { marbles: Some(amount.get().into()), items: Vec::new() };
    let (deposit, withdraw) =
        (Offer::new::<Deposit>(hero, marbles(paid_in)), Offer::new::<Withdraw>(hero, marbles(drawn)));
    view! {
        <div class="ledger vellum">
            <p class="spread balance">{t!("bank-balance")} <Marbles count=Signal::derive(banked) /></p>
            <p class="note">{t!("bank-note", percent = content().stakes.defeat_marbles_percent)}</p>
            <div class="deal" role="group" aria-label=t!("deposit")>
                <AmountPicker amount=paid_in most=Signal::derive(carried) />
                <OfferButton offer=deposit main=true quiet=true>
                    {t!("deposit")}
                </OfferButton>
            </div>
            <div class="deal" role="group" aria-label=t!("withdraw")>
                <AmountPicker amount=drawn most=Signal::derive(banked) />
                <OfferButton offer=withdraw quiet=true>
                    {t!("withdraw")}
                </OfferButton>
            </div>
        </div>
        <Show when=move || { hero.read().belongings.slots[&LadderKind::Box] > 0 }>
            <section class="held">
                <h3>{t!("ladder-box")}</h3>
                <Pockets counter kind=LadderKind::Box />
                <p class="note">{t!("box-hint")}</p>
            </section>
        </Show>
    }
}

/// Moving what is picked into the box, or out of it.
pub fn box_uses(hero: RwSignal<HeroView>, pick: Pick) -> AnyView {
    let (place, id, (amount, most)) = (pick.place, pick.item.clone(), amount_of(hero, pick));
    let parcel = move || Parcel { marbles: None, items: vec![Order::new(&id, amount.get())] };
    let (offer, label) = match place {
        Place::Box => (Offer::new::<Withdraw>(hero, parcel), t!("box-take")),
        _ => (Offer::new::<Deposit>(hero, parcel), t!("box-put")),
    };
    view! {
        <div class="deal">
            <AmountPicker amount most />
            <OfferButton offer main=true>
                {label}
            </OfferButton>
        </div>
    }
    .into_any()
}
