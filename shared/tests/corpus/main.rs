//! Recorded fights must give the same hashes on every target and in every later version.
//! scripts/test runs this natively and as WebAssembly.

#![cfg(test)]

mod conquest;
mod parties;
mod rolls;
mod skirmishes;

use shared::duel::{DuelEvent, Status};
use shared::replay::Replay;
use std::collections::HashSet;
use std::mem::discriminant;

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
    let kinds: HashSet<_> = events.iter().map(discriminant).collect();
    assert_eq!(kinds.len(), 17);

    let lands =
        |status| events.iter().any(|event| matches!(event, DuelEvent::Gained { stack, .. } if stack.status == status));
    assert_eq!(Status::ALL.into_iter().filter(|&status| !lands(status)).collect::<Vec<_>>(), []);
    let outcomes: HashSet<_> = corpus.iter().flat_map(|replay| &replay.outcome).map(discriminant).collect();
    assert_eq!(outcomes.len(), 6);
}
