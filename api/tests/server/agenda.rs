use crate::game::play;
use crate::player::Adventurer;
use serde_json::{Value, json};

impl Adventurer {
    pub async fn agenda(&self) -> Value {
        self.player.get(&self.path("/agenda")).await.ok()["matters"].take()
    }
}

#[test]
fn a_challenge_waits_for_its_answer_and_then_the_round_for_each_side() {
    play(async |game| {
        let (ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        let terms = json!({ "opponent": "Ben", "correspondence": true });
        let id = ann.command("arena/challenges", terms).await.ok()["challengeId"].take();
        let challenge = json!([{ "kind": "challenge", "challengeId": id, "name": "Ann" }]);
        assert_eq!((ann.agenda().await, ben.agenda().await), (json!([]), challenge));

        let duel =
            ben.command("arena/answers", json!({ "challengeId": id, "accept": true })).await.ok()["duelId"].take();
        ben.press(duel.as_i64().unwrap(), 1, "slash").await.ok();
        let turn = &ann.agenda().await[0];
        assert_eq!(
            [&turn["kind"], &turn["duelId"], &turn["opponent"]["name"]],
            [&json!("bout-turn"), &duel, &json!("Ben")]
        );
        assert_eq!(ben.agenda().await, json!([]));
    });
}

#[test]
fn a_turn_in_conquest_waits_for_one_player_at_a_time() {
    play(async |game| {
        let [(ann, host), (ben, _)] = game.two_at_war().await;
        let turn = json!([{ "kind": "match-turn", "matchId": host.id, "round": 1 }]);
        assert_eq!((ann.agenda().await, ben.agenda().await), (turn.clone(), json!([])));
        host.end_turn().await;
        assert_eq!((ann.agenda().await, ben.agenda().await), (json!([]), turn));
    });
}
