//! The daily duel. Its puzzle is stored, so that neither a patch nor a second server changes it during the day.

use crate::app::App;
use crate::failure::{Failure, refuses_with};
use crate::http::{Routes, Visit};
use crate::storage::tables::{puzzle, streak};
use crate::storage::{from_json, to_json};
use crate::transaction::{Transaction, put};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter};
use serde::{Deserialize, Serialize};
use shared::basics::{Day, Timestamp};
use shared::daily::{DailyRejection, Puzzle, Streak};
use shared::endpoints::Nothing;
use shared::endpoints::daily::{Daily, GetDaily, GetStreak, Solution, SolveDaily};
use std::sync::Arc;

refuses_with!(DailyRejection);

/// The stored form. A new shape is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Document {
    V1(Puzzle),
}

pub fn mount(routes: &mut Routes) {
    routes.direct::<GetDaily>(get_daily);
    routes.command::<SolveDaily>(solve_daily);
    routes.query::<GetStreak>(async |transaction: &Transaction, (), _| streak(transaction).await);
}

async fn get_daily(visit: &mut Visit, _: Nothing) -> Result<Daily, Failure> {
    let (app, today) = (&visit.app, visit.app.clock.now().day());
    let puzzle = match stored(app.database.reader(), today).await? {
        Some(puzzle) => puzzle,
        None => devise(app, today).await?,
    };
    let solvers =
        streak::Entity::find().filter(streak::Column::SolvedOn.eq(today.0)).count(app.database.reader()).await?;
    Ok(Daily { day: today.0, puzzle, ends_at: Timestamp(0).plus_days(today.0 + 1), solvers })
}

async fn stored(database: &impl ConnectionTrait, day: Day) -> Result<Option<Puzzle>, Failure> {
    let row = puzzle::Entity::find_by_id(day.0).one(database).await?;
    row.map(|row| from_json(&row.document).map(|Document::V1(puzzle)| puzzle)).transpose()
}

/// If two servers search at once, the first to finish sets the day's puzzle.
async fn devise(app: &Arc<App>, day: Day) -> Result<Puzzle, Failure> {
    let _alone = app.devising.lock().await;
    if stored(app.database.reader(), day).await?.is_none() {
        let (searcher, seed) = (app.clone(), app.entropy.draw()?);
        let found = tokio::task::spawn_blocking(move || Puzzle::devise(&searcher.content, seed))
            .await
            .map_err(Failure::fault)?;
        let found = found.ok_or_else(|| Failure::fault("the content gives no daily puzzle"))?;
        let row = puzzle::Model { day: day.0, document: to_json(&Document::V1(found))? }.into_active_model();
        let keep = async |transaction: &mut Transaction| {
            Ok(puzzle::Entity::insert(row.clone())
                .on_conflict_do_nothing()
                .exec_without_returning(transaction.db())
                .await?)
        };
        app.write(None, &[], keep).await?;
    }
    stored(app.database.reader(), day).await?.ok_or_else(|| Failure::fault("the daily puzzle was not stored"))
}

async fn solve_daily(transaction: &mut Transaction, (): (), solution: Solution) -> Result<Streak, Failure> {
    let today = transaction.now.day();
    let puzzle = stored(transaction.db(), today).await?.filter(|_| solution.day == today.0);
    puzzle.ok_or(DailyRejection::OtherDay { today: today.0 })?.check(&solution.actions)?;
    let solved = streak(transaction).await?.solve(today);
    let (days, best, solved_on) = (solved.days.into(), solved.best.into(), solved.solved_on.unwrap_or(today.0));
    put(transaction, streak::Model { account_id: transaction.account()?.0, days, best, solved_on })
        .await
        .map(|()| solved)
}

pub async fn streak(transaction: &Transaction) -> Result<Streak, Failure> {
    let row = streak::Entity::find_by_id(transaction.account()?.0).one(transaction.db()).await?;
    let streak = row.map(|row| Streak { days: row.days as u32, best: row.best as u32, solved_on: Some(row.solved_on) });
    Ok(streak.unwrap_or_default().on(transaction.now.day()))
}
