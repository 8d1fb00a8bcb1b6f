//! `sandglass admin`.

use super::{DatabaseUrl, Outcome, say};
use crate::admin::{self, Listed};
use crate::app::{App, Hosting, Settings};
use crate::clock::Clock;
use crate::entropy::Entropy;
use crate::storage::{Database, Opening};
use clap::{Args, Subcommand};
use shared::basics::AccountId;
use shared::content::Content;
use shared::endpoints::accounts::AccountView;
use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;
use time::OffsetDateTime;

#[derive(Args)]
#[command(mut_arg("url", |url| url.global(true)))]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: DatabaseUrl,
}

#[derive(Subcommand)]
enum Command {
    /// List the accounts, each with its heroes
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Give an account a new password and print it. Its sessions, tokens and recovery code stop working
    ResetPassword(Account),
    /// Sign an account out everywhere, revoke its tokens, and keep it from signing in
    Ban(Account),
    /// Lift a ban
    Unban(Account),
    /// Keep an account from chatting and from challenging
    Mute(Account),
    /// Lift a mute
    Unmute(Account),
    /// Print a code with which one account can be made on a server that runs with --registration invite
    Invite {
        /// How long it is good for
        #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..=3650))]
        days: u32,
    },
}

#[derive(Args)]
struct Account {
    /// The account's name, or id:NUMBER
    #[arg(value_name = "ACCOUNT")]
    name: String,
}

pub async fn run(Arguments { command, database }: Arguments) -> Outcome {
    let database = Database::open(&database.url, Opening::MustExist).await?;
    let result = attend(database.clone(), command).await;
    database.close().await?;
    say(result?)?;
    Ok(ExitCode::SUCCESS)
}

/// Gives what is to be printed.
async fn attend(database: Database, command: Command) -> Result<String, Box<dyn Error>> {
    if !database.is_current().await? {
        return Err(format!("The database at {} has yet to be served by this version.", database.place()).into());
    }
    let (content, clock, hosting) = (Content::built_in(), Clock::default(), Hosting::default());
    let app = &App::attach(database, Settings { content, clock, entropy: Entropy::System, hosting }).await?;
    let done = |state: &str, Account { name }: &Account| format!("{name:?} is {state}.");
    Ok(match command {
        Command::List { json: true } => serde_json::to_string(&admin::list(app).await?)?,
        Command::List { json: false } => table(&admin::list(app).await?),
        Command::ResetPassword(it) => admin::reset_password(app, it.with_password(app).await?).await?,
        Command::Ban(it) => admin::ban(app, it.id(app).await?).await.map(|()| done("banned", &it))?,
        Command::Unban(it) => admin::unban(app, it.id(app).await?).await.map(|()| done("not banned", &it))?,
        Command::Mute(it) => admin::set_muted(app, it.id(app).await?, true).await.map(|()| done("muted", &it))?,
        Command::Unmute(it) => {
            admin::set_muted(app, it.id(app).await?, false).await.map(|()| done("not muted", &it))?
        }
        Command::Invite { days } => admin::invite(app, days).await?,
    })
}

impl Account {
    async fn find(&self, app: &Arc<App>) -> Result<AccountView, Box<dyn Error>> {
        let fault = match &admin::find(app, &self.name).await?[..] {
            [account] => return Ok(crate::accounts::view(account)),
            [] => "There is no account",
            _ => "Give id:NUMBER, since there are two accounts",
        };
        Err(format!("{fault} called {:?}. `sandglass admin list` shows them all.", self.name).into())
    }

    async fn id(&self, app: &Arc<App>) -> Result<AccountId, Box<dyn Error>> {
        Ok(self.find(app).await?.id)
    }

    async fn with_password(&self, app: &Arc<App>) -> Result<AccountId, Box<dyn Error>> {
        let account = Some(self.find(app).await?).filter(|account| account.has_password);
        Ok(account.ok_or_else(|| format!("{:?} is signed in by the proxy, and has no password.", self.name))?.id)
    }
}

fn table(accounts: &[Listed]) -> String {
    let row = |Listed { id, name, created_at, banned, muted, heroes }: &Listed| {
        let made = OffsetDateTime::from_unix_timestamp(created_at.0).unwrap_or(OffsetDateTime::UNIX_EPOCH).date();
        let state = [("banned", banned), ("muted", muted)].into_iter().filter(|&(_, is)| *is).map(|(word, _)| word);
        let (name, state) = (format!("{name:?}"), state.collect::<Vec<_>>().join(", "));
        format!("{:>6}  {name:<24}  {made}  {state:<13}  {}", id.0, heroes.join(", "))
    };
    let head = format!("{:>6}  {:<24}  {:<10}  {:<13}  Heroes", "Id", "Account", "Made", "State");
    [head].into_iter().chain(accounts.iter().map(row)).collect::<Vec<_>>().join("\n")
}
