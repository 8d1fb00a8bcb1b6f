use crate::game::{DAY, play};
use sandglass::sweep::sweep;
use serde_json::{Value, json};
use shared::replay::Replay;

#[test]
fn finished_duels_are_listed_by_hero_and_date_and_as_ndjson() {
    play(async |game| {
        let (bout, start) = (game.bout().await, game.now());
        bout.concede_in(1).await;
        game.pass(60);
        bout.left.finish(bout.left.meet_bunny().await, "slash").await;
        bout.right.meet_bunny().await;
        let final_hash = bout.replay().await["hashes"][0].take();
        let cases = [
            (String::new(), json!([2, 1])),
            (format!("heroId={}", bout.right.id), json!([1])),
            (format!("since={}", start + 60), json!([2])),
            (format!("until={}", start + 60), json!([1])),
            ("arena=false".into(), json!([2])),
            ("cursor=2".into(), json!([1])),
            ("limit=1".into(), json!([2])),
            (format!("finalHash={}", final_hash.as_str().unwrap()), json!([1])),
        ];
        for (query, ids) in cases {
            let listed = game.get(&format!("/api/replays?{query}")).await.ok()["duels"].take();
            assert_eq!(
                listed.as_array().unwrap().iter().map(|duel| duel["id"].clone()).collect::<Value>(),
                ids,
                "{query}"
            );
            let answer = game.get(&format!("/api/replays.ndjson?{query}")).await;
            let text = answer.body.as_str().map_or_else(|| answer.body.to_string(), String::from);
            assert!(text.lines().all(|line| Replay::read(line.as_bytes()).unwrap().verify().is_ok()));
            assert_eq!(
                text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["id"].take()).collect::<Value>(),
                ids
            );
            assert_eq!(answer.header("content-type"), "application/x-ndjson");
        }
    });
}

#[test]
fn the_stream_of_replays_goes_on_past_a_page() {
    play(async |game| {
        game.bout().await.concede_in(1).await;
        let columns = "left_hero_id, in_arena, kept, document, started_at, finished_at";
        for _ in 0..7 {
            game.sql(&format!("INSERT INTO duels ({columns}) SELECT {columns} FROM duels")).await;
        }
        assert_eq!(game.get("/api/replays.ndjson").await.ok().as_str().unwrap().lines().count(), 128);
    });
}

#[test]
fn arena_replays_and_pinned_ones_outlive_the_rest_of_history() {
    play(async |game| {
        let bout = game.bout().await;
        bout.concede_in(2).await;
        let pin =
            async |duel: i64| bout.left.player.post(&format!("/api/duels/{duel}/pin"), json!({ "pinned": true })).await;
        assert_eq!(pin(bout.id).await.refusal(), (409, "always-kept"));
        for hero in [&bout.left, &bout.right] {
            hero.finish(hero.meet_bunny().await, "slash").await;
        }
        pin(2).await.ok();
        game.pass(31 * DAY);
        sweep(&game.app).await.unwrap();
        for (duel, status) in [(1, 200), (2, 200), (3, 404)] {
            assert_eq!(game.get(&format!("/api/duels/{duel}/replay")).await.status, status);
        }
    });
}
