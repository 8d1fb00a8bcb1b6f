//! Commands beside bare transactions, and reading a hero beside an answer that needs nothing.

use crate::game::{Game, Player};
use crate::load::{self, Load};
use crate::wire::Wire;
use crate::{Outcome, baseline, report};

const CONNECTIONS: usize = 32;
/// The kinds of load take turns, so that a slow spell of the machine meets them all.
const TURNS: usize = 3;

type Ask = fn(&mut Player) -> Outcome;

pub fn run() -> Outcome {
    measure("SQLite", None)?;
    let postgres = std::env::var("SANDGLASS_TEST_POSTGRES");
    postgres.map_or(Ok(()), |server| measure("PostgreSQL", Some(format!("{server}/postgres"))))
}

fn measure(kind: &str, database: Option<String>) -> Outcome {
    let game = Game::start(database, &[])?;
    let bare = baseline::serve(&game.database, CONNECTIONS)?;
    let mut players = (0..CONNECTIONS).map(|it| game.player(&format!("Player {it}"))).collect::<Outcome<Vec<_>>>()?;
    let kinds: [(&str, Ask); 4] = [
        ("Commands", |player| player.bank(false)),
        ("Commands with a key", |player| player.bank(true)),
        ("Health", |player| player.wire.get("/api/health").map(drop)),
        ("Reading a hero", |player| player.wire.get(&player.path("")).map(drop)),
    ];
    let mut loads: [Vec<Load>; 5] = Default::default();
    for _ in 0..TURNS {
        let mut wires = (0..CONNECTIONS).map(|id| Ok((Wire::connect(&bare)?, id))).collect::<Outcome<Vec<_>>>()?;
        loads[0].push(load::apply(&mut wires, |(wire, id)| wire.post(&format!("/{id}"), None, "").map(drop))?);
        players.iter_mut().try_for_each(|player| game.reconnect(player))?;
        for (turns, (_, ask)) in loads[1..].iter_mut().zip(kinds) {
            turns.push(load::apply(&mut players, ask)?);
        }
    }

    let loads @ [bare, commands, keyed, health, hero] = loads.map(|turns| load::median(&turns));
    println!("\n{kind:<40}{:>12}{:>14}", "a second", "p99 in ms");
    for (name, load) in ["Bare transactions"].into_iter().chain(kinds.map(|(name, _)| name)).zip(loads) {
        println!("{name:<40}{:>12.0}{:>14.1}", load.per_second, load.p99_milliseconds);
    }
    for (name, load) in [("Commands", commands), ("Commands with a key", keyed)] {
        report(&format!("{name} to bare transactions"), load.per_second / bare.per_second, "goal: 0.5 or more");
        report("  and their p99", load.p99_milliseconds / bare.p99_milliseconds, "goal: 2 or less");
    }
    report("Reading a hero to health", hero.per_second / health.per_second, "goal: 0.1 or more");
    Ok(())
}
