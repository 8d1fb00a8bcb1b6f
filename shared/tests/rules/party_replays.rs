//! The replays of party fights and raids.

use crate::bout::{CONTENT, secret};
use crate::content::edited;
use crate::skirmish_replays::holds_every_value;
use serde_json::json;
use shared::basics::HeroId;
use shared::parties::{Encounter, Handling, Loadout, PartyFight, PartySetup};
use shared::raids::{Defence, RaidSetup};
use shared::replay::{AnyReplay, PartyReplay, RaidReplay};
use shared::study::{difference, skirmish_impact, skirmish_log};

/// A player and a hireling against the ogre.
fn setup() -> PartySetup {
    let quartermaster = CONTENT.frontier().quartermaster();
    let (hero, race, trade, prayers) =
        (Some(HeroId(1)), Some("orc".into()), Some("builder".into()), vec!["thick-skin".into()]);
    let player = Loadout { hero, race, trade, prayers, level: 20, ..quartermaster.kit(&CONTENT.parties.styles[0], 2) };
    let mut setup =
        quartermaster.setup(Encounter::Pull { dungeon: "watchtower-depths".into(), pull: 7 }, vec![player], 1).unwrap();
    setup.allies[0].name = Some("Jörg".into());
    setup
}

fn party_fight() -> AnyReplay {
    PartyReplay::of(&Handling::Perfect.finish(PartyFight::new(&setup(), secret(1)))).unwrap().into()
}

fn raid() -> AnyReplay {
    let defence = Defence { militia: 40, drill: 20, arrows: 5, ..Defence::default() };
    RaidReplay::of(
        &RaidSetup { number: 3, rules: CONTENT.raids.battle, is_dragon: true, strength: 60, defence },
        secret(1),
    )
    .into()
}

#[test]
fn each_reads_back_from_a_reformatted_file_verifies_and_is_told() {
    for replay in [party_fight(), raid()] {
        let text = format!("\u{feff}{:#}", json!(replay)).replace('\n', "\r\n").replace('ö', "o\u{308}");
        assert_eq!(AnyReplay::read(text.as_bytes()).as_ref(), Ok(&replay));
        assert_eq!((replay.verify(), difference(&CONTENT, &replay)), (Ok(()), None));
        assert_eq!(skirmish_log(&replay).last().unwrap().0.seconds() as usize + 1, replay.hashes().len());
    }
}

#[test]
fn no_value_in_a_file_can_change_unnoticed_and_none_can_crash_its_run() {
    [party_fight(), raid()].iter().for_each(|replay| holds_every_value(&json!(replay)));
}

#[test]
fn a_fight_is_the_same_without_its_hashes_and_in_any_steps() {
    let setup = setup();
    for seed in 0..50 {
        let whole = PartyFight::new(&setup, secret(seed)).finish(&[]);
        let mut stepped = PartyFight::new(&setup, secret(seed));
        (0..6000).step_by(1 + seed as usize).for_each(|tick| stepped.advance(tick, &mut |_, _| {}));
        assert_eq!(stepped.timeline().hashes(), whole.timeline().hashes());
        assert_eq!(PartyFight::unchained(&setup, secret(seed)).finish(&[]).melee(), whole.melee());
    }
}

#[test]
fn a_patch_leaves_the_replay_sound_and_is_weighed_with_the_same_dice() {
    let patched = edited(&[("parties.toml", "bracedPercent = 90", "bracedPercent = 0")]).unwrap();
    assert_eq!(difference(&patched, &party_fight()).unwrap().field, "setup.rules.bracedPercent");
    assert_eq!(
        [&*CONTENT, &patched].map(|content| skirmish_impact(content, &party_fight()).unwrap().outcome),
        ["won", "fallen"]
    );
}
