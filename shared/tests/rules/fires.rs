//! The shared fires.

use crate::outpost::*;
use serde_json::json;
use shared::basics::{AccountId, HeroId};
use shared::endpoints::trades::BeginJob;
use shared::trades::{Fire, Hearth};
use shared::training::Discipline::{Firekeeping, Smithing};

/// Lays so many minutes of a tier's logs on a citizen's pile.
fn lay(hearth: &mut Hearth, citizen: i64, tier: u32, minutes: u32) {
    hearth.feed((AccountId(citizen), HeroId(citizen)), tier, minutes, 120);
}

/// Each pile's heat and minutes.
fn piles(hearth: &Hearth) -> Vec<(u32, u32)> {
    hearth.piles.values().map(|pile| (pile.heat(), pile.minutes())).collect()
}

fn smith_with_fire(piles: &[(i64, u32)]) -> Outpost {
    let mut outpost = calm(&["ranger"; 4]);
    outpost.knows(1, Smithing, 30).racks(1, "chisel-copper").built("smithy", 2);
    for item in ["ore-steel", "ore-iron", "pit-coal", "log-willow"] {
        outpost.has(1, item, 10);
    }
    piles.iter().for_each(|&(citizen, tier)| lay(&mut outpost.frontier.commons.fires[Fire::Forge], citizen, tier, 100));
    outpost
}

fn one(item: &str) -> serde_json::Value {
    json!({ "task": { "kind": "make", "item": item }, "amount": 1 })
}

#[test]
fn a_craft_burns_a_log_of_its_tier_unless_the_fire_is_that_hot_and_a_hot_forge_saves_a_coal() {
    for (heat, log, coal) in [(2, 1, 2), (3, 0, 1), (6, 0, 1)] {
        let mut outpost = smith_with_fire(&[(2, heat)]);
        outpost.does::<BeginJob>(1, one("bar-steel"));
        outpost.pass(5);
        assert_eq!([10 - outpost.count(1, "log-willow"), 10 - outpost.count(1, "pit-coal")], [log, coal]);
    }
}

#[test]
fn a_hot_forge_never_saves_the_last_coal() {
    let mut outpost = smith_with_fire(&[(2, 6)]);
    outpost.does::<BeginJob>(1, one("bar-iron"));
    assert_eq!(outpost.pass(5).count(1, "pit-coal"), 9);
}

#[test]
fn a_tenth_of_a_crafts_experience_is_shared_by_the_piles_that_are_hot_enough_for_it() {
    let mut outpost = smith_with_fire(&[(2, 3), (3, 5), (4, 2)]);
    outpost.does::<BeginJob>(1, one("bar-steel"));
    assert_eq!(outpost.pass(9).xp(2, Firekeeping), 0);
    outpost.pass(1);
    // A minute of the third tier is 2 points.
    assert_eq!([2, 3, 4].map(|keeper| outpost.xp(keeper, Firekeeping)), [100, 100, 0]);
}

#[test]
fn the_piles_share_one_minute_a_minute_and_each_burns_its_best_logs_first() {
    let mut hearth = Hearth::default();
    [(1, 1, 30), (1, 4, 5), (2, 2, 10)]
        .into_iter()
        .for_each(|(citizen, tier, minutes)| lay(&mut hearth, citizen, tier, minutes));
    assert_eq!((hearth.heat(), hearth.minutes()), (4, 45));
    (0..10).for_each(|_| hearth.burn_a_minute());
    assert_eq!((piles(&hearth), hearth.heat()), (vec![(1, 30), (2, 5)], 2));
    (0..34).for_each(|_| hearth.burn_a_minute());
    assert_eq!(piles(&hearth), [(1, 1)]);
    hearth.burn_a_minute();
    assert_eq!(hearth, Hearth::default());
}

#[test]
fn better_logs_push_only_ones_own_cheaper_fuel_out_of_a_full_pile() {
    let mut hearth = Hearth::default();
    (1..=2).for_each(|citizen| lay(&mut hearth, citizen, 2, 120));
    assert_eq!([1, 2, 3].map(|tier| hearth.has_room(AccountId(1), tier, 4, 120)), [false, false, true]);
    assert!(hearth.has_room(AccountId(3), 1, 4, 120), "a full fire shuts nobody out");
    lay(&mut hearth, 1, 3, 4);
    assert_eq!(piles(&hearth), [(3, 120), (2, 120)]);
}

#[test]
fn a_keeper_fills_their_pile_and_then_feeds_it_as_it_burns() {
    let mut outpost = calm(&["miner"]);
    let tend = |log| json!({ "task": { "kind": "tend", "fire": "kiln", "log": log } });
    outpost.has(1, "log-pine", 1000).does::<BeginJob>(1, tend("log-pine"));
    assert_eq!(piles(&outpost.pass(10).frontier.commons.fires[Fire::Kiln]), [(1, 10 * 3 - 10)]);
    assert_eq!(outpost.xp(1, Firekeeping), 10 * 3 * 1100);
    // At three minutes a log, that is the 299 minutes that have burnt and a pile just short of its 120.
    assert_eq!((1000 - outpost.pass(290).count(1, "log-pine"), outpost.level(1, Firekeeping)), (139, 7));
    assert_eq!(outpost.refusal::<BeginJob>(1, tend("log-oak")), "discipline-too-low");
    assert_eq!(outpost.refusal::<BeginJob>(1, tend("oak-log")), "unknown-job");
}
