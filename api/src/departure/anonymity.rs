//! Leaving nothing of a hero's name.

use crate::app::App;
use crate::failure::Failure;
use crate::storage::tables::{event, hero};
use crate::storage::to_json;
use crate::transaction::Transaction;
use crate::{chat, duels};
use sea_orm::sea_query::{Expr, Func};
use sea_orm::{ActiveModelTrait, ColumnTrait, Condition, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect, Set};
use shared::basics::{HeroId, Name, Timestamp};
use shared::endpoints::refusals::RecordRejection;

/// The topics whose events name one of some heroes. Finding them reads all of history, so it is done before any lock is
/// taken, and only the events since then are searched again.
pub struct Mentions {
    topics: Vec<String>,
    found_at: Timestamp,
}

impl Mentions {
    pub async fn find(app: &App, heroes: &[HeroId]) -> Result<Self, Failure> {
        // A command that is under way has a time from a little earlier.
        let (found_at, mut topics) = (app.clock.now().plus_seconds(-app.clock.span_of(60)), Vec::new());
        for &id in heroes {
            let row = row_of(app.database.reader(), id).await?;
            let naming = event::Entity::find().filter(names(&row)?).select_only().column(event::Column::Topic);
            topics.extend(naming.distinct().into_tuple::<String>().all(app.database.reader()).await?);
        }
        Ok(Self { topics, found_at })
    }
}

/// Covers their duels, what they said, and what others were told of them. The hero must have retired.
pub async fn make_anonymous(transaction: &Transaction, id: HeroId, mentions: &Mentions) -> Result<(), Failure> {
    let row = row_of(transaction.db(), id).await?;
    duels::make_anonymous(transaction, id).await?;
    chat::unsay_all(transaction, id).await?;

    let [named, nameless] = [field(&row.name)?, field(Name::ANONYMOUS)?].map(Expr::val);
    let renamed = Func::cust("replace").args([Expr::col(event::Column::Document), named, nameless]);
    for place in [event::Column::Topic.is_in(&mentions.topics), event::Column::At.gte(mentions.found_at.0)] {
        let naming = event::Entity::update_many().filter(place).filter(names(&row)?);
        naming.col_expr(event::Column::Document, renamed.clone().into()).exec(transaction.db()).await?;
    }
    Ok(hero::ActiveModel { name: Set(Name::ANONYMOUS.into()), ..row.into() }
        .update(transaction.db())
        .await
        .map(drop)?)
}

async fn row_of(database: &impl ConnectionTrait, id: HeroId) -> Result<hero::Model, Failure> {
    Ok(hero::Entity::find_by_id(id.0).one(database).await?.ok_or(RecordRejection::NotFound)?)
}

/// Selects the events with a hero's name. Outside their lifetime it may have been another's.
fn names(hero: &hero::Model) -> Result<Condition, Failure> {
    let lifetime = event::Column::At.between(hero.created_at, hero.retired_at.unwrap_or(i64::MAX));
    Ok(Condition::all().add(lifetime).add(event::Column::Document.contains(field(&hero.name)?)))
}

fn field(name: &str) -> Result<String, Failure> {
    Ok(format!("\"name\":{}", to_json(&name)?))
}
