//! The inn, and the ladders of larger bags, kits and boxes.

use kit::deeds::Offer;
use kit::things::item_name;
use kit::widgets::{Marbles, OfferButton, Tile, Vial};
use kit::words::{count, name, number};
use kit::{content, links, t};
use leptos::prelude::*;
use shared::adventure::Upgrade;
use shared::basics::ItemId;
use shared::belongings::{LadderKind, Rung};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::towns::{BuyUpgrade, RestAtInn};
use shared::towns::Market;

#[component]
pub fn Inn(hero: RwSignal<HeroView>, market: Market<'static>) -> impl IntoView {
    let (health, full) = (Signal::derive(move || hero.read().health), Signal::derive(move || hero.read().stats.health));
    let fee = Signal::derive(move || market.inn_fee(full.get() - health.get()));
    let offer = Offer::new::<RestAtInn>(hero, || Nothing {});
    view! {
        <div class="ledger vellum">
            <p>{t!("inn-note")}</p>
            <Vial value=health full>
                <span>{move || format!("{} / {}", number(health.get()), number(full.get()))}</span>
            </Vial>
            <OfferButton offer main=true>
                {t!("inn-rest")}
                <Marbles count=fee />
            </OfferButton>
        </div>
    }
}

#[component]
pub fn Upgrading(hero: RwSignal<HeroView>, ladder: LadderKind) -> impl IntoView {
    let ladders = &content().ladders;
    let slots = move || hero.read().belongings.slots[&ladder];
    let next = Memo::new(move |_| ladders.next(ladder, &hero.read().belongings.slots));
    let step = move |rung: &'static Rung| {
        view! {
            <li class:climbed=move || { slots() >= rung.slots } class:next=move || next.get() == Some(rung)>
                {rung.slots}
            </li>
        }
    };
    let good = move |(id, &needed): (&'static ItemId, &u32)| {
        let held = move || hero.read().belongings.bag.iter().find(|lot| lot.item == *id).map_or(0, |lot| lot.count);
        view! {
            <li>
                <a class="line" href=links::recipe(hero.read_untracked().id, id)>
                    <Tile id=id.clone() />
                    <span>{item_name(id)}</span>
                    <b class:short=move || held() < needed.into()>{move || format!("{} / {needed}", count(held()))}</b>
                </a>
            </li>
        }
    };
    let offer = Offer::new::<BuyUpgrade>(hero, move || Upgrade { ladder, from: Some(slots()) });
    let terms = move |rung: &'static Rung| {
        view! {
            <ul>{rung.goods.iter().map(good).collect_view()}</ul>
            <OfferButton offer main=true>
                {t!("upgrade-to", slots = rung.slots)}
                <Marbles count=u64::from(rung.marbles) />
            </OfferButton>
        }
    };
    view! {
        <section class="ledger vellum">
            <header class="spread">
                <h3>{name("ladder", ladder.id())}</h3>
                <p>{move || t!("slot-count", slots = slots())}</p>
            </header>
            <ol class="rungs" aria-hidden="true">
                <li class="climbed">{ladders[ladder].slots}</li>
                {ladders[ladder].rungs.iter().map(step).collect_view()}
            </ol>
            {move || next.get().map(terms)}
        </section>
    }
}
