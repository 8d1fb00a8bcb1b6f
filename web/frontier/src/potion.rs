//! Choosing the potion of one skill.

use crate::desk::{Desk, rustle};
use kit::things::item_name;
use kit::widgets::Select;
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::ItemId;
use shared::belongings::{Virtue, Ware};
use shared::endpoints::trades::{ChoosePotion, PotionChoice};
use shared::training::Discipline;

/// The value of a select that follows what is `stored`, and has `send` ask for another. Empty stands for none.
pub fn bound(desk: Desk, stored: Memo<Option<ItemId>>, send: impl Fn(Option<ItemId>) + 'static) -> RwSignal<String> {
    let as_text = move || stored.read().as_ref().map(ItemId::to_string).unwrap_or_default();
    let chosen = RwSignal::new(untrack(as_text));
    // A refusal brings a fresh view, and takes the choice back.
    Effect::new(move || {
        desk.view.track();
        chosen.set(as_text());
    });
    let on_change = move |id: &String, _: Option<&String>, _| {
        if *id != untrack(as_text) {
            untrack(|| send((!id.is_empty()).then(|| id.as_str().into())));
        }
    };
    Effect::watch(move || chosen.get(), on_change, false);
    chosen
}

/// Shown once the player has a potion for the skill.
#[component]
pub fn Potion(desk: Desk, discipline: Discipline) -> impl IntoView {
    let stored = Memo::new(move |_| desk.citizen(|citizen| citizen.potions.get(&discipline).cloned()));
    let chosen =
        bound(desk, stored, move |potion| desk.send::<ChoosePotion>(PotionChoice { discipline, potion }, rustle()));
    let options = Memo::new(move |_| {
        let serves = |ware: &Ware| ware.serves == Some(discipline) && ware.virtue.is_some_and(Virtue::is_potion);
        let potions = content().items.iter().filter(|item| item.ware.as_ref().is_some_and(serves)).filter_map(|item| {
            let open = desk.citizen(|citizen| citizen.flasks.get(&item.id).copied()).unwrap_or(0);
            let uses = u64::from(open) + desk.banked(&item.id) * u64::from(content().trades.potion_uses);
            let words = t!("work-potion-left", potion = item_name(&item.id), uses = uses);
            (uses > 0 || stored.read().as_ref() == Some(&item.id)).then(|| (item.id.to_string(), words))
        });
        [(String::new(), t!("work-no-potion"))].into_iter().chain(potions).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || { options.read().len() > 1 }>
            <Select label=t!("work-potion") options value=chosen />
        </Show>
    }
}
