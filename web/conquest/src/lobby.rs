//! The lobby of an online match.

use crate::link::{Link, names};
use crate::looks::{faction_glyph, tint};
use crate::maker::{faction_options, wits_options};
use crate::online::SeatLink;
use crate::seats::goal_line;
use crate::talk::Talk;
use kit::widgets::Pick;
use kit::widgets::{Icon, LinkField, Screen, complain, terrain};
use kit::words::{explain, name, number};
use kit::{api, content, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::FactionId;
use shared::basics::Rejection;
use shared::conquest::{Ballot, Goal, LobbyChange, Seat, Sitter};
use shared::endpoints::Nothing;
use shared::endpoints::conquest::{BeginMatch, ChangeLobby, LeaveMatch};

/// What is offered. A tool may vote for any figure within the limits.
const DEADLINE_MINUTES: [u32; 9] = [1, 2, 5, 15, 60, 8 * 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60];
const ROUND_LIMITS: [u32; 6] = [30, 50, 75, 100, 150, 300];

fn span(minutes: u32) -> String {
    match minutes {
        _ if minutes.is_multiple_of(24 * 60) => t!("span-days", count = minutes / (24 * 60)),
        _ if minutes.is_multiple_of(60) => t!("span-hours", count = minutes / 60),
        _ => t!("span-minutes", count = minutes),
    }
}

#[component]
pub fn Lobby(link: Link, invitation: Option<String>) -> impl IntoView {
    let (world, seats) = link.table.with_untracked(|table| (table.lobby.world, table.lobby.chairs.len() as u8));
    let (size, climate) = (name("world", world.size.id()), name("climate", world.climate.id()));
    let why = Memo::new(move |_| {
        link.table.read().lobby.setup(&content().conquest, link.seat).err().map(|it| explain(&it.to_problem()))
    });
    let is_host = move || link.table.read().lobby.host() == Some(link.seat);
    let begin = move |_| link.send::<BeginMatch>(move || Nothing {});
    let leave = move |_| {
        spawn_local(async move {
            if api::call::<LeaveMatch>(link.id, Nothing {}).await.inspect_err(complain).is_ok() {
                links::replace(links::CONQUEST);
            }
        });
    };
    view! {
        <Screen title=t!("match-lobby") terrain=terrain(&"ruins".into()) back=links::CONQUEST>
            <div class="war-table">
                <section class="sheet frame">
                    <h2>{t!("lobby-seats")}</h2>
                    <p class="note">{t!("lobby-world", size = size, climate = climate, sea = world.sea_percent)}</p>
                    <ul class="seats chairs">
                        {(0..seats).map(|seat| view! { <Place link seat=Seat(seat) /> }).collect_view()}
                    </ul>
                    <p>{t!("lobby-invite")}</p>
                    {invitation
                        .map(|code| view! { <LinkField address=format!("{}#{code}", links::MATCH_INVITATION) /> })}
                    <div class="offer" hidden=move || !is_host()>
                        <button
                            class="button sand"
                            aria-disabled=move || why.read().is_some().to_string()
                            on:click=begin
                        >
                            {t!("lobby-begin")}
                        </button>
                        <small>{why}</small>
                    </div>
                    <p class="note" hidden=is_host>
                        {t!("lobby-wait")}
                    </p>
                    <button class="button" on:click=leave>
                        {t!("lobby-leave")}
                    </button>
                </section>
                <div class="stack">
                    <Votes link />
                    <section class="sheet frame">
                        <h2>{t!("match-chat")}</h2>
                        <Talk link />
                        <SeatLink link />
                    </section>
                </div>
            </div>
        </Screen>
    }
}

#[component]
fn Place(link: Link, seat: Seat) -> impl IntoView {
    let chair = Memo::new(move |_| link.table.read().lobby.chairs[seat.index()].clone());
    let is_hosts = Memo::new(move |_| link.table.read().lobby.host() == Some(link.seat) && seat != link.seat);
    let may_choose = Memo::new(move |_| seat == link.seat || (is_hosts.get() && chair.read().hero().is_none()));
    let who = move || match chair.read().sitter {
        Sitter::Open => t!("seat-open"),
        Sitter::Bot { wits } => name("wits", wits.id()),
        Sitter::Player { .. } => names(&link.table.read()).swap_remove(seat.index()).unwrap_or_default(),
    };
    let choose = move |faction: Option<FactionId>, team: Option<u8>| {
        link.send::<ChangeLobby>(move || {
            let own = &link.table.read().lobby.chairs[seat.index()];
            LobbyChange::Choose {
                seat,
                faction: faction.unwrap_or(own.faction.clone()),
                team: team.unwrap_or(own.team),
            }
        })
    };
    let team_name = |team: u8| t!("team-number", number = team + 1);
    let choices = move || {
        let teams = (0..link.table.read_untracked().lobby.chairs.len() as u8).map(|team| (team, team_name(team)));
        view! {
            <Pick
                label=t!("maker-faction")
                options=faction_options()
                value=move || chair.get().faction
                pick=move |faction| choose(Some(faction), None)
            />
            <Pick
                label=t!("lobby-team")
                options=teams.collect()
                value=move || chair.get().team
                pick=move |team| choose(None, Some(team))
            />
        }
    };
    let filling = move || {
        let bots = wits_options().into_iter().map(|(wits, words)| (Some(wits), words));
        let options = [(None, t!("seat-for-a-friend"))].into_iter().chain(bots).collect();
        let bot = move || if let Sitter::Bot { wits } = chair.read().sitter { Some(wits) } else { None };
        let pick = move |bot| link.send::<ChangeLobby>(move || LobbyChange::Fill { seat, bot });
        view! { <Pick label=t!("lobby-sitter") options value=bot pick /> }
    };
    view! {
        <li style=("--tint", tint(Some(seat)))>
            <span class="art">{move || view! { <Icon glyph=faction_glyph(&chair.read().faction) /> }}</span>
            <p>
                <bdi>{who}</bdi>
                <small>
                    {move || format!("{} · {}", name("faction", &chair.read().faction), team_name(chair.read().team))}
                </small>
            </p>
            <div class="picks">{move || is_hosts.get().then(filling)} {move || may_choose.get().then(choices)}</div>
        </li>
    }
}

#[component]
fn Votes(link: Link) -> impl IntoView {
    let terms = Memo::new(move |_| link.table.read().lobby.terms());
    let own = Memo::new(move |_| link.table.read().lobby.chairs[link.seat.index()].ballot.unwrap_or(terms.get()));
    let vote = move |change: Box<dyn FnOnce(Ballot) -> Ballot>| {
        link.send::<ChangeLobby>(move || LobbyChange::Vote { ballot: change(own.get()) })
    };
    let result = move || {
        let Ballot { deadline_minutes, round_limit, goal } = terms.get();
        let goal = goal_line(goal, content().conquest.rules.vents_to_win);
        format!(
            "{} {goal} {}",
            t!("vote-deadline-rule", time = span(deadline_minutes)),
            t!("goal-limit-rule", turns = round_limit)
        )
    };
    view! {
        <section class="sheet vellum">
            <h2>{t!("vote")}</h2>
            <div class="picks">
                <Pick
                    label=t!("vote-deadline")
                    options=DEADLINE_MINUTES.map(|it| (it, span(it))).to_vec()
                    value=move || own.get().deadline_minutes
                    pick=move |deadline_minutes| vote(Box::new(move |own| Ballot { deadline_minutes, ..own }))
                />
                <Pick
                    label=t!("vote-limit")
                    options=ROUND_LIMITS.map(|it| (it, number(it))).to_vec()
                    value=move || own.get().round_limit
                    pick=move |round_limit| vote(Box::new(move |own| Ballot { round_limit, ..own }))
                />
                <Pick
                    label=t!("vote-goal")
                    options=Goal::ALL.map(|it| (it, name("goal", it.id()))).to_vec()
                    value=move || own.get().goal
                    pick=move |goal| vote(Box::new(move |own| Ballot { goal, ..own }))
                />
            </div>
            <p role="status">{result}</p>
            <p class="note">{t!("vote-how")}</p>
        </section>
    }
}
