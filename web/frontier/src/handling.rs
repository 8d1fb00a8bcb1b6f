//! What can be done with something that is picked in the bank, on the rack or in the hero's bag.

use crate::desk::{Desk, and_then, rustle};
use crate::words::hoard_name;
use kit::deeds::Offer;
use kit::sound::Cue;
use kit::things::{item, item_name, ware_facts};
use kit::widgets::{AmountPicker, Dialog, OfferButton, Select, Tile, fetched};
use kit::{api, content, t};
use leptos::prelude::*;
use shared::adventure::{Gift, Sale};
use shared::basics::{HeroId, ItemId, Lot};
use shared::belongings::Parcel;
use shared::endpoints::city::{DonateToCity, ListCitizens, RosterPage};
use shared::endpoints::trades::{
    ChoosePotion, DepositAtFrontier, GiveToCitizen, PotionChoice, RackItem, Racking, SellAtMarket, UnrackItem,
    WithdrawAtFrontier,
};
use shared::endpoints::{Errand, MAX_PAGE, PageQuery};
use shared::ledger::Hoard;
use shared::trades::MILLI;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Bank,
    Rack,
    Bag,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Picked {
    pub shelf: Shelf,
    /// Otherwise it is the marbles.
    pub item: Option<ItemId>,
}

/// So much of what is picked.
#[derive(Clone, Copy)]
struct Portion {
    desk: Desk,
    item: StoredValue<Option<ItemId>>,
    amount: RwSignal<u64>,
    close: Callback<()>,
}

impl Portion {
    fn hoard(self) -> Hoard {
        match self.item.get_value() {
            Some(item) => Hoard { marbles: 0, lots: vec![Lot::new(&item, self.amount.get())] },
            None => Hoard { marbles: self.amount.get(), lots: Vec::new() },
        }
    }

    fn parcel(self) -> Parcel {
        let Hoard { marbles, lots } = self.hoard();
        Parcel { marbles: lots.is_empty().then(|| marbles.into()), items: lots.into_iter().map(Into::into).collect() }
    }

    /// The message `key` says what became of it.
    fn done(self, key: &str) -> Option<String> {
        Some(t!(key, things = hoard_name(&self.hoard())))
    }

    fn offer<E: Errand>(self, input: fn(Parcel) -> E::Input, cue: Cue, key: &'static str) -> Offer {
        and_then(self.desk.offer::<E>(move || input(self.parcel()), move || (cue, self.done(key))), self.close)
    }
}

#[component]
pub fn Handling(desk: Desk, picked: Picked, close: Callback<()>) -> impl IntoView {
    let (shelf, id) = (picked.shelf, StoredValue::new(picked.item.clone()));
    let most = Signal::derive(move || match (shelf, id.get_value()) {
        (Shelf::Bag, None) => desk.hero.read().marbles,
        (Shelf::Bag, Some(id)) => desk
            .hero
            .with(|it| Hoard { marbles: 0, lots: [&it.belongings.bag[..], &it.belongings.kit].concat() }.count(&id)),
        (_, None) => desk.view.read().bank.marbles,
        (_, Some(id)) => desk.banked(&id),
    });
    let portion = Portion { desk, item: id, amount: RwSignal::new(most.get_untracked().max(1)), close };
    let head = picked.item.clone().map(|id| {
        let facts = ware_facts(&item(&id)).into_iter().map(|fact| view! { <li>{fact}</li> }).collect_view();
        view! {
            <div class="ware-head">
                <Tile id />
                <ul>{facts}</ul>
            </div>
        }
    });
    let amount = move || {
        view! {
            <div class="deal">
                <AmountPicker amount=portion.amount most />
            </div>
        }
    };
    let uses = match (shelf, picked.item.clone()) {
        (Shelf::Rack, Some(item)) => {
            let offer = and_then(desk.offer::<UnrackItem>(move || Racking { item: item.clone() }, rustle), close);
            view! { <OfferButton offer>{t!("rack-off")}</OfferButton> }.into_any()
        }
        (Shelf::Bag, _) => {
            let offer = portion.offer::<DepositAtFrontier>(|parcel| parcel, Cue::Rustle, "news-deposited");
            view! {
                {amount()}
                <OfferButton offer main=true>
                    {t!("frontier-deposit")}
                </OfferButton>
            }
            .into_any()
        }
        (_, item) => view! {
            {item.map(|item| own_use(desk, item, close))}
            {amount()}
            <Parting portion />
        }
        .into_any(),
    };
    let title = picked.item.as_ref().map_or_else(|| t!("frontier-marbles"), item_name);
    view! {
        <Dialog title close>
            {head}
            {uses}
        </Dialog>
    }
}

/// Putting it on the rack, or drinking it at work.
fn own_use(desk: Desk, item: ItemId, close: Callback<()>) -> Option<AnyView> {
    let ware = content().catalogue().ware(&item)?;
    let (offer, label) = match (ware.virtue?, ware.serves) {
        (virtue, _) if virtue.is_racked() => {
            (desk.offer::<RackItem>(move || Racking { item: item.clone() }, rustle), t!("rack-on"))
        }
        (virtue, Some(discipline)) if virtue.is_potion() => {
            let choice = move || PotionChoice { discipline, potion: Some(item.clone()) };
            (desk.offer::<ChoosePotion>(choice, || (Cue::Heal, None)), t!("potion-use"))
        }
        _ => return None,
    };
    Some(
        view! {
            <OfferButton offer=and_then(offer, close) main=true>
                {label}
            </OfferButton>
        }
        .into_any(),
    )
}

/// The ways out of the bank.
#[component]
fn Parting(portion: Portion) -> impl IntoView {
    let desk = portion.desk;
    let quote =
        move || desk.consult(|worker| Ok(portion.hoard().lots.first().and_then(|lot| worker.quote(lot).ok()))).ok()?;
    // To a hundredth of a marble. What is not whole is kept for the next sale.
    let takings = move || (quote().unwrap_or(0) / (MILLI / 100)) as f64 / 100.0;
    let sell = untrack(quote)
        .map(|_| portion.offer::<SellAtMarket>(|parcel| Sale { items: parcel.items }, Cue::Marbles, "frontier-sold"));
    let is_here = desk.hero.read_untracked().position == content().city.position;
    let withdraw = is_here.then(|| portion.offer::<WithdrawAtFrontier>(|parcel| parcel, Cue::Rustle, "news-withdrew"));
    let donate = portion.offer::<DonateToCity>(|parcel| parcel, Cue::Rustle, "frontier-given");
    let roster = || api::call::<ListCitizens>((), PageQuery { cursor: None, limit: Some(MAX_PAGE) });
    view! {
        <OfferButton offer=donate>{t!("frontier-donate")}</OfferButton>
        {sell
            .map(|offer| {
                view! {
                    <OfferButton offer>
                        {move || t!("frontier-sell", marbles = t!("marble-count", count = takings()))}
                    </OfferButton>
                }
            })}
        {withdraw.map(|offer| view! { <OfferButton offer>{t!("frontier-withdraw")}</OfferButton> })}
        {fetched(roster, move |roster| giving(portion, roster).into_any())}
    }
}

/// Only the server knows whether the taker has room.
fn giving(portion: Portion, roster: RosterPage) -> Option<impl IntoView> {
    let (desk, others) = (portion.desk, roster.citizens.into_iter().map(|entry| entry.hero));
    let others = others.filter(|hero| !desk.citizen(|citizen| citizen.hands.contains_key(&hero.id)));
    let options: Vec<_> = others.map(|hero| (hero.id.to_string(), hero.name)).collect();
    let taker = RwSignal::new(options.first()?.0.clone());
    let give = move |_| {
        let Parcel { marbles, items } = portion.parcel();
        let to = taker.read().parse().unwrap_or(HeroId(0));
        desk.send::<GiveToCitizen>(Gift { to, marbles, items }, (Cue::Rustle, portion.done("frontier-given")));
        portion.close.run(());
    };
    Some(view! {
        <div class="giving">
            <Select label=t!("frontier-give-to") options value=taker />
            <button class="button" on:click=give>
                {t!("frontier-give")}
            </button>
        </div>
    })
}
