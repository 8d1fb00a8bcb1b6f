//! Making and listing heroes.

mod homesteads;
mod marks;
mod records;
mod sheet;
mod sitting;
mod store;

pub use homesteads::{settled_fields, vacate};
pub use sitting::{Sitting, look};
pub use store::{card, cards, check_content, ever_of, load, named, names, of_account, owner, retire, seen_since};

use crate::accounts;
use crate::failure::{Failure, refuses_with};
use crate::http::Routes;
use crate::storage::from_json;
use crate::storage::tables::event;
use crate::transaction::Transaction;
use crate::transaction::paging::newest_first;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::adventure::{self, NewHeroRejection};
use shared::basics::{HeroId, Name, NameRejection, Timestamp};
use shared::endpoints::events::Topic;
use shared::endpoints::heroes::{
    CreateHero, GetHero, HeroEventEntry, HeroEventPage, HeroList, HeroView, ListHeroEvents, ListHeroes, NewHero,
};
use shared::endpoints::{Nothing, PageQuery};

refuses_with!(NewHeroRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<CreateHero>(create_hero);
    routes.query::<ListHeroes>(list_heroes);
    routes.query::<GetHero>(get_hero);
    routes.query::<ListHeroEvents>(list_hero_events);
}

async fn create_hero(transaction: &mut Transaction, (): (), new: NewHero) -> Result<HeroView, Failure> {
    let (app, name) = (transaction.app.clone(), Name::parse(&new.name)?);
    // The account may have been deleted since its token was checked.
    accounts::get_account(transaction, (), Nothing {}).await?;
    if name.keys().look == Name::parse(Name::ANONYMOUS)?.keys().look {
        return Err(NameRejection::Taken.into());
    }
    let heroes = store::of_account(transaction).await?.len() as u64;
    let recruit = adventure::enlist(&app.content, &new.race, &new.class, heroes)?;
    let made_before = store::ever_of(transaction.db(), transaction.account()?).await?.len() as u64;
    let hero = store::insert(transaction, &name, &recruit).await?;
    adventure::welcome(&hero, made_before, app.content.stakes, &mut transaction.books).map_err(Failure::fault)?;
    get_hero(transaction, hero.id, Nothing {}).await
}

pub async fn list_heroes(transaction: &Transaction, (): (), _: Nothing) -> Result<HeroList, Failure> {
    let mut heroes = Vec::new();
    for hero in store::of_account(transaction).await? {
        heroes.push(get_hero(transaction, hero.id, Nothing {}).await?);
    }
    Ok(HeroList { heroes })
}

async fn get_hero(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<HeroView, Failure> {
    Ok(HeroView::new(&look(transaction, id).await?))
}

async fn list_hero_events(transaction: &Transaction, id: HeroId, query: PageQuery) -> Result<HeroEventPage, Failure> {
    let rows = event::Entity::find().filter(event::Column::Topic.eq(Topic::Hero(id).to_string()));
    let (rows, next) = newest_first(transaction, rows, event::Column::Number, query).await?;
    let entry = |row: event::Model| {
        from_json(&row.document).map(|event| HeroEventEntry { number: row.number, at: Timestamp(row.at), event })
    };
    Ok(HeroEventPage { events: rows.into_iter().map(entry).collect::<Result<_, _>>()?, next })
}
