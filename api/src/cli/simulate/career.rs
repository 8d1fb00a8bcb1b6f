//! `sandglass simulate career`.

use super::chart::{self, Series};
use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use serde::Serialize;
use shared::bot::{DayReport, Plan, career};
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, default_value = "human")]
    race: String,
    #[arg(long, default_value = "warrior")]
    class: String,
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=365))]
    days: u32,
    /// The commands of each day. A walk is one, and so is each round of a duel
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=2000))]
    commands: u32,
    /// The same seed gives the same career
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Sell finds raw, and craft only what a quest or a larger bag asks for
    #[arg(long)]
    raw: bool,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "svg")]
    json: bool,
    /// Print a chart of level and wealth as SVG
    #[arg(long)]
    svg: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report {
    days: Vec<DayReport>,
}

pub fn run(Arguments { race, class, days, commands, seed, raw, json, svg, content }: Arguments) -> Outcome {
    let (race, class) = (race.as_str().into(), class.as_str().into());
    let plan = Plan { race, class, seed, days, commands_a_day: commands, crafts: !raw };
    let days = career(&content.load()?, &plan).map_err(|refusal| refusal.0.detail)?;
    say(match (json, svg) {
        (true, _) => serde_json::to_string(&Report { days })?,
        (_, true) => chart::by_day(&[
            Series { title: "Level", values: days.iter().map(|day| day.level.into()).collect() },
            Series { title: "Wealth in marbles", values: days.iter().map(|day| day.wealth).collect() },
        ]),
        _ => table(&days),
    })?;
    Ok(ExitCode::SUCCESS)
}

fn table(days: &[DayReport]) -> String {
    let mut lines = vec!["Day  Level   Wealth  Quests  Visits  Wins  Defeats  Sold raw  Sold crafted".to_owned()];
    for DayReport { day, level, wealth, quests, visits, wins, defeats, sold_raw, sold_crafted, .. } in days {
        lines.push(format!(
            "{day:3}{level:7}{wealth:9}{quests:8}{visits:8}{wins:6}{defeats:9}{sold_raw:10}{sold_crafted:14}"
        ));
    }
    lines.join("\n")
}
