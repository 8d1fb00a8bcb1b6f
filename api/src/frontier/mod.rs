//! What the frontier's operations share. Each first waits for the frontier to reach the present, and a command then
//! runs under the city's lock, which nothing in the kingdom takes.

mod clock;
mod store;

pub use clock::catch_up;
pub use store::{CitizenDocument, citizen_of, requester_of};

use crate::app::App;
use crate::failure::Failure;
use crate::heroes::{self, Sitting};
use crate::http::Routes;
use crate::storage::tables::hero;
use crate::storage::{Lock, Transaction};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};
use shared::adventure::Outing;
use shared::basics::{AccountId, HeroId};
use shared::endpoints::Errand;
use shared::endpoints::events::Topic;
use shared::endpoints::frontier::{FrontierProgress, FrontierView};
use std::sync::Arc;
use store::Whom;

impl Routes {
    /// Mounts a command that concerns no citizen but the caller.
    pub(crate) fn errand<E: Errand>(&mut self) {
        self.errand_with::<E>(async |_, _| Ok(None));
    }

    /// Mounts a command that may also touch the bank of the citizen whom `other` finds in its input.
    pub(crate) fn errand_with<E: Errand>(
        &mut self,
        other: impl AsyncFn(&Transaction, &E::Input) -> Result<Option<AccountId>, Failure> + Copy + 'static,
    ) {
        let prepare = async |app: &Arc<App>, _: &E::Input| catch_up(app).await.map(|()| Some(Lock::City));
        self.command_locking::<E>(prepare, async move |transaction: &mut Transaction, id, input| {
            let other = other(transaction, &input).await?;
            run::<E>(transaction, id, other, input).await
        });
    }
}

async fn run<E: Errand>(
    transaction: &mut Transaction,
    id: HeroId,
    other: Option<AccountId>,
    input: E::Input,
) -> Result<FrontierProgress, Failure> {
    let (app, account) = (transaction.app.clone(), transaction.account()?);
    let mut sitting = Sitting::open(transaction, &app, id).await?;
    let (mut play, accounts) = (sitting.play.clone(), Vec::from_iter(other.into_iter().chain([account])));
    let loaded = store::load(transaction, Whom::Only(&accounts), &mut play.books).await?;
    let mut outing = Outing::new(play, loaded.frontier.clone(), account);
    outing.keep_only(&Vec::from_iter(heroes::of_account(transaction).await?.iter().map(|hero| hero.id)));
    E::RULE(&mut outing, input)?;
    loaded.save(transaction, &outing.frontier).await?;
    for (hero, letter) in &outing.letters {
        transaction.publish(Topic::Hero(*hero), &[letter])?;
    }
    let frontier = view(transaction, &mut outing).await?;
    sitting.play = outing.play;
    let progress = sitting.close(transaction, None).await?;
    Ok(FrontierProgress { events: progress.events, hero: progress.hero, frontier })
}

/// The caller at the frontier, only to be looked at.
pub async fn look(transaction: &Transaction, id: HeroId) -> Result<Outing<'_>, Failure> {
    let (mut play, account) = (heroes::look(transaction, id).await?, transaction.account()?);
    let loaded = store::load(transaction, Whom::Only(&[account]), &mut play.books).await?;
    Ok(Outing::new(play, loaded.frontier, account))
}

pub async fn view(transaction: &Transaction, outing: &mut Outing<'_>) -> Result<FrontierView, Failure> {
    let mut view = FrontierView::new(outing, transaction.now);
    let named = hero::Entity::find().filter(hero::Column::Id.is_in(view.heroes().into_iter().map(|hero| hero.0)));
    let names = named.select_only().columns([hero::Column::Id, hero::Column::Name]).into_tuple::<(i64, String)>();
    view.names = names.all(transaction.db()).await?.into_iter().map(|(id, name)| (HeroId(id), name)).collect();
    Ok(view)
}

/// For the caller's account, which is being deleted under the city's lock.
pub async fn see_off(transaction: &mut Transaction) -> Result<(), Failure> {
    let (account, mut books) = (transaction.account()?, transaction.books.clone());
    let loaded = store::load(transaction, Whom::Only(&[account]), &mut books).await?;
    if loaded.frontier.citizens.is_empty() {
        return Ok(());
    }
    let mut frontier = loaded.frontier.clone();
    frontier.see_off(account, &mut books)?;
    transaction.books = books;
    loaded.save(transaction, &frontier).await
}
