//! The round clock: time-outs, races with them, and restarts.

use crate::game::play;
use futures_util::future::{join, join_all};
use serde_json::json;

const ROUND: i64 = 180;

#[test]
fn a_round_times_out_after_180_seconds_and_three_in_a_row_lose() {
    play(async |game| {
        let bout = game.bout().await;
        for round in 1..=3 {
            bout.left.press(bout.id, round, "slash").await.ok();
            game.pass_awake(ROUND - 1).await;
            game.tick().await;
            let watched = bout.watched().await;
            assert_eq!((&watched["round"], &watched["bout"]["secondsLeft"]), (&json!(round), &json!(1)));
            game.pass_awake(1).await;
            game.tick().await;
        }
        let replay = bout.replay().await;
        assert_eq!(replay["outcome"], json!({ "kind": "forfeited", "side": "right" }));
        assert_eq!(replay["commands"][1], json!({ "round": 1, "side": "right", "action": "slash", "missed": true }));
        assert_eq!(
            (bout.left.hero().await["marbles"].take(), bout.right.hero().await["duelId"].take()),
            (json!(30), json!(null))
        );
        assert_eq!(game.census().await["deadlines"], 0);
    });
}

#[test]
fn an_earlier_rounds_timer_does_nothing_to_this_one() {
    play(async |game| {
        let bout = game.bout().await;
        bout.left.press(bout.id, 1, "slash").await.ok();
        bout.right.press(bout.id, 1, "slash").await.ok();
        let before = bout.watched().await;
        game.sql("UPDATE deadlines SET round = 1, due_at = 0").await;
        game.tick().await;
        assert_eq!(bout.watched().await, before);
    });
}

#[test]
fn of_a_move_and_its_time_out_on_two_servers_one_is_recorded() {
    play(async |game| {
        let (bout, other) = (game.bout().await, game.another_server(|_| {}).await);
        let mut were_taken = Vec::new();
        for (round, action) in [(1, "rend"), (2, "shield-breaker")] {
            bout.left.press(bout.id, round, "slash").await.ok();
            game.pass_awake(ROUND).await;
            let (answer, _) =
                join(bout.right.press(bout.id, round, action), join_all([game.tick(), other.tick()])).await;
            assert!(answer.status == 200 || answer.refusal() == (409, "stale-round"));
            were_taken.push(answer.status == 200);
            assert_eq!(bout.watched().await["round"], round + 1);
        }
        bout.left.press(bout.id, 3, "flee").await.ok();
        let commands = bout.replay().await["commands"].take();
        let rights = commands.as_array().unwrap().iter().filter(|command| command["side"] == "right");
        assert_eq!(rights.map(|command| command["missed"] != true).collect::<Vec<_>>(), were_taken);
    });
}

#[test]
fn a_late_move_counts_until_its_time_out_is_played_and_not_after() {
    play(async |game| {
        let bout = game.bout().await;
        game.pass_awake(ROUND).await;
        bout.right.press(bout.id, 1, "rend").await.ok();
        game.tick().await;
        assert_eq!(bout.left.press(bout.id, 1, "rend").await.refusal(), (409, "stale-round"));
        assert_eq!(bout.watched().await["log"][0]["choices"], json!([0, 1]));
    });
}

#[test]
fn nobody_loses_by_a_stop_of_three_round_lengths() {
    play(async |game| {
        let bout = game.bout().await;
        bout.left.press(bout.id, 1, "rend").await.ok();
        game.pass_awake(100).await;
        let before = bout.watched().await;
        game.pass(3 * ROUND);
        let restarted = join(game.another_server(|_| {}), game.another_server(|_| {})).await;
        join(restarted.0.tick(), restarted.1.tick()).await;
        assert_eq!((&bout.watched().await, &before["bout"]["secondsLeft"]), (&before, &json!(80)));
        let played = bout.right.on(&restarted.0).press(bout.id, 1, "slash").await.ok();
        assert_eq!(played["duel"]["log"][0]["choices"], json!([1, 0]));
    });
}

#[test]
fn a_clock_that_is_set_forward_or_back_leaves_the_time_as_it_was() {
    play(async |game| {
        let bout = game.bout().await;
        game.pass_awake(100).await;
        for jump in [8 * 3600, -8 * 3600, -8 * 3600] {
            game.pass(jump);
            game.tick().await;
            assert_eq!(bout.watched().await["bout"]["secondsLeft"], 80);
        }
    });
}

#[test]
fn a_deadline_that_keeps_failing_is_parked_and_blocks_no_other() {
    play(async |game| {
        let broken = game.bout().await;
        let sound = game.queue_up(&game.adventurer("Cid").await, &game.adventurer("Dot").await).await;
        game.sql(&format!("UPDATE duels SET document = 'torn' || document WHERE id = {}", broken.id)).await;
        game.pass_awake(ROUND).await;
        for _ in 0..7 {
            game.tick().await;
        }
        assert_eq!(sound.watched().await["round"], 2);
        game.sql("UPDATE duels SET document = REPLACE(document, 'torn{', '{')").await;
        game.tick().await;
        assert_eq!(broken.watched().await["round"], 1);
        broken.concede_in(2).await;
        assert_eq!(game.census().await["deadlines"], 1);
    });
}
