//! Someone who is signed in, and the things that tests have them do.

use crate::game::{Answer, Game, request};
use actix_web::test::TestRequest;
use serde_json::{Value, json};
use shared::endpoints::Endpoint;

pub const PASSWORD: &str = "the last hour of light";

#[derive(Clone)]
pub struct Player {
    pub game: Game,
    pub token: String,
    pub cookie: String,
    pub recovery_code: Option<String>,
}

impl Game {
    pub async fn sign_up(&self, name: &str) -> Player {
        self.player(self.post("/api/accounts", json!({ "name": name, "password": PASSWORD })).await)
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Answer {
        self.post("/api/auth/login", json!({ "name": name, "password": password })).await
    }

    pub async fn refresh(&self, cookie: &str) -> Answer {
        self.send(request("POST", "/api/auth/refresh").insert_header(("Cookie", cookie))).await
    }

    #[track_caller]
    pub fn player(&self, grant: Answer) -> Player {
        let (cookie, body) = (grant.cookie(), grant.ok());
        let text = |field: &str| body[field].as_str().map(String::from);
        Player { game: self.clone(), token: text("accessToken").unwrap(), cookie, recovery_code: text("recoveryCode") }
    }

    /// A new account with an orc warrior of the same name.
    pub async fn adventurer(&self, name: &str) -> Adventurer {
        let player = self.sign_up(name).await;
        let id = player.create_hero(name).await.ok()["id"].as_i64().unwrap();
        Adventurer { player, id }
    }

    /// Signs an [adventurer](Self::adventurer) in again.
    pub async fn resume(&self, name: &str) -> Adventurer {
        let player = self.player(self.sign_in(name, PASSWORD).await);
        let id = player.get("/api/heroes").await.ok()["heroes"][0]["id"].as_i64().unwrap();
        Adventurer { player, id }
    }
}

impl Player {
    pub fn request(&self, method: &str, path: &str) -> TestRequest {
        request(method, path).insert_header(("Authorization", format!("Bearer {}", self.token)))
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.game.send(self.request("GET", path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.game.send(self.request("POST", path).set_json(body)).await
    }

    pub async fn post_with_key(&self, key: &str, path: &str, body: Value) -> Answer {
        self.game.send(self.request("POST", path).insert_header(("Idempotency-Key", key)).set_json(body)).await
    }

    /// Reads a reply as the client does, by the endpoint's declaration.
    pub async fn read<E: Endpoint>(&self, id: E::Id) -> E::Reply {
        serde_json::from_value(self.get(&E::path(id)).await.ok()).unwrap()
    }

    pub async fn create_hero(&self, name: &str) -> Answer {
        self.post("/api/heroes", json!({ "name": name, "race": "orc", "class": "warrior" })).await
    }

    pub async fn make_token(&self, scopes: &[&str]) -> Answer {
        self.post("/api/tokens", json!({ "name": "My bot", "scopes": scopes })).await
    }

    /// A program with a new personal token.
    pub async fn bot(&self, scopes: &[&str]) -> Self {
        Self { token: self.make_token(scopes).await.ok()["secret"].as_str().unwrap().into(), ..self.clone() }
    }

    pub fn on(&self, game: &Game) -> Self {
        Self { game: game.clone(), ..self.clone() }
    }

    /// Takes a new access token, after the clock has been moved.
    pub async fn renew(&mut self) {
        *self = self.game.player(self.game.refresh(&self.cookie).await);
    }
}

/// A player with one hero.
#[derive(Clone)]
pub struct Adventurer {
    pub player: Player,
    pub id: i64,
}

/// The bunny's field next to the start.
pub const FARM: (i32, i32) = (12, 37);
pub const CITADEL: (i32, i32) = (46, 5);

impl Adventurer {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/heroes/{}{rest}", self.id)
    }

    pub async fn hero(&self) -> Value {
        self.player.get(&self.path("")).await.ok()
    }

    pub async fn walk(&self, moves: Value) -> Answer {
        self.player.post(&self.path("/moves"), moves).await
    }

    pub async fn command(&self, name: &str, body: Value) -> Answer {
        self.player.post(&self.path(&format!("/{name}")), body).await
    }

    /// Puts something that the hero does not have yet into the bag or the pouch, with its entry in the ledger.
    pub async fn grant(&self, item: &str, count: u64) {
        let pocket = if item == "orb" { ":pouch" } else { "" };
        let holding = format!("'hero:{}{pocket}', 'item:{item}', {count}", self.id);
        self.player.game.sql(&format!("INSERT INTO holdings (holder, asset, amount) VALUES ({holding})")).await;
        let entry =
            format!("INSERT INTO ledger (at, giver, taker, asset, amount) VALUES (0, 'source:fields', {holding})");
        self.player.game.sql(&entry).await;
    }

    /// Moves the clock, and goes on at a server that has just started.
    pub async fn after(&mut self, seconds: i64) {
        self.player.game.pass(seconds);
        self.player = self.player.on(&self.player.game.another_server(|_| {}).await);
        self.player.renew().await;
    }

    pub async fn put(&self, (x, y): (i32, i32)) {
        self.player.game.sql(&format!("UPDATE heroes SET x = {x}, y = {y} WHERE id = {}", self.id)).await;
    }

    /// Steps between the start and the farm 256 times, and says which duel stopped that.
    pub async fn pace(&self) -> Option<i64> {
        self.put((FARM.0 + 1, FARM.1)).await;
        let path = ["west", "east"].repeat(128);
        self.walk(json!({ "path": path })).await.ok()["hero"]["duelId"].as_i64()
    }

    pub async fn meet_bunny(&self) -> i64 {
        self.pace().await.unwrap()
    }

    pub async fn meet_overlord(&self) -> i64 {
        self.put(CITADEL).await;
        self.player.post(&self.path("/lair/challenge"), json!({})).await.ok()["duel"]["id"].as_i64().unwrap()
    }

    pub async fn duel(&self, duel: i64) -> Value {
        self.player.get(&format!("/api/duels/{duel}")).await.ok()
    }

    pub async fn press(&self, duel: i64, round: u64, action: &str) -> Answer {
        self.player.post(&format!("/api/duels/{duel}/commands"), json!({ "round": round, "action": action })).await
    }

    /// Presses one button until the duel ends, and gives the last reply.
    pub async fn finish(&self, duel: i64, action: &str) -> Value {
        for round in self.duel(duel).await["round"].as_u64().unwrap()..=25 {
            let progress = self.press(duel, round, action).await.ok();
            if progress["duel"]["finished"] == true {
                return progress;
            }
        }
        panic!("the duel went past round 25");
    }

    /// A duel with the bunny in which the next slash wins.
    pub async fn corner_bunny(&self) -> i64 {
        let duel = self.meet_bunny().await;
        let health = &self.duel(duel).await["board"]["sides"][1]["health"];
        let [strong, weak] = [health, &json!(1)].map(|health| format!(r#"'"health":{health},"profile"'"#));
        self.player.game.sql(&format!("UPDATE duels SET document = REPLACE(document, {strong}, {weak})")).await;
        duel
    }
}
