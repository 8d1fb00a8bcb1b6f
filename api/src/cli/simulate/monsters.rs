//! `sandglass simulate monsters`.

use super::PolicyName;
use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use serde::Serialize;
use shared::basics::{Decimal, MonsterId};
use shared::lab::monster_score;
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    /// The duels that each build fights against each monster
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    repeats: u32,
    /// The same seed gives the same scores
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How the heroes choose
    #[arg(long, value_enum, default_value_t = PolicyName::Competent)]
    policy: PolicyName,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report<'a> {
    monsters: Vec<Score<'a>>,
}

#[derive(Serialize)]
struct Score<'a> {
    id: &'a MonsterId,
    level: u32,
    /// The percentage of duels that the heroes won.
    score: Decimal,
}

pub fn run(Arguments { repeats, seed, policy, json, content }: Arguments) -> Outcome {
    let content = content.load()?;
    let scores = content.monsters.iter().map(|monster| Score {
        id: &monster.id,
        level: monster.level,
        score: monster_score(&content, monster, policy.into(), repeats, seed),
    });
    let report = Report { monsters: scores.collect() };
    if json {
        say(serde_json::to_string(&report)?)?;
    } else {
        say(format_args!("{:20}{:>6}{:>14}", "Monster", "Level", "Heroes win %"))?;
        for Score { id, level, score } in report.monsters {
            say(format_args!("{id:20}{level:6}{score:>14}"))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
