use crate::bustle::{self, PLAYERS};
use crate::game::{Game, play};
use crate::player::{Adventurer, PASSWORD};
use sea_orm::{ConnectionTrait, Statement};
use serde_json::{Value, json};
use shared::replay::Replay;
use std::collections::BTreeMap;

/// Has Đurđica speak, give, and fight Bob and a bunny. Gives the two, and their bout.
async fn an_evening(game: &Game) -> (Adventurer, Adventurer, i64) {
    let (leaver, bob) = (game.adventurer("Đurđica").await, game.adventurer("Bob").await);
    leaver.command("chat", json!({ "text": "my own words" })).await.ok();
    bob.command("chat", json!({ "text": "his words" })).await.ok();
    leaver.command("give", json!({ "to": bob.id, "marbles": 3 })).await.ok();
    let challenge = leaver.command("arena/challenges", json!({ "opponent": "Bob" })).await.ok()["challengeId"].take();
    let answer = bob.command("arena/answers", json!({ "challengeId": challenge, "accept": true })).await;
    let bout = answer.ok()["duelId"].as_i64().unwrap();
    bob.press(bout, 1, "flee").await.ok();
    leaver.finish(leaver.meet_bunny().await, "slash").await;
    (leaver, bob, bout)
}

/// The tables in whose rows `text` can be found.
async fn tables_with(game: &Game, text: &str) -> Vec<&'static str> {
    let (reader, mut found) = (game.app.database.reader(), Vec::new());
    for table in game.census().await.into_keys() {
        let all = Statement::from_string(reader.get_database_backend(), format!("SELECT * FROM {table}"));
        let rows = reader.query_all_raw(all).await.unwrap();
        let mut cells =
            rows.iter().flat_map(|row| (0..20).filter_map(|place| row.try_get_by_index::<String>(place).ok()));
        found.extend(cells.any(|cell| cell.contains(text)).then_some(table));
    }
    found
}

#[test]
fn an_export_has_the_accounts_own_records_and_no_secret() {
    play(async |game| {
        let (leaver, _, _) = an_evening(game).await;
        leaver.player.make_token(&["read"]).await.ok();
        leaver.meet_overlord().await;
        let export = leaver.player.get("/api/account/export").await.ok();
        assert_eq!(export["heroes"], json!([leaver.hero().await]));
        let count = |list: &Value| list.as_array().unwrap().len();
        assert_eq!(
            [&export["replays"], &export["messages"], &export["records"]["personal_tokens"]].map(count),
            [2, 1, 1]
        );
        assert_eq!(export["records"]["ledger"][1]["taker"], "hero:2");
        assert_eq!(export["records"]["events"][0]["document"]["event"], "gave");
        let text = export.to_string();
        assert_eq!(text.matches("\"secret\"").count(), 2, "only the finished duels give their dice away");
        for hidden in ["argon2", "\"hash\"", "_hash", "his words", "hero:2\",\"number"] {
            assert!(!text.contains(hidden), "{hidden}");
        }
    });
}

#[test]
fn a_deletion_leaves_no_trace_of_the_name_and_replays_that_still_verify() {
    play(async |game| {
        let (leaver, bob, bout) = an_evening(game).await;
        let replay =
            async || Replay::read(game.get(&format!("/api/duels/{bout}/replay")).await.ok().to_string().as_bytes());
        let (saved, bot, bobs) = (replay().await.unwrap(), leaver.player.bot(&["read"]).await, bob.hero().await);
        assert_eq!(tables_with(game, "Đurđica").await, ["accounts", "duels", "events", "heroes"]);

        game.pass(600);
        leaver.player.post("/api/account/deletion", json!({ "name": "đurđica", "password": PASSWORD })).await.ok();
        for text in ["Đurđica", "đurđica", "my own words"] {
            assert_eq!(tables_with(game, text).await, [""; 0]);
        }
        for caller in [&leaver.player, &bot] {
            assert_eq!(caller.get("/api/account").await.status, 401);
        }
        let anonymous = replay().await.unwrap();
        assert!(anonymous.verify().is_ok() && anonymous.outcome == saved.outcome);
        for file in [saved, anonymous] {
            let found = game.get(&format!("/api/replays?finalHash={}", file.final_hash().unwrap())).await.ok();
            let names = [0, 1].map(|side| found["duels"][0]["fighters"][side]["identity"]["name"].clone());
            assert_eq!(names, ["Anonymous", "Bob"]);
        }
        assert_eq!((bob.hero().await, tables_with(game, "his words").await), (bobs, vec!["events"]));
        let heir = game.adventurer("Đurđica").await;
        assert_eq!(heir.player.create_hero("anonymous").await.refusal(), (409, "name-taken"));
    });
}

#[test]
fn the_players_of_every_system_export_their_records_and_leave_no_name_behind() {
    play(async |game| {
        bustle::stage(game).await;
        let mut exported = BTreeMap::new();
        for name in PLAYERS {
            let export = game.resume(name).await.player.get("/api/account/export").await.ok();
            for (table, rows) in export["records"].as_object().unwrap() {
                *exported.entry(table.clone()).or_insert(0) += rows.as_array().unwrap().len();
            }
        }
        assert!(exported.contains_key("titles") && exported.values().all(|&rows| rows > 0), "{exported:?}");

        bustle::play_on(game).await;
        for name in PLAYERS {
            let leaver = game.resume(name).await.player;
            leaver.post("/api/account/deletion", json!({ "name": name, "password": PASSWORD })).await.ok();
            assert_eq!(tables_with(game, name).await, [""; 0], "{name}");
        }
    });
}

#[test]
fn a_deletion_that_is_unconfirmed_or_in_the_middle_of_a_duel_changes_nothing() {
    play(async |game| {
        let ann = game.sign_up("Ann").await;
        ann.create_hero("First").await.ok();
        let id = ann.create_hero("Second").await.ok()["id"].as_i64().unwrap();
        Adventurer { player: ann.clone(), id }.meet_overlord().await;
        let before = (ann.get("/api/heroes").await.ok(), game.census().await);
        for (name, password, status) in [("Bob", PASSWORD, 422), ("Ann", "", 403), ("Ann", PASSWORD, 409)] {
            assert_eq!(
                ann.post("/api/account/deletion", json!({ "name": name, "password": password })).await.status,
                status
            );
        }
        assert_eq!((ann.get("/api/heroes").await.ok(), game.census().await), before);
    });
}
