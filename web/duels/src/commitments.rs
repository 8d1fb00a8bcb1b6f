//! The commitments that this browser saw as duels began. With one, a replay proves that the dice were fixed early.

use kit::browser::{recall, remember};
use kit::widgets::fighter_name;
use shared::adventure::HERO_SIDE;
use shared::basics::{Digest, DuelId};
use shared::duel::Setup;

const KEY: &str = "commitments";
const KEPT: usize = 200;

/// Notes the commitment of a duel in which no die has been cast.
pub fn witness(duel: DuelId, setup: &Setup, commitment: Digest) {
    let (label, stored) = (label(duel, setup), recall(KEY).unwrap_or_default());
    let (newest, others) = (format!("{label}{commitment}"), stored.lines().filter(|entry| !entry.starts_with(&label)));
    remember(KEY, &[newest.as_str()].into_iter().chain(others).take(KEPT).collect::<Vec<_>>().join("\n"));
}

pub fn witnessed(duel: DuelId, setup: &Setup) -> Option<Digest> {
    let label = label(duel, setup);
    recall(KEY)?.lines().find_map(|entry| entry.strip_prefix(&label))?.to_owned().try_into().ok()
}

/// A server that starts over with an empty database gives out the same ids again, so the hero's name is part of it.
fn label(duel: DuelId, setup: &Setup) -> String {
    format!("{duel}:{}:", fighter_name(&setup.fighters[HERO_SIDE].identity))
}
