//! The two sides of a party fight before its scenery, with the latest of what they have done.

use crate::cards::{AllyCard, EnemyCard};
use crate::spectacle::PartyScene;
use kit::t;
use kit::widgets::Said;
use leptos::prelude::*;
use shared::parties::Unit;

/// With `aim`, a frame can be pressed.
#[component]
pub fn Sides(spectacle: PartyScene, #[prop(optional)] aim: Option<Callback<Unit>>) -> impl IntoView {
    let (enemies, allies) =
        (spectacle.watch(|melee, _| melee.enemies.len() as u8), spectacle.setup.read_value().allies.len() as u8);
    view! {
        <ul class="side" aria-label=t!("party-enemies")>
            <For
                each=move || 0..enemies.get()
                key=|place| *place
                children=move |place| view! { <EnemyCard spectacle place aim /> }
            />
        </ul>
        <ul class="side" aria-label=t!("party-allies")>
            {(0..allies).map(|place| view! { <AllyCard spectacle place aim /> }).collect_view()}
        </ul>
        <div class="melee-log" tabindex="0" role="group" aria-label=t!("party-log")>
            <ol>
                <For each=move || spectacle.log.get() key=|(number, _)| *number let:line>
                    <li>
                        <Said phrase=line.1 />
                    </li>
                </For>
            </ol>
        </div>
    }
}
