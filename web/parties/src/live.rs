//! The player's own fight, as it happens.

use crate::dock::Dock;
use crate::link::Link;
use crate::looks::{scenery, venture_name};
use crate::spectacle::PartyScene;
use crate::stage::Sides;
use kit::frames::{Metronome, every_frame};
use kit::news::listed;
use kit::widgets::{Backdrop, terrain};
use kit::words::say;
use kit::{content, t};
use leptos::prelude::*;
use shared::endpoints::party_fights::PartyView;
use shared::parties::{Melee, Run, RunEnding, Scene, UNHURT, Venture, Wait};
use shared::skirmish::TICKS_A_SECOND;
use shared::study::party_tale;
use shared::trades::MILLI;

/// The clock runs no further ahead of the server's latest word.
const MOST_LEAD_TICKS: u32 = TICKS_A_SECOND;

/// The children are the party's own buttons.
#[component]
pub fn LiveFight(link: Link, venture: Venture, children: Children) -> impl IntoView {
    let read =
        move |part: fn(&PartyView) -> Option<String>| Memo::new(move |_| link.party.read().as_ref().and_then(part));
    let fight = Memo::new(move |_| link.party.read().as_ref().and_then(|party| Some(party.scene.as_ref()?.fight)));
    let id = match &venture {
        Venture::Enemy(enemy) => enemy.to_string(),
        Venture::Run(run) => run.dungeon.to_string(),
    };
    view! {
        <section class="melee" aria-label=t!("party-fight")>
            <Backdrop terrain=terrain(&scenery(&id)) horizon=0.55 tall_horizon=0.45 />
            <header>
                <h2>{venture_name(&venture)} <small>{read(progress)}</small></h2>
                <p class="melee-status">{read(status)} <small>{read(gains)}</small></p>
            </header>
            <For each=move || fight.get() key=|fight| *fight children=move |fight| untrack(|| scene(link, fight)) />
            <Show when=move || fight.read().is_none()>
                <p class="gathered">{read(company)}</p>
            </Show>
            <footer>{children()}</footer>
        </section>
    }
}

fn scene(link: Link, fight: u64) -> Option<AnyView> {
    let party = link.party.get()?;
    let (own, melee) = (party.members.get(party.own as usize)?.ally, party.scene?.melee);
    let (spectacle, metronome) = (PartyScene::new(party.setup?, own, melee), Metronome::default());
    Effect::new(move || {
        let party = link.party.read();
        if let Some((party, scene)) =
            party.as_ref().and_then(|it| Some((it, it.scene.as_ref().filter(|it| it.fight == fight)?)))
        {
            untrack(|| spectacle.present(with_rest(party, scene), &scene.events));
        }
    });
    every_frame(move |ticks| {
        let (beats, melee) = (metronome.beats(ticks * f64::from(kit::server().speed)), spectacle.melee.read());
        if beats > 0 && melee.outcome.is_none() {
            spectacle.tick.update(|tick| *tick = (*tick + beats).min(melee.tick + MOST_LEAD_TICKS));
        }
    });
    let sides = match own {
        Some(_) => view! { <Sides spectacle aim=Callback::new(move |at| link.aim(fight, at)) /> }.into_any(),
        None => view! { <Sides spectacle /> }.into_any(),
    };
    Some((sides, own.map(|own| view! { <Dock link spectacle fight own /> })).into_any())
}

/// After a fight, the frames show the rest.
fn with_rest(party: &PartyView, scene: &Scene) -> Melee {
    let mut melee = scene.melee.clone();
    for member in party.members.iter().filter(|_| scene.melee.outcome.is_some() && party.due.is_some()) {
        if let Some((place, setup)) = member.ally.zip(party.setup.as_ref()) {
            let left = UNHURT.saturating_sub(member.wounds_at(party.now));
            melee.allies[usize::from(place)].health = setup.ally(place).health * left / UNHURT;
        }
    }
    melee
}

fn progress(party: &PartyView) -> Option<String> {
    let Venture::Run(Run { dungeon, pulls, wipes, ending: None, .. }) = &party.venture else { return None };
    let (all, most) = (content().parties.dungeons.get(dungeon)?.pulls.len(), content().parties.camp.wipes);
    let wipes = (*wipes > 0).then(|| t!("dungeon-wipes", wipes = *wipes, most = most));
    Some(
        [Some(t!("dungeon-pull", pull = pulls + 1, pulls = all)), wipes]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · "),
    )
}

fn status(party: &PartyView) -> Option<String> {
    let absent = party
        .members
        .iter()
        .filter(|it| it.watched_until <= party.now)
        .filter_map(|it| party.names.get(&it.hero).cloned());
    let next = match (party.wait, party.due, &party.venture) {
        (_, _, Venture::Run(Run { ending: Some(RunEnding::Cleared), .. })) => return Some(t!("dungeon-cleared")),
        (Some(Wait::RunOver), ..) => return Some(t!("dungeon-lost")),
        (Some(Wait::ShortHanded), ..) => t!("party-waits-for-more"),
        (Some(Wait::NotBegun), ..) => t!("party-waits-to-begin"),
        (Some(Wait::LookingAway), ..) => t!("party-waits-for", names = absent.collect::<Vec<_>>().join(", ")),
        (None, Some(due), _) => t!("party-next-in", seconds = party.now.ticks_until(due).div_ceil(TICKS_A_SECOND)),
        (None, None, _) => return party.members.get(party.own as usize)?.ally.is_none().then(|| t!("party-in-next")),
    };
    let ending =
        party.scene.as_ref().and_then(|scene| scene.melee.outcome).map(|it| say(&party_tale::ending(it)).text());
    Some(ending.into_iter().chain([next]).collect::<Vec<_>>().join(" "))
}

fn gains(party: &PartyView) -> Option<String> {
    party.scene.as_ref()?.melee.outcome?;
    let gains = party
        .members
        .get(party.own as usize)
        .map(|member| &member.gains)
        .filter(|gains| gains.xp > 0 || gains.marbles > 0)?;
    let xp = t!("spoils-xp", xp = (gains.xp * 10 / MILLI) as f64 / 10.0);
    Some(if gains.lots.is_empty() { xp } else { format!("{xp} · {}", listed(gains.marbles, &gains.lots)) })
}

fn company(party: &PartyView) -> Option<String> {
    let names = party.members.iter().filter_map(|member| party.names.get(&member.hero).cloned());
    let hired = (party.hirelings > 0).then(|| t!("party-hirelings", count = party.hirelings));
    Some(names.chain(hired).collect::<Vec<_>>().join(" · "))
}
