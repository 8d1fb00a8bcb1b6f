//! Making, listing and retiring heroes.

mod store;

pub use store::{check_content, load};

use store::{save, view};

use crate::failure::{Failure, refuses_with};
use crate::http::Routes;
use crate::storage::events::Topic;
use crate::storage::paging::newest_first;
use crate::storage::tables::event;
use crate::storage::{Transaction, from_json};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::adventure::{self, HeroEvent, NewHeroRejection};
use shared::basics::{HeroId, Name, Timestamp};
use shared::endpoints::duels::DuelView;
use shared::endpoints::heroes::{
    CreateHero, GetHero, HeroEventEntry, HeroEventPage, HeroList, HeroView, ListHeroEvents, ListHeroes, NewHero,
    RetireHero,
};
use shared::endpoints::world::Progress;
use shared::endpoints::{Nothing, PageQuery};
use shared::hero::{Busy, Hero};

refuses_with!(Busy, NewHeroRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<CreateHero>(create_hero);
    routes.query::<ListHeroes>(list_heroes);
    routes.query::<GetHero>(get_hero);
    routes.command::<RetireHero>(retire_hero);
    routes.query::<ListHeroEvents>(list_hero_events);
}

async fn create_hero(transaction: &mut Transaction, (): (), new: NewHero) -> Result<HeroView, Failure> {
    let (app, name) = (transaction.app.clone(), Name::parse(&new.name)?);
    let heroes = store::of_account(transaction).await?.len() as u64;
    let recruit = adventure::enlist(&app.content, &new.race, &new.class, heroes)?;
    let hero = store::insert(transaction, &name, &recruit).await?;
    adventure::welcome(&hero, app.content.stakes, &mut transaction.books).map_err(Failure::fault)?;
    view(transaction, &hero).await
}

async fn list_heroes(transaction: &Transaction, (): (), _: Nothing) -> Result<HeroList, Failure> {
    let mut heroes = Vec::new();
    for hero in store::of_account(transaction).await? {
        heroes.push(view(transaction, &hero).await?);
    }
    Ok(HeroList { heroes })
}

async fn get_hero(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<HeroView, Failure> {
    view(transaction, &load(transaction, id).await?).await
}

async fn retire_hero(transaction: &mut Transaction, id: HeroId, _: Nothing) -> Result<Nothing, Failure> {
    let mut hero = load(transaction, id).await?;
    adventure::retire(hero.free()?, &mut transaction.books).map_err(Failure::fault)?;
    store::retire(transaction, id).await.map(|()| Nothing {})
}

async fn list_hero_events(transaction: &Transaction, id: HeroId, query: PageQuery) -> Result<HeroEventPage, Failure> {
    let rows = event::Entity::find().filter(event::Column::Topic.eq(Topic::Hero(id).name()));
    let (rows, next) = newest_first(transaction, rows, event::Column::Number, query).await?;
    let entry = |row: event::Model| {
        from_json(&row.document).map(|event| HeroEventEntry { number: row.number, at: Timestamp(row.at), event })
    };
    Ok(HeroEventPage { events: rows.into_iter().map(entry).collect::<Result<_, _>>()?, next })
}

/// Saves what a command did to a hero, and makes its reply.
pub async fn progress(
    transaction: &mut Transaction,
    hero: &Hero,
    events: Vec<HeroEvent>,
    duel: Option<DuelView>,
) -> Result<Progress, Failure> {
    save(transaction, hero).await?;
    transaction.publish(Topic::Hero(hero.id), &events)?;
    Ok(Progress { events, hero: view(transaction, hero).await?, duel })
}
