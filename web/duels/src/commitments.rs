//! The commitments that this browser saw while duels were on. With one, a replay proves the dice were fixed early.

use kit::browser::{recall, remember};
use shared::basics::{Digest, DuelId};

const KEY: &str = "commitments";
const KEPT: usize = 200;

/// Only the first sight counts, or a server could change its mind.
pub fn witness(duel: DuelId, commitment: Digest) {
    if witnessed(duel).is_none() {
        let (newest, earlier) = (format!("{duel}:{commitment}"), recall(KEY).unwrap_or_default());
        let entries: Vec<_> = [newest.as_str()].into_iter().chain(earlier.lines()).take(KEPT).collect();
        remember(KEY, &entries.join("\n"));
    }
}

pub fn witnessed(duel: DuelId) -> Option<Digest> {
    let prefix = format!("{duel}:");
    recall(KEY)?.lines().find_map(|entry| entry.strip_prefix(&prefix))?.to_owned().try_into().ok()
}
