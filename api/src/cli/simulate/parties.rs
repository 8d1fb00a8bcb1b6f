//! `sandglass simulate parties`.

use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use serde::Serialize;
use shared::lab::{HourFigures, PartyLab, PullFigures};
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    /// The hours against each enemy, and the fights of each pull, from which the figures are taken
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1000))]
    repeats: u32,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report {
    hours: Vec<HourFigures>,
    pulls: Vec<PullFigures>,
}

pub fn run(Arguments { repeats, seed, json, content }: Arguments) -> Outcome {
    let lab = PartyLab { content: &content.load()?, repeats, seed };
    let report = Report { hours: lab.hours(), pulls: lab.pulls() };
    say(if json { serde_json::to_string(&report)? } else { table(&report) })?;
    Ok(ExitCode::SUCCESS)
}

fn table(Report { hours, pulls }: &Report) -> String {
    let mut lines =
        vec!["An hour  Tier  Trade               XP  % of mean     Wins  Knock-outs  Seconds a fight".to_owned()];
    for HourFigures { company, tier, trade, xp, percent_of_mean, wins, knockouts, seconds } in hours {
        lines.push(format!(
            "{company:9}{tier:4}  {trade:13}{xp:>9}{percent_of_mean:>11}{wins:>9}{knockouts:>12}{seconds:>17}"
        ));
    }
    lines.push(format!("\n{:20}Pull  {:18}Size  % won on auto  With perfect hands", "Dungeon", "Boss"));
    for PullFigures { dungeon, pull, boss, size, auto, perfect } in pulls {
        let [auto, perfect] = [auto, perfect].map(|won| format!("{}-{}", won.least_percent, won.most_percent));
        let boss = boss.as_ref().map_or("", AsRef::as_ref);
        lines.push(format!("{dungeon:20}{pull:4}  {boss:18}{size:4}{auto:>15}{perfect:>20}"));
    }
    lines.join("\n")
}
