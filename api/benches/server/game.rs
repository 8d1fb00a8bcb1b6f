//! The real binary as a server, and its players.

use crate::Outcome;
use crate::wire::Wire;
use sandglass::storage::{Database, Opening};
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub struct Game {
    pub address: String,
    pub database: String,
    pub process: Child,
    _folder: TempDir,
}

pub struct Player {
    pub wire: Wire,
    pub hero: i64,
    pub token: String,
    commands: u64,
}

impl Game {
    /// Without a `database`, on a new SQLite file. That lies under `target`, since `/tmp` may be memory.
    pub fn start(database: Option<String>, options: &[&str]) -> Outcome<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let database = database.unwrap_or_else(|| format!("sqlite://{}/game.db", folder.path().display()));
        let mut process = Command::new(env!("CARGO_BIN_EXE_sandglass"))
            .args(["serve", "--bind", "127.0.0.1:0", "--no-rate-limits", "--database", &database])
            .args(options)
            .stdout(Stdio::piped())
            .spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut greeting)?;
        let address = greeting.trim().split_once("http://").ok_or("the server did not start")?.1.into();
        Ok(Self { address, database, process, _folder: folder })
    }

    /// A new account with one hero, who stands in the first town.
    pub fn player(&self, name: &str) -> Outcome<Player> {
        let mut player = Player { wire: Wire::connect(&self.address)?, hero: 0, token: String::new(), commands: 0 };
        let grant = player.post("/api/accounts", json!({ "name": name, "password": "throwaway words" }))?;
        player.token = grant["accessToken"].as_str().ok_or("no token")?.into();
        player.wire.headers += &format!("Authorization: Bearer {}\r\n", player.token);
        let hero = player.post("/api/heroes", json!({ "name": name, "race": "orc", "class": "warrior" }))?;
        Ok(Player { hero: hero["id"].as_i64().ok_or("no hero")?, ..player })
    }

    /// Runs statements beside the server.
    pub fn execute(&self, statements: &str) -> Outcome {
        actix_web::rt::System::new().block_on(async {
            let database = Database::open(&self.database, Opening::MustExist).await?;
            database.reader().execute_unprepared(statements).await?;
            Ok(database.close().await?)
        })
    }

    /// The server closes a connection that has been idle for a few seconds.
    pub fn reconnect(&self, player: &mut Player) -> Outcome {
        let headers = std::mem::take(&mut player.wire.headers);
        player.wire = Wire::connect(&self.address)?;
        player.wire.headers = headers;
        Ok(())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Player {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/heroes/{}{rest}", self.hero)
    }

    pub fn post(&mut self, path: &str, body: Value) -> Outcome<Value> {
        Ok(serde_json::from_slice(&self.wire.post(path, None, &body.to_string())?)?)
    }

    /// Moves a marble into the bank or out again: two balances, a ledger entry and an event.
    pub fn bank(&mut self, with_key: bool) -> Outcome {
        self.commands += 1;
        let path = self.path(if self.commands % 2 == 1 { "/deposit" } else { "/withdraw" });
        self.wire.post(&path, with_key.then_some(self.commands), r#"{"marbles":1}"#).map(drop)
    }
}
