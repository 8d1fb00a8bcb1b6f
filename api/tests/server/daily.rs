use crate::game::{DAY, Game, play};
use futures_util::future::join;
use serde_json::{Value, json};
use shared::endpoints::daily::Daily;

/// Today's puzzle, solved as any player's program could solve it.
pub async fn solution(game: &Game) -> Value {
    let Daily { day, puzzle, .. } = serde_json::from_value(game.get("/api/daily").await.ok()).unwrap();
    json!({ "day": day, "actions": puzzle.solve().unwrap() })
}

#[test]
fn everyone_gets_one_puzzle_a_day_whatever_the_server_and_its_content() {
    play(async |game| {
        let patched = game.another_server(|settings| settings.content.duel.variance_percent = 0).await;
        let (first, second) = join(game.get("/api/daily"), patched.get("/api/daily")).await;
        assert_eq!(first.body, second.ok());
        game.pass(first.body["endsAt"].as_i64().unwrap() - game.now() - 1);
        assert_eq!(game.get("/api/daily").await.ok(), first.body);
        game.pass(1);
        assert_ne!(game.get("/api/daily").await.ok()["secret"], first.body["secret"]);
    });
}

#[test]
fn the_server_plays_the_actions_itself_and_pays_nothing_but_a_streak() {
    play(async |game| {
        let (mut ann, path) = (game.adventurer("Ann").await, "/api/daily/solutions");
        let (first, mut before) = (solution(game).await, ann.hero().await);
        for (actions, refusal) in [(json!([]), (422, "daily-not-won")), (json!(["nibble"]), (422, "action-not-in-kit"))]
        {
            assert_eq!(
                ann.player.post(path, json!({ "day": first["day"], "actions": actions })).await.refusal(),
                refusal
            );
        }
        for (wait, days) in [(0, 1), (0, 1), (DAY, 2), (2 * DAY, 1)] {
            game.pass(wait);
            ann.player.renew().await;
            assert_eq!(ann.player.post(path, solution(game).await).await.ok()["days"], days);
        }
        assert_eq!(ann.player.post(path, first).await.refusal(), (409, "daily-over"));
        before["today"] = (game.now() / DAY).into();
        assert_eq!((ann.hero().await, game.get("/api/daily").await.ok()["solvers"].take()), (before, json!(1)));
    });
}
