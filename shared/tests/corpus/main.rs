//! Recorded duels must give the same hashes on every target and in every later version.
//! scripts/test runs this natively and as WebAssembly.

#![cfg(test)]

use shared::duel::{DuelEvent, Outcome, Status};
use shared::replay::Replay;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn corpus() -> Vec<Replay> {
    include_str!("duels.ndjson").lines().map(|line| Replay::read(line.as_bytes()).unwrap()).collect()
}

#[test]
fn every_recorded_duel_gives_its_recorded_hashes() {
    let corpus = corpus();
    assert!(corpus.len() >= 200);
    for (line, replay) in (1..).zip(corpus) {
        assert_eq!(replay.verify().err(), None, "line {line}");
    }
}

#[test]
fn the_corpus_covers_every_kind_of_event_status_and_outcome() {
    let corpus = corpus();
    let rounds = corpus.iter().flat_map(|replay| replay.verify().unwrap().rounds);
    let events: Vec<_> = rounds.flat_map(|round| round.events).collect();
    let kinds: std::collections::HashSet<_> = events.iter().map(std::mem::discriminant).collect();
    assert_eq!(kinds.len(), 14);

    let lands =
        |status| events.iter().any(|event| matches!(event, DuelEvent::Gained { stack, .. } if stack.status == status));
    assert_eq!(Status::ALL.into_iter().filter(|&status| !lands(status)).collect::<Vec<_>>(), []);
    assert!(corpus.iter().any(|replay| replay.outcome == Outcome::Draw));
}
