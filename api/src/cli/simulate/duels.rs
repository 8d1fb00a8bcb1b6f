//! `sandglass simulate duels`.

use super::PolicyName;
use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use serde::Serialize;
use shared::basics::{ClassId, Decimal, Fraction, RaceId};
use shared::content::Content;
use shared::lab::{Tally, Tournament};
use std::process::ExitCode;
use std::time::Instant;

#[derive(Args)]
pub struct Arguments {
    /// The level of every hero
    #[arg(long, default_value_t = 1)]
    level: u32,
    /// The duels that each pair fights in each seating
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=100_000))]
    repeats: u32,
    /// The same seed gives the same scores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How the bots choose
    #[arg(long, value_enum, default_value_t = PolicyName::Competent)]
    policy: PolicyName,
    /// The threads to use, which changes no score [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report<'a> {
    duels: u64,
    rounds: u64,
    seconds: f64,
    builds: Vec<Score<'a>>,
}

#[derive(Serialize)]
struct Score<'a> {
    race: &'a RaceId,
    class: &'a ClassId,
    /// In percent. A draw counts as half a win.
    score: Decimal,
}

pub fn run(arguments: Arguments) -> Outcome {
    let content = arguments.content.load()?;
    if content.growth.xp_for(arguments.level).is_none() {
        return Err(format!("The level must be from 1 to {}.", content.growth.top_level()).into());
    }
    let threads =
        arguments.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let tournament =
        Tournament::new(&content, arguments.level, arguments.policy.into(), arguments.repeats, arguments.seed);

    let start = Instant::now();
    let tally = play(&tournament, threads);
    let seconds = start.elapsed().as_secs_f64();

    let builds = content.builds().zip(tally.half_wins).map(|((race, class), half_wins)| Score {
        race: &race.id,
        class: &class.id,
        score: Fraction::new(half_wins, 2 * tournament.duels_each()).to_percent(),
    });
    let report = Report { duels: tally.duels, rounds: tally.rounds, seconds, builds: builds.collect() };
    say(if arguments.json { serde_json::to_string(&report)? } else { table(&content, &report) })?;
    Ok(ExitCode::SUCCESS)
}

fn play(tournament: &Tournament, threads: usize) -> Tally {
    let share =
        |first| (first..tournament.entrants()).step_by(threads).map(|host| tournament.play_host(host)).sum::<Tally>();
    std::thread::scope(|scope| {
        let firsts = 0..threads.min(tournament.entrants());
        let workers: Vec<_> = firsts.map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).sum()
    })
}

/// A row for each race and a column for each class.
fn table(content: &Content, report: &Report) -> String {
    let heading: String = content.classes.ids().map(|class| format!("{class:>9}")).collect();
    let mut lines = vec![format!("{:10}{heading}", "")];
    for row in report.builds.chunks(content.classes.len()) {
        let cells: String = row.iter().map(|build| format!("{:9.1}", build.score.to_float())).collect();
        lines.push(format!("{:10}{cells}", row[0].race));
    }
    let scores = || report.builds.iter().map(|build| build.score);
    let [low, high] = [scores().min(), scores().max()].map(|score| score.unwrap_or_default().to_float());
    let Report { duels, rounds, seconds, .. } = report;
    lines.push(format!("\nScores from {low:.1}% to {high:.1}%. {duels} duels and {rounds} rounds in {seconds:.2} s."));
    lines.join("\n")
}
