//! `sandglass simulate hunts`.

use super::check_level;
use crate::cli::content::ContentFolder;
use crate::cli::{Outcome, say};
use clap::{Args, value_parser};
use serde::Serialize;
use shared::basics::{ClassId, Decimal, LairId};
use shared::content::Content;
use shared::hero::Class;
use shared::hunts::{Hireling, Lair, Tactic};
use shared::lab::HuntSeries;
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    /// The hunts of each class, companion, lair and tactic
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100_000))]
    repeats: u32,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The hunters' level [default: each lair's]
    #[arg(long)]
    level: Option<u32>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report<'a> {
    hunts: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    lair: &'a LairId,
    class: &'a ClassId,
    companion: &'a ClassId,
    swapping: HuntSeries,
    single: HuntSeries,
    still: HuntSeries,
}

pub fn run(Arguments { repeats, seed, level, json, content }: Arguments) -> Outcome {
    let content = content.load()?;
    level.map(|level| check_level(&content, level)).transpose()?;
    let mut hunts = Vec::new();
    for (lair, class) in content.hunts.lairs.iter().flat_map(|lair| content.classes.iter().map(move |it| (lair, it))) {
        let level = level.unwrap_or(lair.level);
        hunts.extend(content.hunts.hirelings.iter().map(|it| play(&content, (lair, class, it), level, repeats, seed)));
    }
    if json {
        say(serde_json::to_string(&Report { hunts })?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let headings = Tactic::ALL.map(|tactic| format!("{:>12}{:>9}", format!("{} %", tactic.id()), "seconds"));
    say(format_args!("{:13}{:9}{:10}{}", "Lair", "Class", "Companion", headings.concat()))?;
    for Row { lair, class, companion, swapping, single, still } in hunts {
        let cell = |it: HuntSeries| {
            format!("{:>12}{:>9}", it.won_percent, it.seconds.as_ref().map_or("-".into(), Decimal::to_string))
        };
        say(format_args!("{lair:13}{class:9}{companion:10}{}", [swapping, single, still].map(cell).concat()))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The hero is of the first race. Both wear a plain set of the grade that is usual at their level.
fn play<'a>(
    content: &Content,
    (lair, class, hireling): (&'a Lair, &'a Class, &'a Hireling),
    level: u32,
    repeats: u32,
    seed: u64,
) -> Row<'a> {
    let builds = [(&content.races[0], class), (&content.races[&hireling.race], &content.classes[&hireling.class])];
    let hunters = builds.map(|build| content.plain_hunter(build, level, content.usual_grade(level)));
    let setup = content.hunts.setup(lair, hunters);
    let [swapping, single, still] = Tactic::ALL.map(|tactic| HuntSeries::play(&setup, tactic, repeats, seed));
    Row { lair: &lair.id, class: &class.id, companion: &hireling.class, swapping, single, still }
}
