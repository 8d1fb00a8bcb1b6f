//! `sandglass replay`.

use super::{COULD_NOT_RUN, FOUND_FAULT, Outcome, say};
use clap::Subcommand;
use serde::Serialize;
use serde_json::{Map, Value};
use shared::basics::{Digest, Rejection};
use shared::duel::{self, Identity, Side};
use shared::replay::{MAX_REPLAY_BYTES, Replay};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Command {
    /// Run a replay again (exit 0 if it verifies, 1 if it diverges, 2 if it is unreadable)
    Verify {
        /// The replay, or - for standard input
        file: PathBuf,
        /// Print the verdict as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Report {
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
        outcome: duel::Outcome,
        final_hash: Option<Digest>,
    },
    Diverges {
        code: String,
        round: Option<u32>,
    },
    Unreadable {
        code: String,
        #[serde(flatten)]
        arguments: Map<String, Value>,
    },
}

pub fn run(Command::Verify { file, json }: Command) -> Outcome {
    let (verdict, detail) = match read(&file) {
        Ok(bytes) => judge(&bytes),
        Err(error) => {
            let verdict = Verdict::Unreadable { code: "file-unreadable".into(), arguments: Map::new() };
            (verdict, format!("Cannot read {}: {error}.", file.display()))
        }
    };
    let (exit_code, word) = match verdict {
        Verdict::Verified { .. } => (0, "Verified"),
        Verdict::Diverges { .. } => (FOUND_FAULT, "Not verified"),
        Verdict::Unreadable { .. } => (COULD_NOT_RUN, "Unreadable"),
    };
    if json {
        say(serde_json::to_string(&Report { verified: exit_code == 0, verdict, detail })?)?;
    } else if exit_code == COULD_NOT_RUN {
        eprintln!("{word}. {detail}");
    } else {
        say(format_args!("{word}. {detail}"))?;
    }
    Ok(exit_code.into())
}

/// Reads one byte more than a replay may have, so that an endless input is refused at once.
fn read(file: &Path) -> std::io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file == "-" { Box::new(std::io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_REPLAY_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn judge(bytes: &[u8]) -> (Verdict, String) {
    let replay = match Replay::read(bytes) {
        Ok(replay) => replay,
        Err(unreadable) => {
            let problem = unreadable.to_problem();
            return (Verdict::Unreadable { code: problem.code, arguments: problem.arguments }, problem.detail);
        }
    };
    if let Err(divergence) = replay.verify() {
        let verdict = Verdict::Diverges { code: divergence.kind().code.into(), round: divergence.round() };
        return (verdict, divergence.to_string());
    }
    let rounds = replay.hashes.len();
    let detail = format!("{} in round {rounds}, as the commands and the dice say.", tell(&replay));
    (Verdict::Verified { rounds, outcome: replay.outcome, final_hash: replay.hashes.last().copied() }, detail)
}

fn tell(replay: &Replay) -> String {
    let name = |side: Side| match &replay.setup.fighters[side].identity {
        Identity::Hero { name, .. } => format!("{name:?}"),
        Identity::Monster { id } => id.to_string(),
    };
    match replay.outcome {
        duel::Outcome::Won { side } => format!("{} beat {}", name(side), name(side.other())),
        duel::Outcome::Fled { side } => format!("{} fled from {}", name(side), name(side.other())),
        duel::Outcome::Draw => format!("{} and {} both fell", name(Side::Left), name(Side::Right)),
    }
}
