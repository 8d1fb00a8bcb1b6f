//! `sandglass replay verify`.

use super::endings::{tell, tell_match, tell_skirmish};
use super::files::{self, Found};
use super::server::Server;
use crate::cli::content::ContentFolder;
use crate::cli::{COULD_NOT_RUN, FOUND_FAULT, Outcome, remark, say};
use clap::Args;
use serde::Serialize;
use serde_json::{Map, Value};
use shared::basics::{Digest, DuelId, HuntId, Rejection};
use shared::content::Content;
use shared::replay::{AnyReplay, Replay};
use shared::study::{difference, rule_difference};
use shared::{conquest, duel};
use std::path::PathBuf;

/// For any other kind of fight, a server only lends its content.
const NOT_LOOKED_UP: &str = " Whether it was played there is not checked: a server looks up only duels and hunts.";

#[derive(Args)]
pub struct Arguments {
    /// Replays, files with one on each line, folders of either, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also check that each duel and hunt was played on this server, and compare all rule data with that server's
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Print each verdict as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
struct Report {
    file: String,
    verified: bool,
    #[serde(flatten)]
    verdict: Verdict,
    detail: String,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Verdict {
    Verified {
        rounds: usize,
        outcome: Option<duel::Outcome>,
        final_hash: Option<Digest>,
        /// The first field of its rule data that is not as the content has it.
        other_rules: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        duel_id: Option<DuelId>,
    },
    #[serde(rename = "verified")]
    VerifiedSkirmish {
        seconds: usize,
        outcome: Option<&'static str>,
        final_hash: Option<Digest>,
        other_rules: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hunt_id: Option<HuntId>,
    },
    #[serde(rename = "verified")]
    VerifiedMatch {
        turns: usize,
        outcome: Option<conquest::Outcome>,
        final_hash: Option<Digest>,
        other_rules: Option<String>,
    },
    Diverges {
        code: &'static str,
        round: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        second: Option<u32>,
    },
    Unreadable {
        code: String,
        #[serde(flatten)]
        arguments: Map<String, Value>,
    },
}

pub fn run(Arguments { files, server, json, content }: Arguments) -> Outcome {
    let server = server.as_deref().map(Server::new);
    let content = server.as_ref().map_or_else(|| content.load(), Server::content)?;
    let (mut found, mut counts) = (files::find(&files).peekable(), [0; 3]);
    while let Some(Found { place, replay }) = found.next() {
        let (verdict, detail) = match replay {
            Ok(replay) => judge(&replay, &content, server.as_ref())?,
            Err(problem) => (Verdict::Unreadable { code: problem.code, arguments: problem.arguments }, problem.detail),
        };
        let (exit_code, word) = match verdict {
            Verdict::Verified { outcome: None, .. } | Verdict::VerifiedMatch { outcome: None, .. } => {
                (0, "Verified so far")
            }
            Verdict::Verified { .. } | Verdict::VerifiedSkirmish { .. } | Verdict::VerifiedMatch { .. } => {
                (0, "Verified")
            }
            Verdict::Diverges { .. } => (FOUND_FAULT, "Not verified"),
            Verdict::Unreadable { .. } => (COULD_NOT_RUN, "Unreadable"),
        };
        let label = if counts == [0; 3] && found.peek().is_none() { String::new() } else { format!("{place}: ") };
        counts[usize::from(exit_code)] += 1;
        if json {
            say(serde_json::to_string(&Report { file: place, verified: exit_code == 0, verdict, detail })?)?;
        } else if exit_code == COULD_NOT_RUN {
            remark(format_args!("{label}{word}. {detail}"));
        } else {
            say(format_args!("{label}{word}. {detail}"))?;
        }
    }
    let [verified, diverging, unreadable] = counts;
    if !json && verified + diverging + unreadable > 1 {
        say(format_args!("{verified} verified, {diverging} not verified, {unreadable} unreadable."))?;
    }
    Ok((counts.iter().rposition(|&count| count > 0).unwrap_or(0) as u8).into())
}

fn judge(replay: &AnyReplay, content: &Content, server: Option<&Server>) -> Result<(Verdict, String), String> {
    if let Err(divergence) = replay.verify() {
        let (code, round, second) = (divergence.kind().code, divergence.round(), divergence.second());
        return Ok((Verdict::Diverges { code, round, second }, divergence.to_string()));
    }
    match replay {
        AnyReplay::Duel(replay) => judge_duel(replay, content, server),
        AnyReplay::Conquest(it) => {
            let other_rules = difference(content, replay).map(|difference| difference.field);
            let detail = format!("{}, as the orders say.{}", tell_match(it), server.map_or("", |_| NOT_LOOKED_UP));
            let detail = with_other_rules(detail, other_rules.as_deref(), server);
            let (turns, outcome, final_hash) = (it.hashes.len(), it.outcome.clone(), it.hashes.last().copied());
            Ok((Verdict::VerifiedMatch { turns, outcome, final_hash, other_rules }, detail))
        }
        _ => judge_skirmish(replay, content, server),
    }
}

fn not_played_there(fight: &str) -> (Verdict, String) {
    let detail = format!("It is consistent, but the server holds no finished {fight} that ends in its hash.");
    (Verdict::Diverges { code: "replay-not-played-here", round: None, second: None }, detail)
}

fn judge_skirmish(replay: &AnyReplay, content: &Content, server: Option<&Server>) -> Result<(Verdict, String), String> {
    let (seconds, outcome, final_hash) =
        (replay.hashes().len(), replay.skirmish_outcome(), replay.hashes().last().copied());
    let (mut detail, mut hunt_id) = (format!("{}, as the commands and the dice say.", tell_skirmish(replay)), None);
    if let (AnyReplay::Hunt(_), Some(server), Some(hash)) = (replay, server, final_hash) {
        let Some(id) = server.hunt_with(hash)? else { return Ok(not_played_there("hunt")) };
        (hunt_id, detail) = (Some(id), format!("{detail} It was played there, as hunt {id}."));
    } else if server.is_some() {
        detail += NOT_LOOKED_UP;
    }
    let other_rules = difference(content, replay).map(|difference| difference.field);
    let detail = with_other_rules(detail, other_rules.as_deref(), server);
    Ok((Verdict::VerifiedSkirmish { seconds, outcome, final_hash, other_rules, hunt_id }, detail))
}

fn judge_duel(replay: &Replay, content: &Content, server: Option<&Server>) -> Result<(Verdict, String), String> {
    let (rounds, final_hash, mut duel_id) = (replay.hashes.len(), replay.final_hash(), None);
    let mut detail = format!("{}, as the commands and the dice say.", tell(replay, replay.outcome, rounds));
    if let Some(server) = server {
        let Some(id) = final_hash.map(|hash| server.duel_with(hash)).transpose()?.flatten() else {
            return Ok(not_played_there("duel"));
        };
        (duel_id, detail) = (Some(id), format!("{detail} It was played there, as duel {id}."));
    }
    let other_rules = rule_difference(content, &replay.setup).map(|difference| difference.field);
    let detail = with_other_rules(detail, other_rules.as_deref(), server);
    Ok((Verdict::Verified { rounds, outcome: replay.outcome, final_hash, other_rules, duel_id }, detail))
}

fn with_other_rules(detail: String, field: Option<&str>, server: Option<&Server>) -> String {
    let whose = if server.is_some() { "the server's" } else { "this program's" };
    field.map(|field| format!("{detail} {}", other_rules_label(whose, field))).unwrap_or(detail)
}

pub fn other_rules_label(whose: &str, field: &str) -> String {
    format!("Its rule data differs from {whose}, first at {field}.")
}
