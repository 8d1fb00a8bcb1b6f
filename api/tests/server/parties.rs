//! Parties and raids on a server: live by any of several, and paid once whatever happens to them.

use crate::game::{DAY, Game, HOUR, play};
use crate::player::{Adventurer, PASSWORD, Player};
use crate::races::{race, successes};
use sandglass::app::App;
use sandglass::storage::{Database, Opening};
use sandglass::sweep::sweep;
use serde_json::{Value, json};
use shared::replay::AnyReplay;

impl Adventurer {
    pub async fn fight(&self, enemy: &str) {
        self.command("frontier/job", json!({ "task": { "kind": "fight", "enemy": enemy } })).await.ok();
    }

    pub async fn party(&self) -> Value {
        self.player.get(&self.path("/party")).await.ok()["party"].take()
    }

    pub async fn party_replay(&self, number: u64) -> Value {
        let file = self.player.get(&self.path(&format!("/party/replay?number={number}"))).await.ok();
        assert_eq!(AnyReplay::read(file.to_string().as_bytes()).unwrap().verify(), Ok(()));
        file
    }
}

/// A builder and a ranger, three seconds into their first fight.
async fn pair(game: &Game, enemy: &str) -> (Adventurer, Adventurer) {
    let (ann, bo) = (game.citizen("Ann", "builder").await, game.citizen("Bo", "ranger").await);
    ann.fight(enemy).await;
    bo.command("party/join", json!({ "party": 1 })).await.ok();
    game.pass(8);
    (ann, bo)
}

#[test]
fn a_friend_tags_into_a_boss_and_a_press_on_another_server_interrupts_its_cast() {
    play(async |game| {
        let (ann, bo) = (game.citizen("Ann", "builder").await, game.citizen("Bo", "ranger").await);
        ann.fight("old-thornheart").await;
        let card = bo.player.get("/api/parties").await.ok()["parties"][0].take();
        assert_eq!((&card["members"][0]["name"], &card["isShortHanded"]), (&json!("Ann"), &json!(true)));
        assert_eq!(bo.player.get("/api/city/roster").await.ok()["citizens"][1]["party"], card["id"]);
        bo.command("party/join", json!({ "party": card["id"] })).await.ok();
        ann.command("party/watch", json!({ "byHand": ["shield-bash"] })).await.ok();
        game.pass(11);
        let seen = bo.party().await;
        assert!(seen["scene"]["melee"]["enemies"][0]["casting"].is_object());

        let elsewhere = Adventurer { player: ann.player.on(&game.another_server(|_| {}).await), ..ann.clone() };
        elsewhere.command("party/press", json!({ "fight": 1, "tick": 120, "ability": "shield-bash" })).await.ok();
        assert!(bo.party().await["scene"]["events"].to_string().contains("interrupted"));

        game.pass(5 * 60);
        let replay = bo.party_replay(1).await;
        assert_eq!(
            (&replay["commitment"], &replay["setup"]["allies"][0]["name"]),
            (&seen["scene"]["commitment"], &json!("Ann"))
        );
        assert!(!seen.to_string().contains(replay["secret"].as_str().unwrap()));
    });
}

#[test]
fn twenty_presses_at_once_use_an_ability_once() {
    play(async |game| {
        let (ann, _) = pair(game, "tusker").await;
        let (path, press) = (ann.path("/party/press"), json!({ "fight": 1, "ability": "brace" }));
        let answers = race(&ann.player, 20, async |tab: &Player, _| tab.post(&path, press.clone()).await).await;
        assert_eq!(successes(&answers, "ability-cooling"), 1);
    });
}

#[test]
fn two_who_race_for_the_last_place_do_not_both_get_it() {
    play(async |game| {
        let (ann, _) = pair(game, "tusker").await;
        let mut others = Vec::new();
        for name in ["Cy", "Di", "Ed"] {
            others.push(game.citizen(name, "miner").await);
        }
        let answers =
            futures_util::future::join_all(others.iter().map(|it| it.command("party/join", json!({ "party": 1 }))))
                .await;
        assert_eq!((successes(&answers, "party-full"), ann.party().await["members"].as_array().unwrap().len()), (2, 4));
    });
}

#[test]
fn fights_that_twenty_requests_catch_up_at_once_are_paid_once_and_each_can_be_listed_and_replayed() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "ranger").await;
        ann.command("frontier/job", json!({ "task": { "kind": "fight", "enemy": "tusker" }, "amount": 250 }))
            .await
            .ok();
        ann.after(20 * HOUR).await;
        let path = ann.path("/frontier");
        let answers = race(&ann.player, 20, async |tab: &Player, _| tab.get(&path).await).await;
        assert!(
            answers.iter().all(|answer| answer.body["citizen"]["report"]["wins"] == 250
                && answer.body["bank"] == answers[0].body["bank"])
        );

        let (mut fights, mut cursor) = (Vec::new(), json!(i64::MAX));
        while !cursor.is_null() {
            let mut page = ann.player.get(&ann.path(&format!("/party/fights?limit=70&cursor={cursor}"))).await.ok();
            fights.append(page["fights"].as_array_mut().unwrap());
            cursor = page["next"].take();
        }
        assert!(fights.iter().rev().map(|fight| fight["number"].as_u64().unwrap()).eq(1..=fights.len() as u64));
        assert_eq!(fights.iter().filter(|fight| fight["outcome"] == "won").count(), 250);
        assert_eq!(ann.party_replay(137).await["outcome"], fights[fights.len() - 137]["outcome"]);
        assert_eq!(ann.player.get(&ann.path("/party/replay?number=9999")).await.status, 404);
        assert!(game.census().await["fight_records"] < 20);

        game.pass(31 * DAY);
        sweep(&game.app).await.unwrap();
        assert_eq!((game.census().await["fight_records"], game.census().await["parties"]), (0, 0));
    });
}

#[test]
fn a_member_who_deletes_their_account_in_a_fight_leaves_it_and_is_nameless_in_its_replay() {
    play(async |game| {
        let (ann, bo) = pair(game, "tusker").await;
        bo.player.post("/api/account/deletion", json!({ "name": "Bo", "password": PASSWORD })).await.ok();
        assert_eq!(ann.party().await["scene"]["melee"]["allies"][1]["hasLeft"], true);
        game.pass(10 * 60);
        assert!(ann.banked("bones-1").await > 0);
        assert_ne!(ann.party_replay(1).await["setup"]["allies"][1]["name"], "Bo");
    });
}

#[test]
fn a_hero_in_a_dungeon_does_nothing_else_in_person_until_they_leave_or_are_long_gone() {
    play(async |game| {
        let ann = game.citizen("Ann", "miner").await;
        game.sql(r#"UPDATE citizens SET document = replace(document, '"earned":{}', '"earned":{"combat":9000000}')"#)
            .await;
        let enter = async || ann.command("party/dungeon", json!({ "dungeon": "watchtower-depths" })).await.ok();
        assert_eq!(enter().await["hero"]["isInDungeon"], true);
        assert_eq!(ann.walk(json!({ "direction": "north" })).await.refusal(), (409, "hero-in-dungeon"));
        let challenge =
            game.adventurer("Bo").await.command("arena/challenges", json!({ "opponent": "Ann" })).await.ok();
        let answer = json!({ "challengeId": challenge["challengeId"], "accept": true });
        assert_eq!(ann.command("arena/answers", answer).await.refusal(), (409, "hero-in-dungeon"));
        assert_eq!(ann.command("party/leave", json!({})).await.ok()["hero"]["isInDungeon"], false);
        enter().await;
        game.pass(12 * 60);
        assert_eq!((ann.party().await, ann.hero().await["isInDungeon"].take()), (Value::Null, json!(false)));
    });
}

#[test]
fn a_raid_lands_once_though_the_server_fails_in_the_middle_and_another_takes_over() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.stock_bank("arrow", 100).await;
        ann.command("city/donate", json!({ "items": [{ "item": "arrow", "amount": 100 }] })).await.ok();
        assert_eq!(ann.player.get("/api/city/raids/latest/replay").await.refusal(), (409, "no-raid-yet"));
        ann.after(45 * HOUR).await;
        ann.frontier().await;

        ann.after(6 * HOUR).await;
        game.sql("ALTER TABLE running_totals RENAME TO away").await;
        assert_eq!(ann.player.get(&ann.path("/frontier")).await.status, 500);
        game.sql("ALTER TABLE away RENAME TO running_totals").await;
        let path = ann.path("/frontier");
        let answers = race(&ann.player, 10, async |tab: &Player, _| tab.get(&path).await).await;
        assert!(
            answers
                .iter()
                .all(|answer| answer.body["vigil"] == answers[0].body["vigil"] && answer.body["vigil"]["number"] == 2)
        );
        let chronicle = ann.player.get("/api/city/chronicle?limit=100").await.ok().to_string();
        assert_eq!(["\"alarm\"", "\"raided\""].map(|event| chronicle.matches(event).count()), [1, 1]);

        let file = ann.player.get("/api/city/raids/latest/replay").await.ok();
        assert_eq!(AnyReplay::read(file.to_string().as_bytes()).unwrap().verify(), Ok(()));
        assert_eq!(
            (&file["outcome"], &file["setup"]["defence"]["arrows"]),
            (&answers[0].body["vigil"]["last"]["outcome"], &json!(5))
        );
    });
}

#[test]
fn another_hero_of_the_account_keeps_the_fighters_gear_true_and_can_leave_once_they_have_retired() {
    play(async |game| {
        let ann = game.citizen("Ann", "ranger").await;
        let second =
            Adventurer { id: ann.player.create_hero("Second").await.ok()["id"].as_i64().unwrap(), ..ann.clone() };
        ann.fight("tusker").await;
        game.sql(r#"UPDATE citizens SET document = replace(document, '"gear":[]', '"gear":["sword-copper"]')"#).await;
        let gear = |view: &Value| view["citizen"]["hands"]["1"]["gear"].clone();
        assert_eq!(gear(&second.frontier().await), json!(["sword-copper"]));
        assert_eq!(gear(&second.command("frontier/check-in", json!({})).await.ok()["frontier"]), json!([]));

        game.send(ann.player.request("DELETE", &ann.path(""))).await.ok();
        second.command("party/leave", json!({})).await.ok();
        assert_eq!(second.party().await, Value::Null);
    });
}

#[test]
fn a_server_does_not_start_on_content_that_lacks_what_a_party_is_out_for() {
    play(async |game| {
        game.citizen("Ann", "ranger").await.fight("tusker").await;
        game.sql("UPDATE parties SET document = replace(document, 'tusker', 'unicorn')").await;
        let database = Database::open(&game.scratch.url, Opening::CreateIfMissing).await.unwrap();
        let refusal = App::start(database, game.settings.clone()).await.err().unwrap().to_string();
        assert!(refusal.contains("out for unicorn"), "{refusal}");
    });
}
