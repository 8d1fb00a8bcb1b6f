//! The frontier on a server: time passes once, whoever looks, and nothing is paid twice or lost.

use crate::game::{Answer, DAY, Game, HOUR, play};
use crate::player::{Adventurer, PASSWORD, Player};
use crate::races::{race, successes};
use futures_util::future::join;
use sandglass::sweep::sweep;
use serde_json::{Value, json};

pub const CITY: (i32, i32) = (9, 48);

impl Game {
    pub async fn citizen(&self, name: &str, trade: &str) -> Adventurer {
        let hero = self.adventurer(name).await;
        hero.put(CITY).await;
        hero.command("frontier/join", json!({ "trade": trade })).await.ok();
        hero
    }
}

impl Adventurer {
    pub async fn frontier(&self) -> Value {
        self.player.get(&self.path("/frontier")).await.ok()
    }

    pub async fn work(&self, item: &str, amount: Option<u64>) -> Answer {
        self.command("frontier/job", json!({ "task": { "kind": "make", "item": item }, "amount": amount })).await
    }

    /// How many of an item the bank has.
    pub async fn banked(&self, item: &str) -> u64 {
        let view = self.frontier().await;
        view["bank"]["lots"]
            .as_array()
            .unwrap()
            .iter()
            .find(|lot| lot["item"] == item)
            .map_or(0, |lot| lot["count"].as_u64().unwrap())
    }

    pub async fn stock_bank(&self, item: &str, amount: u64) {
        self.grant(item, amount).await;
        self.command("frontier/deposit", json!({ "items": [{ "item": item, "amount": amount }] })).await.ok();
    }

    /// Offers all twenty of a new hero's marbles for ten thatch.
    pub async fn ask_for_thatch(&self) {
        self.command("frontier/deposit", json!({ "marbles": 20 })).await.ok();
        self.command("orders", json!({ "kind": "materials", "item": "thatch", "amount": 10, "reward": 20 })).await.ok();
    }
}

#[test]
fn a_day_away_is_reported_and_its_experience_counts_in_the_kingdom() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.work("fieldstone", Some(1400)).await.ok();
        ann.after(2 * DAY).await;
        let report = ann.frontier().await["citizen"]["report"].take();
        assert!(report["made"]["fieldstone"].as_u64().is_some_and(|made| made == 1400 || made == 1401));
        assert_eq!(report["stoppages"][0]["reason"]["code"], "job-done");
        assert_eq!(ann.hero().await["training"]["mining"]["level"], report["levels"]["mining"]);
        assert!(report["levels"]["mining"].as_u64() >= Some(14));
    });
}

#[test]
fn an_account_has_one_job_and_only_the_hero_who_does_it_learns() {
    play(async |game| {
        let ann = game.citizen("Ann", "miner").await;
        let second =
            Adventurer { id: ann.player.create_hero("Second").await.ok()["id"].as_i64().unwrap(), ..ann.clone() };
        ann.work("fieldstone", None).await.ok();
        second.work("potters-clay", None).await.ok();
        game.pass(10 * 60);
        assert_eq!([ann.banked("fieldstone").await, ann.banked("potters-clay").await], [0, 12]);
        let xp = async |hero: &Adventurer| hero.hero().await["training"]["mining"]["xp"].take();
        assert_eq!([xp(&ann).await, xp(&second).await], [0, 13]);
    });
}

#[test]
fn a_retired_heros_job_ends_with_the_accounts_next_command() {
    play(async |game| {
        let ann = game.citizen("Ann", "miner").await;
        let id = ann.player.create_hero("Second").await.ok()["id"].as_i64().unwrap();
        ann.work("fieldstone", None).await.ok();
        game.send(ann.player.request("DELETE", &ann.path(""))).await.ok();
        let reply = Adventurer { id, ..ann.clone() }.command("frontier/check-in", json!({})).await.ok();
        let citizen = &reply["frontier"]["citizen"];
        assert_eq!((&citizen["job"], citizen["hands"].as_object().unwrap().len()), (&Value::Null, 1));
    });
}

#[test]
fn a_crafted_order_leaves_no_running_total_behind() {
    play(async |game| {
        let (ann, bo) = (game.citizen("Ann", "miner").await, game.citizen("Bo", "ranger").await);
        bo.stock_bank("log-pine", 50).await;
        let mut totals = Vec::new();
        for order in 1..=3 {
            ann.command("orders", json!({ "kind": "crafting", "item": "plank-pine", "amount": 1 })).await.ok();
            bo.command("orders/claim", json!({ "order": order })).await.ok();
            game.pass(2 * 60);
            assert_eq!(ann.banked("plank-pine").await, order);
            sweep(&game.app).await.unwrap();
            totals.push(game.census().await.into_iter().find(|(table, _)| *table == "running_totals"));
        }
        assert!(totals[0].is_some() && totals[0] == totals[2]);
    });
}

#[test]
fn hours_that_twenty_requests_on_two_servers_catch_up_at_once_are_paid_once() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.stock_bank("log-pine", 500).await;
        ann.work("plank-pine", None).await.ok();
        ann.after(20 * HOUR).await;
        let path = ann.path("/frontier");
        let answers = race(&ann.player, 20, async |tab: &Player, _| tab.get(&path).await).await;
        assert!(
            answers.iter().all(|answer| answer.body["bank"]["lots"] == json!([{ "item": "plank-pine", "count": 500 }]))
        );
    });
}

#[test]
fn a_catch_up_that_is_cut_off_or_fails_halfway_loses_no_hour() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.stock_bank("log-pine", 600).await;
        ann.work("plank-pine", None).await.ok();
        ann.after(12 * HOUR).await;
        for milliseconds in [1, 5, 20] {
            _ = tokio::time::timeout(std::time::Duration::from_millis(milliseconds), ann.frontier()).await;
        }
        assert_eq!((ann.banked("plank-pine").await, ann.banked("log-pine").await), (600, 0));

        ann.work("fieldstone", Some(100)).await.ok();
        ann.after(12 * HOUR).await;
        game.sql("ALTER TABLE running_totals RENAME TO away").await;
        assert_eq!(ann.player.get(&ann.path("/frontier")).await.status, 500);
        game.sql("ALTER TABLE away RENAME TO running_totals").await;
        assert!((100..=101).contains(&ann.banked("fieldstone").await));
    });
}

#[test]
fn a_clock_that_steps_back_pays_nothing_twice() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.work("potters-clay", None).await.ok();
        ann.after(8 * HOUR).await;
        let made = ann.banked("potters-clay").await;
        assert!(made >= 8 * 72);
        for hours in [-8, 8] {
            game.pass(hours * HOUR);
            assert_eq!(ann.banked("potters-clay").await, made);
        }
    });
}

#[test]
fn idle_work_adds_no_rows_as_it_goes_on() {
    play(async |game| {
        let ann = game.citizen("Ann", "miner").await;
        ann.work("fieldstone", None).await.ok();
        let mut censuses = Vec::new();
        for _ in 0..10 {
            game.pass(60);
            ann.frontier().await;
            censuses.push(game.census().await);
        }
        assert_eq!(censuses[0], censuses[9]);
    });
}

#[test]
fn of_twenty_fills_of_one_order_one_wins() {
    play(async |game| {
        let (ann, bo) = (game.citizen("Ann", "miner").await, game.citizen("Bo", "ranger").await);
        ann.ask_for_thatch().await;
        bo.stock_bank("thatch", 500).await;
        assert_eq!(bo.agenda().await[1], json!({ "kind": "orders", "orders": [1] }));
        let path = bo.path("/orders/fill");
        let answers =
            race(&bo.player, 20, async |tab: &Player, _| tab.post(&path, json!({ "order": 1, "amount": 10 })).await)
                .await;
        assert_eq!(successes(&answers, "order-closed"), 1);
        assert_eq!((ann.banked("thatch").await, bo.frontier().await["bank"]["marbles"].take()), (10, json!(20)));
    });
}

#[test]
fn a_fill_that_races_a_cancel_has_one_winner_and_the_escrow_adds_up() {
    play(async |game| {
        let (ann, mut bo) = (game.citizen("Ann", "miner").await, game.citizen("Bo", "ranger").await);
        bo.player = bo.player.on(&game.another_server(|_| {}).await);
        ann.ask_for_thatch().await;
        bo.stock_bank("thatch", 10).await;
        let cancel = ann.command("orders/cancel", json!({ "order": 1 }));
        let (cancelled, filled) = join(cancel, bo.command("orders/fill", json!({ "order": 1, "amount": 10 }))).await;
        let (paid, refunded) = if filled.status == 200 { (20, 0) } else { (0, 20) };
        assert_eq!(successes(&[cancelled, filled], "order-closed"), 1);
        assert_eq!(
            [&bo.frontier().await["bank"]["marbles"], &ann.frontier().await["bank"]["marbles"]],
            [paid, refunded]
        );
    });
}

#[test]
fn the_same_key_posts_one_order_and_an_order_expires_while_its_requester_is_away() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.command("frontier/deposit", json!({ "marbles": 20 })).await.ok();
        let (path, order) =
            (ann.path("/orders"), json!({ "kind": "materials", "item": "thatch", "amount": 1, "reward": 5 }));
        race(&ann.player, 6, async |tab: &Player, _| tab.post_with_key("one", &path, order.clone()).await).await;
        assert_eq!(ann.frontier().await["bank"]["marbles"], 15);
        ann.after(3 * DAY).await;
        let view = ann.frontier().await;
        assert_eq!((&view["bank"]["marbles"], &view["orders"]), (&json!(20), &json!([])));
    });
}

#[test]
fn a_bad_amount_is_refused_wherever_one_is_asked_for() {
    play(async |game| {
        let (ann, bo) = (game.citizen("Ann", "miner").await, game.citizen("Bo", "ranger").await);
        bo.ask_for_thatch().await;
        ann.stock_bank("thatch", 50).await;
        let before = (ann.frontier().await, game.census().await);
        for amount in [json!(-1), json!(0), json!(1.5), json!("3"), json!(1_000_000_001), json!(1_u64 << 63)] {
            let items = json!([{ "item": "thatch", "amount": amount }]);
            let commands = [
                ("frontier/job", json!({ "task": { "kind": "make", "item": "thatch" }, "amount": amount })),
                ("frontier/withdraw", json!({ "items": items })),
                ("frontier/sell", json!({ "items": items })),
                ("frontier/give", json!({ "to": bo.id, "items": items })),
                ("city/donate", json!({ "marbles": amount })),
                ("city/fund", json!({ "building": "well", "items": items })),
                ("orders", json!({ "kind": "materials", "item": "thatch", "amount": 1, "reward": amount })),
                ("orders/fill", json!({ "order": 1, "amount": amount })),
            ];
            for (name, body) in commands {
                assert_eq!(ann.command(name, body).await.status, 422, "{name} {amount}");
            }
        }
        assert_eq!((ann.frontier().await, game.census().await), before);
    });
}

#[test]
fn the_roster_and_the_chronicle_say_who_does_and_gave_what_and_nothing_shows_the_secret() {
    play(async |game| {
        let (ann, bo) = (game.citizen("Ann", "miner").await, game.citizen("Bo", "ranger").await);
        ann.stock_bank("thatch", 50).await;
        ann.command("frontier/give", json!({ "to": bo.id, "items": [{ "item": "thatch", "amount": 20 }] })).await.ok();
        bo.command("city/donate", json!({ "items": [{ "item": "thatch", "amount": 20 }] })).await.ok();
        let reply = ann.work("fieldstone", None).await.ok();
        let roster = ann.player.get("/api/city/roster").await.ok()["citizens"].take();
        assert_eq!(
            (&roster[0]["given"], &roster[0]["task"], &roster[1]["task"]["item"]),
            (&json!(20), &Value::Null, &json!("fieldstone"))
        );
        let latest = ann.player.get("/api/city/chronicle").await.ok()["entries"][0]["tidings"].take();
        assert_eq!(
            (&latest["event"], &latest["name"], &latest["goods"]["lots"][0]["count"]),
            (&json!("gave"), &json!("Bo"), &json!(20))
        );
        assert_eq!(bo.player.get(&bo.path("/events")).await.ok()["events"][0]["event"]["event"], "received");
        assert!(["secret", "due"].iter().all(|hidden| !reply.to_string().contains(&format!("\"{hidden}\""))));
    });
}

#[test]
fn a_deleted_account_leaves_no_order_pile_or_name_and_the_city_goes_on() {
    play(async |game| {
        let (ann, mut bo) = (game.citizen("Annika", "miner").await, game.citizen("Bo", "ranger").await);
        ann.stock_bank("log-pine", 50).await;
        ann.command("frontier/job", json!({ "task": { "kind": "tend", "fire": "forge", "log": "log-pine" } }))
            .await
            .ok();
        let reagents = json!([{ "item": "log-pine", "amount": 20 }]);
        ann.command("orders", json!({ "kind": "crafting", "item": "plank-pine", "amount": 20, "reagents": reagents }))
            .await
            .ok();
        bo.command("orders/claim", json!({ "order": 1 })).await.ok();
        game.pass(5 * 60);
        assert_eq!(ann.banked("plank-pine").await, 5);
        let export = ann.player.get("/api/account/export").await.ok();
        assert_eq!(export["records"]["citizens"][0]["document"]["citizen-v1"]["trade"], "miner");

        ann.player.post("/api/account/deletion", json!({ "name": "Annika", "password": PASSWORD })).await.ok();
        bo.after(HOUR).await;
        let (view, chronicle) = (bo.frontier().await, bo.player.get("/api/city/chronicle").await.ok());
        assert_eq!((&view["orders"], &view["fires"]["forge"]["piles"]), (&json!([]), &json!({})));
        assert_eq!(view["citizen"]["report"]["stoppages"][0]["reason"]["code"], "order-closed");
        assert!(!chronicle.to_string().contains("Annika"));
    });
}

#[test]
fn a_kingdom_command_neither_advances_the_frontier_nor_needs_it() {
    play(async |game| {
        let mut ann = game.citizen("Ann", "miner").await;
        ann.work("fieldstone", None).await.ok();
        ann.after(HOUR).await;
        game.sql("ALTER TABLE city RENAME TO away").await;
        assert_eq!(ann.walk(json!({ "direction": "west" })).await.ok()["hero"]["training"]["mining"]["xp"], 0);
        game.sql("ALTER TABLE away RENAME TO city").await;
    });
}
