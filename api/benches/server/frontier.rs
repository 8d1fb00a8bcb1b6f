//! Catching up a day of everyone's work, and the kingdom's commands while the frontier is played beside them.

use crate::game::{Game, Player};
use crate::load::{self, Load, milliseconds, percentile};
use crate::{Outcome, report};
use serde_json::{Value, json};

const CITIZENS: [u32; 2] = [1000, 10_000];
const DAY: u32 = 24 * 60 * 60;
const CONNECTIONS: usize = 32;
const TURNS: usize = 3;
/// A minute of the frontier is then due every two seconds, so that each turn of load meets one.
const SPEED: &str = "30";

/// A trade and its job: gathering, crafting with and without a fire, and keeping that fire.
fn callings() -> [(&'static str, Value); 8] {
    let make = |item| json!({ "kind": "make", "item": item });
    [
        ("miner", make("ore-copper")),
        ("miner", make("bar-copper")),
        ("builder", make("log-pine")),
        ("builder", make("plank-pine")),
        ("builder", json!({ "kind": "tend", "fire": "forge", "log": "log-pine" })),
        ("homesteader", json!({ "kind": "make", "item": "barley", "second": "thatch" })),
        ("ranger", make("hide-deer")),
        ("ranger", make("meal-perch")),
    ]
}

/// Each fights alone, which makes the most parties.
fn fighters() -> [(&'static str, Value); 8] {
    callings().map(|(trade, _)| (trade, json!({ "kind": "fight", "enemy": "tusker" })))
}

pub fn run() -> Outcome {
    println!();
    let [few, many] = CITIZENS.map(|citizens| (0..TURNS).map(|_| catch_up(citizens)).collect::<Outcome<_>>());
    let [few, many] = [few?, many?].map(|times| percentile(50, times) / 1000.0);
    report("Seconds to catch up 24 hours for 1,000 citizens", few, "goal: under 5");
    report("  and 10,000 to that", many / few, "goal: 12 or less");

    let [alone, beside] = kingdom_loads()?;
    report("The kingdom's commands a second", alone.per_second, "");
    report(
        "  beside 1,000 citizens at 30 times speed, to that",
        beside.per_second / alone.per_second,
        "goal: 0.9 or more",
    );
    report("  and their p99", beside.p99_milliseconds / alone.p99_milliseconds, "");
    catch_up_fighters()
}

fn catch_up_fighters() -> Outcome {
    let game = Game::start(None, &["--dev"])?;
    let (mut fighter, mut players) = (settle(&game, fighters(), CITIZENS[0])?, crowd(&game)?);
    let alone = load::apply(&mut players, |player| player.bank(false))?;
    let (time, beside) = std::thread::scope(|scope| {
        let jump = scope.spawn(|| pass_a_day(&mut fighter, "/citizen/report/wins"));
        let beside = load::apply(&mut players, |player| player.bank(false))?;
        let was_beside = !jump.is_finished();
        let time = jump.join().map_err(|_| "the jump panicked")??;
        if was_beside { Outcome::Ok((time, beside)) } else { Err("the catch-up was over before the load".into()) }
    })?;
    report("Seconds to catch up 24 hours for 1,000 lone fighters", time / 1000.0, "");
    report("  the kingdom's commands meanwhile, to those before", beside.per_second / alone.per_second, "");
    report("  and their p99 in milliseconds", beside.p99_milliseconds, "");
    Ok(())
}

fn catch_up(citizens: u32) -> Outcome<f64> {
    let game = Game::start(None, &["--dev"])?;
    pass_a_day(&mut settle(&game, callings(), citizens)?, "/citizen/goes")
}

/// In milliseconds. A jump is answered once the frontier has caught up. `deeds` points to what the player's day adds to.
fn pass_a_day(player: &mut Player, deeds: &str) -> Outcome<f64> {
    let time = milliseconds(|| player.post("/api/dev/jump", json!({ "seconds": DAY })).map(drop))?;
    let view: Value = serde_json::from_slice(&player.wire.get(&player.path("/frontier"))?)?;
    let has_worked = view.pointer(deeds).and_then(Value::as_u64) > Some(1000);
    if has_worked { Ok(time) } else { Err("the day's work was not done".into()) }
}

/// Without a city, and with one.
fn kingdom_loads() -> Outcome<[Load; 2]> {
    let mut loads: [Vec<Load>; 2] = Default::default();
    for _ in 0..TURNS {
        for (turns, has_a_city) in loads.iter_mut().zip([false, true]) {
            let game = Game::start(None, &["--dev", "--speed", SPEED])?;
            has_a_city.then(|| settle(&game, callings(), CITIZENS[0])).transpose()?;
            turns.push(load::apply(&mut crowd(&game)?, |player| player.bank(false))?);
        }
    }
    Ok(loads.map(|turns| load::median(&turns)))
}

fn crowd(game: &Game) -> Outcome<Vec<Player>> {
    (0..CONNECTIONS).map(|it| game.player(&format!("Player {it}"))).collect()
}

/// One real citizen for each calling, with materials for a day, and copies of them. Gives the last real one.
fn settle(game: &Game, callings: [(&str, Value); 8], citizens: u32) -> Outcome<Player> {
    let items = ["ore-copper", "log-pine", "fish-perch"].map(|item| json!({ "item": item, "amount": 500 }));
    let mut last = None;
    for (number, (trade, task)) in callings.into_iter().enumerate() {
        let mut player = game.player(&format!("Settler {number}"))?;
        let mut command = |name, body| player.post(&player.path(name), body);
        command("/dev/teleport", json!({ "x": 9, "y": 48 }))?;
        command("/frontier/join", json!({ "trade": trade }))?;
        for load in items.iter().flat_map(|item| [item; 5]) {
            command("/dev/conjure", json!({ "items": [load] }))?;
            command("/frontier/deposit", json!({ "items": [load] }))?;
        }
        command("/frontier/job", json!({ "task": task }))?;
        last = Some(player);
    }
    game.execute(&include_str!("citizens.sql").replace(":citizens", &citizens.to_string()))?;
    let mut player = last.ok_or("no callings")?;
    game.reconnect(&mut player).map(|()| player)
}
