//! The tale of a duel: both sides' turns, in sentences.

use crate::stage::Scene;
use kit::skills::{action_name, status_name, tint};
use kit::widgets::Said;
use kit::words::Phrase;
use kit::{phrase, t};
use leptos::prelude::*;
use shared::duel::{DuelEvent, RoundRecord, Side};

#[component]
pub fn Log(scene: Scene) -> impl IntoView {
    view! {
        <section class="log">
            <h2>{t!("log")}</h2>
            <div class="tale" role="log" tabindex="0" aria-label=t!("log")>
                <div>
                    <p class="opening">
                        {t!("log-opening", left = scene.name(Side::Left), right = scene.name(Side::Right))}
                    </p>
                    <For each=move || scene.log.get() key=|record| record.round let:record>
                        <Round scene record />
                    </For>
                </div>
            </div>
        </section>
    }
}

/// A line for each action with all that it did, and one for the end of the round.
#[component]
fn Round(scene: Scene, record: RoundRecord) -> impl IntoView {
    let mut lines: Vec<(Option<Side>, &str, Vec<Phrase>)> = Vec::new();
    for &event in &record.events {
        let (cause, sentence) = (event.cause(), tell(scene, event));
        match lines.iter_mut().find(|(actor, ..)| *actor == cause) {
            Some((.., sentences)) => sentences.extend(sentence),
            None => lines.push((cause, colour(scene, event), sentence.into_iter().collect())),
        }
    }
    let line = |(actor, colour, sentences): (Option<Side>, &'static str, Vec<Phrase>)| {
        let side = actor.map(|side| if side == Side::Left { "left" } else { "right" });
        view! {
            <p class=colour data-side=side>
                {sentences.into_iter().map(|phrase| view! { <Said phrase /> }).collect_view()}
            </p>
        }
    };
    view! {
        <div class="entry">
            <h3>{t!("duel-round", round = record.round)}</h3>
            {lines.into_iter().map(line).collect_view()}
        </div>
    }
}

fn colour(scene: Scene, first: DuelEvent) -> &'static str {
    match first {
        DuelEvent::Acted { side, slot } => tint(scene.setup.read_value().fighters[side].action(slot)),
        _ => "plain",
    }
}

fn tell(scene: Scene, event: DuelEvent) -> Option<Phrase> {
    let who = scene.name(event.side());
    Some(match event {
        DuelEvent::Acted { side, slot } => {
            let action = scene.setup.read_value().fighters[side].action(slot).clone();
            // What came of an attempt to flee says it all.
            (!action.formula.flees()).then(|| phrase!("log-acted", name = who, skill = action_name(&action.id)))?
        }
        DuelEvent::Escaped { .. } => phrase!("log-escaped", name = who),
        DuelEvent::FailedToEscape { .. } => phrase!("log-not-escaped", name = who),
        DuelEvent::Struck { damage, absorbed, critical: true, .. } => {
            phrase!("log-critical", name = who, damage = damage, absorbed = absorbed)
        }
        DuelEvent::Struck { damage, absorbed, .. } => {
            phrase!("log-struck", name = who, damage = damage, absorbed = absorbed)
        }
        DuelEvent::Pricked { damage, .. } => phrase!("log-pricked", damage = damage),
        DuelEvent::Recoiled { damage, .. } => phrase!("log-recoiled", damage = damage),
        DuelEvent::Healed { health, .. } => phrase!("log-healed", health = health),
        DuelEvent::Cleansed { statuses, .. } => phrase!("log-cleansed", count = statuses),
        DuelEvent::Guarded { armour, .. } => phrase!("log-guarded", armour = armour),
        DuelEvent::Gained { stack, .. } => {
            phrase!("log-gained", status = status_name(stack.status), rounds = stack.rounds)
        }
        DuelEvent::Ticked { status, damage, absorbed, .. } => {
            phrase!("log-ticked", name = who, status = status_name(status), damage = damage, absorbed = absorbed)
        }
        DuelEvent::Regenerated { health: 0, .. } => return None,
        DuelEvent::Regenerated { health, .. } => phrase!("log-regenerated", name = who, health = health),
        DuelEvent::Fatigued { damage, .. } => phrase!("log-fatigued", name = who, damage = damage),
        DuelEvent::Fell { .. } => phrase!("log-fell", name = who),
    })
}
