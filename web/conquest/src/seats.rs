//! Who plays, on what terms, and how it ended.

use crate::desk::Desk;
use crate::looks::{faction_glyph, tint};
use kit::t;
use kit::widgets::Icon;
use kit::words::{name, say};
use leptos::prelude::*;
use shared::conquest::{Goal, Seat};
use shared::study::conquest_tale;

pub fn goal_line(goal: Goal, vents: u32) -> String {
    match goal {
        Goal::Conquest => t!("goal-conquest-rule"),
        Goal::Capitals => t!("goal-capitals-rule"),
        Goal::Vents => t!("goal-vents-rule", vents = vents),
    }
}

/// `is_away` says whether the bot plays for a seat's player.
#[component]
pub fn Seats(desk: Desk, is_away: Callback<Seat, bool>) -> impl IntoView {
    let row = move |seat: Seat| {
        let (view, who) = (desk.view.read(), desk.owner_name(Some(seat)));
        let (setup, outlook) = (&view.setup, &view.outlook);
        let facts = [
            Some(name("faction", setup.faction(seat))),
            Some(t!("team-number", number = setup.team(seat) + 1)),
            (seat == outlook.seat).then(|| t!("seat-you")),
            outlook.out.contains(&seat).then(|| t!("seat-is-out")),
            is_away.run(seat).then(|| t!("seat-away")),
            outlook.outcome.as_ref().map(|outcome| t!("seat-score", score = outcome.scores[seat.index()])),
        ];
        view! {
            <li style=("--tint", tint(Some(seat)))>
                <span class="art">
                    <Icon glyph=faction_glyph(setup.faction(seat)) />
                </span>
                <p>
                    <bdi>{who}</bdi>
                    <small>{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
                </p>
            </li>
        }
    };
    let setup = desk.view.read_untracked().setup.clone();
    let (seats, terms) = (setup.seats(), goal_line(setup.goal, setup.tables.rules.vents_to_win));
    view! {
        <ul class="seats">{move || seats.clone().map(row).collect_view()}</ul>
        <p class="note">{terms} " " {t!("goal-limit-rule", turns = setup.round_limit)}</p>
    }
}

/// A heading and a sentence, once the match is over for the seat.
pub fn ending(desk: Desk) -> Option<(String, String)> {
    let view = desk.view.read();
    let (outlook, team) = (&view.outlook, view.setup.team(view.outlook.seat));
    let Some(outcome) = &outlook.outcome else {
        return outlook.out.contains(&outlook.seat).then(|| (t!("match-fallen"), t!("match-goes-on")));
    };
    let heading = match outcome.winner {
        Some(winner) if winner == team => t!("match-won"),
        Some(_) => t!("match-lost"),
        None => t!("match-drawn"),
    };
    Some((heading, say(&conquest_tale::ending(outcome)).text()))
}
