//! The storehouse's slots, beside the bag.

use belongings::{Card, Counter, Pack, PackTab, Pick, Pockets, Stowage, shifting};
use kit::deeds::Offer;
use kit::t;
use leptos::prelude::*;
use shared::adventure::Consignment;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::homestead::{RetrieveItems, StoreItems};
use shared::ledger::Pocket;

#[component]
pub fn Storehouse(hero: RwSignal<HeroView>) -> impl IntoView {
    let (counter, uses) = (Counter::new(hero), Callback::new(move |pick| moving(hero, pick)));
    view! {
        <section class="stores frame" aria-label=t!("site-storehouse")>
            <Pockets counter pocket=Pocket::Storehouse />
            <p class="note">{t!("storehouse-hint")}</p>
            <Card counter shows=|place| place == Stowage::Storehouse uses />
        </section>
        <Pack counter tab=RwSignal::new(PackTab::Bag)>
            <Card counter shows=|place| place == Stowage::Carried uses />
        </Pack>
    }
}

fn moving(hero: RwSignal<HeroView>, pick: Pick) -> AnyView {
    let goods = |items: Signal<_>| move || Consignment { items: items.get() };
    match pick.place {
        Stowage::Storehouse => {
            shifting(hero, pick, t!("box-take"), |items| Offer::new::<RetrieveItems>(hero, goods(items)))
        }
        _ => shifting(hero, pick, t!("storehouse-put"), |items| Offer::new::<StoreItems>(hero, goods(items))),
    }
}
