//! A run of Watchtower Depths.

use crate::outpost::*;
use serde_json::{Value, json};
use shared::endpoints::parties::{BeginRun, EnterDungeon, HireTownsfolk, JoinParty, LeaveParty};
use shared::endpoints::party_fights::WatchParty;
use shared::endpoints::trades::{BeginJob, DepositAtFrontier};
use shared::parties::{Run, RunEnding, Wait};
use shared::training::Discipline::Combat;

fn depths() -> Value {
    json!({ "dungeon": "watchtower-depths" })
}

/// Two have begun a run at `level`, in gear of `tier`, and a third has stayed outside.
fn delving(tier: u32, level: u32) -> Outpost {
    let mut outpost = calm(&["builder", "ranger", "miner"]);
    (1..=3).for_each(|citizen| _ = outpost.armed(citizen, tier).knows(citizen, Combat, level));
    outpost.works(1, "log-pine").does::<EnterDungeon>(1, depths());
    outpost.does::<JoinParty>(2, json!({ "party": 1 }));
    outpost.does::<BeginRun>(2, json!({}));
    outpost
}

fn watch(outpost: &mut Outpost, citizens: &[i64], seconds: i64) -> Run {
    for _ in 0..seconds / 10 {
        citizens.iter().for_each(|&citizen| _ = outpost.gesture::<WatchParty>(citizen, json!({})).unwrap());
        outpost.pass_seconds(10);
    }
    outpost.party(citizens[0]).unwrap().run().unwrap().clone()
}

fn wait(outpost: &Outpost) -> Option<Wait> {
    outpost.party(1).and_then(|party| party.wait_at(party.at, &outpost.content.parties))
}

#[test]
fn it_takes_combat_20_and_two_fighters_and_is_joined_before_it_begins() {
    let mut outpost = calm(&["builder"]);
    assert_eq!(outpost.knows(1, Combat, 19).refusal::<EnterDungeon>(1, depths()), "discipline-too-low");
    assert_eq!(outpost.refusal::<EnterDungeon>(1, json!({ "dungeon": "attic" })), "unknown-dungeon");
    outpost.knows(1, Combat, 20).does::<EnterDungeon>(1, depths());
    assert_eq!(
        [outpost.refusal::<BeginRun>(1, json!({})), outpost.refusal::<EnterDungeon>(1, depths())],
        ["party-too-small", "account-in-dungeon"]
    );
    outpost.does::<HireTownsfolk>(1, json!({ "hirelings": 1 }));
    assert_eq!(wait(&outpost), Some(Wait::NotBegun));
    outpost.does::<BeginRun>(1, json!({}));
    assert_eq!(outpost.refusal::<BeginRun>(1, json!({})), "no-run");
    assert_eq!(delving(2, 20).refusal::<JoinParty>(3, json!({ "party": 1 })), "run-begun");
}

#[test]
fn eight_pulls_clear_it_and_pay_once_while_the_job_goes_on() {
    let mut outpost = delving(6, 99);
    assert_eq!(outpost.refusal::<DepositAtFrontier>(1, json!({ "marbles": 1 })), "hero-in-dungeon");
    let run = watch(&mut outpost, &[1, 2], 15 * 60);
    assert_eq!((run.pulls, run.ending), (8, Some(RunEnding::Cleared)));
    assert_eq!(
        [1, 2].map(|citizen| (outpost.books.marbles(bank(citizen)), outpost.citizen(citizen).veteran.fights)),
        [(40, 8); 2]
    );
    assert!(outpost.count(2, "trophy-2") >= 4 && outpost.count(1, "log-pine") >= 15);
    assert!(!outpost.outing(1).play.own.hero.is_in_dungeon);
}

#[test]
fn a_wipe_repeats_the_pull_and_three_end_the_run() {
    let mut outpost = delving(2, 20);
    let run = watch(&mut outpost, &[1, 2], 20 * 60);
    assert_eq!((run.pulls, run.wipes, run.ending), (2, 3, Some(RunEnding::Wiped)));
    assert_eq!((outpost.citizen(1).veteran.fights, outpost.books.marbles(bank(1))), (5, 0));
}

#[test]
fn the_run_waits_for_whoever_looks_away_and_goes_on_without_one_who_vanishes() {
    let mut outpost = delving(6, 99);
    let pulls = watch(&mut outpost, &[1], 60).pulls;
    assert_eq!((watch(&mut outpost, &[1], 5 * 60).pulls, wait(&outpost)), (pulls, Some(Wait::LookingAway)));
    assert!(watch(&mut outpost, &[1, 2], 20).pulls > pulls);

    watch(&mut outpost, &[1], 12 * 60);
    assert_eq!(
        (outpost.party(2), outpost.citizen(2).veteran.delver, wait(&outpost)),
        (None, None, Some(Wait::ShortHanded))
    );
    outpost.does::<HireTownsfolk>(1, json!({ "hirelings": 1 }));
    assert_eq!(watch(&mut outpost, &[1], 10 * 60).ending, Some(RunEnding::Cleared));
}

#[test]
fn a_fight_that_is_the_job_waits_until_the_hero_is_out_again() {
    let mut outpost = delving(2, 20);
    outpost.does::<BeginJob>(1, fight("tusker"));
    assert!(outpost.pass(2).party(1).unwrap().run().is_some());
    outpost.does::<LeaveParty>(1, json!({}));
    assert!(outpost.party(1).unwrap().run().is_none());
}

#[test]
fn a_run_that_is_over_does_not_keep_anyone_from_their_next_fight() {
    let mut outpost = delving(2, 20);
    assert_eq!(watch(&mut outpost, &[1, 2], 20 * 60).ending, Some(RunEnding::Wiped));
    outpost.does::<BeginJob>(1, fight("tusker"));
    assert_eq!([1, 2].map(|citizen| outpost.party(citizen).unwrap().run().is_some()), [false, true]);
}

#[test]
fn townsfolk_who_are_sent_home_early_keep_their_share_of_the_pay() {
    let mut outpost = delving(6, 99);
    outpost.does::<HireTownsfolk>(1, json!({ "hirelings": 2 }));
    assert!((1..8).contains(&watch(&mut outpost, &[1, 2], 40).pulls));
    outpost.does::<HireTownsfolk>(1, json!({ "hirelings": 0 }));
    assert_eq!(watch(&mut outpost, &[1, 2], 15 * 60).ending, Some(RunEnding::Cleared));
    assert_eq!(outpost.books.marbles(bank(1)), 40 * 70 / 100);
}
