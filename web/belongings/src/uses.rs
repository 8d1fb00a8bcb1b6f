//! What a hero can do with their own things, wherever they are.

use crate::card::Fitting;
use crate::pick::{Pick, Stowage, amount_of};
use kit::deeds::Offer;
use kit::things::item;
use kit::widgets::{AmountPicker, OfferButton};
use kit::{content, t};
use leptos::prelude::*;
use shared::adventure::{Drink, Equip, Unequip};
use shared::basics::{GearSlot, ItemId};
use shared::belongings::ItemAmount;
use shared::endpoints::belongings::{DiscardItem, DrinkPotion, EquipItem, UnequipItem};
use shared::endpoints::heroes::HeroView;

/// Wearing, taking off and drinking.
pub fn own_uses(hero: RwSignal<HeroView>, Pick { place, item: id }: Pick) -> AnyView {
    if let Stowage::Worn(slot) = place {
        let offer = Offer::new::<UnequipItem>(hero, move || Unequip { slot: GearSlot::ALL[slot] });
        return view! { <OfferButton offer>{t!("unequip")}</OfferButton> }.into_any();
    }
    if item(&id).potion.is_some() {
        let offer = Offer::new::<DrinkPotion>(hero, move || Drink { item: id.clone() });
        return view! {
            <OfferButton offer main=true>
                {t!("drink")}
            </OfferButton>
        }
        .into_any();
    }
    let Ok(slot) = hero.read_untracked().rehearsal(content()).slot_for(&id).map(RwSignal::new) else {
        return ().into_any();
    };
    let piece = id.clone();
    let offer = Offer::new::<EquipItem>(hero, move || Equip { item: id.clone(), slot: Some(slot.get()) });
    view! {
        <Fitting hero piece target=slot />
        <OfferButton offer main=true>
            {t!("equip")}
        </OfferButton>
    }
    .into_any()
}

/// Moving some of what is picked to another pocket. `deed` makes the offer from what the player has chosen.
pub fn shifting(
    hero: RwSignal<HeroView>,
    pick: Pick,
    label: String,
    deed: impl FnOnce(Signal<Vec<ItemAmount>>) -> Offer,
) -> AnyView {
    let (id, (amount, most)) = (pick.item.clone(), amount_of(hero, pick));
    let offer = deed(Signal::derive(move || vec![ItemAmount::new(&id, amount.get())]));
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

/// Folded away, since it cannot be undone.
#[component]
pub fn Discarding(hero: RwSignal<HeroView>, id: ItemId) -> impl IntoView {
    let pick = StoredValue::new(Pick { place: Stowage::Carried, item: id });
    let held = move || pick.read_value().held(&hero.read());
    let offer = Offer::new::<DiscardItem>(hero, move || ItemAmount::new(&pick.read_value().item, held()));
    view! {
        <details class="discarding">
            <summary>{t!("discard")}</summary>
            <OfferButton offer>{move || t!("discard-all", count = held())}</OfferButton>
        </details>
    }
}
