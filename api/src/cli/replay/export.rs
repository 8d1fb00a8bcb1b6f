//! `sandglass replay export`.

use crate::cli::{DatabaseUrl, Outcome, say};
use crate::duels::{StoredDuel, of_hero};
use crate::failure::Failure;
use crate::hunts::StoredHunt;
use crate::storage::tables::{duel, hunt};
use crate::storage::{Database, Opening, to_json};
use clap::{Args, ValueEnum};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select};
use shared::basics::HeroId;
use shared::replay::HuntReplay;
use std::path::PathBuf;
use std::process::ExitCode;

const ROWS_A_READ: u64 = 500;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Duel,
    /// Only finished ones
    Hunt,
}

#[derive(Args)]
pub struct Arguments {
    /// The fights to export [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<i64>,
    /// What kind of fight
    #[arg(long, value_enum, default_value_t = Kind::Duel)]
    kind: Kind,
    /// Only this hero's
    #[arg(long, value_name = "ID")]
    hero: Option<HeroId>,
    /// Write each to a file of its own in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseUrl,
}

pub async fn run(arguments: Arguments) -> Outcome {
    let database = Database::open(&arguments.database.url, Opening::MustExist).await?;
    let result = export(&database, &arguments).await;
    database.close().await?;
    let exported =
        result.map_err(|failure| format!("Cannot export from the database at {}: {failure}.", database.place()))?;
    if let Some(missing) = arguments.ids.iter().find(|id| !exported.contains(id)) {
        return Err(format!(
            "There is no {} {missing}.",
            if arguments.kind == Kind::Hunt { "finished hunt" } else { "duel" }
        )
        .into());
    }
    if let Some(folder) = &arguments.out {
        say(format_args!("Replays written to {}: {}.", folder.display(), exported.len()))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Gives the ids of the fights.
async fn export(database: &Database, arguments: &Arguments) -> Result<Vec<i64>, Failure> {
    arguments.out.as_ref().map(std::fs::create_dir_all).transpose().map_err(Failure::fault)?;
    if arguments.kind == Kind::Hunt {
        let finished = hunt::Entity::find().filter(hunt::Column::FinishedAt.is_not_null());
        let rows = finished.apply_if(arguments.hero, |rows, hero| rows.filter(hunt::Column::HeroId.eq(hero.0)));
        let line = |row: hunt::Model| Ok((row.id, to_json(&HuntReplay::of(&StoredHunt::try_from(row)?.hunt))?));
        write_all(database, arguments, ("hunt", rows, hunt::Column::Id), line).await
    } else {
        let line = |row: duel::Model| Ok((row.id, to_json(&StoredDuel::try_from(row)?.replay_line())?));
        let rows = arguments.hero.map_or_else(duel::Entity::find, of_hero);
        write_all(database, arguments, ("duel", rows, duel::Column::Id), line).await
    }
}

/// `line` gives a row's id and its replay.
async fn write_all<E: EntityTrait>(
    database: &Database,
    arguments: &Arguments,
    (kind, rows, key): (&str, Select<E>, E::Column),
    line: impl Fn(E::Model) -> Result<(i64, String), Failure>,
) -> Result<Vec<i64>, Failure> {
    let named = Some(&arguments.ids).filter(|ids| !ids.is_empty());
    let (wanted, mut exported) = (rows.apply_if(named, |rows, ids| rows.filter(key.is_in(ids.clone()))), Vec::new());
    loop {
        let later = wanted.clone().filter(key.gt(exported.last().copied().unwrap_or(0)));
        let rows = later.order_by_asc(key).limit(ROWS_A_READ).all(database.reader()).await?;
        if rows.is_empty() {
            return Ok(exported);
        }
        for row in rows {
            let (id, line) = line(row)?;
            let written = match &arguments.out {
                Some(folder) => std::fs::write(folder.join(format!("{kind}-{id}.json")), line + "\n"),
                None => say(line),
            };
            written.map(|()| exported.push(id)).map_err(Failure::fault)?;
        }
    }
}
