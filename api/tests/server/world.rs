use crate::game::{DAY, HOUR, play};
use crate::player::{CITADEL, FARM};
use crate::races::{race, successes};
use serde_json::json;

#[test]
fn a_step_or_a_path_moves_the_hero_and_the_reply_says_how() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        game.sql("UPDATE heroes SET health = 100").await;
        let stepped = ann.walk(json!({ "direction": "east" })).await.ok();
        assert_eq!(
            stepped["events"],
            json!([{ "event": "walked", "steps": 1, "to": { "x": 14, "y": 37 }, "healed": 9 }])
        );
        let walked = ann.walk(json!({ "path": ["east", "west", "west"], "from": { "x": 14, "y": 37 } })).await.ok();
        assert_eq!(
            (&walked["hero"]["position"], &walked["hero"]["health"]),
            (&json!({ "x": 13, "y": 37 }), &json!(201))
        );
        assert_eq!(walked["hero"], ann.hero().await);
    });
}

#[test]
fn a_wrong_move_has_its_own_code_and_changes_nothing() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let before = (ann.hero().await, game.census().await);
        let (to_the_sea, endless) = (["west"; 13], ["east", "west"].repeat(129));
        let cases = [
            (json!({ "path": to_the_sea }), (422, "field-impassable")),
            (json!({ "path": endless }), (422, "path-length")),
            (json!({ "path": [] }), (422, "path-length")),
            (json!({}), (422, "path-length")),
            (json!({ "direction": "east", "path": ["east"] }), (422, "path-length")),
            (json!({ "direction": "east", "from": { "x": 1, "y": 1 } }), (409, "hero-moved")),
            (json!({ "direction": "up" }), (422, "invalid-input")),
        ];
        for (moves, refusal) in cases {
            assert_eq!(ann.walk(moves).await.refusal(), refusal);
        }
        assert_eq!((ann.hero().await, game.census().await), before);
    });
}

#[test]
fn an_encounter_stops_the_walk_and_the_hero_cannot_move_until_it_is_over() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let duel = ann.meet_bunny().await;
        let hero = ann.hero().await;
        assert_eq!((&hero["duelId"], &hero["position"]), (&json!(duel), &json!({ "x": FARM.0, "y": FARM.1 })));
        let refused = ann.walk(json!({ "direction": "east" })).await;
        assert_eq!(
            (refused.refusal(), &refused.body["arguments"]),
            ((409, "hero-in-duel"), &json!({ "duelId": duel }))
        );
        assert_eq!(ann.hero().await, hero);
    });
}

#[test]
fn a_field_is_quiet_for_its_victor_alone_until_midnight_utc() {
    play(async |game| {
        let (mut ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        ann.finish(ann.meet_bunny().await, "slash").await;
        assert!(ben.pace().await.is_some());

        game.pass(4 * HOUR - 1);
        ann.player.renew().await;
        assert_eq!((ann.pace().await, ann.hero().await["quietFields"].as_array().unwrap().len()), (None, 1));
        game.pass(1);
        assert!(ann.pace().await.is_some());
    });
}

#[test]
fn a_clock_that_steps_back_opens_no_field_twice() {
    play(async |game| {
        let mut ann = game.adventurer("Ann").await;
        game.pass(8 * HOUR);
        ann.player.renew().await;
        ann.finish(ann.meet_bunny().await, "slash").await;
        for jump in [-8 * HOUR, 8 * HOUR] {
            game.pass(jump);
            assert_eq!(ann.pace().await, None);
        }
    });
}

#[test]
fn an_escape_leaves_the_field_dangerous() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let progress = ann.finish(ann.meet_bunny().await, "flee").await;
        assert_eq!((&progress["duel"]["spoils"]["ending"], &progress["hero"]["xp"]), (&json!("escape"), &json!(3)));
        assert!(ann.pace().await.is_some());
    });
}

#[test]
fn the_overlord_can_be_challenged_in_the_citadel_once_a_day() {
    play(async |game| {
        let mut ann = game.adventurer("Ann").await;
        let path = ann.path("/lair/challenge");
        assert_eq!(ann.player.post(&path, json!({})).await.refusal(), (409, "no-lair-here"));
        game.sql("UPDATE heroes SET xp = 171000, health = 783").await;
        let duel = ann.meet_overlord().await;
        assert_eq!(ann.player.post(&path, json!({})).await.refusal(), (409, "hero-in-duel"));
        let won = ann.finish(duel, "slash").await;
        assert_eq!(won["hero"]["quietFields"], json!([{ "x": CITADEL.0, "y": CITADEL.1 }]));
        assert_eq!(ann.player.post(&path, json!({})).await.refusal(), (409, "field-quiet"));
        game.pass(DAY);
        ann.player.renew().await;
        ann.player.post(&path, json!({})).await.ok();
    });
}

#[test]
fn a_field_is_searched_once_a_day_by_each_hero_whatever_the_tabs_and_the_clock_do() {
    play(async |game| {
        let (mut ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        game.sql(&format!("UPDATE heroes SET x = {}", FARM.0)).await;
        let (path, search) = (ann.path("/gather"), json!({ "action": "search" }));
        ben.command("gather", search.clone()).await.ok();
        // 20:00, the next day's 04:00, back to 20:00, 04:00 again, and the midnight after.
        for (jump, finds) in [(0, 1), (8 * HOUR, 1), (-8 * HOUR, 0), (8 * HOUR, 0), (20 * HOUR, 1)] {
            game.pass(jump);
            ann.player.renew().await;
            let answers = race(&ann.player, 20, async |tab, _| tab.post(&path, search.clone()).await).await;
            assert_eq!(successes(&answers, "field-used"), finds);
        }
        let (hero, journal) = (ann.hero().await, ann.player.get(&ann.path("/journal")).await.ok()["journal"].take());
        assert_eq!(hero["usedFields"], json!([{ "x": FARM.0, "y": FARM.1 }]));
        assert_eq!([&journal["quests"], &hero["marbles"]], [&json!(["first-finds"]), &json!(20 + 5)]);
    });
}
