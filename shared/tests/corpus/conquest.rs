//! Recorded matches of Conquest.

use shared::conquest::Ending;
use shared::replay::AnyReplay;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn every_recorded_match_gives_its_recorded_hashes() {
    let ending = |line: &str| {
        let Ok(AnyReplay::Conquest(replay)) = AnyReplay::read(line.as_bytes()) else { panic!("not a match") };
        replay.verify().unwrap().board().outcome.as_ref().map(|outcome| outcome.ending)
    };
    let endings: Vec<_> = include_str!("conquest.ndjson").lines().map(ending).collect();
    assert_eq!(endings, [Some(Ending::Conquest), Some(Ending::Score), None]);
}
