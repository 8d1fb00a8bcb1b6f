//! The same requests on a server with 10,000 heroes and on one with 100,000, each with a month of history.

use crate::game::{Game, Player};
use crate::load::{milliseconds, percentile};
use crate::{Outcome, report};
use serde_json::json;
use shared::endpoints::Method;

const HEROES: [u32; 2] = [10_000, 100_000];
const REQUESTS: usize = 150;
/// Requests that take a query, and that the plain ones do not stand for.
const QUERIES: [&str; 8] = [
    "/api/matches/1/changes?after=0",
    "/api/item?id=salt",
    "/api/replays?heroId=1",
    "/api/replays?arena=true",
    "/api/replays.ndjson?limit=20",
    "/api/arena/leaderboard?class=mage",
    "/api/lairs/leaderboard?lair=salamander",
    "/api/hunts?finalHash=0000000000000000000000000000000000000000000000000000000000000000",
];
/// Those that need a query, a challenge, a hunt, a raid or a finished match, or never end.
const LEFT_OUT: [&str; 13] = [
    "ListSeatChanges",
    "GetMatchReplay",
    "DescribeItem",
    "GetJobRate",
    "StreamReplays",
    "GetHuntBoard",
    "FindHunt",
    "GetChallenge",
    "GetHunt",
    "GetHuntReplay",
    "GetPartyReplay",
    "GetRaidReplay",
    "FollowEvents",
];

pub fn run() -> Outcome {
    let mut games = HEROES.into_iter().map(populate).collect::<Outcome<Vec<_>>>()?;
    games.iter_mut().try_for_each(|(game, player)| game.reconnect(player))?;
    let routes = sandglass::routes();
    let reads = routes.operations().filter(|it| it.method == Method::Get && !LEFT_OUT.contains(&it.name));
    let paths = reads.map(|it| it.path.replace("{id}", "1")).chain(QUERIES.map(String::from));
    let mut compare = |name: &str, ask: &dyn Fn(&mut Player) -> Outcome| {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..REQUESTS {
            for (times, (_, player)) in times.iter_mut().zip(&mut games) {
                times.push(milliseconds(|| ask(player))?);
            }
        }
        let [small, large] = times.map(|times| percentile(50, times));
        println!("{name:<44}{small:>8.2}{large:>8.2}{:>8.2}", large / small);
        Outcome::Ok(large / small)
    };

    println!("\n{:<44}{:>8}{:>8}{:>8}", "Median milliseconds, by heroes", HEROES[0], HEROES[1], "ratio");
    let mut worst: f64 = 0.0;
    for path in paths {
        worst = worst.max(compare(&path, &|player| player.wire.get(&path).map(drop))?);
    }
    worst = worst.max(compare("Banking", &|player| player.bank(true))?);
    worst = worst.max(compare("Chatting", &|it| it.post(&it.path("/chat"), json!({ "text": "Hail" })).map(drop))?);
    worst = worst.max(compare("A bout from start to concession", &fight_champion)?);
    report("The worst with ten times the heroes", worst, "goal: 1.5 or less");
    Ok(())
}

fn fight_champion(player: &mut Player) -> Outcome {
    let duel = player.post(&player.path("/arena/champion"), json!({}))?["duelId"].take();
    player.post(&format!("/api/duels/{duel}/commands"), json!({ "round": 1, "action": "flee" })).map(drop)
}

fn begin_match(player: &mut Player) -> Outcome {
    let world = json!({ "size": "small", "seaPercent": 45, "climate": "temperate" });
    player.post(&player.path("/matches"), json!({ "world": world, "seats": 2 }))?;
    player.post("/api/matches/1/lobby", json!({ "kind": "fill", "seat": 1, "bot": "keen" }))?;
    player.post("/api/matches/1/start", json!({})).map(drop)
}

/// One real player, whose duel every other hero gets a copy of.
fn populate(heroes: u32) -> Outcome<(Game, Player)> {
    let game = Game::start(None, &[])?;
    let mut player = game.player("Player")?;
    fight_champion(&mut player)?;
    begin_match(&mut player)?;
    game.execute(&include_str!("crowd.sql").replace(":heroes", &heroes.to_string()))?;
    Ok((game, player))
}
