//! A duel in a public list.

use crate::bout::mode_name;
use kit::widgets::fighter_name;
use kit::widgets::{Icon, Portrait};
use kit::words::moment;
use kit::{glyph, links, t};
use leptos::prelude::*;
use shared::duel::{Outcome, Side};
use shared::endpoints::duels::DuelListing;

/// Leads to the replay, or to the stands while the duel is on.
#[component]
pub fn Listing(duel: DuelListing) -> impl IntoView {
    let winner = duel.outcome.and_then(Outcome::winner);
    let fighter = |side: Side| {
        let fighter = duel.fighters[side].clone();
        let laurels = (winner == Some(side)).then(|| {
            view! {
                <Icon glyph="laurel-crown" />
                <span class="for-readers">{t!("ending-victory")}</span>
            }
        });
        view! {
            <span class=format!("corner {}", side.id())>
                <Portrait identity=fighter.identity.clone() hostile=side == Side::Right />
                <strong>
                    <bdi>{fighter_name(&fighter.identity)}</bdi>
                    <small>{laurels} {t!("level", level = fighter.level)}</small>
                </strong>
            </span>
        }
    };
    let (address, glyph, when) = match duel.finished_at {
        Some(time) => (links::replay(duel.id), glyph!("play-button"), moment(time)),
        None => (links::watch(duel.id), glyph!("spyglass"), t!("duel-round", round = duel.rounds + 1)),
    };
    view! {
        <li>
            <a class="listing" href=address>
                {fighter(Side::Left)}
                <Icon glyph />
                {fighter(Side::Right)}
                <small>{duel.mode.map(|mode| mode_name(mode) + " · ")} {when}</small>
            </a>
        </li>
    }
}
