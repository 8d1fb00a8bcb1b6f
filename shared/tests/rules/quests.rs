use crate::bout::CONTENT;
use crate::stage::{FARM, START, Stage, stage, town};
use serde_json::json;
use shared::adventure::HeroEvent;
use shared::basics::Direction::East;
use shared::basics::Position;
use shared::duel::Outcome;
use shared::endpoints::towns::{BuyBack, SellItems};
use shared::endpoints::world::GatherHere;
use shared::ledger::Pocket;
use shared::quests::{Feat, Goal};

/// The quests and achievements that follow from what has been done.
fn conclude(gor: &mut Stage) -> Vec<String> {
    let events = gor.0.conclude().unwrap().into_iter();
    let earned = events.filter_map(|event| match event {
        HeroEvent::QuestDone { quest } => Some(quest.to_string()),
        HeroEvent::Achieved { achievement } => Some(achievement.to_string()),
        _ => None,
    });
    earned.collect()
}

fn search(gor: &mut Stage) -> Vec<String> {
    gor.0.own.used.clear();
    gor.does::<GatherHere>(json!({ "action": "search" }));
    conclude(gor)
}

fn pointer(gor: &Stage, feat: Feat, of: &str) -> Position {
    gor.0.pointer(&Goal { feat, of: Some(of.into()), count: 1 }).unwrap()
}

#[test]
fn a_quest_pays_once_in_the_command_that_meets_its_goal() {
    let mut gor = stage(FARM);
    assert_eq!([(); 4].map(|()| search(&mut gor).join(" ")), ["", "", "first-finds", ""]);
    assert_eq!((gor.marbles(), gor.0.own.hero.xp), (5, 10));
}

#[test]
fn what_was_done_early_counts_when_its_quest_comes() {
    let mut gor = stage(FARM);
    gor.beat("bunny");
    assert_eq!(conclude(&mut gor), [""; 0]);
    assert_eq!([(); 3].map(|()| search(&mut gor).join(" ")), ["", "", "first-finds first-blood"]);
}

#[test]
fn a_reward_with_no_room_waits() {
    let mut gor = stage(FARM).carrying("health-potion", 3);
    gor.0.own.journal.quests.insert("first-finds".into());
    gor.beat("bunny");
    assert_eq!(conclude(&mut gor), ["first-blood"]);
    assert_eq!(gor.holds(Pocket::Waiting), "1 small-health-potion");
}

#[test]
fn an_achievement_is_earned_once() {
    let mut gor = stage(FARM);
    let earned = [(); 2].map(|()| {
        gor.beat("frostfang");
        conclude(&mut gor).join(" ")
    });
    assert_eq!(earned, ["wolf-of-the-north", ""]);
}

#[test]
fn twenty_one_quests_end_at_the_overlord_and_each_goal_has_a_place_on_the_map() {
    let last = CONTENT.quests.iter().flat_map(|quest| &quest.goals).last().unwrap();
    assert_eq!((CONTENT.quests.len(), last.of.as_deref()), (21, Some("overlord")));
    for quest in CONTENT.quests.iter() {
        assert!(quest.reward.marbles > 0 && quest.goals.iter().all(|goal| stage(START).0.pointer(goal).is_some()));
    }
}

#[test]
fn the_pointer_skips_used_fields() {
    let mut gor = stage(FARM);
    assert_eq!(pointer(&gor, Feat::Gather, "search"), FARM);
    gor.does::<GatherHere>(json!({ "action": "search" }));
    assert_eq!(pointer(&gor, Feat::Gather, "search").distance(FARM), 1);
}

#[test]
fn the_pointer_of_a_craft_leads_to_the_missing_finds_and_then_to_a_town() {
    let gor = stage(FARM).carrying("birch-log", 1);
    let field = CONTENT.kingdom().field(pointer(&gor, Feat::Craft, "birch-plank")).unwrap();
    assert_eq!(field.kind.id, "birch-wood".into());
    assert_eq!(pointer(&gor.carrying("birch-log", 2), Feat::Craft, "birch-plank"), town("coristar"));
}

#[test]
fn a_town_is_visited_by_walking_through_it_or_waking_there() {
    let (mut walker, mut sleeper) = (stage(FARM), stage(FARM));
    walker.0.walk(None, &[East, East]).unwrap();
    sleeper.duel("wolf", Some(Outcome::Draw), 0);
    for mut gor in [walker, sleeper] {
        conclude(&mut gor);
        assert_eq!(gor.0.own.journal.tallies["visit:coristar"], 1);
    }
}

#[test]
fn what_is_bought_back_does_not_count_as_sold() {
    let mut gor = stage(START).carrying("flax", 5);
    gor.does::<SellItems>(json!({ "items": [{ "item": "flax", "amount": 5 }] }));
    gor.does::<BuyBack>(json!({ "item": "flax", "amount": 3 }));
    conclude(&mut gor);
    assert_eq!(gor.0.own.journal.tallies["sell"], 2);
}

#[test]
fn finds_are_spare_unless_this_quest_or_the_next_wants_them() {
    let gor = stage(FARM).carrying("birch-log", 5).carrying("flax", 2).carrying("thread", 1);
    let spare = |quest: &str| Vec::from_iter(gor.0.spare_finds(Some(&quest.into())).into_iter().map(|it| it.count));
    assert_eq!(spare("first-finds"), [5, 2]);
    assert!(spare("timber")[0] < 5);
}

#[test]
fn a_prowl_paces_on_the_spot_and_only_where_the_goal_needs_a_fight() {
    let goal = |feat, of: &str| Goal { feat, of: Some(of.into()), count: 1 };
    let gor = stage(FARM);
    let path = gor.0.prowl(&goal(Feat::Win, "bunny")).unwrap();
    let fields = CONTENT.kingdom().trace(FARM, &path).unwrap();
    assert!(fields.chunks(2).all(|round| round[1].position == FARM));
    assert!(fields.iter().all(|field| field.monster.is_none_or(|monster| monster.as_ref() == "bunny")));
    assert_eq!(gor.0.prowl(&goal(Feat::Win, "wolf")), None);
    assert_eq!(gor.0.prowl(&goal(Feat::Gather, "search")), None);
    assert_eq!(stage(START).0.prowl(&goal(Feat::Win, "bunny")), None);
}
