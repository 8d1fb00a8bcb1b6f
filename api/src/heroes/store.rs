//! Heroes in the database.

use crate::app::stored_owner;
use crate::failure::Failure;
use crate::storage::tables::{hero, holding};
use crate::storage::{Database, by_key};
use crate::transaction::Transaction;
use sea_orm::sea_query::Expr;
use sea_orm::{
    ActiveModelTrait, ColumnTrait, ConnectionTrait, EntityTrait, NotSet, QueryFilter, QueryOrder, QuerySelect, Select,
    Set,
};
use shared::adventure::Recruit;
use shared::basics::{AccountId, DuelId, HeroId, HuntId, Name, NameRejection, Position, Timestamp};
use shared::content::Content;
use shared::endpoints::refusals::RecordRejection;
use shared::endpoints::standings::HeroCard;
use shared::hero::Hero;
use shared::ledger::Asset;
use std::collections::BTreeMap;

pub async fn load(transaction: &Transaction, id: HeroId) -> Result<Hero, Failure> {
    let row = by_key(transaction.db(), living().filter(hero::Column::Id.eq(id.0))).await?;
    from_row(row.ok_or(RecordRejection::NotFound)?)
}

/// The hero of this name, in any letter case.
pub async fn named(database: &impl ConnectionTrait, name: &str) -> Result<Option<HeroId>, Failure> {
    let Ok(name) = Name::parse(name) else { return Ok(None) };
    let row = living().filter(hero::Column::SpellingKey.eq(name.keys().spelling)).one(database).await?;
    Ok(row.map(|row| HeroId(row.id)))
}

/// The heroes that `rows` selects, as anyone may see them.
pub async fn cards(transaction: &Transaction, rows: Select<hero::Entity>) -> Result<Vec<HeroCard>, Failure> {
    let card = |row| {
        let Hero { id, name, race, class, xp, .. } = from_row(row)?;
        Ok(HeroCard { id, name, race, class, level: transaction.app.content.growth.curve.level(xp) })
    };
    rows.all(transaction.db()).await?.into_iter().map(card).collect()
}

pub async fn card(transaction: &Transaction, id: HeroId) -> Result<HeroCard, Failure> {
    Ok(cards(transaction, hero::Entity::find_by_id(id.0)).await?.pop().ok_or(RecordRejection::NotFound)?)
}

pub async fn names(
    transaction: &Transaction,
    ids: impl IntoIterator<Item = HeroId>,
) -> Result<BTreeMap<HeroId, String>, Failure> {
    let named = hero::Entity::find().filter(hero::Column::Id.is_in(ids.into_iter().map(|hero| hero.0)));
    let names = named.select_only().columns([hero::Column::Id, hero::Column::Name]).into_tuple::<(i64, String)>();
    Ok(names.all(transaction.db()).await?.into_iter().map(|(id, name)| (HeroId(id), name)).collect())
}

/// The caller's heroes, oldest first.
pub async fn of_account(transaction: &Transaction) -> Result<Vec<Hero>, Failure> {
    let own = living().filter(hero::Column::AccountId.eq(transaction.account()?.0));
    own.order_by_asc(hero::Column::Id).all(transaction.db()).await?.into_iter().map(from_row).collect()
}

/// An account's heroes, the retired ones too.
pub async fn ever_of(database: &impl ConnectionTrait, account: AccountId) -> Result<Vec<HeroId>, Failure> {
    let own = hero::Entity::find().filter(hero::Column::AccountId.eq(account.0)).order_by_asc(hero::Column::Id);
    Ok(own.all(database).await?.into_iter().map(|row| HeroId(row.id)).collect())
}

/// The latest `count` of those who have done something since `time`.
pub async fn seen_since(transaction: &Transaction, time: Timestamp, count: u64) -> Result<Vec<Hero>, Failure> {
    let latest = living().filter(hero::Column::SeenAt.gte(time.0)).order_by_desc(hero::Column::SeenAt).limit(count);
    latest.all(transaction.db()).await?.into_iter().map(from_row).collect()
}

pub async fn insert(transaction: &mut Transaction, name: &Name, recruit: &Recruit) -> Result<Hero, Failure> {
    let keys = name.keys();
    let row = hero::ActiveModel {
        id: NotSet,
        account_id: Set(transaction.account()?.0),
        name: Set(name.as_str().into()),
        spelling_key: Set(Some(keys.spelling)),
        look_key: Set(Some(keys.look)),
        race: Set(recruit.race.to_string()),
        class: Set(recruit.class.to_string()),
        xp: Set(0),
        health: Set(recruit.health.into()),
        x: Set(recruit.position.x),
        y: Set(recruit.position.y),
        duel_id: Set(None),
        created_at: Set(transaction.now.0),
        seen_at: Set(transaction.now.0),
        retired_at: Set(None),
        hunt_id: Set(None),
    };
    let hero = from_row(row.insert(transaction.db()).await.map_err(Failure::if_duplicate(NameRejection::Taken))?)?;
    transaction.adopt(hero.id);
    Ok(hero)
}

/// Only their own player's command makes a hero seen.
pub async fn save(transaction: &Transaction, hero: &Hero) -> Result<(), Failure> {
    let is_played = hero::Column::AccountId.eq(transaction.account().ok().map(|account| account.0));
    let seen_at = Expr::case(is_played, transaction.now.0).finally(Expr::col(hero::Column::SeenAt));
    let row = hero::ActiveModel {
        xp: Set(hero.xp.into()),
        health: Set(hero.health.into()),
        x: Set(hero.position.x),
        y: Set(hero.position.y),
        duel_id: Set(hero.duel.map(|duel| duel.0)),
        hunt_id: Set(hero.hunt.map(|hunt| hunt.0)),
        ..Default::default()
    };
    let update = hero::Entity::update_many().set(row).col_expr(hero::Column::SeenAt, seen_at.into());
    Ok(update.filter(hero::Column::Id.eq(hero.id.0)).exec(transaction.db()).await.map(drop)?)
}

pub async fn retire(transaction: &Transaction, id: HeroId) -> Result<(), Failure> {
    let (spelling_key, look_key, retired_at) = (Set(None), Set(None), Set(Some(transaction.now.0)));
    let row = hero::ActiveModel { id: Set(id.0), spelling_key, look_key, retired_at, ..Default::default() };
    row.update(transaction.db()).await?;
    Ok(())
}

/// Refuses content in which a stored hero could not go on, as when a host's own tables are left off.
pub async fn check_content(database: &Database, content: &Content) -> Result<(), Failure> {
    let builds = living().select_only().columns([hero::Column::Race, hero::Column::Class]).distinct();
    for (race, class) in builds.into_tuple::<(String, String)>().all(database.reader()).await? {
        if content.races.get(&race.as_str().into()).is_none() || content.classes.get(&class.as_str().into()).is_none() {
            return Err(Failure::fault(format!("a stored hero is a {race} {class}, which the content does not have")));
        }
    }
    let positions = living().select_only().columns([hero::Column::X, hero::Column::Y]).distinct();
    for (x, y) in positions.into_tuple().all(database.reader()).await? {
        if content.kingdom().enter(Position { x, y }).is_err() {
            return Err(Failure::fault(format!("a stored hero stands at {x},{y}, where the map lets nobody walk")));
        }
    }
    let assets = holding::Entity::find().select_only().column(holding::Column::Asset).distinct();
    for name in assets.into_tuple::<String>().all(database.reader()).await? {
        if Asset::from_name(&name)
            .is_some_and(|held| held.item().is_some_and(|id| content.catalogue().find(id).is_err()))
        {
            return Err(Failure::fault(format!("a stored hero holds {name}, which the content does not have")));
        }
    }
    super::homesteads::check_content(database, content).await
}

fn living() -> Select<hero::Entity> {
    hero::Entity::find().filter(hero::Column::RetiredAt.is_null())
}

pub fn from_row(row: hero::Model) -> Result<Hero, Failure> {
    Ok(Hero {
        id: HeroId(row.id),
        name: row.name,
        race: row.race.as_str().into(),
        class: row.class.as_str().into(),
        xp: row.xp.try_into().map_err(Failure::fault)?,
        health: row.health.try_into().map_err(Failure::fault)?,
        position: Position { x: row.x, y: row.y },
        duel: row.duel_id.map(DuelId),
        hunt: row.hunt_id.map(HuntId),
        // Only the hero's sheet reads the frontier.
        is_in_dungeon: false,
    })
}

/// The account of a hero, retired or not.
pub async fn owner(transaction: &Transaction, hero: HeroId) -> Result<AccountId, Failure> {
    stored_owner(transaction.db(), hero).await
}
