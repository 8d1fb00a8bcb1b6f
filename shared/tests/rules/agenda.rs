use crate::bout::CONTENT;
use crate::outpost::{DAY, Outpost, beset, calm};
use crate::stage::{FARM, stage};
use serde_json::{Value, json};
use shared::adventure::Matter;
use shared::basics::{DuelId, MatchId};
use shared::endpoints::orders::PostOrder;
use shared::endpoints::raids::SeeRaid;
use shared::endpoints::trades::{BeginJob, CheckIn};
use shared::quests::{Feat, Place};

fn kinds(matters: Vec<Matter>) -> String {
    let kind = |matter: &Matter| json!(matter)["kind"].as_str().unwrap().to_owned();
    matters.iter().map(kind).collect::<Vec<_>>().join(" ")
}

fn waiting(outpost: &Outpost, citizen: i64) -> String {
    kinds(outpost.outing(citizen).agenda(Vec::new(), false))
}

fn first(outpost: &Outpost) -> Value {
    json!(outpost.outing(1).agenda(Vec::new(), false)[0])
}

#[test]
fn the_quests_introduce_every_place_and_one_at_a_time() {
    let mut gor = stage(FARM);
    assert_eq!(gor.0.places(), []);
    for quest in CONTENT.quests.iter() {
        let before = gor.0.places();
        assert!(quest.introduces.is_none_or(|place| before.last() == Some(&place)), "{}", quest.id);
        gor.0.own.journal.quests.insert(quest.id.clone());
        assert!(gor.0.places().len() <= before.len() + 1, "{}", quest.id);
    }
    assert_eq!(gor.0.places(), Place::ALL);
}

#[test]
fn a_place_that_the_hero_has_found_is_known_before_its_quest() {
    let mut gor = stage(FARM);
    gor.0.own.journal.add(Feat::Dig, Some("deep-vein"), 1);
    assert_eq!(gor.0.places(), [Place::Mine]);
    assert_eq!(calm(&["miner"]).outing(1).play.places(), [Place::City]);
}

#[test]
fn nothing_waits_for_a_newcomer_and_a_days_chances_come_with_their_places() {
    let mut outing = calm(&[]).outing(1);
    assert_eq!(outing.agenda(Vec::new(), false), []);
    outing.play.own.journal.quests.extend(CONTENT.quests.iter().map(|quest| quest.id.clone()));
    assert_eq!(kinds(outing.agenda(Vec::new(), false)), "digs bounties daily");
    assert_eq!(kinds(outing.agenda(Vec::new(), true)), "digs bounties");
}

#[test]
fn a_fight_comes_before_other_players_and_they_before_the_work() {
    let mut outing = calm(&["miner"]).outing(1);
    outing.play.own.hero.duel = Some(DuelId(4));
    let turn = Matter::MatchTurn { match_id: MatchId(2), round: 3 };
    assert_eq!(kinds(outing.agenda(vec![turn], false)), "duel match-turn idle");
}

#[test]
fn work_is_reported_after_half_an_hour_and_rests_after_a_day() {
    let mut outpost = calm(&["miner"]);
    outpost.works(1, "fieldstone");
    let later = [29, 1, DAY - 31, 1].map(|minutes| waiting(outpost.pass(minutes), 1));
    assert_eq!(later, ["working", "report", "report", "resting"]);
    outpost.does::<CheckIn>(1, json!({}));
    assert_eq!(waiting(&outpost, 1), "working");
}

#[test]
fn a_job_that_has_ended_says_why_until_the_player_checks_in() {
    let mut outpost = calm(&["miner"]);
    outpost.does::<BeginJob>(1, json!({ "task": { "kind": "make", "item": "fieldstone" }, "amount": 1 }));
    assert_eq!(first(outpost.pass(5))["reason"]["code"], "job-done");
    outpost.does::<CheckIn>(1, json!({}));
    assert_eq!(first(&outpost), json!({ "kind": "idle", "reason": null }));
}

#[test]
fn an_order_waits_only_for_those_who_can_take_it() {
    let mut outpost = calm(&["miner", "ranger", "builder"]);
    outpost.has(2, "thatch", 1).does::<PostOrder>(1, json!({ "kind": "materials", "item": "thatch", "amount": 10 }));
    assert_eq!([1, 2, 3].map(|citizen| waiting(&outpost, citizen)), ["idle", "idle orders", "idle"]);
}

#[test]
fn a_raid_is_announced_and_then_waits_until_it_has_been_seen() {
    let mut outpost = beset(1, &["miner"]);
    while !outpost.frontier.commons.vigil.is_alarmed {
        outpost.pass(1);
    }
    assert_eq!([1, 2].map(|citizen| waiting(&outpost, citizen)), ["alarm idle", ""]);
    assert_eq!(waiting(outpost.pass(5), 1), "raid idle");
    outpost.does::<SeeRaid>(1, json!({ "number": 1 }));
    assert_eq!(waiting(&outpost, 1), "idle");
}
