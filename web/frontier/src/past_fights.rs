//! The account's fights that are over. Each can be watched.

use crate::desk::Desk;
use kit::widgets::{Icon, paged};
use kit::words::{count, duration, moment, say};
use kit::{api, links, t};
use leptos::prelude::*;
use parties::looks::encounter_name;
use shared::endpoints::PageQuery;
use shared::endpoints::party_fights::{FightSummary, ListPartyFights};
use shared::study::party_tale;

#[component]
pub fn PastFights(desk: Desk) -> impl IntoView {
    let hero = desk.id();
    let load = move |cursor| async move {
        api::call::<ListPartyFights>(hero, PageQuery { cursor, limit: None }).await.map(|page| (page.fights, page.next))
    };
    let line = move |fight: FightSummary| {
        let facts = [
            Some(say(&party_tale::ending(fight.outcome)).text()),
            fight.is_knocked_out.then(|| t!("fight-knocked-out")),
            fight.by_hand.then(|| t!("fight-by-hand")),
        ];
        let [from, until] = fight.between.map(moment);
        let when = if from == until { from } else { t!("fight-between", from = from, until = until) };
        view! {
            <li>
                <a class="line" href=links::party_replay(hero, fight.number)>
                    <Icon glyph="play-button" />
                    <span>
                        {count(fight.number)} " · " {encounter_name(&fight.encounter)}
                        <small>{facts.into_iter().flatten().collect::<Vec<_>>().join(" ")}</small> <small>{when}</small>
                    </span>
                    <b>{duration(fight.seconds)}</b>
                </a>
            </li>
        }
        .into_any()
    };
    paged("past-fights", load, line, || view! { <p class="note">{t!("fights-none")}</p> }.into_any())
}
