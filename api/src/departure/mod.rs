//! Retiring a hero, taking one's data along, and leaving for good.

mod anonymity;

use crate::failure::{Failure, refuses_with};
use crate::http::{Routes, Visit};
use crate::limits::Pace;
use crate::storage::registry::{self, Owner};
use crate::storage::tables::account;
use crate::transaction::{Lock, Transaction};
use crate::{accounts, arena, chat, conquest, frontier, heroes, hunts, replays};
use anonymity::{Mentions, make_anonymous};
use sea_orm::{ActiveModelTrait, ConnectionTrait, Set};
use shared::basics::{AccountId, HeroId, Name};
use shared::endpoints::Nothing;
use shared::endpoints::accounts::{
    AccountExport, DeleteAccount, Deletion, DeletionRejection, ExportAccount, ProofRejection,
};
use shared::endpoints::heroes::RetireHero;
use shared::endpoints::refusals::ServerRejection;

refuses_with!(DeletionRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<RetireHero>(retire_hero);
    // An export is much work, so it has the tighter limit too.
    routes.query::<ExportAccount>(export_account).pace = Pace::SignIn;
    routes.direct::<DeleteAccount>(delete_account).pace = Pace::SignIn;
}

async fn retire_hero(transaction: &mut Transaction, id: HeroId, _: Nothing) -> Result<Nothing, Failure> {
    let mut play = heroes::look(transaction, id).await?;
    play.retire()?;
    transaction.books = play.books;
    arena::withdraw(transaction, id).await?;
    heroes::vacate(transaction, id).await?;
    heroes::retire(transaction, id).await.map(|()| Nothing {})
}

async fn owner(database: &impl ConnectionTrait, account: AccountId) -> Result<Owner, Failure> {
    Ok(Owner { account, heroes: heroes::ever_of(database, account).await? })
}

async fn export_account(transaction: &Transaction, (): (), _: Nothing) -> Result<AccountExport, Failure> {
    let owner = owner(transaction.db(), transaction.account()?).await?;
    let (mut replays, mut hunts, mut matches, mut messages) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for &hero in &owner.heroes {
        replays.extend(replays::all_of(transaction, hero).await?);
        hunts.extend(hunts::replays_of(transaction, hero).await?);
        matches.extend(conquest::replays_of(transaction, hero).await?);
        messages.extend(chat::messages_of(transaction, hero).await?);
    }
    Ok(AccountExport {
        exported_at: transaction.now,
        account: accounts::get_account(transaction, (), Nothing {}).await?,
        heroes: heroes::list_heroes(transaction, (), Nothing {}).await?.heroes,
        replays,
        hunts,
        matches,
        messages,
        records: registry::export(transaction.db(), &owner).await?,
    })
}

async fn delete_account(visit: &mut Visit, Deletion { name, password }: Deletion) -> Result<Nothing, Failure> {
    let (database, id) = (visit.app.database.reader(), visit.signed_in()?.account);
    let account = accounts::load(database, id).await?;
    let is_spelled = Name::parse(&name).is_ok_and(|name| name.keys().spelling == account.spelling_key);
    if !is_spelled && name.trim().to_lowercase() != account.name.to_lowercase() {
        return Err(DeletionRejection::WrongName.into());
    }
    if accounts::view(&account).has_password {
        accounts::prove(visit, &password).await?;
    }
    let heroes = heroes::ever_of(database, id).await?;
    frontier::catch_up(&visit.app).await?;
    let mentions = Mentions::find(&visit.app, &heroes).await?;
    visit.locks = heroes.into_iter().map(Lock::Hero).chain([Lock::City]).collect();
    let erase = async |transaction: &mut Transaction| erase(transaction, &mentions).await;
    accounts::write_as(visit, &account, ProofRejection::Wrong, erase).await?;
    accounts::clear_cookie(visit);
    Ok(Nothing {})
}

async fn erase(transaction: &mut Transaction, mentions: &Mentions) -> Result<(), Failure> {
    let owner = owner(transaction.db(), transaction.account()?).await?;
    // One was made while the others were being locked.
    if !owner.heroes.iter().all(|&hero| transaction.has_locked(hero)) {
        return Err(ServerRejection::Busy.into());
    }
    for hero in heroes::list_heroes(transaction, (), Nothing {}).await?.heroes {
        retire_hero(transaction, hero.id, Nothing {}).await?;
    }
    for &hero in &owner.heroes {
        make_anonymous(transaction, hero, mentions).await?;
    }
    frontier::see_off(transaction).await?;
    registry::erase(transaction.db(), &owner).await?;
    let (key, nothing) = (Set(format!("deleted:{}", owner.account)), Set(String::new()));
    let husk = account::ActiveModel {
        id: Set(owner.account.0),
        name: nothing.clone(),
        spelling_key: key.clone(),
        look_key: key,
        password_hash: nothing.clone(),
        recovery_hash: nothing,
        deleted_at: Set(Some(transaction.now.0)),
        ..Default::default()
    };
    Ok(husk.update(transaction.db()).await.map(drop)?)
}
