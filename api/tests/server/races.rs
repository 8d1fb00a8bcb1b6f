//! Retries and requests that arrive together, spread over two servers.

use crate::game::{Answer, DAY, Game, play};
use crate::player::{PASSWORD, Player};
use futures_util::future::join_all;
use sandglass::sweep::sweep;
use serde_json::json;

/// Sends `count` requests at once, half of them to a second server.
pub async fn race(player: &Player, count: usize, send: impl AsyncFn(&Player, usize) -> Answer) -> Vec<Answer> {
    let tabs = [player.clone(), player.on(&player.game.another_server(|_| {}).await)];
    join_all((0..count).map(|number| send(&tabs[number % 2], number))).await
}

/// How many succeeded. Every other must have this code.
pub fn successes(answers: &[Answer], code: &str) -> usize {
    answers.iter().filter(|answer| answer.status >= 300).for_each(|answer| assert_eq!(answer.refusal().1, code));
    answers.iter().filter(|answer| answer.status < 300).count()
}

#[test]
fn the_same_key_at_once_and_later_has_one_effect_and_one_reply() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let path = format!("/api/duels/{}/commands", ann.corner_bunny().await);
        let win =
            async |tab: &Player, _| tab.post_with_key("win", &path, json!({ "round": 1, "action": "slash" })).await;
        let mut answers = race(&ann.player, 10, &win).await;
        ann.walk(json!({ "direction": "east" })).await.ok();
        answers.push(win(&ann.player, 0).await);
        assert!(answers.iter().all(|answer| (answer.status, &answer.body) == (200, &answers[0].body)));
        assert_eq!(ann.hero().await["marbles"], 23);
    });
}

#[test]
fn twenty_claims_on_one_reward_with_different_keys_have_one_success() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let path = format!("/api/duels/{}/commands", ann.corner_bunny().await);
        let win = async |tab: &Player, number: usize| {
            tab.post_with_key(&number.to_string(), &path, json!({ "round": 1, "action": "slash" })).await
        };
        assert_eq!(successes(&race(&ann.player, 20, win).await, "duel-finished"), 1);
        let hero = ann.hero().await;
        assert_eq!((&hero["marbles"], &hero["xp"]), (&json!(23), &json!(20)));
    });
}

#[test]
fn racing_walks_begin_one_duel() {
    play(async |game| {
        let (ann, path) = (game.adventurer("Ann").await, ["west", "east"].repeat(128));
        let walk = async |tab: &Player, _| tab.post(&ann.path("/moves"), json!({ "path": path })).await;
        assert_eq!(successes(&race(&ann.player, 20, walk).await, "hero-in-duel"), 1);
        assert_eq!(game.census().await["duels"], 1);
    });
}

#[test]
fn racing_creations_stop_at_five_heroes() {
    play(async |game| {
        let create = async |tab: &Player, number: usize| tab.create_hero(&"a".repeat(number + 2)).await;
        assert_eq!(successes(&race(&game.sign_up("Ann").await, 20, create).await, "too-many-heroes"), 5);
    });
}

#[test]
fn one_name_goes_to_one_account_and_one_recovery_code_works_once() {
    play(async |game| {
        let ann = game.sign_up("Ann").await;
        let sign_up =
            async |tab: &Player, _| tab.post("/api/accounts", json!({ "name": "Ben", "password": PASSWORD })).await;
        assert_eq!(successes(&race(&ann, 6, sign_up).await, "name-taken"), 1);
        let claim = json!({ "name": "Ann", "recoveryCode": ann.recovery_code, "newPassword": PASSWORD });
        let recover = async |tab: &Player, _| tab.post("/api/auth/recover", claim.clone()).await;
        assert_eq!(successes(&race(&ann, 6, recover).await, "wrong-recovery-code"), 1);
    });
}

async fn step_east(player: &Player, hero: i64, key: &str) -> Answer {
    player.post_with_key(key, &format!("/api/heroes/{hero}/moves"), json!({ "direction": "east" })).await
}

#[test]
fn a_key_belongs_to_one_account_and_one_request() {
    play(async |game| {
        let (ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        let sister = ann.player.create_hero("Sister").await.ok()["id"].as_i64().unwrap();
        step_east(&ann.player, ann.id, "key").await.ok();
        let other_body = ann.player.post_with_key("key", &ann.path("/moves"), json!({ "direction": "west" })).await;
        assert_eq!(other_body.refusal(), (422, "idempotency-key-reused"));
        assert_eq!(step_east(&ann.player, sister, "key").await.refusal(), (422, "idempotency-key-reused"));
        assert_eq!(step_east(&ben.player, ben.id, "key").await.ok()["hero"]["name"], "Ben");
        for key in ["", &"k".repeat(129), "ключ"] {
            assert_eq!(step_east(&ann.player, ann.id, key).await.refusal(), (400, "idempotency-key-invalid"));
        }
    });
}

#[test]
fn a_key_is_kept_for_seven_days() {
    play(async |game: &Game| {
        let mut ann = game.adventurer("Ann").await;
        for (wait, x) in [(0, 14), (7 * DAY, 14), (1, 15)] {
            game.pass(wait);
            sweep(&game.app).await.unwrap();
            ann.player.renew().await;
            step_east(&ann.player, ann.id, "key").await.ok();
            assert_eq!(ann.hero().await["position"]["x"], x);
        }
    });
}
