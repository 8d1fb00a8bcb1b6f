//! The frontier bank with its slots, the rack, the parcels, and what the hero carries.

use crate::desk::{Desk, rustle};
use crate::handling::{Handling, Picked, Shelf};
use crate::marks::Heap;
use kit::things::lot_name;
use kit::widgets::{Marbles, OfferButton, Tile, WayTo};
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::Lot;
use shared::endpoints::Nothing;
use shared::endpoints::trades::{ChooseOverflow, CollectParcels, OverflowChoice};
use shared::trades::Overflow;

#[component]
pub fn Bank(desk: Desk) -> impl IntoView {
    let picked = RwSignal::new(None::<Picked>);
    let close = Callback::new(move |()| picked.set(None));
    let stacks = Memo::new(move |_| desk.view.with(|view| stacks(&view.bank.lots, view.room.stack.into())));
    let (room, collect) = (move || desk.view.read().room, desk.offer::<CollectParcels>(|| Nothing {}, rustle));
    let free = Signal::derive(move || (room().slots as usize).saturating_sub(stacks.read().len()));
    let policy = move |overflow: Overflow, label: String| {
        let is_chosen = move || desk.citizen(|citizen| citizen.overflow == overflow).to_string();
        let choose = move |_| desk.send::<ChooseOverflow>(OverflowChoice { overflow }, rustle());
        view! {
            <button aria-pressed=is_chosen on:click=choose>
                {label}
            </button>
        }
    };
    view! {
        <div class="vaults">
            <section class="pack">
                <header>
                    <h2>{t!("frontier-bank")}</h2>
                    <Purse shelf=Shelf::Bank count=Signal::derive(move || desk.view.read().bank.marbles) picked />
                </header>
                <Pockets shelf=Shelf::Bank lots=stacks.into() free picked />
                <p class="note">
                    {move || {
                        t!("frontier-bank-room", used = stacks.read().len(), slots = room().slots, stack = room().stack)
                    }} <br /> {t!("frontier-bank-hint")}
                </p>
                <h3 id="overflow">{t!("overflow")}</h3>
                <div class="segments" role="group" aria-labelledby="overflow">
                    {policy(Overflow::Stockpile, t!("overflow-stockpile"))}
                    {policy(Overflow::Stop, t!("overflow-stop"))}
                </div>
            </section>
            <div class="stack">
                <Show when=move || !desk.view.read().parcels.is_empty()>
                    <section class="sheet frame">
                        <h2>{t!("parcels")}</h2>
                        <p class="note">{t!("parcels-about")}</p>
                        {move || view! { <Heap lots=desk.view.read().parcels.clone() /> }}
                        <OfferButton offer=collect main=true>
                            {t!("parcels-collect")}
                        </OfferButton>
                    </section>
                </Show>
                <section class="sheet frame rack">
                    <h2>{t!("rack")}</h2>
                    <p class="note">{t!("rack-about")}</p>
                    <Pockets
                        shelf=Shelf::Rack
                        lots=Signal::derive(move || desk.view.read().rack.clone())
                        free=Signal::stored(1)
                        picked
                    />
                </section>
                <Carried desk picked />
            </div>
        </div>
        {move || picked.get().map(|picked| view! { <Handling desk picked close /> })}
    }
}

/// What is more than a stack spills into further slots.
fn stacks(lots: &[Lot], stack: u64) -> Vec<Lot> {
    let slots = |lot: &Lot| -> Vec<_> {
        (0..lot.count.div_ceil(stack)).map(|full| Lot::new(&lot.item, (lot.count - full * stack).min(stack))).collect()
    };
    lots.iter().flat_map(slots).collect()
}

#[component]
fn Carried(desk: Desk, picked: RwSignal<Option<Picked>>) -> impl IntoView {
    let city = content().city.position;
    let lots = Signal::derive(move || desk.hero.with(|hero| [&hero.belongings.bag[..], &hero.belongings.kit].concat()));
    let body = match desk.hero.read_untracked().position == city {
        true => view! {
            <Purse shelf=Shelf::Bag count=Signal::derive(move || desk.hero.read().marbles) picked />
            <Pockets shelf=Shelf::Bag lots free=Signal::stored(0) picked />
        }
        .into_any(),
        false => view! {
            <p class="note">{t!("frontier-bag-away")}</p>
            <WayTo hero=desk.id() goal=city />
        }
        .into_any(),
    };
    view! {
        <section class="sheet frame carried">
            <h2>{t!("frontier-bag")}</h2>
            {body}
        </section>
    }
}

#[component]
fn Purse(shelf: Shelf, count: Signal<u64>, picked: RwSignal<Option<Picked>>) -> impl IntoView {
    view! {
        <button class="purse" on:click=move |_| picked.set(Some(Picked { shelf, item: None }))>
            <Marbles count />
        </button>
    }
}

#[component]
fn Pockets(
    shelf: Shelf,
    lots: Signal<Vec<Lot>>,
    free: Signal<usize>,
    picked: RwSignal<Option<Picked>>,
) -> impl IntoView {
    // A slot keeps its button while its count changes, and with it the focus.
    let slot = move |place: usize| {
        let lot = Memo::new(move |_| lots.read().get(place).cloned());
        let label = move || lot.read().as_ref().map(lot_name);
        let pick = move |_| picked.set(lot.get().map(|lot| Picked { shelf, item: Some(lot.item) }));
        view! {
            <li>
                <button class="pick" aria-label=label title=label on:click=pick>
                    {move || lot.get().map(|lot| view! { <Tile id=lot.item amount=lot.count /> })}
                </button>
            </li>
        }
    };
    view! {
        <ul class="pockets">
            <For each=move || 0..lots.read().len() key=|place| *place children=slot />
            <For
                each=move || 0..free.get()
                key=|place| *place
                children=|_| {
                    view! {
                        <li aria-hidden="true">
                            <span class="tile empty"></span>
                        </li>
                    }
                }
            />
        </ul>
    }
}
