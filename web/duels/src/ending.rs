//! How a duel ended, and what it paid or cost.

use kit::things::item_name;
use kit::widgets::{Icon, Marbles, Tile};
use kit::words::name;
use kit::{glyph, links, t};
use leptos::prelude::*;
use leptos::{ev, html};
use shared::adventure::{Ending, Spoils};
use shared::basics::ItemId;

/// Its CSS class, its glyph and its name.
pub fn badge(ending: Ending) -> (&'static str, &'static str, String) {
    match ending {
        Ending::Victory => ("victory", glyph!("laurel-crown"), t!("ending-victory")),
        Ending::Escape => ("escape", glyph!("run"), t!("ending-escape")),
        Ending::Defeat => ("defeat", glyph!("broken-skull"), t!("ending-defeat")),
    }
}

/// Takes the place of the buttons. The children are what the duel paid and the ways on. Enter leads `onward`.
#[component]
pub fn Curtain(ending: Ending, #[prop(optional)] onward: Option<String>, children: Children) -> impl IntoView {
    let (class, glyph, title) = badge(ending);
    let heading = NodeRef::<html::H2>::new();
    // The button that had the focus is gone.
    heading.on_load(|heading| _ = heading.focus());
    let go_on = move |event: ev::KeyboardEvent| {
        if let Some(address) = onward.as_ref().filter(|_| event.key() == "Enter" && !event.repeat()) {
            links::replace(address);
        }
    };
    view! {
        <section class=format!("curtain {class}")>
            <h2 tabindex="-1" node_ref=heading on:keydown=go_on>
                <Icon glyph />
                {title}
            </h2>
            {children()}
        </section>
    }
}

#[component]
pub fn Takings(spoils: Spoils) -> impl IntoView {
    let Spoils { xp, marbles_won, marbles_lost, loot, waiting, level_reached, woke_in, .. } = spoils;
    let marbles = |sign, count: u64| {
        (count > 0).then(|| {
            view! {
                <li>
                    <Marbles count sign />
                </li>
            }
        })
    };
    let dropped = |id: ItemId| view! { <li class="loot">{item_name(&id)} <Tile id /></li> };
    view! {
        <ul class="takings">
            {(xp > 0).then(|| view! { <li>{t!("spoils-xp", xp = xp)}</li> })} {marbles("+", marbles_won)}
            {marbles("−", marbles_lost)}
            {level_reached
                .map(|level| {
                    view! {
                        <li class="risen">
                            <Icon glyph="upgrade" />
                            {t!("spoils-level", level = level)}
                        </li>
                    }
                })} {woke_in.map(|town| view! { <li>{t!("spoils-woke", town = name("town", town))}</li> })}
            {loot.into_iter().map(dropped).collect_view()}
            {(!waiting.is_empty()).then(|| view! { <li class="note">{t!("spoils-waiting")}</li> })}
        </ul>
    }
}
