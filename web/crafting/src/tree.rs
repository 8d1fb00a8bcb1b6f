//! The drawn tree of a good: what the hero has of each link, what is missing, and where to find it.

use kit::deeds::Offer;
use kit::things::{item_name, origin_name};
use kit::widgets::{Icon, OfferButton, Tile};
use kit::words::count;
use kit::{content, links, t};
use leptos::prelude::*;
use shared::basics::ItemId;
use shared::belongings::ItemAmount;
use shared::crafting::{Chain, Stock};
use shared::endpoints::crafting::CraftItem;
use shared::endpoints::heroes::HeroView;

#[component]
pub fn Tree(hero: RwSignal<HeroView>, chain: Chain) -> impl IntoView {
    view! { <div class="tree">{branches(hero, &chain.parts)}</div> }
}

fn branches(hero: RwSignal<HeroView>, parts: &[Chain]) -> AnyView {
    let branch = |link: &Chain| {
        let state = match link.missing() {
            _ if link.needed == 0 => "spare",
            0 => "held",
            _ => "short",
        };
        let address = match link.parts.is_empty() {
            true => links::codex("items", &link.item),
            false => links::recipe(hero.read_untracked().id, &link.item),
        };
        let tally = (link.needed > 0).then(|| format!("{} / {}", count(link.held), count(link.needed)));
        let order = ItemAmount::new(&link.item, link.missing());
        let craft = link.is_ready().then(|| {
            let offer = Offer::new::<CraftItem>(hero, move || order.clone());
            view! {
                <OfferButton offer quiet=true>
                    {t!("craft")}
                </OfferButton>
            }
        });
        view! {
            <li>
                <div class=format!("link is-{state}")>
                    <a href=address>
                        <Tile id=link.item.clone() />
                        <span>{item_name(&link.item)} <b>{tally}</b></span>
                    </a>
                    {craft}
                </div>
                {(!link.parts.is_empty()).then(|| branches(hero, &link.parts))}
            </li>
        }
    };
    view! { <ul>{parts.iter().map(branch).collect_view()}</ul> }.into_any()
}

#[component]
pub fn Shortfall(hero: RwSignal<HeroView>, missing: Stock) -> impl IntoView {
    let HeroView { id: hero_id, position, .. } = hero.get_untracked();
    let play = hero.read_untracked().rehearsal(content());
    let line = |(id, amount): (&ItemId, &u64)| {
        let origins: Vec<_> = content().economy().origins(id).into_iter().map(origin_name).collect();
        let way = play.nearest_source(id).map(|place| {
            let (address, label) = match content().market(place).ok().and_then(|market| market.seller_of(id)) {
                Some(vendor) if place == position => (links::shop(hero_id, &vendor.id), t!("buy")),
                _ => (links::journey(hero_id, place), t!("show-way")),
            };
            view! {
                <a class="button" href=address>
                    <Icon glyph="treasure-map" />
                    {label}
                </a>
            }
        });
        view! {
            <li>
                <Tile id=id.clone() amount=*amount />
                <p>
                    <strong>{item_name(id)} " ×" {count(*amount)}</strong>
                    <small>{origins.join(" · ")}</small>
                </p>
                {way}
            </li>
        }
    };
    (!missing.is_empty()).then(|| {
        view! {
            <h3>{t!("craft-missing")}</h3>
            <ul class="shortfall">{missing.iter().map(line).collect_view()}</ul>
        }
    })
}
