//! The player's own party, and those of others to tag into.

use crate::desk::{Desk, rustle};
use kit::sound::Cue;
use kit::widgets::{Confirmation, Medal, paged};
use kit::{api, browser, links, t};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use parties::looks::venture_name;
use parties::{Link, LiveFight};
use shared::basics::PartyId;
use shared::endpoints::parties::{
    BeginRun, ChosenParty, HireTownsfolk, Hiring, JoinParty, LeaveParty, ListParties, PartyCard,
};
use shared::endpoints::{Nothing, PageQuery};
use shared::parties::{MAX_ALLIES, Run, Venture, Wait};

#[component]
pub fn Own(desk: Desk, link: Link) -> impl IntoView {
    let party = move || link.party.read().as_ref().map(|party| (party.id, party.venture.clone()));
    let wait = Memo::new(move |_| link.party.read().as_ref().and_then(|party| party.wait));
    let size =
        Memo::new(move |_| link.party.read().as_ref().map(|party| (party.members.len() as u32, party.hirelings)));
    let begin = move |_| desk.send::<BeginRun>(Nothing {}, (Cue::Ambush, None));
    let is_mid_run = Memo::new(move |_| {
        let is_on = |run: &Run| run.has_begun && run.ending.is_none();
        link.party.read().as_ref().is_some_and(|party| matches!(&party.venture, Venture::Run(run) if is_on(run)))
    });
    let stage = move |(_, venture)| {
        let frame = NodeRef::<html::Div>::new();
        frame.on_load(|frame| request_animation_frame(move || browser::reveal(&frame)));
        view! {
            <div class="own-party" node_ref=frame>
                <LiveFight link venture>
                    <Show when=move || wait.get() == Some(Wait::NotBegun)>
                        <button class="button sand" on:click=begin>
                            {t!("dungeon-begin")}
                        </button>
                    </Show>
                    {move || {
                        size.get()
                            .filter(|_| wait.get() != Some(Wait::RunOver))
                            .map(|(players, hired)| view! { <Hire desk players hired /> })
                    }}
                    <Leave desk asks_first=is_mid_run />
                </LiveFight>
            </div>
        }
    };
    view! { <For each=party key=|(id, _)| *id children=stage /> }
}

#[component]
fn Leave(desk: Desk, asks_first: Memo<bool>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let leave = move || desk.send::<LeaveParty>(Nothing {}, rustle());
    let press = move |_| if asks_first.get_untracked() { is_asking.set(true) } else { leave() };
    view! {
        <button class="button" on:click=press>
            {t!("party-leave")}
        </button>
        <Confirmation
            is_asking
            question=t!("dungeon-leave-question")
            deed=t!("party-leave")
            way_out=t!("fight-on")
            confirm=leave
        />
    }
}

/// How many townsfolk fight beside the `players`.
#[component]
pub fn Hire(desk: Desk, players: u32, hired: u32) -> impl IntoView {
    let choice = move |hirelings: u32| {
        let hire = move |_| desk.send::<HireTownsfolk>(Hiring { hirelings }, rustle());
        view! {
            <button aria-pressed=(hirelings == hired).to_string() on:click=hire>
                {hirelings}
            </button>
        }
    };
    let label = t!("party-hire", percent = kit::content().parties.spoils.hireling_percent);
    view! {
        <div class="hiring" role="group" aria-label=label.clone()>
            <small aria-hidden="true">{label.clone()}</small>
            <div class="segments">{(0..=MAX_ALLIES as u32 - players).map(choice).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn TagInButton(desk: Desk, party: PartyId, #[prop(optional)] main: bool) -> impl IntoView {
    let join = move |_| {
        desk.send::<JoinParty>(ChosenParty { party }, (Cue::Ambush, None));
        links::amend(&links::fights(desk.id(), "expeditions"));
    };
    view! {
        <Show when=move || desk.citizen(|citizen| citizen.veteran.party != Some(party))>
            <button class="button" class:sand=main on:click=join>
                {t!("party-tag-in")}
            </button>
        </Show>
    }
}

#[component]
pub fn Others(desk: Desk) -> impl IntoView {
    // The list is drawn anew only when its first page has changed.
    let first_page = RwSignal::new(None);
    let ask = move || {
        spawn_local(async move {
            let fresh = api::call::<ListParties>((), PageQuery::default()).await.ok();
            first_page.try_maybe_update(|known| (std::mem::replace(known, fresh.clone()) != fresh, ()));
        });
    };
    browser::poll(ask);
    let own = Memo::new(move |_| desk.citizen(|citizen| citizen.veteran.party));
    Effect::watch(move || own.get(), move |_, _, _| ask(), false);
    let load = move |cursor: Option<i64>| {
        let known = first_page.get().filter(|_| cursor.is_none());
        async move {
            let page = match known {
                Some(page) => page,
                None => api::call::<ListParties>((), PageQuery { cursor, limit: None }).await?,
            };
            Ok((page.parties, page.next))
        }
    };
    let nobody = || view! { <p class="note">{t!("parties-none")}</p> }.into_any();
    view! {
        <section class="sheet frame other-parties">
            <h2>{t!("parties-out")}</h2>
            {paged("party-cards", load, move |party| card(desk, party), nobody)}
        </section>
    }
}

fn card(desk: Desk, PartyCard { id, venture, members, hirelings, is_open, is_short_handed }: PartyCard) -> AnyView {
    let hired = (hirelings > 0).then(|| t!("party-hirelings", count = hirelings));
    let who: Vec<_> = members.iter().map(|hero| hero.name.clone()).chain(hired).collect();
    view! {
        <li class="line">
            {members.first().map(|hero| view! { <Medal portrait=hero.race.to_string() /> })}
            <span>
                {venture_name(&venture)} <small>{who.join(", ")}</small>
                <small>
                    {is_short_handed.then(|| t!("party-needs-help"))} {(!is_open).then(|| t!("party-closed"))}
                </small>
            </span> {is_open.then(|| view! { <TagInButton desk party=id main=is_short_handed /> })}
        </li>
    }
    .into_any()
}
