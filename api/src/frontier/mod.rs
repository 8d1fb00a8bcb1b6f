//! What the frontier's operations share. Each first waits for the frontier to reach the present, and a command then
//! runs under the city's lock, which nothing in the kingdom takes.

mod clock;
mod store;

pub use crate::storage::frontier_documents::{citizen_of, party_of, record_of};
pub use clock::catch_up;
pub use store::{check_content, member_of, requester_of};

use crate::app::App;
use crate::failure::Failure;
use crate::heroes::{self, Sitting};
use crate::http::{Manner, Routes};
use crate::transaction::{Lock, Transaction};
use shared::adventure::{Outing, Play};
use shared::basics::{AccountId, HeroId};
use shared::endpoints::events::Topic;
use shared::endpoints::frontier::{FrontierProgress, FrontierView};
use shared::endpoints::{Errand, Gesture};
use shared::frontier::Commons;
use shared::ledger::Books;
use std::sync::Arc;
use store::{Loaded, Whom};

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
        self.command_locking::<E>(lock_the_present, async move |transaction: &mut Transaction, id, input| {
            let other = other(transaction, &input).await?;
            run::<E>(transaction, id, other, input).await
        });
    }

    pub(crate) fn gesture<G: Gesture>(&mut self) -> &mut Manner {
        self.command_locking::<G>(lock_the_present, async |transaction: &mut Transaction, id, input| {
            let app = transaction.app.clone();
            let (loaded, mut outing) =
                set_out(transaction, Sitting::open(transaction, &app, id).await?.play, None).await?;
            let reply = G::RULE(&mut outing, input)?;
            transaction.books = outing.play.books;
            loaded.save(transaction, &outing.frontier).await.map(|()| reply)
        })
    }
}

async fn lock_the_present<Input>(app: &Arc<App>, _: &Input) -> Result<Option<Lock>, Failure> {
    catch_up(app).await.map(|()| Some(Lock::City))
}

/// The caller and `other` at the frontier, with their parties played up to this instant.
async fn set_out<'a>(
    transaction: &Transaction,
    mut play: Play<'a>,
    other: Option<AccountId>,
) -> Result<(Loaded, Outing<'a>), Failure> {
    let account = transaction.account()?;
    let accounts = Vec::from_iter(other.into_iter().chain([account]));
    let loaded = store::load(transaction, Whom::Only(&accounts), &mut play.books).await?;
    let mut outing = Outing::new(play, loaded.frontier.clone(), account);
    outing.play_until(transaction.app.clock.instant())?;
    Ok((loaded, outing))
}

async fn run<E: Errand>(
    transaction: &mut Transaction,
    id: HeroId,
    other: Option<AccountId>,
    input: E::Input,
) -> Result<FrontierProgress, Failure> {
    let app = transaction.app.clone();
    let mut sitting = Sitting::open(transaction, &app, id).await?;
    let (loaded, mut outing) = set_out(transaction, sitting.play.clone(), other).await?;
    outing.keep_only(&Vec::from_iter(heroes::of_account(transaction).await?.iter().map(|hero| hero.id)));
    note_the_worker(transaction, &mut outing).await?;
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

/// Another of the account's heroes may be the one at work, and must not go on in gear that they have given away.
async fn note_the_worker(transaction: &Transaction, outing: &mut Outing<'_>) -> Result<(), Failure> {
    let Some(citizen) = outing.frontier.citizens.get_mut(&outing.account) else { return Ok(()) };
    let worker = citizen.job.as_ref().map(|job| job.assignment.hero);
    if let Some(other) = worker.filter(|&hero| hero != outing.play.own.hero.id) {
        heroes::look(transaction, other).await?.inform(citizen);
    }
    Ok(())
}

/// The caller at the frontier, only to be looked at.
pub async fn look(transaction: &Transaction, id: HeroId) -> Result<Outing<'_>, Failure> {
    Ok(set_out(transaction, heroes::look(transaction, id).await?, None).await?.1)
}

pub async fn commons(transaction: &Transaction) -> Result<Commons, Failure> {
    Ok(store::load(transaction, Whom::Only(&[]), &mut Books::default()).await?.frontier.commons)
}

pub async fn view(transaction: &Transaction, outing: &mut Outing<'_>) -> Result<FrontierView, Failure> {
    let view = FrontierView::new(outing, transaction.now);
    Ok(FrontierView { names: heroes::names(transaction, view.heroes()).await?, ..view })
}

/// For the caller's account, which is being deleted under the city's lock.
pub async fn see_off(transaction: &mut Transaction) -> Result<(), Failure> {
    let (app, account, mut books) = (transaction.app.clone(), transaction.account()?, transaction.books.clone());
    let loaded = store::load(transaction, Whom::Only(&[account]), &mut books).await?;
    if loaded.frontier.citizens.is_empty() {
        return Ok(());
    }
    let mut frontier = loaded.frontier.clone();
    frontier.see_off(account, app.clock.instant(), app.content.frontier(), &mut books)?;
    transaction.books = books;
    loaded.save(transaction, &frontier).await
}
