//! Recorded party fights and raids.

use shared::replay::AnyReplay;
use std::collections::HashSet;
use std::mem::discriminant;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn every_recorded_fight_gives_its_recorded_hashes_and_together_they_have_every_kind_of_event() {
    let (mut events, mut outcomes) = (HashSet::new(), HashSet::new());
    for (number, line) in (1..).zip(include_str!("parties.ndjson").lines()) {
        let replay = AnyReplay::read(line.as_bytes()).unwrap();
        assert_eq!(replay.verify(), Ok(()), "line {number}");
        outcomes.insert(replay.skirmish_outcome());
        if let AnyReplay::Party(fight) = replay {
            fight.run(&mut |_, event| _ = events.insert(discriminant(&event)));
        }
    }
    assert_eq!((events.len(), outcomes.len()), (14, 5));
}
