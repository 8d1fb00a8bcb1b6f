//! Telling the player what has happened to their hero, with a line and a sound.

use crate::sound::Cue;
use crate::things::{item_name, lot_name};
use crate::widgets::notify;
use crate::words::name;
use crate::{api, browser, content, deeds, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::adventure::HeroEvent;
use shared::basics::{HeroId, Lot};
use shared::endpoints::PageQuery;
use shared::endpoints::heroes::{HeroView, ListHeroEvents};
use shared::quests::Reward;
use std::cell::RefCell;
use std::collections::BTreeMap;

thread_local! {
    /// The number of each hero's latest event that this tab knows of.
    static SEEN: RefCell<BTreeMap<HeroId, i64>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn announce(events: &[HeroEvent]) {
    for (cue, text) in events.iter().filter_map(tell) {
        cue.play();
        notify(text);
    }
}

pub fn announce_level(level: u32) {
    notify(t!("spoils-level", level = level));
}

/// Walks, duels and gathering have scenes of their own.
fn tell(event: &HeroEvent) -> Option<(Cue, String)> {
    use HeroEvent::*;
    Some(match event {
        Walked { .. } | DuelBegan { .. } | DuelEnded { .. } | Gathered { .. } => return None,
        Equipped { item, .. } => (Cue::Rustle, t!("news-equipped", things = item_name(item))),
        Unequipped { item, .. } => (Cue::Rustle, t!("news-unequipped", things = item_name(item))),
        Drank { healed, .. } | Rested { healed, .. } => (Cue::Heal, t!("news-healed", health = *healed)),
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

fn listed(marbles: u64, lots: &[Lot]) -> String {
    let marbles = (marbles > 0).then(|| t!("marble-count", count = marbles));
    marbles.into_iter().chain(lots.iter().map(lot_name)).collect::<Vec<_>>().join(", ")
}

/// Announces gifts as they come, for as long as the current screen is shown.
pub(crate) fn watch_for_gifts(hero: RwSignal<HeroView>) {
    let id = hero.read_untracked().id;
    let key = format!("latest-event.{id}");
    browser::poll(move || {
        let key = key.clone();
        spawn_local(async move {
            let Ok(page) = api::call::<ListHeroEvents>(id, PageQuery::default()).await else { return };
            let latest = page.events.first().map_or(0, |latest| latest.number);
            let seen_here = SEEN.with_borrow_mut(|seen| seen.insert(id, latest));
            let seen = seen_here.or_else(|| browser::recall(&key)?.parse().ok()).unwrap_or(0);
            browser::remember(&key, &latest.to_string());
            let fresh = page.events.into_iter().rev().filter(|entry| entry.number > seen).map(|entry| entry.event);
            let gifts: Vec<_> = fresh.filter(|event| matches!(event, HeroEvent::Received { .. })).collect();
            if !gifts.is_empty() {
                announce(&gifts);
                deeds::refresh(hero).await;
            }
        });
    });
}
