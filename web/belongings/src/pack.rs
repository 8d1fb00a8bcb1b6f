//! The stitched leather pack, with its three tabs.

use crate::pick::{Counter, PickTile, Stowage};
use kit::deeds::Offer;
use kit::things::{item, lot_name};
use kit::widgets::{OfferButton, Tile};
use kit::words::name;
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::{Grade, Lot};
use shared::belongings::LadderKind;
use shared::endpoints::Nothing;
use shared::endpoints::belongings::CollectWaiting;
use shared::endpoints::heroes::HeroView;
use shared::ledger::{Holder, Pocket};

/// More than this many waiting things are only counted.
const WAITING_SHOWN: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PackTab {
    Bag,
    Potions,
    Gear,
}

impl PackTab {
    pub const ALL: [Self; 3] = [Self::Bag, Self::Potions, Self::Gear];

    pub fn id(self) -> &'static str {
        ["bag", "potions", "gear"][self as usize]
    }

    fn ladder(self) -> LadderKind {
        if self == Self::Potions { LadderKind::Kit } else { LadderKind::Bag }
    }
}

/// One lot for each slot that is filled, and the number of slots.
fn stacks(hero: &HeroView, pocket: Pocket) -> (Vec<Lot>, u32) {
    let (books, holder) = (hero.rehearsal(content()).books, Holder::Hero(hero.id, pocket));
    let (mut lots, Some(room)) = (books.lots(holder), books.room(holder)) else { return Default::default() };
    let stack = u64::from(room.stack);
    lots.sort_by_key(|lot| item(&lot.item).gear.is_some());
    let split = |lot: Lot| {
        (0..lot.count.div_ceil(stack)).map(move |full| Lot::new(&lot.item, stack.min(lot.count - full * stack)))
    };
    (lots.into_iter().flat_map(split).collect(), room.slots)
}

/// The children stand below the pockets.
#[component]
pub fn Pack(counter: Counter, tab: RwSignal<PackTab>, children: Children) -> impl IntoView {
    let hero = counter.hero;
    let tab_button = move |choice: PackTab| {
        let choose = move |_| {
            counter.put_down();
            tab.set(choice);
        };
        view! {
            <button aria-pressed=move || (tab.get() == choice).to_string() on:click=choose>
                {name("pack", choice.id())}
            </button>
        }
    };
    let fullness = move || {
        let (filled, slots) = stacks(&hero.read(), tab.get().ladder().pocket());
        t!("pack-fullness", used = filled.len(), slots = slots)
    };
    let grades = Grade::ALL.map(|grade| view! { <b class=format!("grade-{}", grade.letter())>{grade.letter()}</b> });
    view! {
        <section class="pack">
            <header>
                <h2>{move || name("ladder", tab.get().ladder().id())}</h2>
                <p>{fullness}</p>
                <div class="pack-tabs">{PackTab::ALL.map(tab_button)}</div>
            </header>
            {move || {
                view! { <Pockets counter pocket=tab.get().ladder().pocket() only_gear=tab.get() == PackTab::Gear /> }
            }}
            <p class="note">{move || name("pack-hint", tab.get().id())}</p>
            <Pouch counter />
            <Waiting hero />
            <p class="grades" aria-hidden="true">
                <span>{t!("grade-lowest")}</span>
                {grades}
                <span>{t!("grade-highest")}</span>
            </p>
            {children()}
        </section>
    }
}

/// The slots of the bag, the kit, the box or the storehouse, empty ones too.
#[component]
pub fn Pockets(counter: Counter, pocket: Pocket, #[prop(optional)] only_gear: bool) -> impl IntoView {
    let place = match pocket {
        Pocket::Bank => Stowage::Box,
        Pocket::Storehouse => Stowage::Storehouse,
        _ => Stowage::Carried,
    };
    let filled = Memo::new(move |_| stacks(&counter.hero.read(), pocket));
    let shown =
        move || filled.get().0.into_iter().filter(move |lot| !only_gear || item(&lot.item).gear.is_some()).enumerate();
    let empty = move || filled.with(|(lots, slots)| lots.len()..*slots as usize);
    view! {
        <div class="pockets">
            <For each=shown key=|(place, lot)| (*place, lot.item.clone(), lot.count) let:slot>
                <PickTile counter place lot=slot.1 />
            </For>
            <For each=empty key=|place| *place children=|_| view! { <span class="tile empty"></span> } />
        </div>
    }
}

#[component]
fn Pouch(counter: Counter) -> impl IntoView {
    let lots = Memo::new(move |_| counter.hero.read().belongings.pouch.clone());
    let tile = move |lot| view! { <PickTile counter place=Stowage::Carried lot /> };
    view! {
        <Show when=move || !lots.read().is_empty()>
            <section class="held">
                <h3>{t!("pouch")}</h3>
                <div class="pockets">{move || lots.get().into_iter().map(tile).collect_view()}</div>
            </section>
        </Show>
    }
}

#[component]
fn Waiting(hero: RwSignal<HeroView>) -> impl IntoView {
    let lots = Memo::new(move |_| hero.read().belongings.waiting.clone());
    let tile = |lot: &Lot| {
        view! {
            <li title=lot_name(lot) aria-label=lot_name(lot)>
                <Tile id=lot.item.clone() amount=lot.count />
            </li>
        }
    };
    let offer = Offer::new::<CollectWaiting>(hero, || Nothing {});
    view! {
        <Show when=move || !lots.read().is_empty()>
            <section class="held">
                <h3>{move || t!("waiting", count = lots.read().iter().map(|lot| lot.count).sum::<u64>())}</h3>
                <ul>{move || lots.read().iter().take(WAITING_SHOWN).map(tile).collect_view()}</ul>
                <OfferButton offer>{t!("collect")}</OfferButton>
            </section>
        </Show>
    }
}
