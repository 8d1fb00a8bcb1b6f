//! Many live hunts at once, each played over its socket by the scripted player, which predicts as a browser does.

use crate::game::Game;
use crate::{Outcome, report};
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use sea_orm::{ConnectionTrait, Database};
use serde_json::json;
use shared::content::Content;
use shared::endpoints::hunts::HuntView;
use shared::hunts::{Prediction, Tactic, ToClient, ToServer};
use shared::skirmish::TICKS_A_SECOND;
use std::time::{Duration, Instant};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message};

const HUNTS: usize = 200;
const TICKS: u32 = 40 * TICKS_A_SECOND;
const TICK: Duration = Duration::from_millis(1000 / TICKS_A_SECOND as u64);

/// How one hunt kept up.
struct Pace {
    /// The real time that its ticks took, beyond their own.
    behind: Duration,
    /// From each tick's report to the next.
    gaps: Vec<Duration>,
    /// The most ticks that were played but not yet acknowledged.
    unsaved: u32,
}

pub fn run() -> Outcome {
    let (game, system, content) = (Game::start(None, &[])?, actix_web::rt::System::new(), Content::built_in());
    let mut players = (0..HUNTS).map(|it| game.player(&format!("Hunter {it}"))).collect::<Outcome<Vec<_>>>()?;
    let mut hunts = Vec::new();
    let database = system.block_on(Database::connect(&game.database))?;
    for (player, lair) in players.iter_mut().zip(content.hunts.lairs.iter().cycle()) {
        let (xp, at) = (content.growth.curve.xp_for(lair.level).unwrap_or(0), lair.position);
        let travel = format!("UPDATE heroes SET x = {}, y = {}, xp = {xp} WHERE id = {}", at.x, at.y, player.hero);
        system.block_on(database.execute_unprepared(&travel))?;
        game.reconnect(player)?;
        let id = player.post(&player.path("/hunts"), json!({ "companion": "mage" }))?["hero"]["huntId"].take();
        let view: HuntView = serde_json::from_slice(&player.wire.get(&format!("/api/hunts/{id}"))?)?;
        hunts.push((view, player.token.clone()));
    }
    let paces =
        system.block_on(try_join_all(hunts.into_iter().map(|(view, token)| play(&game.address, view, token))))?;

    let mut gaps: Vec<_> = paces.iter().flat_map(|pace| &pace.gaps).collect();
    gaps.sort();
    let behind = paces.iter().map(|pace| pace.behind).max().unwrap_or_default();
    println!();
    report(
        &format!("{HUNTS} live hunts: ms that the slowest lost in 40 s"),
        behind.as_secs_f64() * 1e3,
        "goal: under a tick, 50",
    );
    report("  ms between ticks, 99th percentile", gaps[gaps.len() * 99 / 100].as_secs_f64() * 1e3, "50 is on time");
    report(
        "  most ticks unacknowledged",
        paces.iter().map(|pace| pace.unsaved).max().unwrap_or(0).into(),
        "20 is on time",
    );
    Ok(())
}

async fn play(address: &str, HuntView { id, setup, fray, .. }: HuntView, token: String) -> Outcome<Pace> {
    // Players do not all press Start in the same millisecond.
    tokio::time::sleep(Duration::from_millis(7) * id.0 as u32).await;
    let (mut socket, _) =
        connect_async_with_config(format!("ws://{address}/api/hunts/{id}/socket"), None, true).await?;
    let (mut prediction, mut outbox) = (Prediction::new(setup.clone(), fray), vec![ToServer::Hello { token }]);
    let (mut heard, mut saved, mut unsaved) = (Vec::new(), 0, 0);
    while prediction.confirmed().tick < TICKS && prediction.confirmed().outcome.is_none() {
        for message in outbox.drain(..) {
            socket.send(Message::text(serde_json::to_string(&message)?)).await?;
        }
        let message = serde_json::from_str(socket.next().await.ok_or("the socket closed")??.to_text()?)?;
        prediction.hear(&message).map_err(|_| "out of step")?;
        match message {
            ToClient::Tick(report) => {
                heard.push(Instant::now());
                unsaved = unsaved.max(report.tick + 1 - saved);
                outbox.extend(prediction.tick());
                let commands = Tactic::Swapping.choose(&setup, prediction.predicted());
                outbox.extend(commands.filter_map(|command| prediction.give(command).ok()));
            }
            ToClient::Saved { tick } => saved = tick,
            ToClient::Stopped { problem } => return Err(format!("hunt {id} stopped: {problem:?}").into()),
            _ => {}
        }
    }
    let gaps: Vec<_> = heard.array_windows().map(|[earlier, later]| *later - *earlier).collect();
    Ok(Pace { behind: gaps.iter().sum::<Duration>().saturating_sub(TICK * gaps.len() as u32), gaps, unsaved })
}
