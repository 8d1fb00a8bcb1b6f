//! Searching and chopping: the odds on the field's card, the scene by the pawn, and the marks on used fields.

use crate::marks::At;
use crate::walker::Walker;
use kit::deeds::{Offer, rehearse};
use kit::things::item_name;
use kit::widgets::{Icon, OfferButton, Thing};
use kit::words::{explain, name};
use kit::{content, glyph, t};
use leptos::prelude::*;
use shared::adventure::Gather;
use shared::basics::{Find, ItemId, Position};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::world::GatherHere;
use shared::gathering::{FieldAction, FindTable};
use shared::world::Field;

/// What the pawn is shown doing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Scene {
    Working(FieldAction),
    Found(Option<ItemId>),
}

/// An action's glyph and its key.
fn tool(action: FieldAction) -> (&'static str, &'static str) {
    match action {
        FieldAction::Search => (glyph!("magnifying-glass"), "F"),
        FieldAction::Chop => (glyph!("wood-axe"), "C"),
    }
}

pub fn action_of(key_code: &str) -> Option<FieldAction> {
    FieldAction::ALL.into_iter().find(|&action| key_code.strip_prefix("Key") == Some(tool(action).1))
}

pub fn offer(walker: Walker, action: FieldAction) -> Offer {
    Offer {
        refusal: Signal::derive(move || rehearse::<GatherHere>(&walker.hero.read(), Gather { action }).err()),
        accept: Callback::new(move |()| walker.gather(action)),
    }
}

/// Each of the field's tables, under its button if `walker` stands there, and else under its name.
#[component]
pub fn Finds(field: Field<'static>, hero: RwSignal<HeroView>, walker: Option<Walker>) -> impl IntoView {
    let tables: Vec<_> = content().find_tables.iter().filter(|table| table.field == field.kind.id).collect();
    let walker = walker.filter(|_| hero.read_untracked().position == field.position);
    let is_used = move || hero.read().used_fields.contains(&field.position);
    let odds = |Find { item, percent }: &Find| {
        view! {
            <li>
                <Thing id=item.clone() />
                <span>{item_name(item)}</span>
                <b>{t!("percent", value = *percent)}</b>
            </li>
        }
    };
    let column = |&FindTable { action, ref finds, .. }: &FindTable| {
        let ((glyph, key), label) = (tool(action), name("action", action.id()));
        let head = match walker {
            Some(walker) => view! {
                <OfferButton offer=offer(walker, action) main=true quiet=true>
                    <Icon glyph />
                    {label}
                    <kbd class="with-keys" aria-hidden="true">
                        {key}
                    </kbd>
                </OfferButton>
            }
            .into_any(),
            None => view! {
                <h2>
                    <Icon glyph />
                    {label}
                </h2>
            }
            .into_any(),
        };
        view! { <div>{head} <ul>{finds.iter().map(odds).collect_view()}</ul></div> }
    };
    let first = tables.first()?.action;
    let refusal = walker.map(|walker| offer(walker, first).refusal);
    let note = move || match refusal.and_then(|refusal| refusal.get()) {
        _ if is_used() => Some(t!("field-used")),
        problem => problem.as_ref().map(explain),
    };
    Some(view! {
        <div class="finds" class:spent=is_used>
            {tables.into_iter().map(column).collect_view()}
        </div>
        <p class="why">{note}</p>
    })
}

#[component]
pub fn GatherScene(walker: Walker) -> impl IntoView {
    let scene = move |scene| match scene {
        Scene::Working(action) => view! {
            <span class=format!("tool {}", action.id())>
                <Icon glyph=tool(action).0 />
            </span>
        }
        .into_any(),
        Scene::Found(Some(id)) => view! { <span class="found">{item_name(&id)} <Thing id /></span> }.into_any(),
        Scene::Found(None) => view! { <span class="found nothing">{t!("found-nothing")}</span> }.into_any(),
    };
    view! {
        <At position=walker.pawn class="pawn scene">
            <div role="status">{move || walker.scene.get().map(scene)}</div>
        </At>
    }
}

#[component]
pub fn UsedMarks(hero: RwSignal<HeroView>) -> impl IntoView {
    let mark = |position: Position| {
        view! {
            <At position class="used">
                ""
            </At>
        }
    };
    view! { <For each=move || hero.read().used_fields.clone() key=|position| *position children=mark /> }
}
