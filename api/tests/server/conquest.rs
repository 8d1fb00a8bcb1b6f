//! Online matches of Conquest: lobbies, seats, the fog, the clock and titles.

use crate::game::{Answer, DAY, Game, play};
use crate::player::{Adventurer, PASSWORD, Player};
use futures_util::future::join;
use sandglass::sweep::sweep;
use serde_json::{Value, json};
use shared::conquest::{Seat, SeatView};
use shared::endpoints::conquest::{MatchView, SeatChange, SeatChanges};
use shared::replay::AnyReplay;

const TURN: i64 = 60;

/// A player's seat in a match.
#[derive(Clone)]
pub struct Sitter {
    pub id: i64,
    pub player: Player,
}

impl Adventurer {
    async fn open_lobby(&self, seats: u32) -> Answer {
        let world = json!({ "size": "small", "seaPercent": 45, "climate": "temperate" });
        self.command("matches", json!({ "world": world, "seats": seats })).await
    }

    pub async fn host_match(&self, seats: u32) -> Sitter {
        Sitter { id: self.open_lobby(seats).await.ok()["id"].as_i64().unwrap(), player: self.player.clone() }
    }

    pub async fn join_match(&self, host: &Sitter) -> Sitter {
        self.command("seats", json!({ "invitation": host.view().await.invitation })).await.ok();
        Sitter { id: host.id, player: self.player.clone() }
    }
}

impl Sitter {
    /// Signed in by a seat link.
    pub async fn other_device(&self) -> Player {
        let key = self.player.post("/api/seat-keys", json!({ "matchId": self.id })).await.ok()["secret"].take();
        Player { token: key.as_str().unwrap().into(), ..self.player.clone() }
    }

    pub async fn get(&self, rest: &str) -> Answer {
        self.player.get(&format!("/api/matches/{}{rest}", self.id)).await
    }

    pub async fn post(&self, rest: &str, body: Value) -> Answer {
        self.player.post(&format!("/api/matches/{}/{rest}", self.id), body).await
    }

    async fn view(&self) -> MatchView {
        serde_json::from_value(self.get("").await.ok()).unwrap()
    }

    async fn seen(&self) -> SeatView {
        self.view().await.play.unwrap()
    }

    pub async fn turn(&self) -> (u32, u8) {
        let outlook = self.seen().await.outlook;
        (outlook.round, outlook.acting.0)
    }

    pub async fn give(&self, order: Value) -> Answer {
        self.post("orders", json!({ "version": self.seen().await.outlook.realm.version, "order": order })).await
    }

    pub async fn end_turn(&self) {
        self.give(json!({ "kind": "end-turn" })).await.ok();
    }

    async fn rest_a_unit(&self) -> Answer {
        self.give(json!({ "kind": "rest", "unit": self.seen().await.outlook.troops[0].unit.id })).await
    }

    /// With a minute for each turn.
    pub async fn begin(&self) {
        let ballot = json!({ "deadlineMinutes": 1, "roundLimit": 50, "goal": "conquest" });
        self.post("lobby", json!({ "kind": "vote", "ballot": ballot })).await.ok();
        self.post("start", json!({})).await.ok();
    }
}

impl Game {
    /// Ann has the first turn, and Ben the second.
    pub async fn two_at_war(&self) -> [(Adventurer, Sitter); 2] {
        let (ann, ben) = (self.adventurer("Ann").await, self.adventurer("Ben").await);
        let host = ann.host_match(2).await;
        let guest = ben.join_match(&host).await;
        host.begin().await;
        [(ann, host), (ben, guest)]
    }

    async fn play_due_turns_after(&self, seconds: i64) {
        self.pass_awake(seconds).await;
        sandglass::ticker::play_due_turns(&self.app).await.unwrap();
    }
}

#[test]
fn an_invitation_seats_friends_until_the_table_is_full_and_ends_when_the_match_begins() {
    play(async |game| {
        let [ann, ben, cid] =
            [game.adventurer("Ann").await, game.adventurer("Ben").await, game.adventurer("Cid").await];
        let host = ann.host_match(2).await;
        let invitation = json!({ "invitation": host.view().await.invitation });
        assert_eq!(host.post("start", json!({})).await.refusal(), (409, "seats-open"));
        assert_eq!(
            ben.command("seats", json!({ "invitation": "guess\0" })).await.refusal(),
            (404, "invitation-unknown")
        );
        let answers = join(ben.command("seats", invitation.clone()), cid.command("seats", invitation.clone())).await;
        let (guest, refused) = if answers.0.status == 200 { (&ben, answers.1) } else { (&cid, answers.0) };
        assert_eq!(refused.refusal(), (409, "match-full"));
        let guest = guest.join_match(&host).await;
        assert_eq!(guest.post("start", json!({})).await.refusal(), (403, "not-the-host"));
        host.begin().await;
        assert_eq!(cid.command("seats", invitation).await.refusal(), (404, "invitation-unknown"));
        assert_eq!((guest.view().await.seat, guest.view().await.seconds_left), (Seat(1), Some(60)));
    });
}

#[test]
fn an_account_sits_in_twenty_matches_and_the_last_to_leave_closes_a_lobby() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        for _ in 0..19 {
            ann.host_match(2).await;
        }
        let last = ann.host_match(2).await;
        assert_eq!(ann.open_lobby(2).await.refusal(), (409, "too-many-matches"));
        game.send(ann.player.request("DELETE", &format!("/api/matches/{}/seat", last.id))).await.ok();
        assert_eq!(last.get("").await.refusal(), (404, "not-found"));
        assert_eq!(ann.open_lobby(5).await.refusal(), (422, "match-seats"));
        ann.host_match(4).await;
    });
}

#[test]
fn an_order_out_of_turn_or_sent_twice_to_two_servers_is_carried_out_at_most_once() {
    play(async |game| {
        let [(_, ann), (_, ben)] = game.two_at_war().await;
        assert_eq!(ben.rest_a_unit().await.refusal(), (409, "not-your-turn"));
        let elsewhere = Sitter { player: ann.player.on(&game.another_server(|_| {}).await), ..ann.clone() };
        let outlook = ann.seen().await.outlook;
        let order = json!({ "kind": "train", "tile": outlook.buildings[0].tile, "recruit": "engineer" });
        let body = json!({ "version": outlook.realm.version, "order": order });
        let (one, other) = join(ann.post("orders", body.clone()), elsewhere.post("orders", body)).await;
        assert_eq!(if one.status == 200 { other } else { one }.refusal(), (409, "stale-version"));
        assert_eq!(ann.seen().await.outlook.realm.stock.metal, outlook.realm.stock.metal - 4);
    });
}

#[test]
fn a_seat_is_sent_neither_the_secret_nor_a_sign_of_what_is_done_under_the_fog() {
    play(async |game| {
        let [(_, ann), (hero, ben)] = game.two_at_war().await;
        let (before, topic) = (ben.get("").await.ok(), format!("/api/events?topics=seat:{}:{}", ben.id, hero.id));
        assert_eq!(ann.player.get(&topic).await.refusal(), (403, "not-yours"));
        let mut stream = game.follow(ben.player.request("GET", &topic)).await;
        ann.rest_a_unit().await.ok();
        assert_eq!(ben.get("").await.ok(), before);
        assert_eq!(ben.get("/replay").await.refusal(), (409, "match-running"));
        let export = hero.player.get("/api/account/export").await.ok();
        ann.give(json!({ "kind": "resign" })).await.ok();
        assert_eq!(stream.event().await["shift"]["outcome"]["winner"], 1);

        let secret = ben.get("/replay").await.ok()["secret"].take();
        assert!([before, export].iter().all(|sent| !sent.to_string().contains(secret.as_str().unwrap())));
    });
}

#[test]
fn the_changes_since_a_view_bring_it_up_to_date() {
    play(async |game| {
        let [(_, ann), (_, ben)] = game.two_at_war().await;
        let MatchView { number, play, .. } = ben.view().await;
        for _ in 0..4 {
            game.play_due_turns_after(TURN).await;
        }
        ann.rest_a_unit().await.ok();
        let SeatChanges { changes, .. } =
            serde_json::from_value(ben.get(&format!("/changes?after={number}")).await.ok()).unwrap();
        let mut known = play.unwrap();
        for change in changes {
            if let SeatChange::Play { shift } = change {
                known.apply(*shift);
            }
        }
        assert_eq!((known.outlook.round, known), (3, ben.seen().await));
        assert_eq!(ben.get("/changes?after=999").await.refusal(), (410, "changes-gone"));
    });
}

#[test]
fn the_bot_plays_a_missed_turn_and_after_three_has_the_seat_until_its_player_returns() {
    play(async |game| {
        let [(_, ann), (_, ben)] = game.two_at_war().await;
        for round in 1..=3 {
            game.play_due_turns_after(TURN - 1).await;
            assert_eq!(ben.turn().await, (round, 0));
            game.pass_awake(1).await;
            assert_eq!(ann.rest_a_unit().await.refusal(), (409, "turn-timed-out"));
            game.play_due_turns_after(0).await;
            ben.end_turn().await;
        }
        assert!(ben.view().await.table.lobby.chairs[0].away && ann.seen().await.outlook.buildings.len() > 1);
        assert_eq!(ann.post("away", json!({ "away": false })).await.refusal(), (409, "turn-timed-out"));
        game.play_due_turns_after(0).await;
        assert_eq!(ben.turn().await, (4, 1));
        ann.post("away", json!({ "away": false })).await.ok();
        ben.end_turn().await;
        game.play_due_turns_after(0).await;
        assert_eq!(ben.turn().await, (5, 0));
    });
}

#[test]
fn time_in_which_no_server_ran_is_not_taken_from_a_turn() {
    play(async |game| {
        let [(_, mut ann), _] = game.two_at_war().await;
        game.play_due_turns_after(20).await;
        game.pass(DAY);
        let restarted = game.another_server(|_| {}).await;
        sandglass::ticker::play_due_turns(&restarted.app).await.unwrap();
        restarted.tick().await;
        ann.player.renew().await;
        assert_eq!((ann.turn().await, ann.view().await.seconds_left), ((1, 0), Some(40)));
    });
}

#[test]
fn a_win_pays_its_title_once_and_leaves_a_replay_that_verifies() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let (host, before) = (ann.host_match(3).await, ann.hero().await);
        let guest = game.adventurer("Ben").await.join_match(&host).await;
        host.post("lobby", json!({ "kind": "fill", "seat": 2, "bot": "keen" })).await.ok();
        host.post("lobby", json!({ "kind": "choose", "seat": 2, "faction": "vanguards", "team": 0 })).await.ok();
        host.begin().await;
        for _ in 0..3 {
            host.end_turn().await;
            guest.end_turn().await;
            game.play_due_turns_after(0).await;
        }
        let exported = async || guest.player.get("/api/account/export").await.ok()["matches"].take();
        assert_eq!(exported().await, json!([]));
        guest.give(json!({ "kind": "resign" })).await.ok();
        host.post("away", json!({ "away": true })).await.ok();
        let titles = json!([{ "title": "conqueror", "times": 1 }]);
        assert_eq!(ann.player.get(&ann.path("/matches")).await.ok()["titles"], titles);
        assert_eq!(ann.hero().await["marbles"], before["marbles"]);
        let replay = guest.get("/replay").await.ok();
        assert_eq!(
            (&replay["outcome"]["round"], &replay["commitment"]),
            (&json!(4), &json!(host.view().await.commitment))
        );
        assert_eq!(AnyReplay::read(replay.to_string().as_bytes()).unwrap().verify(), Ok(()));
        assert_eq!(exported().await, json!([replay]));
    });
}

#[test]
fn team_chat_reaches_the_team_alone_and_a_view_has_the_last_twenty_messages() {
    play(async |game| {
        let host = game.adventurer("Ann").await.host_match(3).await;
        let ally = game.adventurer("Ben").await.join_match(&host).await;
        let foe = game.adventurer("Cid").await.join_match(&host).await;
        ally.post("lobby", json!({ "kind": "choose", "seat": 1, "faction": "marines", "team": 0 })).await.ok();
        host.begin().await;
        for number in 1..=21 {
            host.post("messages", json!({ "text": format!("<b>{number}") })).await.ok();
        }
        let before = foe.get("").await.ok();
        host.post("messages", json!({ "text": "north", "toTeam": true })).await.ok();
        let heard: Vec<_> = ally.view().await.messages.into_iter().map(|message| message.text).collect();
        assert_eq!((heard.len(), &heard[..2]), (20, &["north".into(), "<b>21".into()][..]));
        assert_eq!(foe.get("").await.ok(), before);
    });
}

#[test]
fn a_seat_link_plays_its_seat_and_no_other_match_until_a_new_one_is_made() {
    play(async |game| {
        let [(hero, ann), _] = game.two_at_war().await;
        let link = async || Sitter { id: ann.id, player: ann.other_device().await };
        let device = link().await;
        device.end_turn().await;
        let snapshot = device.player.request("GET", &format!("/api/matches/{}", ann.id));
        assert_eq!(
            game.send(snapshot.insert_header(("Accept-Encoding", "gzip"))).await.header("content-encoding"),
            "gzip"
        );
        let other = Sitter { id: hero.host_match(2).await.id, ..device.clone() };
        assert_eq!(other.get("").await.refusal(), (403, "scope-too-small"));
        assert_eq!(link().await.turn().await, (1, 1));
        assert_eq!(device.get("").await.refusal(), (401, "token-invalid"));
    });
}

#[test]
fn the_sweep_forgets_the_topics_of_a_match_that_is_gone_and_not_of_one_under_way() {
    play(async |game| {
        game.two_at_war().await;
        let (cem, dora) = (game.adventurer("Cem").await, game.adventurer("Dora").await);
        let before_the_lobby = game.census().await["topics"];
        dora.join_match(&cem.host_match(2).await).await;
        assert!(game.census().await["topics"] > before_the_lobby);

        game.pass(31 * DAY);
        sweep(&game.app).await.unwrap();
        let census = game.census().await;
        assert_eq!((census["events"], census["topics"]), (0, before_the_lobby));
    });
}

#[test]
fn the_seat_of_a_deleted_account_goes_to_the_bot() {
    play(async |game| {
        let [(_, ann), (leaver, _)] = game.two_at_war().await;
        leaver.player.post("/api/account/deletion", json!({ "name": "Ben", "password": PASSWORD })).await.ok();
        ann.end_turn().await;
        game.play_due_turns_after(0).await;
        assert_eq!(ann.turn().await, (2, 0));
        assert!(!ann.get("").await.ok().to_string().contains("Ben"));
    });
}
