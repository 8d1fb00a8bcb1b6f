//! Hunts over HTTP: beginning, stepping, paying, and their records.

use crate::game::{Answer, DAY, Game, play};
use crate::player::{Adventurer, PASSWORD};
use futures_util::future::join_all;
use serde_json::{Value, json};
use shared::basics::HuntId;
use shared::endpoints::hunts::{GetHunt, HuntView};
use shared::replay::AnyReplay;

const CINDER_HOLLOW: (i32, i32) = (13, 26);

impl Adventurer {
    pub async fn begin_hunt(&self) -> i64 {
        self.put(CINDER_HOLLOW).await;
        self.command("hunts", json!({ "companion": "mage" })).await.ok()["hero"]["huntId"].as_i64().unwrap()
    }

    /// A hunt that Thunder Strike wins three ticks after it is cast.
    pub async fn corner_salamander(&self) -> i64 {
        let hunt = self.begin_hunt().await;
        let weaken = r#"UPDATE hunts SET document = REPLACE(document, '"health":20000', '"health":1')"#;
        self.player.game.sql(weaken).await;
        hunt
    }

    pub async fn hunt(&self, hunt: i64) -> HuntView {
        self.player.read::<GetHunt>(HuntId(hunt)).await
    }

    pub async fn step(&self, hunt: i64, tick: u32, commands: Value) -> Answer {
        let step = json!({ "tick": tick, "ticks": 20, "commands": commands });
        self.player.post(&format!("/api/hunts/{hunt}/commands"), step).await
    }

    async fn win_hunt(&self, tick: u32) -> (i64, Value) {
        let hunt = self.corner_salamander().await;
        (hunt, self.step(hunt, 0, json!([thunder_strike(tick)])).await.ok())
    }
}

pub fn thunder_strike(tick: u32) -> Value {
    json!({ "tick": tick, "command": { "kind": "skill", "hunter": 0, "slot": 1 } })
}

async fn board(game: &Game, assisted: bool) -> Vec<(Value, Value)> {
    let board = game.get(&format!("/api/lairs/leaderboard?lair=salamander&assisted={assisted}")).await.ok();
    board["hunts"].as_array().unwrap().iter().map(|it| (it["hero"]["name"].clone(), it["ticks"].clone())).collect()
}

#[test]
fn a_hero_hunts_only_in_a_lair_with_a_hireling_or_another_own_hero_and_does_nothing_else_meanwhile() {
    play(async |game| {
        let (ann, stranger) = (game.adventurer("Ann").await, game.adventurer("Bob").await);
        let begin = async |companion| ann.command("hunts", json!({ "companion": companion })).await;
        assert_eq!(begin(json!("mage")).await.refusal(), (409, "no-boss-here"));
        ann.put(CINDER_HOLLOW).await;
        for companion in [json!("bard"), json!(ann.id), json!(stranger.id), json!(999)] {
            assert_eq!(begin(companion).await.refusal(), (422, "unknown-companion"));
        }
        let friend = ann.player.create_hero("Friend").await.ok()["id"].take();
        let hunt = begin(friend).await.ok()["hero"]["huntId"].as_i64().unwrap();
        assert_eq!(ann.hunt(hunt).await.setup.hunters.map(|it| it.name.unwrap()), ["Ann", "Friend"]);
        for refused in [begin(json!("mage")).await, ann.walk(json!({ "direction": "east" })).await] {
            assert_eq!(refused.refusal(), (409, "hero-in-hunt"));
        }
        let left = ann.step(hunt, 0, json!([{ "tick": 0, "command": { "kind": "leave" } }])).await.ok();
        assert_eq!((&left["fray"]["outcome"], &left["spoils"]["bounty"]), (&json!("left"), &Value::Null));
        assert_eq!(ann.hero().await["huntId"], Value::Null);
        assert_eq!(ann.step(hunt, 0, json!([])).await.refusal(), (409, "hunt-over"));
    });
}

#[test]
fn a_step_lists_the_commands_that_it_refused_and_one_out_of_time_changes_nothing() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.begin_hunt().await;
        let cleave = json!({ "tick": 0, "command": { "kind": "skill", "hunter": 0, "slot": 0 } });
        let stepped = ann.step(hunt, 0, json!([thunder_strike(9), cleave, thunder_strike(2)])).await.ok();
        let refused =
            stepped["refused"].as_array().unwrap().iter().map(|it| json!([it["place"], it["problem"]["code"]]));
        assert_eq!(refused.collect::<Value>(), json!([[1, "hunt-out-of-range"], [0, "hunt-cooldown"]]));
        let before = ann.hunt(hunt).await;
        assert!(before.fray.tick == 20 && before.fray.boss().health < 20_000 && json!(before.fray) == stepped["fray"]);
        let bad = [
            (0, json!([]), (409, "stale-tick")),
            (20, json!([thunder_strike(19)]), (409, "hunt-too-late")),
            (20, json!([thunder_strike(40)]), (409, "hunt-too-early")),
            (20, json!(vec![thunder_strike(20); 101]), (422, "invalid-input")),
        ];
        for (tick, commands, refusal) in bad {
            assert_eq!(ann.step(hunt, tick, commands).await.refusal(), refusal);
        }
        assert_eq!(ann.hunt(hunt).await, before);
    });
}

#[test]
fn the_secret_is_shown_only_by_the_replay_of_a_finished_hunt() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.corner_salamander().await;
        let (path, commitment) = (format!("/api/hunts/{hunt}/replay"), ann.hunt(hunt).await.commitment);
        assert_eq!(game.get(&path).await.refusal(), (409, "hunt-not-finished"));
        let seen = json!([ann.hunt(hunt).await, ann.player.get("/api/account/export").await.ok()]).to_string();
        ann.step(hunt, 0, json!([thunder_strike(0)])).await.ok();
        let file = game.get(&path).await.ok();
        assert!(!seen.contains(file["secret"].as_str().unwrap()) && file["commitment"] == json!(commitment));
        let replay = AnyReplay::read(file.to_string().as_bytes()).unwrap();
        assert_eq!(replay.verify(), Ok(()));
        assert_eq!(
            game.get(&format!("/api/hunts?finalHash={}", replay.hashes()[0])).await.ok()["hunts"][0]["id"],
            hunt
        );
        assert_eq!(ann.player.get("/api/account/export").await.ok()["hunts"], json!([file]));
    });
}

#[test]
fn twenty_winning_steps_on_two_servers_pay_once() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.corner_salamander().await;
        let twin = Adventurer { player: ann.player.on(&game.another_server(|_| {}).await), ..ann.clone() };
        let steps = [&ann, &twin].repeat(10).into_iter().map(|it| it.step(hunt, 0, json!([thunder_strike(0)])));
        assert_eq!(join_all(steps).await.iter().filter(|answer| answer.status == 200).count(), 1);
        assert_eq!(ann.hero().await["belongings"]["bag"], json!([{ "item": "ember-scale", "count": 1 }]));
    });
}

#[test]
fn two_wins_a_day_pay_and_the_board_keeps_each_heros_best_until_the_account_goes() {
    play(async |game| {
        let (mut ann, bob) = (game.adventurer("Ann").await, game.adventurer("Bob").await);
        let mut orbs = Vec::new();
        for tick in [9, 2, 5] {
            orbs.push(ann.win_hunt(tick).await.1["spoils"]["bounty"]["orbs"].take());
        }
        assert_eq!(orbs, [json!(6), json!(6), Value::Null]);
        bob.win_hunt(0).await;
        let both = [(json!("Bob"), json!(4)), (json!("Ann"), json!(6))];
        assert_eq!((board(game, true).await, board(game, false).await), (both.to_vec(), vec![]));

        for _ in 0..2 {
            ann.after(16 * DAY).await;
        }
        sandglass::sweep::sweep(&game.app).await.unwrap();
        assert_eq!((board(game, true).await, game.census().await["hunts"]), (both.to_vec(), 2));
        assert_eq!(ann.win_hunt(9).await.1["spoils"]["bounty"]["orbs"], 6);
        ann.player.post("/api/account/deletion", json!({ "name": "Ann", "password": PASSWORD })).await.ok();
        assert_eq!(board(game, true).await, both[..1]);
    });
}
