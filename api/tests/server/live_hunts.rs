//! Hunts over a real socket.

use crate::game::{Game, play};
use crate::hunts::thunder_strike;
use crate::player::Adventurer;
use actix_web::HttpServer;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use shared::hunts::{HuntOutcome, Prediction};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

struct Socket(WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>);

impl Game {
    /// Serves on a free port, and says hello there.
    async fn socket(&self, hunt: i64, token: &str) -> Socket {
        let app = self.app.clone();
        let server = HttpServer::new(move || sandglass::site(app.clone())).workers(1).disable_signals();
        let server = server.bind("127.0.0.1:0").unwrap();
        let address = format!("ws://{}/api/hunts/{hunt}/socket", server.addrs()[0]);
        actix_web::rt::spawn(server.run());
        let mut socket = Socket(connect_async(address).await.unwrap().0);
        socket.send(json!({ "kind": "hello", "token": token })).await;
        socket
    }
}

impl Adventurer {
    /// The socket, and the fray that it starts from.
    async fn play_live(&self, hunt: i64) -> (Socket, Value) {
        let mut socket = self.player.game.socket(hunt, &self.player.token).await;
        let fray = socket.until("start").await["fray"].take();
        (socket, fray)
    }
}

impl Socket {
    async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    async fn input(&mut self, number: u32, mut timed: Value) {
        (timed["kind"], timed["number"]) = (json!("input"), json!(number));
        self.send(timed).await;
    }

    async fn next(&mut self) -> Value {
        serde_json::from_str(self.0.next().await.unwrap().unwrap().to_text().unwrap()).unwrap()
    }

    async fn until(&mut self, kind: &str) -> Value {
        loop {
            let message = self.next().await;
            if message["kind"] == kind {
                return message;
            }
            assert_ne!(message["kind"], "stopped", "{message}");
        }
    }

    async fn stopped_by(&mut self) -> Value {
        self.until("stopped").await["problem"]["code"].take()
    }
}

#[test]
fn a_socket_lets_in_only_the_owner_with_a_token_that_may_play() {
    play(async |game| {
        let (ann, bob) = (game.adventurer("Ann").await, game.adventurer("Bob").await);
        let (hunt, reader) = (ann.begin_hunt().await, ann.player.bot(&["read"]).await);
        let seat = ann.host_match(2).await.other_device().await;
        let callers = [
            (hunt, "nonsense", "token-invalid"),
            (hunt, &bob.player.token, "not-yours"),
            (hunt, &reader.token, "scope-too-small"),
            (hunt, &seat.token, "scope-too-small"),
            (hunt + 1, &ann.player.token, "not-found"),
        ];
        for (hunt, token, code) in callers {
            assert_eq!(game.socket(hunt, token).await.stopped_by().await, code);
        }
        assert_eq!(game.get(&format!("/api/hunts/{hunt}/socket")).await.refusal(), (400, "not-a-socket"));
        assert_eq!(ann.hunt(hunt).await.fray.tick, 0);
    });
}

#[test]
fn a_client_that_follows_the_reports_ends_where_the_server_does_and_the_win_is_paid_and_ranked() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.corner_salamander().await;
        let (setup, (mut socket, fray)) = (ann.hunt(hunt).await.setup, ann.play_live(hunt).await);
        let mut client = Prediction::new(setup, serde_json::from_value(fray).unwrap());
        socket.input(1, thunder_strike(10)).await;
        while client.confirmed().outcome.is_none() {
            client.hear(&serde_json::from_value(socket.next().await).unwrap()).unwrap();
        }
        assert_eq!(socket.stopped_by().await, Value::Null);
        let stored = ann.hunt(hunt).await;
        assert_eq!(
            (&stored.fray, stored.fray.outcome, stored.live),
            (client.confirmed(), Some(HuntOutcome::Won), false)
        );
        assert_eq!(stored.spoils.unwrap().bounty.unwrap().orbs, 6);
        assert_eq!(game.get("/api/lairs/leaderboard?lair=salamander").await.ok()["hunts"][0]["id"], hunt);
        assert_eq!(game.socket(hunt, &ann.player.token).await.stopped_by().await, "hunt-over");
    });
}

#[test]
fn bad_messages_are_refused_with_their_reasons_and_a_flood_or_silence_pauses() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.begin_hunt().await;
        let (mut socket, _) = ann.play_live(hunt).await;
        socket.send(json!({ "kind": "dance" })).await;
        socket.input(1, thunder_strike(9999)).await;
        socket.input(2, json!({ "tick": 10, "command": { "kind": "skill", "hunter": 1, "slot": 0 } })).await;
        for (number, code) in
            [(json!(null), "hunt-message-unreadable"), (json!(1), "hunt-too-early"), (json!(2), "hunter-in-reserve")]
        {
            let refused = socket.until("refused").await;
            assert_eq!((&refused["number"], &refused["problem"]["code"]), (&number, &json!(code)));
        }
        assert_eq!(socket.stopped_by().await, "hunt-silent");

        let (mut socket, fray) = ann.play_live(hunt).await;
        assert!(fray["tick"].as_u64() > Some(10) && fray["foes"][0]["health"] == 20_000);
        for _ in 0..2000 {
            socket.0.feed(Message::Pong(Default::default())).await.unwrap();
        }
        socket.0.flush().await.unwrap();
        assert_eq!(socket.stopped_by().await, "hunt-socket-flood");
        assert!(!ann.hunt(hunt).await.live);
    });
}

#[test]
fn a_live_hunt_is_one_servers_until_its_lease_runs_out_and_goes_on_elsewhere_with_what_was_acknowledged() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.begin_hunt().await;
        let elsewhere = Adventurer { player: ann.player.on(&game.another_server(|_| {}).await), ..ann.clone() };
        let (mut first, _) = ann.play_live(hunt).await;
        first.input(1, json!({ "tick": 10, "command": { "kind": "swap" } })).await;
        assert_eq!(elsewhere.player.game.socket(hunt, &ann.player.token).await.stopped_by().await, "hunt-live");
        assert_eq!(elsewhere.step(hunt, 0, json!([])).await.refusal(), (409, "hunt-live"));
        let saved = first.until("saved").await["tick"].as_u64();

        // To the others, a server that has lost its lease is one that has died.
        game.sql("UPDATE hunts SET lease = 0, leased_at = leased_at - 6").await;
        let (mut second, fray) = elsewhere.play_live(hunt).await;
        assert!(fray["tick"].as_u64() >= saved && fray["active"] == 1);
        assert_eq!(first.stopped_by().await, "hunt-live");
        second.send(json!({ "kind": "pause" })).await;
        assert_eq!(second.stopped_by().await, Value::Null);
        let paused = ann.hunt(hunt).await;
        assert_eq!((paused.live, paused.fray.active), (false, 1));
    });
}

#[test]
fn a_hunt_that_goes_on_after_a_sixth_pause_counts_as_stepped() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.begin_hunt().await;
        for run in 1..=7 {
            let (mut socket, _) = ann.play_live(hunt).await;
            socket.send(json!({ "kind": "pause" })).await;
            socket.stopped_by().await;
            assert_eq!(ann.hunt(hunt).await.assisted, run == 7);
        }
    });
}

#[test]
fn a_server_that_stops_saves_its_hunts_and_frees_them() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let hunt = ann.begin_hunt().await;
        let (mut socket, _) = ann.play_live(hunt).await;
        socket.until("tick").await;
        game.app.hub.close();
        assert_eq!(socket.stopped_by().await, "server-busy");
        let stored = ann.hunt(hunt).await;
        assert!(stored.fray.tick > 0 && !stored.live);
    });
}
