//! A game with a past, and with something under way in every system, for the tests that must cover them all.

use crate::backups::succeed;
use crate::conquest::Sitter;
use crate::daily::solution;
use crate::frontier::CITY;
use crate::game::{Game, HOUR};
use crate::hunts::thunder_strike;
use crate::player::{FARM, PASSWORD};
use sandglass::storage::audit::audit;
use sandglass::sweep::sweep;
use serde_json::{Value, json};

pub const PLAYERS: [&str; 7] = ["Annika", "Benedek", "Cemre", "Darko", "Eline", "Farid", "Greta"];
/// How far [`stage`] moves the clock. The first raid has landed by then.
pub const SECONDS: i64 = 52 * HOUR + FIGHT_SECONDS;
const FIGHT_SECONDS: i64 = 8;
const RUNNING_MATCH: i64 = 2;

pub async fn stage(game: &Game) {
    for name in PLAYERS {
        game.adventurer(name).await;
    }
    fight_in_the_past(game).await;
    found_the_city(game).await;
    game.pass(SECONDS - FIGHT_SECONDS);
    begin_fights(game).await;
    keep_the_frontier_busy(game).await;
    settle_down(game).await;
    keep_company(game).await;
    game.pass(FIGHT_SECONDS);
    sweep(&game.app).await.unwrap();
}

/// A bout with someone who has since left for good, a hunt and a match.
async fn fight_in_the_past(game: &Game) {
    let (greta, leaver) = (game.resume("Greta").await, game.adventurer("Leaver").await);
    game.queue_up(&greta, &leaver).await.concede_in(3).await;
    leaver.player.post("/api/account/deletion", json!({ "name": "Leaver", "password": PASSWORD })).await.ok();

    let darko = game.resume("Darko").await;
    darko.step(darko.corner_salamander().await, 0, json!([thunder_strike(0)])).await.ok();

    let [host, guest] = go_to_war(game).await;
    for _ in 0..3 {
        host.end_turn().await;
        guest.end_turn().await;
    }
    guest.give(json!({ "kind": "resign" })).await.ok();
}

async fn go_to_war(game: &Game) -> [Sitter; 2] {
    let host = game.resume("Eline").await.host_match(2).await;
    let guest = game.resume("Farid").await.join_match(&host).await;
    host.begin().await;
    [host, guest]
}

async fn found_the_city(game: &Game) {
    let (eline, farid) = (game.resume("Eline").await, game.resume("Farid").await);
    for (hero, trade) in [(&eline, "miner"), (&farid, "ranger")] {
        hero.put(CITY).await;
        hero.command("frontier/join", json!({ "trade": trade })).await.ok();
    }
    eline.work("fieldstone", Some(100)).await.ok();
    farid.command("frontier/job", json!({ "task": { "kind": "fight", "enemy": "tusker" }, "amount": 3 })).await.ok();
}

/// A bout in which one side has chosen, a duel in its second round, a paused hunt, and a match in the guest's turn.
async fn begin_fights(game: &Game) {
    let bout = game.queue_up(&game.resume("Annika").await, &game.resume("Benedek").await).await;
    bout.left.press(bout.id, 1, "slash").await.ok();

    let greta = game.resume("Greta").await;
    greta.press(greta.meet_bunny().await, 1, "slash").await.ok();

    let darko = game.resume("Darko").await;
    darko.step(darko.begin_hunt().await, 0, json!([thunder_strike(2)])).await.ok();

    let [host, _] = go_to_war(game).await;
    host.post("messages", json!({ "text": "Your move" })).await.ok();
    host.end_turn().await;
}

async fn keep_the_frontier_busy(game: &Game) {
    let (eline, farid) = (game.resume("Eline").await, game.resume("Farid").await);
    eline.work("potters-clay", None).await.ok();
    eline.ask_for_thatch().await;
    farid.stock_bank("thatch", 10).await;
    farid.fight("tusker").await;
}

/// A sown plot, a dig, a forged piece and an open hand of cards.
async fn settle_down(game: &Game) {
    let cemre = game.resume("Cemre").await;
    for (item, count) in [("land-deed", 1), ("birch-plank", 2), ("thread", 1), ("apple-seed", 1), ("orb", 5)] {
        cemre.grant(item, count).await;
    }
    let home = [
        (FARM, "gather", json!({ "action": "search" })),
        (FARM, "homestead/settle", json!({})),
        (FARM, "homestead/build", json!({ "building": "garden" })),
        (FARM, "homestead/plant", json!({ "plot": 0, "seed": "apple-seed" })),
        ((34, 11), "mine/digs", json!({ "shaft": "upper-gallery" })),
        ((13, 37), "forge/pieces", json!({ "grade": "E" })),
        ((13, 37), "gambling/hands", json!({ "stake": 15 })),
    ];
    for (field, command, body) in home {
        cemre.put(field).await;
        cemre.command(command, body).await.ok();
    }
}

/// What lies around an account: the chat, the queue, a challenge, the daily duel, a token and an invitation.
async fn keep_company(game: &Game) {
    let cemre = game.resume("Cemre").await;
    cemre.player.post_with_key("greeting", &cemre.path("/chat"), json!({ "text": "Hail" })).await.ok();
    cemre.player.post("/api/chat/mutes", json!({ "heroId": 1, "muted": true })).await.ok();
    cemre.player.post("/api/daily/solutions", solution(game).await).await.ok();
    cemre.player.make_token(&["read"]).await.ok();
    cemre.command("arena/challenges", json!({ "opponent": "Eline", "correspondence": true })).await.ok();
    cemre.queue().await;
    game.follow(cemre.player.request("GET", &format!("/api/events?topics=hero:{}", cemre.id))).await;
    succeed(&["admin", "invite", "--database", &game.scratch.url]);
}

/// All that the players are shown.
pub async fn screens(game: &Game) -> Vec<Value> {
    let mut screens = Vec::new();
    for name in PLAYERS {
        let player = game.resume(name).await;
        let hero = player.hero().await;
        let own = ["/frontier", "/party", "/arena", "/matches", "/events", "/ledger"].map(|rest| player.path(rest));
        let fights = [("duels", &hero["duelId"]), ("hunts", &hero["huntId"]), ("matches", &json!(RUNNING_MATCH))]
            .map(|(kind, id)| format!("/api/{kind}/{id}"));
        for path in own.iter().chain(&fights) {
            screens.push(player.player.get(path).await.body);
        }
        screens.push(hero);
    }
    screens
}

/// One of each kind that a server keeps.
pub async fn replays(game: &Game) -> Vec<Value> {
    let farid = game.resume("Farid").await;
    let mut files = vec![farid.party_replay(1).await];
    for owner in ["duels/1", "hunts/1", "matches/1", "city/raids/latest"] {
        files.push(farid.player.get(&format!("/api/{owner}/replay")).await.ok());
    }
    files
}

/// Goes on with all that [`stage`] left under way, until nobody is in a fight.
pub async fn play_on(game: &Game) {
    finish_fights(game).await;
    go_on_at_home(game).await;
    go_on_at_the_frontier(game).await;
    assert_eq!(audit(&game.app.database).await.unwrap().discrepancies, []);
}

async fn finish_fights(game: &Game) {
    let benedek = game.resume("Benedek").await;
    let bout = benedek.hero().await["duelId"].as_i64().unwrap();
    assert_eq!(benedek.press(bout, 1, "slash").await.ok()["duel"]["round"], 2);
    benedek.press(bout, 2, "flee").await.ok();

    let greta = game.resume("Greta").await;
    let duel = greta.hero().await["duelId"].as_i64().unwrap();
    assert_eq!(greta.duel(duel).await["round"], 2);
    greta.finish(duel, "slash").await;

    let darko = game.resume("Darko").await;
    let hunt = darko.hero().await["huntId"].as_i64().unwrap();
    let left = darko.step(hunt, 20, json!([{ "tick": 20, "command": { "kind": "leave" } }])).await.ok();
    assert_eq!(left["fray"]["outcome"], "left");

    let guest = Sitter { id: RUNNING_MATCH, player: game.resume("Farid").await.player };
    guest.end_turn().await;
    assert_eq!(guest.turn().await, (2, 0));
    assert_eq!(guest.get("").await.ok()["messages"][0]["text"], "Your move");
}

async fn go_on_at_home(game: &Game) {
    let cemre = game.resume("Cemre").await;
    let hero = cemre.hero().await;
    assert_eq!([&hero["belongings"]["pot"], &hero["digs"]["desert-adit"]["made"]], [15, 1]);
    let collected = cemre.command("gambling/collect", json!({})).await.ok();
    assert_eq!(collected["hero"]["marbles"].as_u64(), hero["marbles"].as_u64().map(|marbles| marbles + 15));

    let path = ["west", "east"].repeat(5);
    let walked = cemre.walk(json!({ "path": path })).await.ok();
    let plot = walked["hero"]["homestead"]["plots"][0]["kind"].as_str().unwrap();
    assert!(["grown", "withered"].contains(&plot), "{plot}");

    let before = game.census().await["events"];
    cemre.player.post_with_key("greeting", &cemre.path("/chat"), json!({ "text": "Hail" })).await.ok();
    assert_eq!(game.census().await["events"], before);
}

async fn go_on_at_the_frontier(game: &Game) {
    let (eline, farid) = (game.resume("Eline").await, game.resume("Farid").await);
    assert!(farid.party().await["scene"]["melee"]["outcome"].is_null());
    farid.command("orders/fill", json!({ "order": 1, "amount": 10 })).await.ok();
    let fights = farid.frontier().await["citizen"]["veteran"]["fights"].as_u64().unwrap();
    game.pass(10 * 60);
    assert!(farid.frontier().await["citizen"]["veteran"]["fights"].as_u64().unwrap() > fights);
    assert_eq!(eline.banked("thatch").await, 10);
    assert!(eline.banked("fieldstone").await >= 100 && eline.banked("potters-clay").await > 0);
}
