//! `sandglass simulate city`.

use super::chart::{self, Series};
use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use serde::Serialize;
use shared::bot::{CityDay, CityPlan, settle};
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    /// One friend for each trade that is named. Without it, one of every trade
    #[arg(long, value_delimiter = ',', num_args = 1..=16)]
    trades: Vec<String>,
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..=365))]
    days: u32,
    /// How often each friend looks in
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=24))]
    visits_a_day: u32,
    /// Let the friends do nothing about raids. Otherwise they scout, drill and sabotage
    #[arg(long)]
    unprepared: bool,
    /// The same seed gives the same city
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "svg")]
    json: bool,
    /// Print a chart of people, buildings and skills as SVG
    #[arg(long)]
    svg: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report {
    days: Vec<CityDay>,
}

pub fn run(Arguments { trades, days, visits_a_day, unprepared, seed, json, svg, content }: Arguments) -> Outcome {
    let content = content.load()?;
    let all: Vec<_> = content.trades.trades.ids().collect();
    let named = if trades.is_empty() { all.clone() } else { trades.iter().map(String::as_str).collect() };
    if let Some(unknown) = named.iter().find(|trade| !all.contains(trade)) {
        return Err(format!("There is no trade {unknown:?}. The trades are: {}.", all.join(", ")).into());
    }
    let plan = CityPlan {
        trades: named.into_iter().map(Into::into).collect(),
        seed,
        days,
        visits_a_day,
        prepares: !unprepared,
    };
    let days = settle(content.frontier(), &plan).map_err(|refusal| refusal.0.detail)?;
    let series = |title, value: fn(&CityDay) -> u32| Series {
        title,
        values: days.iter().map(|day| value(day).into()).collect(),
    };
    say(match (json, svg) {
        (true, _) => serde_json::to_string(&Report { days })?,
        (_, true) => chart::by_day(&[
            series("People", |day| day.people),
            series("Levels of all buildings", |day| day.building_levels),
            series("The best skill", best_skill),
        ]),
        _ => table(&days),
    })?;
    Ok(ExitCode::SUCCESS)
}

fn best_skill(day: &CityDay) -> u32 {
    day.disciplines.iter().flat_map(|levels| levels.values()).copied().max().unwrap_or(1)
}

fn table(days: &[CityDay]) -> String {
    let mut lines = vec!["Day  People  Rank      Buildings  Contributed  Best skill  Raids won  Lost".to_owned()];
    for report @ CityDay { day, people, rank, building_levels, contributed, is_hungry, raids_won, raids_lost, .. } in
        days
    {
        let (best, note) = (best_skill(report), if *is_hungry { "  hungry" } else { "" });
        lines.push(format!(
            "{day:3}{people:8}  {rank:10}{building_levels:9}{contributed:13}{best:12}{raids_won:11}{raids_lost:6}{note}"
        ));
    }
    lines.join("\n")
}
