//! Fighting as a job: parties, rest, provisions, prayer, and the record of it all.

use crate::outpost::*;
use serde_json::{Value, json};
use shared::basics::AccountId;
use shared::endpoints::parties::{ChoosePrayers, ChooseProvisions, HireTownsfolk, JoinParty, LeaveParty};
use shared::endpoints::party_fights::{AimAt, PressAbility, WatchParty};
use shared::endpoints::trades::{BeginJob, ChooseOverflow, ChoosePotion, QueueJob, StopJob};
use shared::ledger::{Holder, Store};
use shared::parties::{PartyOutcome, Scene, Wait};
use shared::training::Discipline::{Combat, Prayer};

const FIRST: fn() -> Value = || json!({ "party": 1 });

/// All in copper, and in one party from its first fight, which begins at second 5.
fn out_against(enemy: &str, trades: &[&str]) -> Outpost {
    let mut outpost = calm(trades);
    outpost.armed(1, 1).does::<BeginJob>(1, fight(enemy));
    (2..=trades.len() as i64).for_each(|citizen| outpost.armed(citizen, 1).does::<JoinParty>(citizen, FIRST()));
    outpost
}

fn scene(outpost: &Outpost, citizen: i64) -> Scene {
    Scene::of(&outpost.party(citizen).unwrap()).unwrap()
}

fn wins(outpost: &Outpost, citizen: i64) -> u64 {
    outpost.citizen(citizen).report.wins
}

#[test]
fn a_day_of_fighting_trains_combat_and_brings_bones_trophies_and_reagents() {
    let mut outpost = out_against("tusker", &["ranger"]);
    outpost.pass(DAY + 5);
    let (bones, trophies, leather) = ["bones-1", "trophy-1", "leather-deer"].map(|item| outpost.count(1, item)).into();
    assert!(
        bones > wins(&outpost, 1) && [trophies, leather].iter().all(|count| (bones / 13..bones / 8).contains(count))
    );
    assert!(outpost.level(1, Combat) >= 15);
    assert_eq!((outpost.stoppages(1), outpost.party(1)), (vec![(DAY, "job-unattended")], None));
}

#[test]
fn an_area_takes_its_level_and_a_dungeons_enemies_are_no_job() {
    let mut outpost = calm(&["miner"]);
    let refusals = ["gargoyle", "watchtower-ogre", "nobody", "grey-wolf", "raider"]
        .map(|it| outpost.refusal::<BeginJob>(1, fight(it)));
    assert_eq!(refusals, ["discipline-too-low", "unknown-job", "unknown-job", "no-such-threat", "camp-unknown"]);
    outpost.knows(1, Combat, 30).does::<BeginJob>(1, fight("wraith"));
}

#[test]
fn a_newcomer_with_a_lent_weapon_gets_on_against_every_race_of_the_first_area() {
    for trade in ["miner", "builder", "homesteader", "ranger"] {
        for enemy in ["tusker", "goblin-scavenger", "web-spinner", "sporecap"] {
            let mut outpost = calm(&[trade]);
            outpost.does::<BeginJob>(1, fight(enemy));
            assert_eq!(outpost.pass(2 * HOUR).stoppages(1), [], "{trade} against {enemy}");
        }
    }
}

#[test]
fn three_knock_outs_in_a_row_end_the_job_and_the_next_one_begins() {
    let mut outpost = calm(&["miner"]);
    let mut deadly = outpost.content.clone();
    deadly.parties.tiers[0].enemy_power = 1000;
    outpost.content = Box::leak(deadly.into());
    outpost.does::<BeginJob>(1, fight("tusker"));
    outpost.does::<QueueJob>(1, make("fieldstone"));
    outpost.pass(HOUR);
    assert_eq!(
        (outpost.stoppages(1)[0].1, outpost.citizen(1).report.knockouts, wins(&outpost, 1)),
        ("job-knocked-out", 3, 0)
    );
    assert!(outpost.party(1).is_none() && outpost.count(1, "fieldstone") > 0);
    // They came round at 30%, and regain a quarter an hour.
    let veteran = &outpost.citizen(1).veteran;
    let after = |hours| veteran.wounds_at(veteran.wounded_at.unwrap().plus_hours(hours), &outpost.content.parties);
    assert_eq!([0, 1, 3].map(after), [700, 450, 0]);
}

#[test]
fn a_job_of_so_many_wins_ends_with_the_last() {
    let mut outpost = calm(&["miner"]);
    outpost.armed(1, 1).does::<BeginJob>(1, json!({ "task": fight("sporecap")["task"], "amount": 7 }));
    assert_eq!((outpost.pass(HOUR).stoppages(1)[0].1.to_owned(), wins(&outpost, 1)), ("job-done".into(), 7));
}

#[test]
fn better_food_rests_faster_and_none_is_eaten_unasked() {
    let with = |food: Option<&str>| {
        let mut outpost = out_against("tusker", &["miner"]);
        outpost
            .has(1, "meal-perch", 500)
            .has(1, "meal-sturgeon", 500)
            .does::<ChooseProvisions>(1, json!({ "food": food }));
        outpost.pass(5 * HOUR);
        (wins(&outpost, 1), 1000 - outpost.count(1, "meal-perch") - outpost.count(1, "meal-sturgeon"))
    };
    let [hungry, plain, fine] = [None, Some("meal-perch"), Some("meal-sturgeon")].map(with);
    assert!(hungry.0 < plain.0 && plain.0 < fine.0 && hungry.1 == 0 && (1..plain.0 / 2).contains(&plain.1));
}

#[test]
fn health_potions_draughts_and_arrows_come_from_the_bank_until_it_has_none() {
    let mut outpost = calm(&["ranger"]);
    outpost
        .armed(1, 3)
        .knows(1, Combat, 45)
        .has(1, "potion-health-1", 2)
        .has(1, "potion-strength-1", 1)
        .has(1, "arrow", 23);
    outpost.does::<ChooseProvisions>(1, json!({ "remedy": "potion-health-1" }));
    outpost.does::<ChoosePotion>(1, json!({ "discipline": "combat", "potion": "potion-strength-1" }));
    outpost.does::<BeginJob>(1, fight("rust-stinger"));
    outpost.pass(3 * HOUR);
    assert_eq!(["potion-health-1", "potion-strength-1", "arrow"].map(|item| outpost.count(1, item)), [0, 0, 3]);
    assert_eq!(outpost.refusal::<ChooseProvisions>(1, json!({ "food": "arrow" })), "not-food");
    assert_eq!(outpost.refusal::<ChooseProvisions>(1, json!({ "remedy": "meal-perch" })), "not-a-health-potion");
}

#[test]
fn a_go_makes_twenty_arrows() {
    let mut outpost = calm(&["miner"]);
    outpost.has(1, "log-pine", 3).has(1, "hardware-copper", 3).works(1, "arrow").pass(10);
    assert_eq!(outpost.holds(bank(1)), "60 arrow");
}

#[test]
fn loot_with_no_room_goes_to_the_city_or_waits_and_stops_the_job() {
    let mut outpost = out_against("tusker", &["miner", "ranger"]);
    outpost.fills_bank(1).fills_bank(2).does::<ChooseOverflow>(2, json!({ "overflow": "stop" }));
    outpost.pass(HOUR);
    assert_eq!(
        outpost.books.count(Holder::Stockpile, &"bones-1".into()),
        outpost.citizen(1).report.made[&"bones-1".into()]
    );
    assert_eq!(outpost.stoppages(2)[0].1, "bank-full");
    assert!(outpost.holds(Holder::Citizen(AccountId(2), Store::Parcels)).contains("bones-1"));
}

#[test]
fn a_boss_waits_for_a_second_and_gives_each_their_own_loot() {
    let mut outpost = calm(&["builder", "ranger"]);
    outpost.armed(1, 1).armed(2, 1).does::<BeginJob>(1, fight("old-thornheart"));
    let party = outpost.pass(HOUR).party(1).unwrap();
    assert_eq!((party.wait_at(party.at, &outpost.content.parties), party.engagement), (Some(Wait::ShortHanded), None));
    outpost.does::<JoinParty>(2, FIRST());
    outpost.pass(HOUR);
    assert!(wins(&outpost, 1) > 10);
    assert_eq!([1, 2].map(|citizen| outpost.count(citizen, "bones-1")), [4 * wins(&outpost, 1); 2]);
}

#[test]
fn townsfolk_fill_a_party_and_make_room_for_players() {
    let mut outpost = calm(&["miner"; 5]);
    outpost.does::<BeginJob>(1, fight("old-thornheart"));
    assert_eq!(outpost.refusal::<HireTownsfolk>(1, json!({ "hirelings": 4 })), "party-full");
    outpost.does::<HireTownsfolk>(1, json!({ "hirelings": 3 }));
    assert_eq!(scene(outpost.pass_seconds(10), 1).melee.allies.len(), 4);
    (2..=4).for_each(|citizen| outpost.does::<JoinParty>(citizen, FIRST()));
    assert_eq!(outpost.party(1).map(|party| (party.members.len(), party.hirelings)), Some((4, 0)));
    assert_eq!(
        [5, 4].map(|citizen| outpost.refusal::<JoinParty>(citizen, FIRST())),
        ["party-full", "already-in-party"]
    );
}

#[test]
fn whoever_tags_in_fights_from_the_next_fight_and_a_party_that_has_broken_up_takes_nobody() {
    let mut outpost = calm(&["miner", "ranger"]);
    outpost.does::<BeginJob>(1, fight("tusker"));
    outpost.pass_seconds(10).does::<JoinParty>(2, FIRST());
    assert_eq!(scene(&outpost, 2).melee.allies.len(), 1);
    assert_eq!(
        outpost.gesture::<PressAbility>(2, json!({ "fight": 1, "ability": "aimed-shot" })).unwrap_err(),
        "ally-down"
    );
    assert_eq!(scene(outpost.pass(3), 2).melee.allies.len(), 2);
    outpost.does::<StopJob>(1, json!({}));
    outpost.does::<LeaveParty>(2, json!({}));
    assert_eq!(outpost.citizen(2).job, None);
    assert_eq!(
        [outpost.refusal::<JoinParty>(1, FIRST()), outpost.refusal::<LeaveParty>(1, json!({}))],
        ["party-gone", "no-party"]
    );
    assert!(outpost.pass(1).frontier.parties.is_empty());
}

#[test]
fn whoever_leaves_in_the_middle_wins_nothing_and_the_others_fight_on() {
    let mut outpost = out_against("tusker", &["miner", "ranger"]);
    outpost.pass_seconds(20).works(2, "fieldstone");
    assert!(scene(&outpost, 1).melee.ally(1).has_left);
    outpost.pass(10);
    assert!(wins(&outpost, 1) > 3 && outpost.xp(2, Combat) == 0 && outpost.citizen(2).veteran.wounds > 0);
}

#[test]
fn a_press_changes_nothing_that_has_happened_and_one_that_is_late_early_or_unlearned_is_refused() {
    let mut outpost = out_against("tusker", &["ranger"]);
    outpost.gesture::<WatchParty>(1, json!({ "byHand": ["aimed-shot"] })).unwrap();
    let before = scene(outpost.pass_seconds(11), 1);
    let mut press = |input: Value| outpost.gesture::<PressAbility>(1, input);
    assert_eq!(press(json!({ "fight": 1, "tick": 55, "ability": "aimed-shot" })).unwrap_err(), "press-late");
    assert_eq!(press(json!({ "fight": 2, "ability": "aimed-shot" })).unwrap_err(), "press-late");
    assert_eq!(press(json!({ "fight": 1, "ability": "volley" })).unwrap_err(), "ability-not-learned");
    let after = press(json!({ "fight": 1, "tick": 60, "ability": "aimed-shot" })).unwrap();
    assert_eq!(press(json!({ "fight": 1, "ability": "aimed-shot" })).unwrap_err(), "ability-cooling");
    assert!(after.events.starts_with(&before.events) && after.melee.enemy(0).health < before.melee.enemy(0).health);
    assert_eq!(outpost.gesture::<AimAt>(1, json!({ "fight": 1, "at": { "enemy": 7 } })).unwrap_err(), "no-such-target");
    assert_eq!(outpost.gesture::<WatchParty>(1, json!({ "byHand": ["sneeze"] })).unwrap_err(), "unknown-ability");
}

#[test]
fn a_party_that_is_watched_all_day_ends_as_one_that_nobody_looked_at() {
    let mut unseen = out_against("sporecap", &["miner", "builder", "homesteader", "ranger"]);
    unseen.has(1, "roast", 40).does::<ChooseProvisions>(1, json!({ "food": "roast" }));
    let mut watched = unseen.clone();
    unseen.pass(DAY + 1);
    for turn in 0..(DAY + 1) * 60 / 20 {
        watched.gesture::<WatchParty>(1 + turn % 4, json!({})).unwrap();
        watched.pass_seconds(if turn % 2 == 0 { 7 } else { 33 });
    }
    watched.pass(DAY + 1 - watched.frontier.commons.city.now.0 / 60);
    assert!(wins(&unseen, 1) > 1000);
    assert_eq!(watched.frontier, unseen.frontier);
    assert_eq!(
        (1..=4).map(|it| watched.holds(bank(it))).collect::<Vec<_>>(),
        (1..=4).map(|it| unseen.holds(bank(it))).collect::<Vec<_>>()
    );
}

#[test]
fn every_fight_of_a_day_can_be_replayed_from_a_few_records_as_it_was_seen() {
    let mut outpost = out_against("web-spinner", &["builder"]);
    outpost.pass_seconds(8).gesture::<PressAbility>(1, json!({ "fight": 1, "ability": "brace" })).unwrap();
    let commitment = scene(&outpost, 1).commitment;
    let records = outpost.pass(DAY - 1).outing(1).fresh_records();
    let fights: Vec<_> =
        records.iter().rev().flat_map(|it| it.numbers().map(|number| it.summary(number).unwrap())).collect();
    assert!(records.len() < 30 && fights.iter().map(|fight| fight.number).eq(1..=outpost.citizen(1).veteran.fights));
    assert_eq!(fights.iter().filter(|fight| fight.outcome == PartyOutcome::Won).count() as u64, wins(&outpost, 1));
    let first = records.last().unwrap().replay(1, &Default::default()).unwrap();
    assert_eq!(
        (first.verify(), first.commitment, fights[0].by_hand, fights[1].by_hand),
        (Ok(()), commitment, true, false)
    );
}

#[test]
fn buried_bones_pay_for_prayers_while_the_points_last() {
    let mut outpost = calm(&["miner"]);
    let bury = json!({ "task": { "kind": "bury", "bones": "bones-2" } });
    outpost.has(1, "bones-2", 5).does::<BeginJob>(1, bury.clone());
    assert_eq!(outpost.pass(2).citizen(1).veteran.prayer_points, 5 * 6);
    // A fifth more from the Temple, and a tenth from the potion, rounded up.
    outpost.built("temple", 2).has(1, "bones-2", 1).has(1, "potion-prayer-1", 1);
    outpost.does::<ChoosePotion>(1, json!({ "discipline": "prayer", "potion": "potion-prayer-1" }));
    outpost.does::<BeginJob>(1, bury);
    assert_eq!(outpost.pass(2).citizen(1).veteran.prayer_points, 30 + 8);

    let prayers = |ids: &[&str]| json!({ "prayers": ids });
    let refusals = [&["wrath"][..], &["sloth"], &["thick-skin", "keen-eye", "wrath"]]
        .map(|it| outpost.refusal::<ChoosePrayers>(1, prayers(it)));
    assert_eq!(refusals, ["discipline-too-low", "unknown-prayer", "too-many-prayers"]);
    let xp = outpost.knows(1, Prayer, 10).xp(1, Prayer);
    outpost.does::<ChoosePrayers>(1, prayers(&["burst-of-strength", "thick-skin"]));
    outpost.does::<BeginJob>(1, fight("tusker"));
    let said = |outpost: &Outpost| outpost.party(1).unwrap().stint.unwrap().setup.allies[0].loadout.prayers.len();
    assert_eq!([said(outpost.pass(1)), said(outpost.pass(HOUR))], [2, 0]);
    assert_eq!((outpost.citizen(1).veteran.prayer_points, outpost.xp(1, Prayer) - xp), (0, 38 * 60));
}

#[test]
fn each_win_against_a_minor_threat_counts_as_two_goes() {
    let mut outpost = calm(&["ranger"]);
    outpost.armed(1, 1).suffers("wolves", &[]).works(1, "hide-deer").does::<BeginJob>(1, fight("grey-wolf"));
    outpost.pass(HOUR);
    assert!((15..=16).contains(&wins(&outpost, 1)) && outpost.frontier.commons.city.happenings.is_empty());
    assert!(outpost.count(1, "hide-deer") > 0, "the job that it interrupted goes on");
}

#[test]
fn one_who_floods_a_fight_with_commands_locks_nobody_else_out() {
    let mut outpost = out_against("tusker", &["builder", "ranger"]);
    let aim = || json!({ "fight": 1, "at": { "enemy": 0 } });
    outpost.pass_seconds(6);
    (0..500).for_each(|_| _ = outpost.gesture::<AimAt>(1, aim()).unwrap());
    assert_eq!(outpost.gesture::<AimAt>(1, aim()).unwrap_err(), "too-many-presses");
    assert!(outpost.gesture::<AimAt>(2, aim()).is_ok());
}

#[test]
fn gear_that_is_put_on_counts_from_the_fight_after_the_next_look() {
    let mut outpost = calm(&["ranger"]);
    outpost.does::<BeginJob>(1, fight("tusker"));
    let pieces =
        |outpost: &mut Outpost| outpost.pass(3).party(1).unwrap().stint.unwrap().setup.ally(0).loadout.gear.len();
    assert_eq!(pieces(outpost.armed(1, 1)), 0);
    outpost.gesture::<WatchParty>(1, json!({})).unwrap();
    assert_eq!(pieces(&mut outpost), 4);
}

#[test]
fn a_rest_that_is_broken_off_is_not_eaten_for_twice() {
    let mut outpost = out_against("tusker", &["ranger"]);
    outpost.has(1, "meal-perch", 5).does::<ChooseProvisions>(1, json!({ "food": "meal-perch" }));
    while outpost.citizen(1).veteran.fights == 0 {
        outpost.pass_seconds(1).gesture::<WatchParty>(1, json!({})).unwrap();
    }
    let sated = outpost.citizen(1).veteran.sated;
    outpost.does::<BeginJob>(1, fight("sporecap"));
    assert!(outpost.party(1).unwrap().members[0].wounds > 0);
    assert_eq!(outpost.citizen(1).veteran.sated, sated);
}

#[test]
fn a_rest_that_began_without_food_gives_none_back() {
    let mut outpost = out_against("tusker", &["ranger"]);
    while outpost.citizen(1).veteran.fights == 0 {
        outpost.pass_seconds(1).gesture::<WatchParty>(1, json!({})).unwrap();
    }
    outpost.has(1, "meal-perch", 5).does::<ChooseProvisions>(1, json!({ "food": "meal-perch" }));
    outpost.does::<BeginJob>(1, fight("sporecap"));
    assert_eq!(outpost.count(1, "meal-perch"), 4);
}

#[test]
fn a_fight_that_waits_for_a_second_promises_nothing() {
    let mut outpost = out_against("old-thornheart", &["ranger"]);
    assert!(outpost.outing(1).job_rate().is_none());
    outpost.does::<HireTownsfolk>(1, json!({ "hirelings": 1 }));
    assert!(outpost.outing(1).job_rate().is_some());
}
