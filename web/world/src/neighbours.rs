//! The other heroes: their pawns on the map, and the way to give something to one who stands here.

use crate::marks::At;
use kit::browser::poll;
use kit::widgets::{Icon, Medal};
use kit::{api, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{HeroId, Position};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::world::{ListNeighbours, Neighbour};
use std::collections::BTreeMap;

/// Kept up to date while the current screen is shown.
pub fn neighbours(hero: HeroId) -> Memo<Vec<Neighbour>> {
    let latest = RwSignal::new(Vec::new());
    poll(move || {
        spawn_local(async move {
            if let Ok(list) = api::call::<ListNeighbours>(hero, Nothing {}).await {
                latest.try_set(list.heroes);
            }
        });
    });
    Memo::new(move |_| latest.get())
}

/// One pawn for each field, however many stand on it.
#[component]
pub fn OtherPawns(others: Memo<Vec<Neighbour>>) -> impl IntoView {
    move || {
        let mut fields: BTreeMap<Position, (Neighbour, u32)> = BTreeMap::new();
        for other in others.get() {
            fields.entry(other.position).and_modify(|(_, more)| *more += 1).or_insert((other, 0));
        }
        let pawn = |(position, (first, more)): (Position, (Neighbour, u32))| {
            view! {
                <At position class="other">
                    <Medal portrait=first.race.to_string() />
                    <span>
                        <bdi>{first.name}</bdi>
                        {(more > 0).then(|| format!(" +{more}"))}
                    </span>
                </At>
            }
        };
        fields.into_iter().map(pawn).collect_view()
    }
}

#[component]
pub fn Company(hero: RwSignal<HeroView>, others: Memo<Vec<Neighbour>>) -> impl IntoView {
    let here = Memo::new(move |_| {
        others.get().into_iter().filter(|other| other.position == hero.read().position).collect::<Vec<_>>()
    });
    let link = move |other: Neighbour| {
        view! {
            <a
                href=links::gift(hero.read_untracked().id, other.id)
                aria-label=t!("gift-title", name = other.name.clone())
            >
                <Icon glyph="present" />
                <bdi>{other.name.clone()}</bdi>
            </a>
        }
    };
    view! {
        <nav class="company" aria-label=t!("gift-company")>
            <For each=move || here.get() key=|other| other.id children=link />
        </nav>
    }
}
