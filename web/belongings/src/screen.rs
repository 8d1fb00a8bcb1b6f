//! The screen of a hero's belongings.

use crate::card::Card;
use crate::doll::Doll;
use crate::gifts::{Taker, giving};
use crate::pack::{Pack, PackTab};
use crate::pick::{Counter, Pick, Stowage};
use crate::uses::{Discarding, own_uses};
use kit::widgets::{HeroFrame, Scenery, Tab, fetched};
use kit::{api, links, t};
use leptos::prelude::*;
use shared::adventure::GiftRejection;
use shared::basics::{HeroId, Rejection};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::HeroView;
use shared::endpoints::world::ListNeighbours;

pub fn bag() -> AnyView {
    view! { <HeroFrame tab=Tab::Bag screen=page /> }.into_any()
}

fn page(hero: RwSignal<HeroView>) -> AnyView {
    let (HeroView { id, position, .. }, counter) = (hero.get_untracked(), Counter::new(hero));
    let (asked_tab, asked_taker) = (links::in_query("tab").get_untracked(), links::in_query("to"));
    let taker = Memo::new(move |_| asked_taker.get()?.parse::<HeroId>().ok());
    let tab = PackTab::ALL.into_iter().find(|tab| asked_tab.as_deref() == Some(tab.id()));
    let tab = RwSignal::new(tab.unwrap_or(PackTab::Bag));
    let keep_tab = move |tab: &PackTab, _: Option<&_>, _| {
        let to = taker.get_untracked().map(|to| format!("&to={to}")).unwrap_or_default();
        links::amend(&format!("{}?tab={}{to}", links::bag(id), tab.id()));
    };
    Effect::watch(move || tab.get(), keep_tab, false);

    let uses = Callback::new(move |pick: Pick| match (pick.place, taker.get_untracked()) {
        (Stowage::Carried, Some(to)) => giving(hero, to, pick),
        (Stowage::Carried, None) => {
            (own_uses(hero, pick.clone()), view! { <Discarding hero id=pick.item /> }).into_any()
        }
        _ => own_uses(hero, pick),
    });
    let beside = move || match taker.get() {
        Some(to) => neighbour(hero, to),
        None => view! { <Doll counter /> }.into_any(),
    };
    view! {
        <Scenery position />
        <main class="page belongings" data-tab=move || tab.get().id()>
            <h1 class="for-readers">{t!("tab-bag")}</h1>
            {beside}
            <Pack counter tab>
                <Card counter shows=|_| true uses />
            </Pack>
        </main>
    }
    .into_any()
}

fn neighbour(hero: RwSignal<HeroView>, to: HeroId) -> AnyView {
    let HeroView { id, position, .. } = hero.get_untracked();
    let find = move || async move {
        let mut heroes = api::call::<ListNeighbours>(id, Nothing {}).await?.heroes.into_iter();
        heroes.find(|other| other.id == to && other.position == position).ok_or(GiftRejection::NotHere.to_problem())
    };
    fetched(find, move |taker| view! { <Taker hero taker /> }.into_any())
}
