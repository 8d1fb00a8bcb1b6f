//! What is set on the painted map. Both maps place a mark by its field, and their stylesheets scale it.

use kit::content;
use kit::widgets::Medal;
use kit::words::name;
use leptos::ev;
use leptos::prelude::*;
use shared::basics::Position;
use shared::hunts::Lair;
use shared::world::Field;

/// Holds its children at the middle of a field.
#[component]
pub fn At(#[prop(into)] position: Signal<Position>, class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div
            class=format!("at {class}")
            style=("--x", move || position.get().x.to_string())
            style=("--y", move || position.get().y.to_string())
        >
            {children()}
        </div>
    }
}

pub fn field_name(field: Field) -> String {
    match (field.town, content().mine.entrance_at(field.position), content().hunts.lair_at(field.position)) {
        (Some(town), ..) => name("town", town),
        (_, Ok(entrance), _) => name("entrance", &entrance.id),
        (.., Ok(lair)) => name("lair", &lair.id),
        _ => name("field", &field.kind.id),
    }
}

/// A monster's, or a boss's.
pub fn is_lair(field: Field) -> bool {
    field.kind.lair || content().hunts.lair_at(field.position).is_ok()
}

/// The towns, lairs and mines, and the frontier's city.
pub fn places() -> impl Iterator<Item = Field<'static>> {
    let is_mine = |field: Field| content().mine.entrance_at(field.position).is_ok();
    let is_settled = |field: Field| field.town.is_some() || field.position == content().city.position;
    content().kingdom().fields().filter(move |&field| is_settled(field) || is_lair(field) || is_mine(field))
}

/// Each boss's face, on its lair.
#[component]
pub fn BossMarks() -> impl IntoView {
    let mark = |lair: &'static Lair| {
        view! {
            <At position=lair.position class="boss">
                <Medal portrait=lair.boss.id.to_string() hostile=true />
            </At>
        }
    };
    content().hunts.lairs.iter().map(mark).collect_view()
}

/// A ribbon for each place. The one where the pawn stands makes way for it. With `picked`, a ribbon picks its place.
#[component]
pub fn PlaceNames(
    #[prop(into)] pawn: Signal<Position>,
    #[prop(optional)] picked: Option<RwSignal<Position>>,
) -> impl IntoView {
    let ribbon = move |field: Field<'static>| {
        let pick = move |event: ev::MouseEvent| {
            if let Some(picked) = picked {
                event.stop_propagation();
                picked.set(field.position);
            }
        };
        view! {
            <At position=field.position class="place">
                <span class:lair=is_lair(field) class:visited=move || pawn.get() == field.position on:click=pick>
                    {field_name(field)}
                </span>
            </At>
        }
    };
    places().map(ribbon).collect_view()
}
