//! Calling the player to the live bout of a hero who was waiting for one, also if they now play another.

use crate::sound::Cue;
use crate::stream::{self, Following};
use crate::{api, browser, links, session};
use leptos::prelude::*;
use shared::basics::{DuelId, HeroId};
use shared::endpoints::Nothing;
use shared::endpoints::arena::{GetArenaLobby, Lobby};
use shared::endpoints::events::Topic;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use wasm_bindgen_futures::spawn_local;

const KEY: &str = "waiting";

thread_local! {
    static FOLLOWED: RefCell<BTreeMap<HeroId, Following>> = const { RefCell::new(BTreeMap::new()) };
}

/// A tab that comes into view takes over the heroes who began to wait in another.
pub(crate) fn start() {
    window_event_listener_untyped("visibilitychange", |_| resume());
}

/// Notes from a hero's lobby whether they wait.
pub fn heed(hero: HeroId, lobby: &Lobby) {
    note(hero, lobby.awaits_live_bout(hero));
}

fn note(hero: HeroId, is_waiting: bool) {
    let others = waiting().into_iter().filter(|&other| other != hero);
    let heroes: Vec<_> = others.chain(is_waiting.then_some(hero)).map(|hero| hero.to_string()).collect();
    browser::remember(&session::own_key(KEY), &heroes.join(" "));
    resume();
}

fn waiting() -> BTreeSet<HeroId> {
    browser::recall(&session::own_key(KEY)).unwrap_or_default().split(' ').filter_map(|id| id.parse().ok()).collect()
}

/// Follows those who wait, and no others.
pub(crate) fn resume() {
    let waiting = waiting();
    FOLLOWED.with_borrow_mut(|followed| {
        followed.retain(|hero, _| waiting.contains(hero));
        for hero in waiting {
            followed.entry(hero).or_insert_with(|| stream::listen(Topic::Hero(hero), move |_| spawn_local(look(hero))));
        }
    });
}

async fn look(hero: HeroId) {
    match api::call::<GetArenaLobby>(hero, Nothing {}).await {
        Ok(lobby) => {
            heed(hero, &lobby);
            lobby.live_bout().into_iter().for_each(go_to);
        }
        // The hero has retired.
        Err(problem) if problem.status == 404 => note(hero, false),
        Err(_) => {}
    }
}

pub(crate) fn go_to(duel: DuelId) {
    if !is_showing(duel) {
        Cue::Ambush.play();
        links::go(&links::duel(duel));
    }
}

pub(crate) fn is_showing(duel: DuelId) -> bool {
    location_pathname() == Some(links::duel(duel))
}
