use crate::command_line::one_sentence;
use crate::game::{DAY, play};
use sandglass::app::{App, Settings};
use sandglass::clock::Clock;
use serde_json::json;
use std::sync::Arc;

#[test]
fn an_ordinary_server_has_no_shortcuts_and_its_players_are_refused_by_one_for_testing() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let of_hero = ["teleport", "conjure", "level", "fight"].map(|name| ann.path(&format!("/dev/{name}")));
        for path in ["/api/dev/jump".into(), "/api/auth/dev".into()].into_iter().chain(of_hero) {
            assert_eq!(ann.player.post(&path, json!({})).await.refusal(), (404, "not-found"));
        }
        let (mut dev, mut fast) = (game.settings.clone(), game.settings.clone());
        (dev.hosting.dev, fast.clock) = (true, fast.clock.at_speed(2));
        for settings in [dev, fast] {
            let refusal = App::start(game.app.database.clone(), settings).await;
            assert!(refusal.err().unwrap().to_string().contains("it has players"));
        }
        game.another_server(|_| {}).await;
    });
}

#[test]
fn a_server_for_testing_keeps_its_jumps_and_its_database_is_refused_by_any_other() {
    play(async |game| {
        let fresh = |settings: &mut Settings| {
            (settings.hosting.dev, settings.clock) = (true, Clock::manual(Arc::new(game.now().into())))
        };
        let dev = game.another_server(fresh).await;
        let tester = dev.sign_up("Tester").await;
        for days in [1, 2] {
            assert_eq!(dev.post("/api/dev/jump", json!({ "seconds": DAY })).await.ok()["now"], game.now() + days * DAY);
        }
        assert_eq!(tester.get("/api/account").await.ok()["name"], "Tester");
        let ann = game.another_server(fresh).await.adventurer("Ann").await;
        ann.command("dev/teleport", json!({ "x": 23, "y": 12 })).await.ok();
        let hero = ann.command("dev/conjure", json!({ "marbles": 5 })).await.ok()["hero"].take();
        assert_eq!([&hero["position"]["x"], &hero["marbles"], &hero["today"]], [23, 25, game.now() / DAY + 2]);

        let refusal = App::start(game.app.database.clone(), game.settings.clone()).await.err().unwrap();
        assert!(refusal.to_string().contains("--dev"), "{refusal}");
    });
}

#[test]
fn a_tester_switches_players_sets_levels_and_starts_any_fight() {
    play(async |game| {
        let dev = game.another_server(|settings| settings.hosting.dev = true).await;
        let mut ann = dev.adventurer("Ann").await;
        let account = dev.get("/api/dev/players").await.ok()["accounts"][0]["id"].take();
        ann.player = dev.player(dev.post("/api/auth/dev", json!({ "account": account })).await);
        ann.command("dev/level", json!({ "level": 35, "discipline": "mining" })).await.ok();
        let hero = ann.command("dev/level", json!({ "level": 20 })).await.ok()["hero"].take();
        assert_eq!([&hero["level"], &hero["training"]["mining"]["level"]], [20, 35]);
        assert_eq!(ann.command("dev/level", json!({ "level": 21 })).await.refusal(), (422, "dev-no-such-level"));
        assert_eq!(
            ann.command("dev/fight", json!({ "monster": "yeti" })).await.refusal(),
            (422, "dev-no-such-monster")
        );

        for (foe, kind) in [(json!({ "monster": "overlord" }), "monster"), (json!({}), "champion")] {
            let duel = ann.command("dev/fight", foe.clone()).await.ok()["hero"]["duelId"].as_i64().unwrap();
            assert_eq!(ann.command("dev/fight", foe).await.status, 409);
            ann.finish(duel, "slash").await;
            let replay = dev.get(&format!("/api/duels/{duel}/replay")).await.ok();
            assert_eq!(replay["setup"]["fighters"][1]["identity"]["kind"], kind);
        }
    });
}

#[test]
fn a_fast_clock_goes_on_from_where_it_had_got_to_and_does_not_hurry_a_sign_in() {
    play(async |game| {
        let start = game.now();
        let fast = game.another_server(|settings| settings.clock = settings.clock.clone().at_speed(3600)).await;
        let ann = fast.adventurer("Ann").await;
        game.pass(7 * DAY);
        fast.tick().await;
        ann.hero().await;
        assert_eq!(fast.post("/api/dev/jump", json!({ "seconds": 1 })).await.refusal(), (404, "not-found"));

        let restarted = |settings: &mut Settings| settings.clock = Clock::manual(Arc::new(start.into())).at_speed(3600);
        let server = game.another_server(restarted).await.get("/api/server").await.ok();
        assert_eq!([&server["now"], &server["speed"]], [start + 7 * DAY, 3600]);
    });
}

#[test]
fn neither_option_works_off_loopback() {
    for option in ["--dev", "--speed=2"] {
        let sentence = one_sentence(&["serve", "--bind", "0.0.0.0:0", "--database", "unused", option]);
        assert!(sentence.contains("only for loopback"), "{sentence}");
    }
}
