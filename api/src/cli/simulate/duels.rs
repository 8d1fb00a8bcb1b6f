//! `sandglass simulate duels`.

use super::{PolicyName, check_level, heat_map};
use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};
use serde::Serialize;
use shared::basics::Grade;
use shared::content::Content;
use shared::lab::{Findings, Results, Tournament, Trial};
use std::process::ExitCode;
use std::time::Instant;

#[derive(Args)]
pub struct Arguments {
    /// The level of every hero
    #[arg(long, default_value_t = 1)]
    level: u32,
    /// Dress every hero in a plain full set of this grade, F to S [default: no gear]
    #[arg(long, value_name = "GRADE", value_parser = grade)]
    gear: Option<Grade>,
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
    #[arg(long, group = "format")]
    json: bool,
    /// Print each build's score as CSV
    #[arg(long, group = "format")]
    csv: bool,
    /// Print the scores as a heat map, in SVG
    #[arg(long, group = "format")]
    svg: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report {
    seconds: f64,
    #[serde(flatten)]
    findings: Findings,
}

fn grade(letter: &str) -> Result<Grade, &'static str> {
    Grade::ALL
        .into_iter()
        .find(|grade| grade.letter().eq_ignore_ascii_case(letter))
        .ok_or("expected F, E, D, C, B, A or S")
}

pub fn run(arguments: Arguments) -> Outcome {
    let Arguments { level, gear, repeats, seed, policy, threads, .. } = arguments;
    let content = arguments.content.load()?;
    check_level(&content, level)?;
    let threads = threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let tournament = Tournament::new(&content, Trial { level, gear, policy: policy.into(), repeats, seed });

    let start = Instant::now();
    let results = play(&tournament, threads)?;
    let report = Report { seconds: start.elapsed().as_secs_f64(), findings: results.findings(&content) };
    say(match arguments {
        Arguments { json: true, .. } => serde_json::to_string(&report)?,
        Arguments { csv: true, .. } => csv(&report.findings)?,
        Arguments { svg: true, .. } => heat_map::draw(&content, &report.findings),
        _ => table(&content, &report),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// The bar shows only on a terminal.
fn play(tournament: &Tournament, threads: usize) -> Result<Results, ThreadPoolBuildError> {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(tournament.entrants() as u64).with_style(style);
    let hosts = (0..tournament.entrants()).into_par_iter().with_max_len(1);
    let play = || hosts.map(|host| tournament.play_host(host)).inspect(|_| bar.inc(1)).collect();
    let hostings = ThreadPoolBuilder::new().num_threads(threads.min(tournament.entrants())).build()?.install(play);
    bar.finish_and_clear();
    Ok(Results(hostings))
}

fn csv(findings: &Findings) -> Result<String, Box<dyn std::error::Error>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    findings.builds.iter().try_for_each(|build| writer.serialize(build))?;
    Ok(String::from_utf8(writer.into_inner()?)?.trim_end().into())
}

/// A row for each race and a column for each class, and then a line about each class.
fn table(content: &Content, Report { seconds, findings }: &Report) -> String {
    let heading: String = content.classes.ids().map(|class| format!("{class:>9}")).collect();
    let mut lines = vec![format!("{:10}{heading}", "")];
    for row in findings.builds.chunks(content.classes.len()) {
        let cells: String = row.iter().map(|build| format!("{:9.1}", build.score.to_float())).collect();
        lines.push(format!("{:10}{cells}", row[0].race));
    }
    lines.push(format!("\n{:10}{:18}{:18}Least-used class skill", "", "Best match-up", "Worst match-up"));
    for (class, row) in findings.classes.iter().zip(content.classes.iter()) {
        let [best, worst] =
            [class.against.last(), class.against.first()].map(|it| it.map(ToString::to_string).unwrap_or_default());
        let rarest = class.skills.iter().take(row.skills.len()).min_by_key(|skill| skill.percent);
        lines.push(format!(
            "{:10}{best:18}{worst:18}{}",
            class.id,
            rarest.map(ToString::to_string).unwrap_or_default()
        ));
    }
    let scores = || findings.builds.iter().map(|build| build.score);
    let [low, high] = [scores().min(), scores().max()].map(|score| score.unwrap_or_default().to_float());
    let Findings { duels, rounds, draws, median_rounds, .. } = findings;
    lines.push(format!("\nDraws: {draws}%. The median duel has {median_rounds} rounds."));
    lines.push(format!("Scores from {low:.1}% to {high:.1}%. {duels} duels and {rounds} rounds in {seconds:.2} s."));
    lines.join("\n")
}
