//! The `sandglass` command line.

mod admin;
mod audit;
mod backup;
mod content;
mod economy;
mod replay;
mod serve;
mod simulate;

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// A check ran and found something wrong.
const FOUND_FAULT: u8 = 1;
/// A command could not do its work. Wrong arguments give this too.
const COULD_NOT_RUN: u8 = 2;

/// A command's exit code, or the sentence that says why it could not run.
type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(version, about = "Sandglass: a browser RPG whose every fight can be replayed and checked.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and its API
    Serve(Box<serve::Arguments>),
    /// Work with replay files
    #[command(subcommand)]
    Replay(replay::Command),
    /// Let bots play, to measure balance
    #[command(subcommand)]
    Simulate(simulate::Command),
    /// Print every price with the visits behind it, and check the economy's laws (exit 0 if they hold, 1 if not)
    Economy(economy::Arguments),
    /// Check that what everyone holds equals the ledger (exit 0 if so, 1 if not)
    Audit(DatabaseUrl),
    /// Write a dated backup into a folder. Servers may go on running
    Backup(backup::Backup),
    /// Fill a new or empty database from a backup
    Restore(backup::Restore),
    /// Copy a SQLite database into an empty PostgreSQL one, or the other way round
    Copy(backup::Copy),
    /// Look after accounts. Servers may go on running
    Admin(admin::Arguments),
    /// Print the OpenAPI specification
    Openapi,
}

#[derive(Args)]
struct DatabaseUrl {
    /// sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME
    #[arg(long = "database", env = "SANDGLASS_DATABASE", hide_env_values = true, value_name = "URL")]
    #[arg(default_value = "sqlite://sandglass-data/sandglass.db")]
    url: String,
}

pub fn run() -> ExitCode {
    let matches = without_empty_variables(Cli::command()).get_matches();
    let outcome = match Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command {
        Command::Serve(arguments) => block_on(serve::run(*arguments)),
        Command::Replay(command) => replay::run(command),
        Command::Simulate(command) => simulate::run(command),
        Command::Economy(arguments) => economy::run(arguments),
        Command::Audit(database) => block_on(audit::run(&database.url)),
        Command::Backup(arguments) => block_on(backup::backup(arguments)),
        Command::Restore(arguments) => block_on(backup::restore(arguments)),
        Command::Copy(arguments) => block_on(backup::copy(arguments)),
        Command::Admin(arguments) => block_on(admin::run(arguments)),
        Command::Openapi => print_spec(),
    };
    outcome.unwrap_or_else(|error| {
        remark(error);
        COULD_NOT_RUN.into()
    })
}

/// A variable that is set to nothing, as in many a file of them, counts as not set.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |option: &Arg| option.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    let command = command.mut_args(|option| if is_empty(&option) { option.env(None) } else { option });
    command.mut_subcommands(without_empty_variables)
}

fn block_on(command: impl Future<Output = Outcome>) -> Outcome {
    actix_web::rt::System::new().block_on(command)
}

fn print_spec() -> Outcome {
    say(crate::site::routes().spec()?.trim_end())?;
    Ok(ExitCode::SUCCESS)
}

/// Prints a line. A reader that has seen enough, such as `head`, is no error.
fn say(line: impl Display) -> std::io::Result<()> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
fn remark(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}
