//! The memory that open event streams take. It is read from Linux's `/proc`.

use crate::game::Game;
use crate::wire::Wire;
use crate::{Outcome, report};
use serde_json::json;

const STREAMS: usize = 5000;
const PLAYERS: usize = 50;

pub fn run() -> Outcome {
    let game = Game::start(None, &[])?;
    let mut players = (0..PLAYERS).map(|it| game.player(&format!("Player {it}"))).collect::<Outcome<Vec<_>>>()?;
    let mut streams = Vec::new();
    for player in players.iter().cycle().take(STREAMS) {
        let mut stream = Wire::connect(&game.address)?;
        stream.headers.clone_from(&player.wire.headers);
        stream.open(&format!("/api/events?topics=chat,hero:{}", player.hero))?;
        stream.read_chunk()?;
        streams.push(stream);
    }
    let speaker = &mut players[0];
    game.reconnect(speaker)?;
    speaker.post(&speaker.path("/chat"), json!({ "text": "Hail" }))?;
    streams.iter_mut().try_for_each(|stream| stream.read_chunk().map(drop))?;

    let status = std::fs::read_to_string(format!("/proc/{}/status", game.process.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    let megabytes = peak.ok_or("no peak")?.parse::<f64>()? * 1024.0 / 1e6;
    println!();
    report(&format!("Peak MB with {STREAMS} streams that all hear a message"), megabytes, "goal: 300 or less");
    Ok(())
}
