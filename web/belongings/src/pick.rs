//! Which one thing on a screen the player is looking at.

use kit::t;
use kit::things::{item, lot_name};
use kit::widgets::Tile;
use leptos::prelude::*;
use shared::basics::{GearSlot, ItemId, Lot};
use shared::endpoints::heroes::HeroView;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stowage {
    /// In the bag, the potion kit or the pouch.
    Carried,
    Worn(usize),
    Box,
    Storehouse,
    Shelf,
    /// Just sold.
    Sold,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Pick {
    pub place: Stowage,
    pub item: ItemId,
}

impl Stowage {
    pub fn worn(slot: GearSlot) -> Self {
        Self::Worn(slot as usize)
    }
}

impl Pick {
    /// How many of it are there. A shelf never runs out.
    pub fn held(&self, hero: &HeroView) -> u64 {
        let among = |lots: &[Lot]| lots.iter().filter(|lot| lot.item == self.item).map(|lot| lot.count).sum::<u64>();
        let own = &hero.belongings;
        match self.place {
            Stowage::Carried => among(&own.bag) + among(&own.kit) + among(&own.pouch),
            Stowage::Worn(slot) => (own.worn.get(&GearSlot::ALL[slot]) == Some(&self.item)).into(),
            Stowage::Box => among(&own.r#box),
            Stowage::Storehouse => among(&own.storehouse),
            Stowage::Shelf => u64::MAX,
            Stowage::Sold => hero.receipts.iter().filter(|sold| sold.item == self.item).map(|sold| sold.count).sum(),
        }
    }
}

/// A hero's things, laid out to be picked from.
#[derive(Clone, Copy)]
pub struct Counter {
    pub hero: RwSignal<HeroView>,
    chosen: RwSignal<Option<Pick>>,
    /// What was chosen, for as long as any of it is left.
    pub picked: Memo<Option<Pick>>,
}

impl Counter {
    pub fn new(hero: RwSignal<HeroView>) -> Self {
        let chosen = RwSignal::new(None::<Pick>);
        Effect::new(move || {
            if chosen.get_untracked().is_some_and(|pick| pick.held(&hero.read()) == 0) {
                chosen.set(None);
            }
            hero.track();
        });
        Self { hero, chosen, picked: Memo::new(move |_| chosen.get().filter(|pick| pick.held(&hero.read()) > 0)) }
    }

    pub fn put_down(self) {
        self.chosen.set(None);
    }
}

/// An amount of what is picked, which follows it down when fewer are left.
pub fn amount_of(hero: RwSignal<HeroView>, pick: Pick) -> (RwSignal<u64>, Memo<u64>) {
    let held = Memo::new(move |_| pick.held(&hero.read()));
    let amount = RwSignal::new(held.get_untracked());
    Effect::new(move || amount.set(amount.get_untracked().min(held.get())));
    (amount, held)
}

#[component]
pub fn PickTile(counter: Counter, place: Stowage, lot: Lot) -> impl IntoView {
    let label = t!("tile", name = lot_name(&lot), grade = item(&lot.item).grade.letter());
    let pick = StoredValue::new(Some(Pick { place, item: lot.item.clone() }));
    let is_picked = move || *counter.picked.read() == *pick.read_value();
    let toggle = move |_| counter.chosen.set(pick.get_value().filter(|_| !is_picked()));
    view! {
        <button
            class="pick"
            title=label.clone()
            aria-label=label
            aria-pressed=move || is_picked().to_string()
            on:click=toggle
        >
            <Tile id=lot.item amount=lot.count />
        </button>
    }
}
