//! A town: its street of signs, a shop, and the hero's own things beside it.

mod bank;
mod inn;
mod selling;
mod shelves;

use bank::{Bank, box_uses};
use belongings::{Card, Counter, Doll, Pack, PackTab, Pick, Stowage, Upgrading, own_uses};
use inn::Inn;
use kit::widgets::{Backdrop, HeroFrame, Icon, Medal, Signpost, Tab, set_title, terrain};
use kit::words::{about, name};
use kit::{browser, content, links, t};
use leptos::prelude::*;
use selling::{Clearance, JustSold, buying_back, selling};
use shared::basics::HeroId;
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;
use shared::quests::Place;
use shared::towns::{Market, Service, Vendor};
use shelves::{Shelves, buying};

pub fn town() -> AnyView {
    view! { <HeroFrame tab=Tab::At(Place::Town) screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let HeroView { id, position, .. } = hero.get_untracked();
    let Ok(market) = content().market(position) else { return view! { <Signpost hero=id position /> }.into_any() };
    set_title(&name("town", &market.town.id));
    let (counter, asked) = (Counter::new(hero), links::in_query("at"));
    let vendor = Memo::new(move |_| {
        let is_asked = |vendor: &Vendor| asked.read().as_deref() == Some(vendor.id.as_ref());
        market.vendor(is_asked).ok().or(market.present().next())
    });
    Effect::watch(move || vendor.get(), move |_, _, _| counter.put_down(), false);

    let uses = Callback::new(move |pick: Pick| {
        let is_at_bank = vendor.get_untracked().is_some_and(|vendor| vendor.service == Some(Service::Bank));
        match pick.place {
            Stowage::Carried if is_at_bank => box_uses(hero, pick),
            Stowage::Carried => (own_uses(hero, pick.clone()), selling(hero, pick)).into_any(),
            Stowage::Sold => buying_back(hero, pick),
            _ => own_uses(hero, pick),
        }
    });
    view! {
        <Backdrop terrain=terrain(&"town".into()) horizon=0.27 tall_horizon=0.24 />
        <main class="town">
            <Street hero=id market vendor />
            <div class="rooms">
                {move || vendor.get().map(|vendor| view! { <Shop counter market vendor /> })} <Doll counter />
                <Pack counter tab=RwSignal::new(PackTab::Bag)>
                    <Clearance hero />
                    <JustSold counter />
                    <Card counter shows=|place| !matches!(place, Stowage::Shelf | Stowage::Box) uses />
                </Pack>
            </div>
        </main>
    }
    .into_any()
}

#[component]
fn Street(hero: HeroId, market: Market<'static>, vendor: Memo<Option<&'static Vendor>>) -> impl IntoView {
    let sign = move |shop: &'static Vendor| {
        let current = move || (vendor.get() == Some(shop)).then_some("page");
        view! {
            <a href=links::shop(hero, &shop.id) aria-current=current prop:replace=true data-noscroll>
                <Icon glyph=&shop.icon />
                {name("vendor", &shop.id)}
            </a>
        }
    };
    let to_pack = |_| document().query_selector(".pack").iter().flatten().for_each(browser::reveal);
    view! {
        <header class="street">
            <div>
                <h1>{name("town", &market.town.id)}</h1>
                <p>{about("town", &market.town.id)}</p>
                <p class="prices">{t!("town-prices", percent = market.town.price_percent)}</p>
            </div>
            <nav class="signs" aria-label=t!("town-shops")>
                {market.present().map(sign).collect_view()}
                <a href=links::forge(hero)>
                    <Icon glyph="foundry-bucket" />
                    {t!("forge")}
                </a>
                <a href=links::gambling(hero, Game::Slots)>
                    <Icon glyph="rolling-dices" />
                    {t!("gambling-sign")}
                </a>
                <a class="also-a-tab" href=links::arena(hero)>
                    <Icon glyph="coliseum" />
                    {t!("arena")}
                </a>
                <button on:click=to_pack>
                    <Icon glyph="knapsack" />
                    {t!("sell")}
                </button>
            </nav>
        </header>
    }
}

#[component]
fn Shop(counter: Counter, market: Market<'static>, vendor: &'static Vendor) -> impl IntoView {
    let hero = counter.hero;
    let service = vendor.service.map(|service| match service {
        Service::Bank => view! { <Bank counter /> }.into_any(),
        Service::Inn => view! { <Inn hero market /> }.into_any(),
    });
    let uses = Callback::new(move |pick: Pick| match pick.place {
        Stowage::Shelf => buying(hero, market, vendor, pick.item),
        _ => box_uses(hero, pick),
    });
    view! {
        <section class="shop frame">
            <header class="keeper">
                <Medal portrait=vendor.id.to_string() />
                <div>
                    <h2>{name("vendor", &vendor.id)}</h2>
                    <p>{about("vendor", &vendor.id)}</p>
                </div>
            </header>
            <Shelves counter market vendor />
            {service}
            {vendor.ladders.iter().map(|&ladder| view! { <Upgrading hero ladder /> }).collect_view()}
            <Card counter shows=|place| matches!(place, Stowage::Shelf | Stowage::Box) uses />
        </section>
    }
}
