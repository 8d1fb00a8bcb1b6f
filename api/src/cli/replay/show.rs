//! `sandglass replay show`.

use super::files;
use super::narrator::{Language, Narrator};
use super::verify::other_rules_label;
use crate::cli::content::ContentFolder;
use crate::cli::{FOUND_FAULT, Outcome, remark, say};
use clap::Args;
use shared::duel::{Hindsight, Line};
use shared::replay::{AnyReplay, ConquestReplay, Replay};
use shared::study::tale::{self, Words};
use shared::study::{conquest_tale, difference, skirmish_log};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct Arguments {
    /// The replay, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Args)]
pub struct Style {
    /// The language of the log
    #[arg(long, visible_alias = "language", value_enum, ignore_case = true, default_value_t = Language::En)]
    lang: Language,
    /// Also print every roll of the dice, and the steps behind each figure of a duel
    #[arg(long)]
    steps: bool,
}

pub fn run(Arguments { file, style, content }: Arguments) -> Outcome {
    let (replay, content) = (files::one(&file)?, content.load()?);
    say(log(&replay, &style))?;
    if let Some(difference) = difference(&content, &replay) {
        remark(other_rules_label("this program's", &difference.field));
    }
    let Err(divergence) = replay.verify() else { return Ok(ExitCode::SUCCESS) };
    remark(format_args!("Not verified. {divergence} The log shows what its commands and dice give."));
    Ok(FOUND_FAULT.into())
}

pub fn log(replay: &AnyReplay, style: &Style) -> String {
    match replay {
        AnyReplay::Duel(duel) => duel_log(duel, style),
        AnyReplay::Conquest(conquest) => match_log(conquest, style),
        _ => timed_log(replay, style),
    }
}

/// Each line begins with its round.
fn match_log(replay: &ConquestReplay, style: &Style) -> String {
    let narrator = Narrator::new(style.lang);
    let line = |(round, sentence)| format!("{round:4}  {}", narrator.say(&sentence));
    conquest_tale::log(replay).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn duel_log(replay: &Replay, style: &Style) -> String {
    let (narrator, run, setup) = (Narrator::new(style.lang), replay.run(), &replay.setup);
    let mut lines = vec![narrator.say(&tale::opening(setup))];
    for (fighter, condition) in setup.fighters.iter().zip(&run.boards[0].sides) {
        lines.push(format!(
            "  {} ({})",
            narrator.say(&tale::health(fighter, condition)),
            narrator.say(&tale::fighter_kind(&fighter.identity, fighter.level))
        ));
    }
    for (round, after) in replay.hindsight(&run).zip(&run.boards[1..]) {
        lines.push(format!("\n{}", narrator.say(&tale::round(round.record.round))));
        lines.extend(round_lines(&narrator, round, style.steps));
        let healths = setup
            .fighters
            .iter()
            .zip(&after.sides)
            .map(|(fighter, condition)| narrator.say(&tale::health(fighter, condition)));
        lines.push(format!("  [{}]", healths.collect::<Vec<_>>().join(" | ")));
    }
    lines.push(format!("\n{}", narrator.say(&tale::ending(setup, run.boards[run.rounds.len()].outcome))));
    lines.join("\n")
}

fn round_lines(narrator: &Narrator, round: Hindsight, with_steps: bool) -> Vec<String> {
    let rolls = round.rolls().into_iter().filter(|_| with_steps);
    let mut lines: Vec<_> = rolls.map(|roll| format!("  * {}", narrator.say(&tale::roll(round.setup, roll)))).collect();
    for event in tale::turns(&round.record.events).concat() {
        let Some(sentence) = tale::event(round.setup, event) else { continue };
        lines.push(format!("  {}", narrator.say(&sentence)));
        for Line { term, factor, value } in round.working(event).into_iter().filter(|_| with_steps) {
            let factor = factor.map(|factor| format!("×{}", narrator.say(&Words::Number(factor)))).unwrap_or_default();
            lines.push(format!(
                "      {:<34}{factor:>7}{:>9}",
                narrator.say(&tale::term(term)),
                narrator.say(&Words::Number(value))
            ));
        }
    }
    lines
}

/// Each line begins with its time in seconds.
fn timed_log(replay: &AnyReplay, style: &Style) -> String {
    let narrator = Narrator::new(style.lang);
    let lines = skirmish_log(replay).into_iter().map(|(moment, sentence)| {
        let milliseconds = moment.milliseconds();
        format!("{:4}.{:03}  {}", milliseconds / 1000, milliseconds % 1000, narrator.say(&sentence))
    });
    lines.collect::<Vec<_>>().join("\n")
}
