use crate::game::{Game, play};
use sandglass::storage::tables::duel;
use sea_orm::EntityTrait;
use serde_json::{Value, json};
use shared::basics::{Digest, DuelId};
use shared::endpoints::duels::GetDuel;
use shared::endpoints::replays::GetDuelReplay;

pub async fn stored_secret(game: &Game) -> String {
    let row = duel::Entity::find().one(game.app.database.reader()).await.unwrap().unwrap();
    serde_json::from_str::<Value>(&row.document).unwrap()["v1"]["secret"].as_str().unwrap().into()
}

#[test]
fn a_won_duel_pays_and_its_replay_verifies_against_the_commitment_shown_at_the_start() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let id = ann.meet_bunny().await;
        let start = ann.player.read::<GetDuel>(DuelId(id)).await;
        assert_eq!((start.scene.round, start.scene.finished, start.actions.len()), (1, false, 7));

        let last = ann.finish(id, "slash").await;
        let (hero, end) = (ann.hero().await, ann.player.read::<GetDuel>(DuelId(id)).await);
        assert_eq!([&hero["marbles"], &hero["xp"], &hero["duelId"]], [&json!(23), &json!(20), &json!(null)]);
        assert_eq!((&hero["health"], &last["hero"]), (&json!(end.scene.board.sides[0].health), &hero));
        assert!(end.actions.iter().all(|action| !action.available));

        let replay = ann.player.read::<GetDuelReplay>(DuelId(id)).await;
        assert_eq!(Digest::of(&replay.secret.0.bytes()), start.scene.commitment);
        assert_eq!(replay.verify().unwrap().rounds, end.scene.log);
    });
}

#[test]
fn a_loser_wakes_in_angalash_short_two_marbles() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let last = ann.finish(ann.meet_overlord().await, "slash").await;
        let spoils = json!({
            "ending": "defeat", "xp": 0, "marblesWon": 0, "marblesLost": 2, "orbs": 0, "loot": [], "waiting": [],
            "levelReached": null, "wokeIn": "angalash",
        });
        assert_eq!(last["events"][0]["spoils"], spoils);
        let hero = ann.hero().await;
        assert_eq!([&hero["marbles"], &hero["health"], &hero["quietFields"]], [&json!(18), &json!(201), &json!([])]);
    });
}

#[test]
fn a_wrong_command_has_its_own_code_and_changes_nothing() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let id = ann.meet_bunny().await;
        let before = ann.press(id, 1, "shield-wall").await.ok()["duel"].clone();
        assert_eq!(before["actions"][3], json!({ "id": "shield-wall", "available": false, "restLeft": 3 }));
        let cases = [
            (1, "slash", (409, "stale-round")),
            (3, "slash", (409, "stale-round")),
            (2, "fireball", (422, "action-not-in-kit")),
            (2, "shield-wall", (409, "action-resting")),
        ];
        for (round, action, refusal) in cases {
            assert_eq!(ann.press(id, round, action).await.refusal(), refusal);
        }
        for round in [json!(-1), json!(1.5), json!("2"), json!(1_u64 << 63), json!(null)] {
            let answer = ann
                .player
                .post(&format!("/api/duels/{id}/commands"), json!({ "round": round, "action": "slash" }))
                .await;
            assert_eq!(answer.refusal(), (422, "invalid-input"));
        }
        assert_eq!(ann.duel(id).await, before);

        let round = ann.finish(id, "slash").await["duel"]["round"].as_u64().unwrap();
        assert_eq!(ann.press(id, round, "slash").await.refusal(), (409, "duel-finished"));
    });
}

#[test]
fn nothing_shows_the_secret_until_the_duel_is_over() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let id = ann.meet_bunny().await;
        let everything = async || {
            let mut seen = vec![ann.hero().await, ann.duel(id).await];
            seen.push(ann.player.get(&ann.path("/duels")).await.ok());
            seen.push(ann.player.get(&ann.path("/events")).await.ok());
            seen.push(ann.press(id, 9, "slash").await.body);
            seen.push(game.get(&format!("/api/duels/{id}/replay")).await.body);
            assert_eq!(seen[5]["code"], "duel-not-finished");
            seen[1]["commitment"].take();
            seen
        };
        let (secret, before) = (stored_secret(game).await, everything().await);
        let other = "ab".repeat(32);
        game.sql(&format!("UPDATE duels SET document = REPLACE(document, '{secret}', '{other}')")).await;
        assert_eq!(everything().await, before);
        assert!(!ann.press(id, 1, "slash").await.ok().to_string().contains(&other));
    });
}

#[test]
fn a_duel_that_is_running_during_a_restart_and_a_patch_ends_under_its_own_rules() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let id = ann.meet_bunny().await;
        let before = ann.press(id, 1, "slash").await.ok()["duel"].clone();
        let patched = game
            .another_server(|settings| {
                settings.content.duel.variance_percent = 0;
                settings.content.monsters.retain(|monster| monster.id != "bunny".into());
                settings.content.skills.iter_mut().for_each(|skill| skill.formula = "dmg:10000".parse().unwrap());
            })
            .await;
        let ann = ann.on(&patched);
        assert_eq!(ann.duel(id).await, before);
        assert_eq!(ann.finish(id, "slash").await["hero"]["xp"], 20);
        let replay = ann.player.read::<GetDuelReplay>(DuelId(id)).await;
        assert!(replay.verify().unwrap().rounds.len() > 2);
        assert_eq!(replay.setup.rules.variance_percent, 15);
    });
}

#[test]
fn the_history_lists_a_heroes_duels_newest_first() {
    play(async |game| {
        let (ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        let won = ann.finish(ann.meet_bunny().await, "slash").await["duel"].clone();
        ben.meet_bunny().await;
        let running = ann.meet_overlord().await;
        let page = ann.player.get(&ann.path("/duels?limit=1")).await.ok();
        assert_eq!(
            [&page["duels"][0]["fighters"][1]["identity"]["id"], &page["duels"][0]["spoils"]],
            [&json!("overlord"), &json!(null)]
        );
        assert_eq!(page["next"], running);
        let page = ann.player.get(&ann.path(&format!("/duels?cursor={running}"))).await.ok();
        let [summary] = &page["duels"].as_array().unwrap()[..] else { panic!("{page}") };
        assert_eq!(
            [&summary["id"], &summary["rounds"], &summary["spoils"]],
            [&won["id"], &won["round"], &won["spoils"]]
        );
    });
}

#[test]
fn the_calculator_gives_the_worked_example_and_refuses_what_is_out_of_range() {
    play(async |game| {
        let example = json!({ "power": 170, "stat": 200, "agility": 170, "defence": 150 });
        let expected = json!({
            "critChance": 25, "normal": { "min": 20, "max": 26 }, "critical": { "min": 38, "max": 52 },
            "steps": [{ "step": "base", "factor": null, "value": 34 }, { "step": "mitigation", "factor": 0.69, "value": 23.46 }],
        });
        assert_eq!(game.post("/api/calc/strike", example.clone()).await.ok(), expected);
        for field in ["power", "stat", "agility", "defence", "armour"] {
            for value in [json!(-1), json!(1.5), json!("3"), json!(100_001), json!(1_u64 << 63)] {
                let mut query = example.clone();
                query[field] = value;
                let answer = game.post("/api/calc/strike", query).await;
                assert_eq!(
                    (answer.refusal(), &answer.body["arguments"]["field"]),
                    ((422, "invalid-input"), &json!(field))
                );
            }
        }
    });
}
