//! `sandglass audit`.

use super::{FOUND_FAULT, Outcome, say};
use crate::failure::in_plain_words;
use crate::storage::audit::audit;
use crate::storage::{Database, Opening};
use std::process::ExitCode;

pub async fn run(url: &str) -> Outcome {
    let database = Database::open(url, Opening::MustExist).await?;
    let result = audit(&database).await;
    database.close().await?;
    let audit = result
        .map_err(|error| format!("Cannot audit the database at {}: {}.", database.place(), in_plain_words(&error)))?;
    for (table, rows) in audit.tables {
        say(format_args!("{table:<18}{rows:>10}"))?;
    }
    if audit.discrepancies.is_empty() {
        say("Sound: every holding equals its ledger entries.")?;
        return Ok(ExitCode::SUCCESS);
    }
    for discrepancy in audit.discrepancies {
        say(format_args!("Unsound: {discrepancy}."))?;
    }
    Ok(FOUND_FAULT.into())
}
