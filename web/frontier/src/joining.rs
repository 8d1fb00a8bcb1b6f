//! Choosing a trade: to join the city, or to change it.

use crate::desk::{Desk, and_then, rustle};
use crate::marks::Emblem;
use crate::town::Scene;
use crate::words::discipline_name;
use kit::deeds::Offer;
use kit::sound::Cue;
use kit::widgets::{Dialog, OfferButton, WayTo};
use kit::words::name;
use kit::{content, links, t};
use leptos::prelude::*;
use shared::endpoints::trades::{Calling, ChangeTrade, JoinCity};
use shared::trades::{Trade, TradeBonus};

#[component]
pub fn Joining(desk: Desk) -> impl IntoView {
    let (rules, city) = (&content().trades, content().city.position);
    let is_away = desk.hero.read_untracked().position != city;
    let to_work = Callback::new(move |()| links::amend(&links::city_at(desk.id(), "work")));
    let card = move |trade: &'static Trade| {
        let offer = desk.offer::<JoinCity>(|| Calling { trade: trade.id.clone() }, || (Cue::Find, None));
        let join = (!is_away).then(|| (and_then(offer, to_work), t!("join-as", trade = name("trade", &trade.id))));
        view! { <TradeCard trade choice=join /> }
    };
    view! {
        <section class="sheet frame joining">
            <h2>{t!("join-title")}</h2>
            <p>
                {t!(
                    "join-about", hours = rules.unattended_hours, speed = rules.speed_percent, double = rules.double_percent
                )}
            </p>
            {is_away
                .then(|| {
                    view! {
                        <p class="note">{t!("join-walk")}</p>
                        <WayTo hero=desk.id() goal=city />
                    }
                })}
            <div class="callings">{rules.trades.iter().map(card).collect_view()}</div>
        </section>
        <Scene desk />
    }
}

#[component]
pub fn Changing(desk: Desk, close: Callback<()>) -> impl IntoView {
    let own = untrack(|| desk.citizen(|citizen| Some(citizen.trade.clone())));
    let card = move |trade: &'static Trade| {
        let offer = and_then(desk.offer::<ChangeTrade>(|| Calling { trade: trade.id.clone() }, rustle), close);
        let change =
            (own.as_ref() != Some(&trade.id)).then(|| (offer, t!("trade-change-to", trade = name("trade", &trade.id))));
        view! { <TradeCard trade choice=change /> }
    };
    view! {
        <Dialog title=t!("trade-change") close>
            <p>{t!("trade-change-about", days = content().trades.change_days)}</p>
            {content().trades.trades.iter().map(card).collect_view()}
        </Dialog>
    }
}

#[component]
fn TradeCard(trade: &'static Trade, choice: Option<(Offer, String)>) -> impl IntoView {
    let bonus = match trade.bonus {
        TradeBonus::Finds { discipline, percent } => {
            t!("bonus-finds", discipline = discipline_name(discipline), percent = percent)
        }
        TradeBonus::Labour { points } => t!("bonus-labour", points = points),
        TradeBonus::Plots { percent } => t!("bonus-plots", percent = percent),
    };
    view! {
        <article class="calling vellum">
            <Emblem icon=&trade.icon />
            <h3>{name("trade", &trade.id)}</h3>
            <p>
                {trade.disciplines.iter().map(|&discipline| discipline_name(discipline)).collect::<Vec<_>>().join(", ")}
            </p>
            <p class="note">{bonus}</p>
            {choice
                .map(|(offer, label)| {
                    view! {
                        <OfferButton offer main=true>
                            {label}
                        </OfferButton>
                    }
                })}
        </article>
    }
}
