//! Who is online: whoever has acted lately, or has a stream open on any server.

use crate::app::App;
use crate::failure::Failure;
use crate::heroes;
use crate::storage::tables::{hero, presence};
use crate::transaction::{Transaction, put};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select};
use shared::basics::HeroId;
use shared::endpoints::chat::HeroCards;
use shared::endpoints::events::Topic;
use shared::endpoints::{MAX_PAGE, Nothing};
use std::sync::Arc;

const ONLINE_SECONDS: i64 = 60;

pub fn online(transaction: &Transaction) -> Select<hero::Entity> {
    let since = transaction.now.0 - transaction.app.clock.span_of(ONLINE_SECONDS);
    let followed =
        presence::Entity::find().select_only().column(presence::Column::HeroId).filter(presence::Column::At.gte(since));
    let is_here = hero::Column::SeenAt.gte(since).or(hero::Column::Id.in_subquery(followed.into_query()));
    hero::Entity::find().filter(hero::Column::RetiredAt.is_null()).filter(is_here)
}

pub(super) async fn list_online(transaction: &Transaction, (): (), _: Nothing) -> Result<HeroCards, Failure> {
    let strongest = online(transaction).order_by_desc(hero::Column::Xp).order_by_asc(hero::Column::Id);
    Ok(HeroCards { heroes: heroes::cards(transaction, strongest.limit(u64::from(MAX_PAGE))).await? })
}

/// Notes a hero whose stream has just opened, unless they count as online anyway.
pub async fn note_arrival(app: &Arc<App>, hero: HeroId) -> Result<(), Failure> {
    let noted = presence::Entity::find_by_id(hero.0).one(app.database.reader()).await?;
    let is_fresh = noted.is_some_and(|noted| app.clock.now().0 - noted.at < ONLINE_SECONDS / 2);
    if is_fresh { Ok(()) } else { note(app, vec![hero]).await }
}

/// Notes every hero whose events are being followed on this server.
pub async fn note_listeners(app: &Arc<App>) -> Result<(), Failure> {
    let heroes = app
        .hub
        .followed()
        .into_iter()
        .filter_map(|topic| if let Topic::Hero(hero) = topic { Some(hero) } else { None });
    let heroes: Vec<_> = heroes.collect();
    if heroes.is_empty() { Ok(()) } else { note(app, heroes).await }
}

async fn note(app: &Arc<App>, heroes: Vec<HeroId>) -> Result<(), Failure> {
    let note_all = async |transaction: &mut Transaction| {
        for hero in &heroes {
            note_hero(transaction, *hero).await?;
        }
        Ok(())
    };
    app.write(None, &[], note_all).await
}

pub(super) async fn note_hero(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    put(transaction, presence::Model { hero_id: hero.0, at: transaction.now.0 }).await
}
