//! `sandglass replay run` and `to-scenario`.

use super::files;
use super::show::{Style, log};
use super::verify::other_rules_label;
use crate::cli::content::ContentFolder;
use crate::cli::{FOUND_FAULT, Outcome, remark, say};
use clap::Args;
use serde_json::json;
use shared::replay::{AnyReplay, Replay, Unreadable};
use shared::study::{AnyScenario, MAX_SCENARIO_BYTES, Scenario, SkirmishScenario, difference};
use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct RunArguments {
    /// The scenario, in TOML or JSON, or - for standard input
    file: PathBuf,
    /// Print the result, with the replay, as JSON
    #[arg(long)]
    json: bool,
    /// Print only the replay file
    #[arg(long, conflicts_with = "json")]
    replay: bool,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Args)]
pub struct ConvertArguments {
    /// The replay, or - for standard input
    file: PathBuf,
    /// Print JSON instead of TOML
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

pub fn run(arguments: RunArguments) -> Outcome {
    let mut bytes = Vec::new();
    let read =
        files::open(&arguments.file).and_then(|file| file.take(MAX_SCENARIO_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("Cannot read {}: {error}.", arguments.file.display()))?;
    let (scenario, content) = (AnyScenario::read(&bytes)?, arguments.content.load()?);
    let (replay, surprises, unused, expects_something) = match scenario {
        AnyScenario::Duel(scenario) => {
            let (duel, expect) = (scenario.play(&content)?, &scenario.expect);
            (Replay::so_far(&duel).into(), expect.surprises(&duel), scenario.unused_commands(&duel), expect.count() > 0)
        }
        AnyScenario::Skirmish(scenario) => {
            let (replay, unused) = scenario.play(&content)?;
            let surprises = scenario.surprises(&replay);
            (replay, surprises, unused, scenario.expects_something())
        }
    };
    if arguments.json {
        say(
            json!({ "passed": surprises.is_empty(), "surprises": surprises, "unusedCommands": unused, "replay": replay }),
        )?;
    } else {
        say(if arguments.replay { serde_json::to_string(&replay)? } else { log(&replay, &arguments.style) })?;
        if unused > 0 {
            remark(format_args!("Commands that were never given: {unused}."));
        }
        surprises.iter().for_each(|surprise| remark(format_args!("Not as expected: {surprise}.")));
        if surprises.is_empty() && expects_something {
            remark("As expected.");
        }
    }
    Ok(if surprises.is_empty() { 0 } else { FOUND_FAULT }.into())
}

pub fn convert(ConvertArguments { file, json, content }: ConvertArguments) -> Outcome {
    let replay = files::one(&file)?;
    let scenario = match &replay {
        AnyReplay::Duel(duel) => AnyScenario::Duel(Scenario::of(duel).into()),
        other => AnyScenario::Skirmish(SkirmishScenario::of(other).ok_or(Unreadable::NotADuel)?.into()),
    };
    if let Err(divergence) = replay.verify() {
        remark(format_args!("Not verified. {divergence}"));
        return Ok(FOUND_FAULT.into());
    }
    if let Some(difference) = difference(&content.load()?, &replay) {
        remark(format_args!(
            "{} The scenario may go otherwise.",
            other_rules_label("this program's", &difference.field)
        ));
    }
    let text = toml::to_string(&scenario)?;
    // By way of TOML, which leaves out what is not set.
    say(if json {
        serde_json::to_string_pretty(&toml::from_str::<toml::Table>(&text)?)?
    } else {
        text.trim_end().into()
    })?;
    Ok(ExitCode::SUCCESS)
}
