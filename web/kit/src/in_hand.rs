//! The replay that no server holds: one from a file, a practice or the daily duel.

use crate::{browser, links};
use shared::replay::AnyReplay;
use std::cell::RefCell;

const KEY: &str = "replay";

thread_local! {
    /// For a browser that allows no storage.
    static HELD: RefCell<Option<AnyReplay>> = const { RefCell::new(None) };
}

/// Opens a duel in the theatre, and a skirmish where its kind is played.
pub fn show(replay: impl Into<AnyReplay>) {
    let replay = replay.into();
    browser::remember(KEY, &serde_json::to_string(&replay).unwrap_or_default());
    let address = match replay {
        AnyReplay::Duel(_) => links::REPLAY_IN_HAND,
        AnyReplay::Maze(_) => links::MAZE_IN_HAND,
        AnyReplay::Hunt(_) => links::HUNT_IN_HAND,
        AnyReplay::Armies(_) => links::ARMIES_IN_HAND,
        AnyReplay::Party(_) | AnyReplay::Raid(_) => links::PARTY_IN_HAND,
        AnyReplay::Conquest(_) => links::MATCH_IN_HAND,
    };
    HELD.set(Some(replay));
    links::go(address);
}

pub fn replay() -> Option<AnyReplay> {
    HELD.with_borrow(Clone::clone).or_else(|| AnyReplay::read(browser::recall(KEY)?.as_bytes()).ok())
}
