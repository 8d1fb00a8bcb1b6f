//! Telling the player what has happened to their hero, with a line and a sound.

use crate::sound::Cue;
use crate::things::{item_name, lot_name};
use crate::widgets::notify;
use crate::words::name;
use crate::{content, places, t};
use shared::adventure::HeroEvent;
use shared::basics::Lot;
use shared::quests::Reward;

pub fn announce(events: &[HeroEvent]) {
    for (cue, text) in events.iter().filter_map(tell) {
        cue.play();
        notify(text);
    }
    for event in events {
        let HeroEvent::QuestDone { quest: done } = event else { continue };
        let begun = content().quests.iter().skip_while(|quest| quest.id != *done).nth(1);
        if let Some(place) = begun.and_then(|quest| quest.introduces) {
            notify(t!("news-place", place = places::name(place)));
        }
    }
}

pub fn announce_level(level: u32) {
    notify(t!("spoils-level", level = level));
}

/// Walks, duels, hunts, gathering, digging, gambling and forging have scenes of their own.
fn tell(event: &HeroEvent) -> Option<(Cue, String)> {
    use HeroEvent::*;
    Some(match event {
        Walked { .. } | DuelBegan { .. } | DuelEnded { .. } | Gathered { .. } => return None,
        Queued { .. } | BoutBegan { .. } | TurnCame { .. } | BoutEnded { .. } => return None,
        Dug { .. } | Spun { .. } | Dealt { .. } | Guessed { .. } | Uprooted { .. } => return None,
        Forged { .. } | HuntBegan { .. } | HuntEnded { .. } => return None,
        Salvaged { lots, orbs: 0 } => (Cue::Craft, t!("news-salvaged-dust", things = listed(0, lots))),
        Salvaged { lots, orbs } => {
            (Cue::Craft, t!("news-salvaged", things = listed(0, lots), orbs = t!("orb-count", count = *orbs)))
        }
        Settled { .. } => (Cue::Find, t!("news-settled")),
        Built { building, .. } => (Cue::Find, t!("news-built", building = name("building", building))),
        Planted { seed, .. } => (Cue::Rustle, t!("news-planted", seed = item_name(seed))),
        Sprouted { seed, took: true, .. } => (Cue::Find, t!("news-took", seed = item_name(seed))),
        Sprouted { seed, .. } => (Cue::Refusal, t!("news-withered", seed = item_name(seed))),
        Harvested { lot, .. } => (Cue::Find, t!("news-harvested", things = lot_name(lot))),
        Stored { lots } => (Cue::Rustle, t!("news-stored", things = listed(0, lots))),
        Retrieved { lots } => (Cue::Rustle, t!("news-retrieved", things = listed(0, lots))),
        PotCollected { marbles } => (Cue::Marbles, t!("news-pot", things = listed(*marbles, &[]))),
        Trained { discipline, level } => {
            (Cue::Victory, t!("news-trained", discipline = name("discipline", discipline.id()), level = *level))
        }
        Challenged { name, .. } => (Cue::Ambush, t!("news-challenged", name = name.as_str())),
        ChallengeDropped { name, .. } => (Cue::Rustle, t!("news-challenge-dropped", name = name.as_str())),
        Equipped { item, .. } => (Cue::Rustle, t!("news-equipped", things = item_name(item))),
        Unequipped { item, .. } => (Cue::Rustle, t!("news-unequipped", things = item_name(item))),
        Drank { healed, .. } | Rested { healed, .. } | Slept { healed } => {
            (Cue::Heal, t!("news-healed", health = *healed))
        }
        Discarded { lot } => (Cue::Rustle, t!("news-discarded", things = lot_name(lot))),
        Collected { lots } => (Cue::Rustle, t!("news-collected", things = listed(0, lots))),
        Bought { lot, .. } | BoughtBack { lot, .. } => (Cue::Marbles, t!("news-bought", things = lot_name(lot))),
        Sold { marbles, .. } => (Cue::Marbles, t!("news-sold", things = listed(*marbles, &[]))),
        Deposited { lots, marbles } => (Cue::Marbles, t!("news-deposited", things = listed(*marbles, lots))),
        Withdrew { lots, marbles } => (Cue::Marbles, t!("news-withdrew", things = listed(*marbles, lots))),
        Upgraded { ladder, slots, .. } => {
            (Cue::Craft, t!("news-upgraded", what = name("ladder", ladder.id()), slots = *slots))
        }
        Crafted { lot } => (Cue::Craft, t!("news-crafted", things = lot_name(lot))),
        Gave { name, lots, marbles, .. } => {
            (Cue::Rustle, t!("news-gave", name = name.as_str(), things = listed(*marbles, lots)))
        }
        Received { name, lots, marbles, .. } => {
            (Cue::Find, t!("news-received", name = name.as_str(), things = listed(*marbles, lots)))
        }
        QuestDone { quest } => {
            let things = reward(&content().quests.get(quest)?.reward);
            (Cue::Victory, t!("news-quest", quest = name("quest", quest), things = things))
        }
        Achieved { achievement } => (Cue::Victory, t!("news-achieved", name = name("achievement", achievement))),
    })
}

pub fn reward(Reward { marbles, xp, item }: &Reward) -> String {
    let lots: Vec<_> = item.iter().map(|item| Lot::new(item, 1)).collect();
    format!("{}, {}", t!("spoils-xp", xp = *xp), listed((*marbles).into(), &lots))
}

pub fn listed(marbles: u64, lots: &[Lot]) -> String {
    let marbles = (marbles > 0).then(|| t!("marble-count", count = marbles));
    marbles.into_iter().chain(lots.iter().map(lot_name)).collect::<Vec<_>>().join(", ")
}
