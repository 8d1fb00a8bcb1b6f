//! The world's chat, and mutes. Messages are the events of the topic `chat`.

mod presence;

pub use presence::{note_arrival, note_listeners, online};

use crate::failure::{Failure, refuses_with};
use crate::http::Routes;
use crate::storage::from_json;
use crate::storage::tables::{event, hero, mute};
use crate::transaction::paging::newest_first;
use crate::transaction::{Transaction, put};
use crate::{accounts, heroes};
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select,
};
use shared::basics::{AccountId, HeroId, Timestamp};
use shared::chat::{ChatRejection, tidy};
use shared::endpoints::chat::{
    ChatEntry, ChatPage, HeroCards, ListMutes, ListOnline, Message, Mute, NewMessage, ReadChat, SayInChat, SetMute,
};
use shared::endpoints::events::Topic;
use shared::endpoints::{Nothing, PageQuery};

refuses_with!(ChatRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<SayInChat>(say);
    routes.query::<ReadChat>(read_chat);
    routes.query::<ListOnline>(presence::list_online);
    routes.query::<ListMutes>(list_mutes);
    routes.command::<SetMute>(set_mute);
}

async fn say(transaction: &mut Transaction, hero_id: HeroId, new: NewMessage) -> Result<Message, Failure> {
    let message = Message { hero_id, name: heroes::load(transaction, hero_id).await?.name, text: tidy(&new.text)? };
    accounts::may_speak(transaction).await?;
    presence::note_hero(transaction, hero_id).await?;
    transaction.publish(Topic::Chat, &[&message]).map(|()| message)
}

async fn read_chat(transaction: &Transaction, (): (), query: PageQuery) -> Result<ChatPage, Failure> {
    let said = event::Entity::find().filter(event::Column::Topic.eq(Topic::Chat.to_string()));
    let (rows, next) = newest_first(transaction, said, event::Column::Number, query).await?;
    let mut messages = rows.into_iter().map(entry).collect::<Result<Vec<_>, Failure>>()?;
    let unheard = muted_heroes(transaction.db(), transaction.account()?).await?;
    messages.retain(|entry| !unheard.contains(&entry.message.hero_id));
    Ok(ChatPage { messages, next })
}

/// Selects a hero's messages, each of which begins with their id.
fn said_by(hero: HeroId) -> Condition {
    let is_theirs = event::Column::Document.starts_with(format!("{{\"heroId\":{hero},"));
    Condition::all().add(event::Column::Topic.eq(Topic::Chat.to_string())).add(is_theirs)
}

pub async fn messages_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<ChatEntry>, Failure> {
    let said = event::Entity::find().filter(said_by(hero)).order_by_asc(event::Column::Number);
    said.all(transaction.db()).await?.into_iter().map(entry).collect()
}

pub async fn unsay_all(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    Ok(event::Entity::delete_many().filter(said_by(hero)).exec(transaction.db()).await.map(drop)?)
}

fn entry(row: event::Model) -> Result<ChatEntry, Failure> {
    Ok(ChatEntry { number: row.number, at: Timestamp(row.at), message: from_json(&row.document)? })
}

/// The heroes that an account has named in its mutes.
fn named_in_mutes(account: AccountId) -> Select<hero::Entity> {
    let mutes =
        mute::Entity::find().select_only().column(mute::Column::HeroId).filter(mute::Column::AccountId.eq(account.0));
    hero::Entity::find().filter(hero::Column::Id.in_subquery(mutes.into_query()))
}

/// Every hero of every player whom `account` has muted.
pub async fn muted_heroes(database: &impl ConnectionTrait, account: AccountId) -> Result<Vec<HeroId>, Failure> {
    let players = named_in_mutes(account).select_only().column(hero::Column::AccountId).into_query();
    let heroes = hero::Entity::find()
        .select_only()
        .column(hero::Column::Id)
        .filter(hero::Column::AccountId.in_subquery(players));
    Ok(heroes.into_tuple().all(database).await?.into_iter().map(HeroId).collect())
}

async fn list_mutes(transaction: &Transaction, (): (), _: Nothing) -> Result<HeroCards, Failure> {
    let named = named_in_mutes(transaction.account()?).order_by_asc(hero::Column::Id);
    Ok(HeroCards { heroes: heroes::cards(transaction, named).await? })
}

async fn set_mute(transaction: &mut Transaction, (): (), Mute { hero_id, muted }: Mute) -> Result<HeroCards, Failure> {
    let account = transaction.account()?;
    if heroes::owner(transaction, hero_id).await? == account {
        return Err(ChatRejection::OwnHero.into());
    }
    if muted {
        put(transaction, mute::Model { account_id: account.0, hero_id: hero_id.0 }).await?;
    } else {
        mute::Entity::delete_by_id((account.0, hero_id.0)).exec(transaction.db()).await?;
    }
    list_mutes(transaction, (), Nothing {}).await
}
