//! The bank's counter and the deposit box.

use belongings::{Counter, Pick, Pockets, Stowage, shifting};
use kit::deeds::Offer;
use kit::widgets::{AmountPicker, Marbles, OfferButton};
use kit::{content, t};
use leptos::prelude::*;
use shared::belongings::{LadderKind, Parcel};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::towns::{DepositInBank, WithdrawFromBank};
use shared::ledger::Pocket;

#[component]
pub fn Bank(counter: Counter) -> impl IntoView {
    let hero = counter.hero;
    let carried = Memo::new(move |_| hero.read().marbles);
    let banked = Memo::new(move |_| hero.read().belongings.banked_marbles);
    let [paid_in, drawn] = [carried, banked].map(|held| {
        let amount = RwSignal::new(1);
        Effect::new(move || amount.set(held.get().max(1)));
        amount
    });
    let is_empty = |held: Memo<u64>| Signal::derive(move || held.get() == 0);
    let marbles = |amount: RwSignal<u64>| move || Parcel { marbles: Some(amount.get().into()), items: Vec::new() };
    let (deposit, withdraw) =
        (Offer::new::<DepositInBank>(hero, marbles(paid_in)), Offer::new::<WithdrawFromBank>(hero, marbles(drawn)));
    view! {
        <div class="ledger vellum">
            <p class="spread balance">{t!("bank-balance")} <Marbles count=banked /></p>
            <p class="note">{t!("bank-note", percent = content().stakes.defeat_marbles_percent)}</p>
            <div class="deal" role="group" aria-label=t!("deposit")>
                <AmountPicker amount=paid_in most=carried />
                <OfferButton offer=deposit main=true quiet=is_empty(carried)>
                    {t!("deposit")}
                </OfferButton>
            </div>
            <div class="deal" role="group" aria-label=t!("withdraw")>
                <AmountPicker amount=drawn most=banked />
                <OfferButton offer=withdraw quiet=is_empty(banked)>
                    {t!("withdraw")}
                </OfferButton>
            </div>
        </div>
        <Show when=move || { hero.read().belongings.slots[&LadderKind::Box] > 0 }>
            <section class="held">
                <Pockets counter pocket=Pocket::Bank />
                <p class="note">{t!("box-hint")}</p>
            </section>
        </Show>
    }
}

/// Moving what is picked into the box, or out of it.
pub fn box_uses(hero: RwSignal<HeroView>, pick: Pick) -> AnyView {
    let parcel = |items: Signal<_>| move || Parcel { marbles: None, items: items.get() };
    match pick.place {
        Stowage::Box => {
            shifting(hero, pick, t!("box-take"), |items| Offer::new::<WithdrawFromBank>(hero, parcel(items)))
        }
        _ => shifting(hero, pick, t!("box-put"), |items| Offer::new::<DepositInBank>(hero, parcel(items))),
    }
}
