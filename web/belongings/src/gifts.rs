//! Giving things to a hero on the same field. Only the server knows whether they have room.

use crate::pick::Pick;
use kit::deeds::{Offer, send};
use kit::widgets::{AmountPicker, Medal, OfferButton, build_name};
use kit::{api, t};
use leptos::prelude::*;
use shared::adventure::Gift;
use shared::basics::HeroId;
use shared::belongings::ItemAmount;
use shared::endpoints::belongings::GiveGift;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::world::Neighbour;

fn offer(hero: RwSignal<HeroView>, gift: impl Fn() -> Gift + Send + Sync + 'static) -> Offer {
    let accept = Callback::new(move |()| send(hero, api::call::<GiveGift>(hero.read_untracked().id, untrack(&gift))));
    Offer { refusal: Signal::stored(None), accept }
}

#[component]
pub fn Taker(hero: RwSignal<HeroView>, taker: Neighbour) -> impl IntoView {
    let (Neighbour { id, name, race, class, level, .. }, amount) = (taker, RwSignal::new(1));
    let offer = offer(hero, move || Gift { to: id, marbles: Some(amount.get().into()), items: Vec::new() });
    view! {
        <section class="taker sheet frame">
            <header class="keeper">
                <Medal portrait=race.to_string() />
                <div>
                    <h2>{t!("gift-title", name = name)}</h2>
                    <p>{t!("level-of", level = level, kind = build_name(&race, &class))}</p>
                </div>
            </header>
            <p>{t!("gift-hint")}</p>
            <div class="deal">
                <AmountPicker amount most=Signal::derive(move || hero.read().marbles) />
                <OfferButton offer main=true>
                    {t!("gift-marbles")}
                </OfferButton>
            </div>
        </section>
    }
}

pub fn giving(hero: RwSignal<HeroView>, to: HeroId, pick: Pick) -> AnyView {
    let (amount, item) = (RwSignal::new(1), pick.item.clone());
    let offer = offer(hero, move || Gift { to, marbles: None, items: vec![ItemAmount::new(&item, amount.get())] });
    view! {
        <div class="deal">
            <AmountPicker amount most=Signal::derive(move || pick.held(&hero.read())) />
            <OfferButton offer main=true>
                {t!("gift-item")}
            </OfferButton>
        </div>
    }
    .into_any()
}
