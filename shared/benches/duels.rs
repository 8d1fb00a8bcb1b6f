//! How fast duels are resolved on one core, beside the figures in docs/figures.md.

use shared::content::Content;
use shared::duel::policy::Policy;
use shared::lab::Tournament;
use shared::replay::Replay;
use std::hint::black_box;
use std::time::Instant;

const FIGURES: &str = include_str!("../../docs/figures.md");
const CORPUS: &str = include_str!("../tests/corpus/duels.ndjson");
const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::built_in();
    let tournament = |policy, repeats| {
        let tournament = Tournament::new(&content, 5, policy, repeats, 1);
        move || (0..tournament.entrants()).map(|host| tournament.play_host(host).rounds).sum()
    };
    let corpus = CORPUS.lines().map(|line| Replay::read(line.as_bytes())).collect::<Result<Vec<_>, _>>()?;
    let verified_rounds = |replay: &Replay| replay.verify().map_or(0, |verified| verified.rounds.len() as u64);

    println!("{:<28}{:>12}{:>12}", "Rounds a second", "now", "baseline");
    measure("Random play", tournament(Policy::Random, 100));
    measure("Competent play", tournament(Policy::Competent, 5));
    measure("Verifying replays", || (0..200).flat_map(|_| &corpus).map(verified_rounds).sum());
    Ok(())
}

/// Prints the median rate of `work`, which says how many rounds it played.
fn measure(name: &str, work: impl Fn() -> u64) {
    let mut rates = [(); RUNS].map(|()| {
        let start = Instant::now();
        black_box(work()) as f64 / start.elapsed().as_secs_f64()
    });
    rates.sort_by(f64::total_cmp);
    let row = FIGURES.lines().find_map(|line| line.strip_prefix(&format!("| {name} |")));
    let baseline = row.and_then(|cells| cells.split('|').next()).unwrap_or("none").trim().replace(',', "");
    println!("{name:<28}{:>12.0}{baseline:>12}", rates[RUNS / 2]);
}
