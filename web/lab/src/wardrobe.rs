//! Trying other pieces on: the hero's own, and whatever the smiths make.

use crate::pickers::{Contender, text};
use kit::things::{item, item_name};
use kit::widgets::{Comparison, Select};
use kit::words::name;
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::{GearSlot, ItemId};
use shared::belongings::Outfit;

/// What is tried in each slot: a piece's id, or nothing.
#[derive(Clone, Copy)]
pub struct Wardrobe([(GearSlot, RwSignal<String>); 7]);

impl Wardrobe {
    /// It starts as what the contender wears, and does so again when they change.
    pub fn new(contender: Memo<Contender>) -> Self {
        let slots = GearSlot::SET.map(|slot| (slot, text("")));
        Effect::new(move || {
            for (slot, tried) in slots {
                tried.set(contender.read().outfit.get(&slot).map(ItemId::to_string).unwrap_or_default());
            }
        });
        Self(slots)
    }

    pub fn outfit(self) -> Outfit {
        self.0
            .into_iter()
            .filter(|(_, tried)| !tried.read().is_empty())
            .map(|(slot, tried)| (slot, tried.read().as_str().into()))
            .collect()
    }

    pub fn view(self, contender: Memo<Contender>, owned: Signal<Vec<ItemId>>) -> impl IntoView {
        let picker = move |(slot, value): (GearSlot, RwSignal<String>)| {
            let options = Signal::derive(move || {
                let worn = contender.read().outfit.get(&slot).cloned();
                let made = content().gear.smith_pieces.iter().map(|piece| piece.id.clone());
                let mut options = vec![(String::new(), t!("lab-bare"))];
                for id in worn.into_iter().chain(owned.get()).chain(made).filter(|id| item(id).slots().contains(&slot))
                {
                    if options.iter().all(|(listed, _)| listed != id.as_ref()) {
                        options.push((id.to_string(), format!("{} · {}", item(&id).grade.letter(), item_name(&id))));
                    }
                }
                options
            });
            view! { <Select label=name("slot", slot.id()) options value /> }
        };
        let change = move || {
            let contender = contender.read();
            let [before, after] = [&contender.outfit, &self.outfit()].map(|outfit| contender.wearing(outfit).stats);
            (before != after).then(|| view! { <Comparison title=t!("lab-tried") before after /> })
        };
        view! {
            <div class="fields">{self.0.map(picker)}</div>
            {change}
        }
    }
}
