//! `sandglass replay impact`.

use super::endings::{tell, tell_skirmish};
use super::files::{self, Found};
use crate::cli::content::load_folder;
use crate::cli::{COULD_NOT_RUN, Outcome, remark, say};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};
use shared::content::Content;
use shared::replay::{AnyReplay, Replay};
use shared::study::{impact, skirmish_impact};
use std::path::PathBuf;

#[derive(Args)]
pub struct Arguments {
    /// Replays, files with one on each line, folders of either, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The patch: a folder of TOML files to use in place of the built-in content files of the same name
    #[arg(long, value_name = "DIR")]
    content: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    replays: u32,
    changed: Vec<Change>,
    /// Those that end as they did, but in another round or second.
    retimed: u32,
    skipped: u32,
}

#[derive(Serialize)]
struct Change {
    file: String,
    recorded: Value,
    patched: Value,
    detail: String,
}

pub fn run(Arguments { files, content, json }: Arguments) -> Outcome {
    let (content, mut report, mut exit_code) = (load_folder(&content)?, Report::default(), 0);
    for Found { place, replay } in files::find(&files) {
        let sound = replay
            .map_err(|problem| problem.detail)
            .and_then(|it| it.verify().map_err(|it| it.to_string()).map(|()| it));
        let weighed = sound.inspect_err(|_| exit_code = COULD_NOT_RUN).and_then(|replay| match &replay {
            AnyReplay::Duel(duel) => weigh(&mut report, &place, duel, &content),
            AnyReplay::Maze(_) => Err("A run of the maze cannot be weighed.".into()),
            AnyReplay::Conquest(_) => Err("A match of Conquest cannot be weighed.".into()),
            _ => weigh_skirmish(&mut report, &place, &replay, &content),
        });
        if let Err(reason) = weighed {
            remark(format_args!("{place}: Skipped. {reason}"));
            report.skipped += 1;
        }
    }
    if json {
        say(serde_json::to_string(&report)?)?;
    } else {
        report.changed.iter().try_for_each(|change| say(format_args!("{}: {}", change.file, change.detail)))?;
        let Report { replays, changed, retimed, skipped } = &report;
        say(format_args!(
            "Outcomes changed: {} of {replays}. Ending in another round: {retimed} more. Skipped: {skipped}.",
            changed.len()
        ))?;
    }
    Ok(exit_code.into())
}

const LACKING: &str = "The content lacks something that its fighters are or have.";

fn weigh(report: &mut Report, place: &str, replay: &Replay, content: &Content) -> Result<(), String> {
    let recorded = replay.outcome.ok_or("It has no outcome yet.")?;
    let patched = impact(content, replay).ok_or(LACKING)?;
    report.replays += 1;
    if patched.outcome == recorded {
        report.retimed += u32::from(patched.rounds as usize != replay.hashes.len());
        return Ok(());
    }
    let (was, is) = (
        tell(replay, Some(recorded), replay.hashes.len()),
        tell(replay, Some(patched.outcome), patched.rounds as usize),
    );
    let bot =
        patched.bot_from_round.map(|round| format!(", with the bot choosing from round {round}")).unwrap_or_default();
    report.changed.push(Change {
        file: place.into(),
        recorded: json!(recorded),
        patched: json!(patched),
        detail: format!("{was}. Patched, {is}{bot}."),
    });
    Ok(())
}

fn weigh_skirmish(report: &mut Report, place: &str, replay: &AnyReplay, content: &Content) -> Result<(), String> {
    let (recorded, patched) = (replay.skirmish_outcome(), skirmish_impact(content, replay).ok_or(LACKING)?);
    report.replays += 1;
    if Some(patched.outcome) == recorded {
        report.retimed += u32::from(patched.seconds as usize != replay.hashes().len());
        return Ok(());
    }
    let bot = patched.bot_from_tick.map(|tick| format!(", with the bot playing from tick {tick}")).unwrap_or_default();
    let (was, outcome, second) = (tell_skirmish(replay), patched.outcome, patched.seconds);
    let detail = format!("{was}. Patched, its outcome is {outcome} in second {second}{bot}.");
    report.changed.push(Change { file: place.into(), recorded: json!(recorded), patched: json!(patched), detail });
    Ok(())
}
