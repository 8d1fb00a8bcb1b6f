//! Hunts: beginning one, and playing it by steps. [`live`] plays one in real time.

mod live;
mod records;
mod socket;
mod store;

pub use records::replays_of;
pub use socket::open_socket;
pub use store::StoredHunt;

use crate::failure::{Failure, refuses_with};
use crate::heroes::{self, Sitting};
use crate::http::Routes;
use crate::limits::Pace;
use crate::transaction::Transaction;
use shared::basics::{HeroId, HuntId};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::Progress;
use shared::endpoints::hunts::{
    BeginHunt, Companion, GetHunt, HuntReplayRejection, HuntStep, HuntView, LeaseRejection, NewHunt, SocketRejection,
    StepHunt, StepRejection, SteppedHunt,
};
use shared::hunts::{HuntRejection, Hunter, LairRejection, TimingRejection};

refuses_with!(HuntRejection, HuntReplayRejection, LairRejection, LeaseRejection, SocketRejection, StepRejection);
refuses_with!(TimingRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<BeginHunt>(begin_hunt);
    routes.query::<GetHunt>(get_hunt);
    routes.command::<StepHunt>(step_hunt).pace = Pace::Move;
    records::mount(routes);
}

async fn begin_hunt(transaction: &mut Transaction, hero: HeroId, new: NewHunt) -> Result<Progress, Failure> {
    let app = transaction.app.clone();
    let mut sitting = Sitting::open(transaction, &app, hero).await?;
    let companion = match new.companion {
        Companion::Hireling(class) => sitting.play.hire(&class)?,
        Companion::Hero(other) => likeness(transaction, hero, other).await?,
    };
    let (lair, setup) = sitting.play.stalk(companion)?;
    let id = StoredHunt::insert(transaction, hero, setup, lair.bounty.clone()).await?;
    sitting.play.enter_hunt(id, &lair.id);
    sitting.close(transaction, None).await
}

/// The other hero stays free, wherever they are.
async fn likeness(transaction: &Transaction, hero: HeroId, other: HeroId) -> Result<Hunter, Failure> {
    let own = heroes::of_account(transaction).await?;
    own.iter().find(|own| own.id == other && other != hero).ok_or(LairRejection::NoCompanion)?;
    Ok(heroes::look(transaction, other).await?.hunter()?)
}

async fn get_hunt(transaction: &Transaction, id: HuntId, _: Nothing) -> Result<HuntView, Failure> {
    let row = StoredHunt::row(transaction, id).await?;
    let live = row.is_leased(transaction);
    let StoredHunt { hero: hero_id, hunt, spoils, runs, assisted, .. } = row.try_into()?;
    let (commitment, setup, fray) = (hunt.timeline().secret().commitment(), hunt.setup().clone(), hunt.fray().clone());
    Ok(HuntView { id, hero_id, commitment, live, runs, assisted, setup, fray, spoils })
}

async fn step_hunt(transaction: &mut Transaction, id: HuntId, step: HuntStep) -> Result<SteppedHunt, Failure> {
    let mut stored = StoredHunt::try_from(StoredHunt::paused_row(transaction, id).await?)?;
    let (events, refused) = step.play(&mut stored.hunt)?;
    // A server that was only slow, and still has the old lease, must not write over this.
    (stored.assisted, stored.lease) = (true, None);
    stored.save(transaction).await?;
    Ok(SteppedHunt { fray: stored.hunt.fray().clone(), events, refused, spoils: stored.spoils })
}
